"""The Wounds and Stress on a character's sheet."""

from t13book.widgets.wounds.care import WoundList

__all__ = ["WoundList"]
