"""Where each panel lives, so that it is imported only when someone opens it."""

from importlib import import_module
from typing import Any

TABS = {
    "Learn": "LearnPanel",
    "Characters": "SheetPanel",
    "Sway": "SwayPanel",
    "Dice": "DicePanel",
    "Attack": "AttackPanel",
    "Ordeal": "OrdealPanel",
    "Party": "PartyPanel",
    "House rules": "HouseRulesPanel",
}
_HOMES = {
    "AttackPanel": "attack",
    "Book": "book",
    "DicePanel": "dice",
    "HouseRulesPanel": "house",
    "LearnPanel": "learn",
    "OrdealPanel": "ordeal",
    "PartyPanel": "party",
    "SheetPanel": "sheet",
    "SwayPanel": "sway",
    "Workbook": "workbook",
}


def find(name: str) -> Any:
    """Return a panel's class, or a picker, by its name in `t13book.widgets`."""
    return getattr(import_module(f"t13book.widgets.{_HOMES.get(name, 'pickers')}"), name)
