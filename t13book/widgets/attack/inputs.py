"""An attack's set-up as code gives it, turned into the fields that the screen has."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from t13book.combat.bouts.setups import CUSTOM, Setup
from t13book.core.errors import T13Error
from t13book.rules.cards import cards, spelled
from t13book.rules.stakes import NAMED_STAKES, Stakes

_OF_CUSTOM_STAKES = ("multiplier", "limit_shift", "pip_bonus", "pip_die", "soak_layers")


def fields_of(inputs: Mapping[str, Any]) -> dict[str, Any]:
    """Read everything but the characters, whom only a book can find."""
    fields: dict[str, Any] = {}
    for name in inputs.keys() & {"cards", "pool"}:
        hand = cards(inputs[name])
        fields[name] = inputs[name] if isinstance(inputs[name], str) else spelled(hand)
    if "using" in inputs:
        fields["source"] = inputs["using"]
    if "stakes" in inputs:
        fields |= _stakes(Stakes.parse(inputs["stakes"]))
    if "seed" in inputs:
        fields["seed"] = inputs["seed"]
    return fields


def _stakes(stakes: Stakes) -> dict[str, Any]:
    if stakes in NAMED_STAKES.values():
        return {"stakes": stakes.name}
    fields = {"stakes": CUSTOM} | {name: getattr(stakes, name) for name in _OF_CUSTOM_STAKES}
    # One attack deals no Wild Pool.
    offered = replace(Setup.of(fields).agreed_stakes, name=stakes.name, wild_pool=stakes.wild_pool)
    if offered != stakes:
        raise T13Error(
            "The panel's Custom Stakes cannot lift the Limit by a die or raise a Wound by paradox. "
            "Use t13.attack for those."
        )
    return fields
