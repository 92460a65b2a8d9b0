"""The cut-down panel of lessons and puzzles. Nothing here knows any game's rules."""

from t13book.widgets.teaching.board import Board
from t13book.widgets.teaching.panel import GameLesson
from t13book.widgets.teaching.walkthrough import Walkthrough

__all__ = ["Board", "GameLesson", "Walkthrough"]
