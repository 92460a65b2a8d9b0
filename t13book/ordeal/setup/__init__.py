"""Everything that is settled before an Ordeal's first card is dealt."""
