"""Opening an Ordeal that was saved in format 1. Only this file knows that format's ways.

A download and each move of a live folder come through here alike. Their characters give no
format, so each is brought up to date as it is read.
"""

from dataclasses import replace
from typing import Any

from t13book.combat.migration import option_key
from t13book.core.errors import T13Error
from t13book.ordeal.game import Ordeal
from t13book.store.ordeals.snapshot import Snapshot, loaded

# Tasks that have been renamed. A waiting task is saved by its name.
_TASKS_NOW: dict[str, str] = {}


def upgraded(data: dict[str, Any]) -> Snapshot:
    """Read a whole format 1 snapshot: its `board`, `agenda` and `answers`."""
    board = data["board"] | {"calls": _tasks(data["board"].get("calls", []))}
    return loaded(Snapshot, data | {"board": board, "agenda": _tasks(data.get("agenda", []))})


def _tasks(saved: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [task | {"name": _TASKS_NOW.get(task["name"], task["name"])} for task in saved]


def resumed(snapshot: Snapshot) -> Ordeal:
    """Give the waiting task its answers again, by the keys that its options have now."""
    answers = snapshot.answers
    state = replace(snapshot, answers=()).resumed()
    for answer in answers:
        if state.decision is None or state.agenda != snapshot.agenda:
            break
        try:
            state, _ = state.apply(
                replace(answer, option=option_key(state.decision, answer.option))
            )
        except T13Error:
            break
    return state
