"""The Nimbeds, Edges and Glows of the 24 Facets, by suit."""

from t13book.effects.nimbeds import clubs, diamonds, hearts, spades

__all__ = ["clubs", "diamonds", "hearts", "spades"]
