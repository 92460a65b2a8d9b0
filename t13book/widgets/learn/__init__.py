"""The lessons, the puzzles, the glossary and the quick reference."""

from t13book.widgets.learn.notebook import exercises, take_lesson, try_it
from t13book.widgets.learn.panel import LearnPanel

__all__ = ["LearnPanel", "exercises", "take_lesson", "try_it"]
