"""The 24 Styles: how each Reserve fills, what it can be spent on, and what it adds.

The table cannot see what is done on a Stage, so most Styles allow it and leave it to the Referee.
"""

from t13book.effects.styles import awe_to_liberty, miasma_to_zeal

__all__ = ["awe_to_liberty", "miasma_to_zeal"]
