"""Leaving the sheets' earlier ledger lines out of a live Ordeal, so that no move pays for them.

The results are merged into the roster's sheets, which need only the lines written at the table.
"""

from dataclasses import replace

from t13book.character import Character
from t13book.character.model import accounts
from t13book.ordeal.game import Ordeal
from t13book.ordeal.setup.entrants import Entrant
from t13book.ordeal.state.board import Board


def without_history(state: Ordeal) -> Ordeal:
    board, start = _board_without(state.board), _board_without(state.start)
    if board is state.board and start is state.start:
        return state
    return replace(state, board=board, start=board if state.start is state.board else start)


def _board_without(board: Board) -> Board:
    if not any(_has_lines(entrant.sheet.character) for entrant in board.setup.entrants):
        return board
    for name, combatant in board.combatants.items():
        sheet, seated = combatant.sheet, board.entrant(name).sheet.character
        board = board.having(name, sheet=sheet.showing(_since(seated, sheet.character)))
    entrants = [_entrant_without(entrant) for entrant in board.setup.entrants]
    return replace(board, setup=board.setup.edit(entrants=entrants))


def _entrant_without(entrant: Entrant) -> Entrant:
    seated = entrant.sheet.character
    sheet = entrant.sheet.showing(_since(seated, seated))
    return entrant.but(sheet=sheet, triggered=dict(entrant.known_triggers))


def _has_lines(character: Character) -> bool:
    return bool(character.ledger) or any(
        _has_lines(alternate.character) for alternate in character.alternates
    )


def _since(seated: Character, now: Character) -> Character:
    """Keep only the lines that each self has gained since sitting down."""
    earlier = {alternate.character.name: alternate.character for alternate in seated.alternates}
    selves = tuple(
        alternate.but(
            character=_since(
                earlier.get(alternate.character.name, Character()), alternate.character
            )
        )
        for alternate in now.alternates
    )
    return accounts.keeping(now, accounts.added(seated.ledger, now.ledger)).but(alternates=selves)
