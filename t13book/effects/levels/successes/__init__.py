"""What one, two or three Success Levels of each Facet can buy."""

from t13book.effects.levels.successes import awe_to_liberty, miasma_to_zeal

__all__ = ["awe_to_liberty", "miasma_to_zeal"]
