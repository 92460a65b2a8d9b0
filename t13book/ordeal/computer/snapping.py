"""How the computer opponent plays Snap-fire. It bids only Sway, and so never breaks a promise."""

from t13book.core.decisions import Decision
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.snap import Pledge
from t13book.ordeal.turns.snap_fire import PASS, blind_of, least_to_lead, most_of
from t13book.rules.cards import Card

_MOST_BID, _WORTH_CALLING = 6, 8


def _budget(board: Board, name: str) -> int:
    return min(most_of(board, name, Pledge.SWAY) // 2, _MOST_BID)


def amount(board: Board, asked: Decision[Card]) -> int:
    """Bid just enough to lead."""
    return min(least_to_lead(board, asked.who, Pledge.SWAY) or 1, asked.most)


def _would_pay(board: Board, name: str, blind: int) -> bool:
    snap, needed = board.snap, least_to_lead(board, name, Pledge.SWAY)
    assert snap
    if snap.leader and board.side(snap.leader) == board.side(name):
        return False
    return needed is not None and blind + needed <= _budget(board, name)


def bid(board: Board, asked: Decision[Card]) -> str:
    return Pledge.SWAY.value if _would_pay(board, asked.who, 0) else PASS


def blind(board: Board, asked: Decision[Card]) -> str:
    return "pay" if _would_pay(board, asked.who, blind_of(board, asked.who)) else PASS


def match(board: Board, asked: Decision[Card]) -> str:
    """Call a card that is high enough to be worth everyone else's Moment."""
    assert board.snap
    return "half" if board.snap.card.face >= _WORTH_CALLING else PASS
