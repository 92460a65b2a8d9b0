"""The Dice panel: any Test, with its exact odds first."""

from t13book.widgets.dice.panel import DicePanel

__all__ = ["DicePanel"]
