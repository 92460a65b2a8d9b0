"""The Gnarls of the 24 Facets, by suit."""

from t13book.effects.gnarls import clubs, diamonds, hearts, spades

__all__ = ["clubs", "diamonds", "hearts", "spades"]
