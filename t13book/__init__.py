"""An unofficial workbook for the T13 roleplaying game. Every answer carries its working."""

from t13book import odds
from t13book.character import Character, Sheet, rolling
from t13book.combat import attack, defend, summon, summon_by, time_passes, treat
from t13book.core.errors import T13Error
from t13book.rules import sway
from t13book.rules.boons import Boon, combine_boons
from t13book.rules.cards import Card, cards
from t13book.rules.facets import Facet
from t13book.rules.house import HouseRules
from t13book.rules.results import Result
from t13book.rules.spaces import range_difficulty
from t13book.rules.stakes import Stakes
from t13book.rules.testing import card_contest, card_test, dice_test, entrant, roll, value_test
from t13book.rules.tricks import tricks
from t13book.rules.wounds import WoundLevel
from t13book.store.files import load, save

__all__ = [
    "Boon",
    "Card",
    "Character",
    "Facet",
    "HouseRules",
    "Result",
    "Sheet",
    "Stakes",
    "T13Error",
    "WoundLevel",
    "attack",
    "card_contest",
    "card_test",
    "cards",
    "combine_boons",
    "defend",
    "dice_test",
    "entrant",
    "load",
    "odds",
    "range_difficulty",
    "roll",
    "rolling",
    "save",
    "summon",
    "summon_by",
    "sway",
    "time_passes",
    "treat",
    "tricks",
    "value_test",
]
