"""Sway: what things cost, how hard they are, and the five currencies."""

from t13book.rules.sway.costs import Cost, Method, cost
from t13book.rules.sway.currencies import Currency, convert, roll_for_chi, yarn_in_chi
from t13book.rules.sway.entries import Entry, buys, csv, table
from t13book.rules.sway.everyday import ladder
from t13book.rules.sway.facet_sway import (
    SwayMode,
    facet_shift,
    move_sway,
    roll_for_tao,
    sway_difficulty,
)

__all__ = [
    "Cost",
    "Currency",
    "Entry",
    "Method",
    "SwayMode",
    "buys",
    "convert",
    "cost",
    "csv",
    "facet_shift",
    "ladder",
    "move_sway",
    "roll_for_chi",
    "roll_for_tao",
    "sway_difficulty",
    "table",
    "yarn_in_chi",
]
