"""The lessons, the glossary and the quick reference."""

from t13book.widgets.learn.notebook import exercises, try_it
from t13book.widgets.learn.panel import LearnPanel

__all__ = ["LearnPanel", "exercises", "try_it"]
