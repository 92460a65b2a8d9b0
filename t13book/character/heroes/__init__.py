"""A Hero's powers, and the Saves that a Hero can go back to."""
