"""Sway: what things cost, how hard they are, and the five currencies."""

from t13book.rules.sway.costs import Cost, Method, cost
from t13book.rules.sway.currencies import Currency, convert, roll_for_chi, yarn_in_chi
from t13book.rules.sway.entries import Entry, buys, csv, table

__all__ = [
    "Cost",
    "Currency",
    "Entry",
    "Method",
    "buys",
    "convert",
    "cost",
    "csv",
    "roll_for_chi",
    "table",
    "yarn_in_chi",
]
