"""Imagining how the table might really be, and playing on from there to the next Moment."""

from dataclasses import dataclass, replace

from t13book.core.decisions import Move
from t13book.ordeal import computer
from t13book.ordeal.course.verdict import verdict
from t13book.ordeal.foresight.strengths import Strengths, chances, strengths
from t13book.ordeal.game import Ordeal
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.log import Log
from t13book.rules.cards import Card

# Moments that nobody can use pass without a question, so a future could otherwise run on and on.
_MOST_MOVES = 60


@dataclass(frozen=True)
class Future:
    """One way that play could go, for one side.

    Attributes:
        chance: That side's win chance at the end of it.
        strengths: That side's, against the table's average. Empty if the Ordeal is over.
    """

    board: Board
    chance: float
    strengths: Strengths


def _dealt(seen: Board, seed: int) -> Board:
    """Fill everything that a view only counts with cards that its owner has not seen."""
    return replace(seen.imagined(seed), typed=False)


def imagined(seen: Ordeal, seed: int) -> Ordeal:
    """Turn a view into a game that can be played on."""
    return replace(seen, log=Log(), seen_by="").amended(_dealt(seen.start, seed))[0]


def _judged(board: Board, side: str) -> Future:
    """Judge a board as it stands."""
    if outcome := verdict(board):
        return Future(board, float(side in outcome.winners), {})
    rows = strengths(board)
    return Future(board, chances(board, rows).get(side, 0), rows.get(side, {}))


def as_it_stands(seen: Ordeal, side: str, seed: int) -> Future:
    return _judged(_dealt(seen.board, seed), side)


def played_on(game: Ordeal, side: str, first: Move[Card] | None = None) -> Future:
    """Make `first`, and have the computer play everyone until the next Moment is offered."""
    began, made = (game.board.phases, game.board.acting), 0

    def move(now: Ordeal) -> Move[Card] | None:
        nonlocal made
        assert now.decision
        made += 1
        if made == 1 and first is not None:
            return first
        later = now.decision.topic == "moment" and (now.board.phases, now.board.acting) != began
        return None if later or made > _MOST_MOVES else computer.choose(now)

    return _judged(game.play_out(move, quietly=True)[0].board, side)
