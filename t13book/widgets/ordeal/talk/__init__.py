"""The screen of a Parley."""
