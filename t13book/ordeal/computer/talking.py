"""What the computer says in a Parley. It keeps to what needs nothing from the story."""

from t13book.core.decisions import Decision
from t13book.ordeal.actions.lines import prospects
from t13book.ordeal.state import hearing
from t13book.ordeal.state.board import Board
from t13book.ordeal.turns.talking import BUY, FACE
from t13book.rules.cards import Card

_WORTH_SAYING = 0.2


def _to_address(board: Board, name: str) -> str:
    """Those who ask work on whoever is nearest to yes. A listener tests whoever they like best."""
    others, facing = hearing.across(board, name), hearing.facing(board, name)
    if hearing.asks(board, name):
        return max(others, key=lambda other: (hearing.regard(board, other), other == facing))
    return max(
        others, key=lambda other: (hearing.view(board, name, other).current, other == facing)
    )


def best_words(board: Board, asked: Decision[Card]) -> str:
    name, keys = asked.who, {option.key for option in asked.legal}
    turn = f"{FACE}:{_to_address(board, name)}"
    if turn in keys:
        return turn
    best = next((found for found in prospects(board, name) if found.line.usual), None)
    if best is None or best.gain < _WORTH_SAYING:
        return "wait"
    if BUY in keys and hearing.asks(board, name) and hearing.last_round(board):
        # Chi is spent only where one more level could be what wins.
        short = hearing.shortfall(board, hearing.facing(board, name))
        if short - 1 in best.chances:
            return BUY
    return best.line.key
