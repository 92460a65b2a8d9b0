"""Setting up a Test from code. The screen keeps a mistake for mending, but code's is refused."""

import re
from collections.abc import Mapping
from numbers import Integral
from typing import Any

from t13book.core.errors import T13Error, quoted
from t13book.core.names import whole
from t13book.rules.testing import dice_test
from t13book.rules.testing.modifiers import read_difficulty
from t13book.widgets.dice.setups import Kind
from t13book.widgets.dice.testing import TestingView

# The list on the screen ends at "4 or more".
_MOST_PROFICIENCIES = 4
_BOON = re.compile(r"\s*boon\s*(\d+)\s*", re.IGNORECASE)


def put_all(view: TestingView, inputs: Mapping[str, Any]) -> None:
    """Set the fields that are named, or none of them. `character` is a key."""
    fields = _read(view, inputs)
    if "difficulty" in fields:
        view.form.reset("against", "ready")
    for field, text in fields.items():
        # Choosing the same character or source again would clear what has been set for them.
        if text != view.form[field] or field not in ("character", "source"):
            view.put(field, text)


def _read(view: TestingView, inputs: Mapping[str, Any]) -> dict[str, str]:
    """Return the fields in the order to set them, as each may reset those after it."""
    dice = inputs.get("dice", "")
    key = inputs.get("character", "" if dice else view.form["character"])
    kind = Kind.parse(inputs.get("kind", view.form["kind"]))
    fields = {"character": key, "kind": kind.value}
    if dice != "":
        if key:
            raise T13Error("A character rolls their own dice. Give a character or dice, not both.")
        fields |= _dice(dice, kind)
    if inputs.get("source", "") != "":
        if not key:
            raise T13Error(f"Give a character to use {quoted(inputs['source'])}.")
        fields["source"] = view.book.sheet(key).annex(str(inputs["source"])).name
    if "proficiencies" in inputs:
        count = whole(inputs["proficiencies"], "The number of Proficiencies")
        fields["proficiencies"] = str(min(count, _MOST_PROFICIENCIES))
    if "difficulty" in inputs:
        fields["difficulty"] = str(read_difficulty(inputs["difficulty"]))
    return fields


def _dice(dice: object, kind: Kind) -> dict[str, str]:
    """Read dice, or a Boon. A Test that rolls no dice has a box of its own for the Boon."""
    text = ", ".join(map(str, dice)) if isinstance(dice, list | tuple) else str(dice)
    if isinstance(dice, Integral):
        text = f"Boon {text}"
    dice_test(text, 0)
    if boon := _BOON.fullmatch(text):
        return {"dice": text, "boon": boon[1]}
    if not kind.rolled:
        raise T13Error(f"A {kind} Test takes a Boon, such as “Boon 28”, not {quoted(text)}.")
    return {"dice": text}
