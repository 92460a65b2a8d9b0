"""An unofficial workbook for the T13 roleplaying game. Every answer carries its working.

>>> import t13book as t13
>>> t13.summon("AS JD", stakes="high")
<Carnage 27♠>

The panels are in `t13.widgets`, and Ordeals in `t13.ordeal`. Each loads when it is first used.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

# Importing it is what makes a Sheet show whole in a notebook.
import t13book.printing.sheets  # noqa: F401
from t13book import effects, odds
from t13book.character import Character, Sheet, rolling, social
from t13book.character.ready_extras import ready_extra
from t13book.combat import attack, defend, play_tarot, summon, summon_by, time_passes, treat
from t13book.combat.bouts.after_roll import after_roll
from t13book.core.errors import T13Error
from t13book.rules import sway
from t13book.rules.boons import Boon, combine_boons
from t13book.rules.cards import Card, cards
from t13book.rules.facets import Facet
from t13book.rules.house import HouseRules
from t13book.rules.monster_strength import monster_strength
from t13book.rules.results import Result
from t13book.rules.spaces import range_difficulty
from t13book.rules.stakes import Stakes
from t13book.rules.testing import card_contest, card_test, dice_test, entrant, roll, value_test
from t13book.rules.tricks import tricks
from t13book.rules.wounds import WoundLevel
from t13book.store.files import load, save
from t13book.store.samples import sample

if TYPE_CHECKING:
    from t13book import ordeal as ordeal
    from t13book.learn.guide import card_guide, facet_guide
    from t13book.store.adventures.file import load_adventure, ready_adventure, save_adventure
    from t13book.store.ordeals.saving import load_ordeal, save_ordeal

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
    "after_roll",
    "attack",
    "card_contest",
    "card_guide",
    "card_test",
    "cards",
    "combine_boons",
    "defend",
    "dice_test",
    "effects",
    "entrant",
    "facet_guide",
    "load",
    "load_adventure",
    "load_ordeal",
    "monster_strength",
    "odds",
    "play_tarot",
    "range_difficulty",
    "ready_adventure",
    "ready_extra",
    "roll",
    "rolling",
    "sample",
    "save",
    "save_adventure",
    "save_ordeal",
    "social",
    "summon",
    "summon_by",
    "sway",
    "time_passes",
    "treat",
    "tricks",
    "value_test",
]


def _packages() -> list[str]:
    return [found.name for found in iter_modules(__path__) if found.ispkg]


def __getattr__(name: str) -> Any:
    if name in ("load_ordeal", "save_ordeal"):
        return getattr(import_module("t13book.store.ordeals.saving"), name)
    if name in ("load_adventure", "ready_adventure", "save_adventure"):
        return getattr(import_module("t13book.store.adventures.file"), name)
    if name in ("card_guide", "facet_guide"):
        return getattr(import_module("t13book.learn.guide"), name)
    if name in _packages():
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*__all__, *_packages()})
