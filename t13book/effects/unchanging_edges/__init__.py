"""The Unchanging Edges of the 64 hexagrams."""

from t13book.effects.unchanging_edges import (
    hexagrams_01_16,
    hexagrams_17_32,
    hexagrams_33_48,
    hexagrams_49_64,
)

__all__ = ["hexagrams_01_16", "hexagrams_17_32", "hexagrams_33_48", "hexagrams_49_64"]
