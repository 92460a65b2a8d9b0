"""Playing Wyrd Tarot: the choice of how, the piles, the Hands and Crises."""
