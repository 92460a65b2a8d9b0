"""Putting people somewhere else, along a line or on a map."""

from t13book.core.decisions import Option
from t13book.core.words import counted, number
from t13book.ordeal.setup.action_spaces import Space
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import ANYWHERE
from t13book.ordeal.state.run import Turn


def shift(run: Turn, name: str, mark: str, metres: int) -> None:
    """Move someone towards another, stopping at arm's length, or below 0 away from them."""
    if run.board.setup.space is Space.THEATRE or not {name, mark} <= run.board.players.keys():
        return
    if ground := run.board.setup.map:
        start, goal = run.player(name).place, run.player(mark).place
        choices = ground.within(start, abs(metres), run.board.taken(), thrown=True)
        run.mark(name, place=ground.best(start, goal, choices, closing=metres > 0))
        return
    here, there = run.player(name).at, run.player(mark).at
    way = 1 if there >= here else -1
    run.mark(name, at=here + way * min(metres, max(abs(there - here) - 1, 0)))


def is_flight(board: Board, name: str, ally: str) -> bool:
    """Whether going to an ally would take someone away from their nearest foe."""
    foe = min(board.foes(name), key=lambda foe: board.metres(name, foe), default="")
    if not foe:
        return False
    if board.setup.map:
        return board.metres(ally, foe) > board.metres(name, foe)
    own, theirs, danger = (board.players[who].at for who in (name, ally, foe))
    return (theirs - own) * (danger - own) < 0


def reachable(board: Board, name: str, budget: float) -> list[str]:
    """List where a move on the map can end. Someone whom the Tide pins cannot give ground."""
    ground, here = board.setup.map, board.players[name].place
    assert ground
    choices = ground.within(here, budget, board.taken())
    foes = [board.players[foe].place for foe in board.foes(name)]
    if not (foes and board.tide.modifier(board.side(name), "pinned")):
        return choices
    gaps = {place: min(ground.metres(place, foe) for foe in foes) for place in choices}
    return [place for place in choices if gaps[place] <= gaps[here]]


def move_on_map(run: Turn, name: str, target: str, budget: int) -> None:
    """Move someone towards a person, away from one, or to where the acting player picks."""
    board, ground, here = run.board, run.board.setup.map, run.player(name).place
    assert ground
    choices, nodes = reachable(board, name, budget), board.setup.space.has_nodes

    def amount(figure: float) -> str:
        return counted(figure, "Pip") if nodes else f"{number(figure)} m"

    if target == ANYWHERE:
        options = [
            Option(place, f"{place} ({amount(ground.cost(here, place))})") for place in choices[:-1]
        ]
        whose = "Move" if name == run.action.who else f"Move {name}"
        prompt = f"{whose} up to {amount(budget)}. Pick a lit {'place' if nodes else 'square'}."
        there = run.choose(run.action.who, "place", prompt, [*options, Option(here, "Stay")])
    else:
        there = ground.best(here, run.player(target[1:]).place, choices, target.startswith("+"))
    run.mark(name, place=there)
    if there == here:
        text = f"With {amount(budget)} to move, {name} stays at {here}."
    else:
        text = f"{name} goes from {here} to {there}, which takes {number(ground.cost(here, there))}"
        text += f" of {amount(budget)}."
    run.say(text, board.setup.space)
