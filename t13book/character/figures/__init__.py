"""The figures that follow from a character's choices, each with its working."""
