"""The panels. Each shows itself as a cell's last line, and is imported only when asked for."""

from importlib import import_module
from typing import Any

_HOMES = {
    "AttackPanel": "attack",
    "Book": "book",
    "DicePanel": "dice",
    "HouseRulesPanel": "house",
    "LearnPanel": "learn",
    "OrdealPanel": "ordeal",
    "SheetPanel": "sheet",
    "SwayPanel": "sway",
    "Workbook": "workbook",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
