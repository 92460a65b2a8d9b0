"""How the computer fills and plays the Reserves that Wyrd Tarot cards open."""

from collections.abc import Collection

from t13book.combat import players
from t13book.combat.tarot import reserves
from t13book.core.decisions import Decision, Move
from t13book.ordeal.setup.kinds import Goal
from t13book.ordeal.state.board import Board
from t13book.ordeal.turns import hand_plays
from t13book.rules.cards import Card


def add_reserved(board: Board, asked: Decision[Card]) -> Move[Card]:
    """Keep them for a Full Action, or for talk. A person's one-click attack spends none."""
    assert board.action
    worthy = board.action.source or board.setup.goal is Goal.PARLEY
    if board.players[asked.who].intent or not worthy:
        return asked.default
    return players.answer(asked, None, None)


def wants_the_hand(board: Board, name: str) -> bool:
    if not board.who(name).hand:
        return False
    return hand_plays.worth_playing(board, name) or bool(hand_plays.spare_for_a_plan(board, name))


def from_hand(board: Board, asked: Decision[Card]) -> Move[Card]:
    """Play the best card of a Hand or, if none is worth it, give one to a Plan."""
    name = asked.who
    spare = hand_plays.spare_for_a_plan(board, name)
    if spare is None or hand_plays.worth_playing(board, name):
        return asked.default
    if asked.kind == "cards":
        return Move(cards=(spare,)) if spare in asked.cards else asked.default
    return Move(option=f"plan:{next(iter(hand_plays.plans_open(board, name)))}")


def to_fill(board: Board, name: str, keys: Collection[str]) -> str:
    """Name the use that Prepares a spare card in a Reserve that someone could play from."""
    for reserve in reserves.open_to(board, name):
        key, sources = f"{reserves.TOPIC}:{reserve.title}", board.who(name).sheet.sources.values()
        if key in keys and any(reserve.fits(source.annex.mode) for source in sources):
            return key
    return ""
