"""The Wyrd Tarot: what each card means, and what it does."""

from t13book.effects.tarot.meanings import Meaning, meaning

__all__ = ["Meaning", "meaning"]
