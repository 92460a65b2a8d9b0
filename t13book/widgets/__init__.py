"""The panels, and pickers for tools of your own. Each shows itself as a cell's last line.

>>> from t13book.widgets import SwayPanel
>>> SwayPanel(query="300 people").value.chi
15
"""

from typing import TYPE_CHECKING, Any

from t13book.widgets import homes

# For editors and tab completion. A page imports only the panels that it opens.
if TYPE_CHECKING:
    from t13book.widgets.attack import AttackPanel
    from t13book.widgets.book import Book
    from t13book.widgets.dice import DicePanel
    from t13book.widgets.house import HouseRulesPanel
    from t13book.widgets.learn import LearnPanel
    from t13book.widgets.ordeal import OrdealPanel
    from t13book.widgets.party import PartyPanel
    from t13book.widgets.pickers import (
        CardPicker,
        CharacterPicker,
        FacetPicker,
        StakesPicker,
        interact,
    )
    from t13book.widgets.sheet import SheetPanel
    from t13book.widgets.sway import SwayPanel
    from t13book.widgets.workbook import Workbook

__all__ = [
    "AttackPanel",
    "Book",
    "CardPicker",
    "CharacterPicker",
    "DicePanel",
    "FacetPicker",
    "HouseRulesPanel",
    "LearnPanel",
    "OrdealPanel",
    "PartyPanel",
    "SheetPanel",
    "StakesPicker",
    "SwayPanel",
    "Workbook",
    "interact",
]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return homes.find(name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
