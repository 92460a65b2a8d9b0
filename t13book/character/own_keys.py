"""Opening a file in which someone's own key has the name of one that t13book now uses.

Unknown keys are kept, so a saved file may hold `modifier: -2` or `used: rope`. Such an entry is
read as `own modifier`, and reported, where a wrong value for any other key is refused.
"""

from dataclasses import replace
from typing import Any

from t13book.character.condition import Wound
from t13book.character.model import Character, Hitch
from t13book.core.documents import Document
from t13book.core.errors import T13Error
from t13book.core.models import Model
from t13book.core.names import fold

OWN = "own "
# The keys that format 1 has gained since it was first released, and what else their entry needs.
_GAINED: dict[type[Model], tuple[set[str], dict[str, Any]]] = {
    Character: ({"chosen", "used", "enhanced", "extra_future", "coasting"}, {}),
    Hitch: ({"modifier", "pending"}, {"name": "It", "facet": "Awe", "bane": 1}),
    Wound: ({"resists"}, {"level": "Flesh"}),
}
_INSIDE: dict[str, type[Model] | None] = {"character": Character, "hitches": Hitch, "wounds": Wound}
_INSIDE |= {"alternates": None, "descendants": None}


def opened(saved: Any) -> Character:
    """Read a `Document`, or plain data, that any release may have saved."""
    try:
        return Character.of(saved)
    except T13Error:
        if isinstance(saved, Document):
            return Character.of(replace(saved, data=_set_aside(saved.data, Character)))
        return Character.of(_set_aside(saved, Character))


def fault(model: type[Model], key: str, value: Any) -> str:
    """Say why a value cannot be read for one of the keys that a model has gained."""
    keys, needed = _GAINED.get(model, (set(), {}))
    if fold(key) not in map(fold, keys):
        return ""
    try:
        model.of(needed | {key: value})
    except T13Error as error:
        return error.reason
    return ""


def _set_aside(data: Any, model: type[Model] | None) -> Any:
    if isinstance(data, list):
        return [_set_aside(item, model) for item in data]
    if not isinstance(data, dict):
        return data
    kept: dict[str, Any] = {}
    for key, value in data.items():
        if fold(key) in _INSIDE:
            value = _set_aside(value, _INSIDE[fold(key)])
        elif model and fault(model, key, value):
            while key in data:
                key = OWN + key
        kept[key] = value
    return kept
