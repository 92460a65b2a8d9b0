"""What a Level or a Critical leaves to be done once its attack has landed."""

from collections.abc import Callable
from typing import Any

from t13book.combat.state.play import Play
from t13book.core.errors import T13Error, quoted

Rider = Callable[[Play[Any]], None]
_RIDERS: dict[str, Rider] = {}


def rider(function: Rider) -> str:
    """Register a rider, and return the name by which an attack and a saved game hold it."""
    _RIDERS[function.__name__] = function
    return function.__name__


def ride(run: Play[Any], name: str) -> None:
    if name not in _RIDERS:
        raise T13Error(f"This game is waiting on an unknown effect, {quoted(name)}.")
    _RIDERS[name](run)
