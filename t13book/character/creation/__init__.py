"""The creation rules, and ready ideas for a new character."""
