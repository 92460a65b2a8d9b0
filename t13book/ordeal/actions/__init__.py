"""One Action: its Draw, its Trick, and what its cards are put to."""
