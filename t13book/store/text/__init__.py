"""A character file's text: writing it, and changing it without disturbing the rest."""
