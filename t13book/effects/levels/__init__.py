"""What each Facet's Success Levels, Failure Levels, Critical and Fumble do."""

from t13book.effects.levels import criticals, failures, fumbles, successes

__all__ = ["criticals", "failures", "fumbles", "successes"]
