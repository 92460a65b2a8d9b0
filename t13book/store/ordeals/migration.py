"""Opening an Ordeal that was saved in format 1. Only this file knows that format's ways.

A download and each move of a live folder come through here alike. Their characters give no
format, so each is brought up to date as it is read.
"""

from dataclasses import replace
from typing import Any

from t13book.combat.bouts.migration import option_key
from t13book.core.errors import T13Error
from t13book.ordeal.game import Ordeal
from t13book.ordeal.state.board import Board
from t13book.rules.house import TarotUse
from t13book.store.ordeals import first_effects
from t13book.store.ordeals.snapshot import Snapshot, loaded


def upgraded(data: dict[str, Any]) -> Snapshot:
    """Read a whole format 1 snapshot: its `board`, `agenda` and `answers`."""
    snapshot = first_effects.upgraded(loaded(Snapshot, data))
    return replace(snapshot, board=_as_it_began(snapshot.board))


def _as_it_began(board: Board) -> Board:
    """An Ordeal keeps the rules that it began with, and format 1 left more to the Referee."""
    rules = board.rules.but(wyrd_tarot=TarotUse.SHOWN, consequences=False)
    for name, combatant in board.combatants.items():
        board = board.having(name, sheet=replace(combatant.sheet, rules=rules))
    return replace(board, rules=rules)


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
