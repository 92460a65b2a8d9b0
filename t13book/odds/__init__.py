"""Chances, exact wherever that is quick. icepool is imported only when a question needs it."""

from t13book.odds.chances import Odds, ResultOdds, WoundOdds, compare
from t13book.odds.defences import Simulation, armour, attack, bout
from t13book.odds.questions import best_dice, difficulty_for, worth
from t13book.odds.summoning import summon
from t13book.odds.testing import of, roll

__all__ = [
    "Odds",
    "ResultOdds",
    "Simulation",
    "WoundOdds",
    "armour",
    "attack",
    "best_dice",
    "bout",
    "compare",
    "difficulty_for",
    "of",
    "roll",
    "summon",
    "worth",
]
