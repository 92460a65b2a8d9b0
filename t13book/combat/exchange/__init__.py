"""What an attack and its defences share: the cards between them, claims and costs."""
