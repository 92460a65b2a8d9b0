"""A side's chance of winning a Duel or a Fight."""

from statistics import fmean

from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.ordeal.foresight.futures import as_it_stands, imagined, played_on
from t13book.ordeal.game import Ordeal
from t13book.ordeal.state.board import Board

# One Moment decides much of a duel and little of a brawl, so a crowd needs fewer deals.
_DEALS_SHARED, _FEWEST_DEALS = 48, 3


def can_foresee(state: Ordeal) -> bool:
    """Whether this kind of Ordeal has a win chance."""
    return state.board.setup.goal.fought


def checked(state: Ordeal) -> Ordeal:
    if not isinstance(state, Ordeal):
        raise T13Error("A win chance is of an Ordeal in play. Start one with `Ordeal.deal(setup)`.")
    if not can_foresee(state):
        raise T13Error(
            f"Only a Duel or a Fight has a win chance. This is a {state.board.setup.goal}."
        )
    return state


def _viewer(state: Ordeal, side: str) -> tuple[str, str]:
    """Return whose eyes are used, and whose side is judged."""
    board = state.board
    sides = {name: board.side(name) for name in board.players}
    names = {name: name for name in (*sides.values(), *sides)}
    viewer = look_up(side, names, "side")
    if state.seen_by and state.seen_by != viewer:
        raise T13Error(f"This is {state.seen_by}'s view, which does not show what {viewer} knows.")
    return viewer, sides.get(viewer, viewer)


def _half_hidden(seen: Ordeal) -> bool:
    """Whether someone else is partway through choosing, with cards that the view cannot place."""
    asked, board = seen.decision, seen.board
    assert asked
    return not asked.prompt and not board.strike and asked.topic != "moment"


def deals_for(board: Board) -> int:
    return max(_DEALS_SHARED // max(len(board.present()), 1), _FEWEST_DEALS)


def win_chance(state: Ordeal, side: str) -> float:
    """Estimate a side's chance of winning, from 0 to 1, using only what that side can see.

    Give a character's name to use their eyes alone. It assumes that everyone plays on as the
    easier computer does. The same position always gets the same answer.

    >>> from t13book.ordeal import Ordeal, computer, ready_ordeal, win_chance
    >>> duel, _ = Ordeal.deal(ready_ordeal("duel"), seed=1)
    >>> 0.3 < win_chance(duel, "Isolde") < 0.8
    True
    >>> ended, _ = duel.play_out(computer.choose)
    >>> win_chance(ended, ended.outcome.winners[0])
    1.0
    """
    viewer, team = _viewer(checked(state), side)
    if state.decision is None:
        return float(state.outcome is not None and team in state.outcome.winners)
    seen = state if state.seen_by else state.view(viewer)
    seeds = range(deals_for(state.board))
    if _half_hidden(seen):
        return fmean(as_it_stands(seen, team, seed).chance for seed in seeds)
    return fmean(played_on(imagined(seen, seed), team).chance for seed in seeds)
