"""The Traumas: what each card does to whoever takes it, on top of the Trauma's level."""

from t13book.effects.traumas import clubs, diamonds, hearts, jokers, spades

__all__ = ["clubs", "diamonds", "hearts", "jokers", "spades"]
