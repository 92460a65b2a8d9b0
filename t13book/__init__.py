"""An unofficial workbook for the T13 roleplaying game. Every answer carries its working."""

from t13book.character import Character, Sheet
from t13book.combat import attack, defend, summon, summon_by, time_passes, treat
from t13book.core.errors import T13Error
from t13book.rules import sway
from t13book.rules.boons import Boon, combine_boons
from t13book.rules.cards import Card, cards
from t13book.rules.facets import Facet
from t13book.rules.house import HouseRules
from t13book.rules.spaces import range_difficulty
from t13book.rules.stakes import Stakes
from t13book.rules.tricks import tricks
from t13book.rules.wounds import WoundLevel
from t13book.store.files import load, save

__all__ = [
    "Boon",
    "Card",
    "Character",
    "Facet",
    "HouseRules",
    "Sheet",
    "Stakes",
    "T13Error",
    "WoundLevel",
    "attack",
    "cards",
    "combine_boons",
    "defend",
    "load",
    "range_difficulty",
    "save",
    "summon",
    "summon_by",
    "sway",
    "time_passes",
    "treat",
    "tricks",
]
