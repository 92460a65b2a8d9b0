"""Spreads: how Stages are laid out, and which leads to which."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from t13book.core.names import Term
from t13book.ordeal.setup.stages import Stage

FINISH = -1
WIDTH = 3
_KING = 13
# A d8's faces as (rows down, columns right). 7 is the intended way.
COMPASS = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))


class Spread(Term):
    RAILROAD = "Railroad"
    FORKING = "Forking"
    PYRAMID = "Pyramid"
    BLOCK = "Block"
    TREE_OF_LIFE = "Tree-of-Life"
    GEO_MAP = "Geo-Map"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {"Map-Grid": "Block", "Map-Hex": "Geo-Map", "Map-Geography": "Geo-Map"}

    def size(self, length: int) -> int:
        """Return the Stages to lay out so that the way through is `length` long."""
        if self is Spread.PYRAMID:
            return length * (length + 1) // 2
        return length * WIDTH if self in (Spread.BLOCK, Spread.TREE_OF_LIFE) else length


@dataclass(frozen=True, slots=True)
class Route:
    """Where a Stage lies, and the Stages that it leads to, counted from 0.

    Attributes:
        failed: Where failing leads. Empty when the Stakes say what failing means.
        across: The Stages that may be changed to at will.
    """

    row: int
    column: int
    passed: tuple[int, ...]
    failed: tuple[int, ...] = ()
    across: tuple[int, ...] = ()


def routes(spread: Spread, stages: Sequence[Stage]) -> tuple[Route, ...]:
    """Lay Stages out in order.

    >>> [route.passed for route in routes(Spread.PYRAMID, [Stage()] * 3)]
    [(2,), (-1,), (-1,)]
    """
    count = len(stages)
    if spread is Spread.PYRAMID:
        laid = _pyramid(count)
    elif spread in (Spread.BLOCK, Spread.TREE_OF_LIFE):
        laid = [_in_grid(spread, place, count) for place in range(count)]
    elif spread is Spread.FORKING and not any(stage.leads_to for stage in stages):
        laid = _forking(stages)
    else:
        laid = [Route(place, 0, (_within(place + 1, count),)) for place in range(count)]
    for place, stage in enumerate(stages):
        if ways := tuple(dict.fromkeys(_within(n - 1, count) for n in stage.leads_to)):
            laid[place] = replace(laid[place], passed=ways)
    drawn_by_hand = spread is Spread.FORKING and any(stage.leads_to for stage in stages)
    return tuple(_in_rows(laid) if drawn_by_hand else laid)


def _in_rows(laid: list[Route]) -> list[Route]:
    """Put each Stage one row beyond the furthest that leads to it."""
    rows: list[int] = []
    for place in range(len(laid)):
        before = [rows[n] for n in range(place) if place in laid[n].passed] or rows[-1:]
        rows.append(max(before, default=-1) + 1)
    return [replace(r, row=rows[n], column=rows[:n].count(rows[n])) for n, r in enumerate(laid)]


def _within(place: int, count: int) -> int:
    return place if place < count else FINISH


def _pyramid(count: int) -> list[Route]:
    laid, row, first = list[Route](), 0, 0
    while first < count:
        below = first + row + 1
        for column in range(min(row + 1, count - first)):
            if below >= count:
                laid.append(Route(row, column, (FINISH,)))
            else:
                left, right = (min(below + column + step, count - 1) for step in (0, 1))
                laid.append(Route(row, column, (right,), (left,)))
        row, first = row + 1, below
    return laid


def neighbour(place: int, face: int, count: int) -> int | None:
    """Return the Stage of a Block that a d8 points to, or None off its edge."""
    (row, column), (down, right) = divmod(place, WIDTH), COMPASS[face - 1]
    found = (row + down) * WIDTH + column + right
    return found if 0 <= column + right < WIDTH and 0 <= found < count else None


def _in_grid(spread: Spread, place: int, count: int) -> Route:
    row, column = divmod(place, WIDTH)
    last = row == (count - 1) // WIDTH
    onward = FINISH if last else min(place + WIDTH, count - 1)
    if spread is Spread.TREE_OF_LIFE:
        beside = (n for n in range(row * WIDTH, min((row + 1) * WIDTH, count)) if n != place)
        return Route(row, column, (onward,), across=tuple(beside))
    found = (neighbour(place, face, count) for face in (7, 6, 8, 4, 5, 2, 1, 3))
    around = tuple(n for n in found if n is not None)
    return Route(
        row, column, (onward,) if last else tuple(dict.fromkeys((onward, *around))), around
    )


def _forking(stages: Sequence[Stage]) -> list[Route]:
    """Branch after each King, or after the first Stage, into a short way and a longer one."""
    count, laid, row = len(stages), list[Route](), 0
    kings = [n for n, stage in enumerate(stages[:-2]) if stage.card and stage.card.rank == _KING]
    while len(laid) < count:
        place = len(laid)
        if place not in (kings or [0]) or count - place < 3:
            laid.append(Route(row, 0, (_within(place + 1, count),)))
            row += 1
            continue
        longer = range(place + 2, min(place + 4, count))
        joined = _within(longer.stop, count)
        laid += [Route(row, 0, (place + 1, place + 2)), Route(row + 1, 0, (joined,))]
        for depth, n in enumerate(longer, 1):
            laid.append(Route(row + depth, 1, (n + 1 if n + 1 in longer else joined,)))
        row += 1 + len(longer)
    return laid
