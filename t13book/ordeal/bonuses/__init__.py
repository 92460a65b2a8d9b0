"""What a character's own effects add to an Ordeal, allow in it or forbid."""
