"""Where a Parley stands. The first side asks, and everyone else listens."""

from t13book.character.model.impression import Impression
from t13book.character.social.actions import Party
from t13book.character.social.impressions import impression
from t13book.core.words import agreeing, listed
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import Out, Outcome
from t13book.rules.social import LEVEL_CHI
from t13book.rules.sway.currencies import at_potency

RULE = "Parley"
_AGREED = (Out.WON_OVER, Out.YIELDED)


def asks(board: Board, name: str) -> bool:
    return board.side(name) == board.setup.sides[0]


def askers(board: Board) -> list[str]:
    return [name for name in board.players if asks(board, name)]


def listeners(board: Board) -> list[str]:
    return [name for name in board.players if not asks(board, name)]


def across(board: Board, name: str) -> list[str]:
    """Name those whom someone can still talk to."""
    others = listeners(board) if asks(board, name) else askers(board)
    return [other for other in others if board.able(other)]


def facing(board: Board, name: str) -> str:
    """Name whom someone is talking to: whoever they turned to, or who last spoke to them."""
    others, chosen = across(board, name), board.players[name].facing
    return chosen if chosen in others else next(iter(others), "")


def view(board: Board, holder: str, of: str) -> Impression:
    return impression(board.who(holder).sheet, board.who(of).sheet, of)


def party(board: Board, name: str, other: str) -> Party:
    return Party(name, board.who(name).sheet, view(board, name, other))


def _views(board: Board, listener: str) -> list[int]:
    asking = across(board, listener) or askers(board)
    return [view(board, listener, asker).current for asker in asking]


def shortfall(board: Board, listener: str) -> int:
    """Return how many levels a listener's views must rise by, in all, for them to agree."""
    return sum(board.setup.needs - level for level in _views(board, listener))


def regard(board: Board, listener: str) -> int:
    """Return what a listener thinks of those who ask: the mean of their views, rounded down."""
    views = _views(board, listener)
    return sum(views) // len(views)


def difficulty(board: Board) -> float:
    """Return what a Social Action must beat: the price of one level, unless the Referee says."""
    return board.setup.difficulty or at_potency(LEVEL_CHI, board.rules.potency)


def last_round(board: Board) -> bool:
    return board.round == board.round_limit


def chosen_this_turn(board: Board, name: str, choice: str) -> bool:
    return board.players[name].ongoing.claimed.get(choice) == board.phases


def refusal(board: Board, why: str) -> Outcome:
    return Outcome(f"The answer is no: {why}.", board.setup.sides[1:])


def answer(board: Board) -> Outcome | None:
    """Return the answer, once more than half of the listeners agree or no longer can."""
    heard, side = listeners(board), board.setup.sides[0]
    agreed = [name for name in heard if board.players[name].out in _AGREED]
    if 2 * len(agreed) > len(heard):
        who = f"{listed(agreed)} {agreeing(agreed)}" if len(agreed) < 4 else "most of them are"
        return Outcome(f"The answer is yes: {who} won over.", (side,))
    if not any(map(board.able, askers(board))):
        return refusal(board, "nobody is left to ask")
    if 2 * (len(agreed) + sum(map(board.able, heard))) <= len(heard):
        return refusal(board, "too few are left to listen" if heard[1:] else f"{heard[0]} is gone")
    return None
