"""Ordeals: Rounds, Tricks, Stages, Action Spaces and the computer opponent.

These names are imported when first used. Every page loads this package's hooks, for the effects
that answer them, and most pages never need the rest.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from t13book.ordeal import computer, foresight, orders, referee
    from t13book.ordeal.foresight import weigh, win_chance
    from t13book.ordeal.game import Ordeal
    from t13book.ordeal.setup.entrants import Entrant
    from t13book.ordeal.setup.maps import NodeMap, empathic_map
    from t13book.ordeal.setup.random_ordeals import draw_stages, random_ordeal
    from t13book.ordeal.setup.ready_ordeals import ready_ordeal
    from t13book.ordeal.setup.setup import Setup
    from t13book.ordeal.setup.stages import Obstacle, Stage
    from t13book.ordeal.simulate import compare_fights, fight_variants, simulate_fight
    from t13book.ordeal.solo.reviews import review

__all__ = [
    "Entrant",
    "NodeMap",
    "Obstacle",
    "Ordeal",
    "Setup",
    "Stage",
    "compare_fights",
    "computer",
    "draw_stages",
    "empathic_map",
    "fight_variants",
    "foresight",
    "orders",
    "random_ordeal",
    "ready_ordeal",
    "referee",
    "review",
    "simulate_fight",
    "weigh",
    "win_chance",
]

_HOMES = {
    "Entrant": "t13book.ordeal.setup.entrants",
    "NodeMap": "t13book.ordeal.setup.maps",
    "Obstacle": "t13book.ordeal.setup.stages",
    "Ordeal": "t13book.ordeal.game",
    "Setup": "t13book.ordeal.setup.setup",
    "Stage": "t13book.ordeal.setup.stages",
    "compare_fights": "t13book.ordeal.simulate",
    "draw_stages": "t13book.ordeal.setup.random_ordeals",
    "empathic_map": "t13book.ordeal.setup.maps",
    "fight_variants": "t13book.ordeal.simulate",
    "random_ordeal": "t13book.ordeal.setup.random_ordeals",
    "ready_ordeal": "t13book.ordeal.setup.ready_ordeals",
    "review": "t13book.ordeal.solo.reviews",
    "simulate_fight": "t13book.ordeal.simulate",
    "weigh": "t13book.ordeal.foresight",
    "win_chance": "t13book.ordeal.foresight",
}


def __getattr__(name: str) -> Any:
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
