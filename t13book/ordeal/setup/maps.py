"""Action Spaces that are drawn: Battle-boards, Node-Maps and Psychosocial spaces."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from string import ascii_uppercase
from typing import Annotated, Self

from pydantic import Field, model_validator

from t13book.core.errors import T13Error, quoted
from t13book.core.models import Many, Model, Name, between, one_of
from t13book.core.names import Term, fold, look_up
from t13book.ordeal.setup.action_spaces import MELEE, SQUARE, board_metres
from t13book.rules.spaces import Terrain

WIDEST, MOST_PLACES = len(ascii_uppercase), 12


class Map(ABC):
    """Named places, and how far apart they are."""

    @property
    @abstractmethod
    def places(self) -> tuple[str, ...]: ...

    @abstractmethod
    def find(self, typed: str) -> str:
        """Read the name of a place."""

    @abstractmethod
    def length(self, here: str, there: str) -> float:
        """Return the metres of the shortest way."""

    @abstractmethod
    def cost(self, here: str, there: str) -> float:
        """Return what a move must pay: metres on a board, and Pips along lines."""

    @abstractmethod
    def metres(self, here: str, there: str) -> int:
        """Return the distance that Range and Reach count."""

    @abstractmethod
    def usual(self, side: int, sides: int, apart: int) -> str:
        """Return where a side starts, given its place among them and the metres between them."""

    def free(self, taken: Collection[str]) -> Iterable[str]:
        """Yield the places that have room for someone."""
        return self.places

    def nearest(self, wanted: str, taken: Collection[str]) -> str:
        """Return the place with room that is nearest to the one wanted."""
        return wanted

    def within(
        self, here: str, budget: float, taken: Collection[str], thrown: bool = False
    ) -> list[str]:
        """List where a move can end, `here` last. One that is `thrown` counts only metres."""
        measure = self.length if thrown else self.cost
        near = (
            square
            for square in self.free(taken)
            if square != here and measure(here, square) <= budget
        )
        return [*near, here]

    def best(self, here: str, there: str, choices: Iterable[str], closing: bool) -> str:
        """Pick the place that is nearest to `there`, or furthest, and of those the least way."""

        def rank(spot: str) -> tuple[float, float]:
            gap = self.cost(spot, there) if closing else -self.length(spot, there)
            return gap, self.cost(here, spot)

        return min(choices, key=rank)


@dataclass(frozen=True)
class Grid(Map):
    """A Battle-board. Its squares are named from A1, and each holds one person.

    >>> board = Grid(12, 7)
    >>> board.length("A1", "D2"), board.metres("A1", "B2")
    (5.0, 1)
    """

    columns: int
    rows: int

    @cached_property
    def squares(self) -> dict[str, tuple[int, int]]:
        """Each square's column and row, counted from 0."""
        # Column by column, so that a side that outgrows its square lines up abreast.
        pairs = product(range(self.columns), range(self.rows))
        return {f"{ascii_uppercase[x]}{y + 1}": (x, y) for x, y in pairs}

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(self.squares)

    def find(self, typed: str) -> str:
        name = re.sub(r"\s", "", typed).upper()
        if name not in self.squares:
            raise T13Error(f"{quoted(typed)} is not a square from A1 to {self.places[-1]}.")
        return name

    def length(self, here: str, there: str) -> float:
        (x, y), (far_x, far_y) = self.squares[here], self.squares[there]
        return board_metres(far_x - x, far_y - y)

    def cost(self, here: str, there: str) -> float:
        return self.length(here, there)

    def metres(self, here: str, there: str) -> int:
        # Squares that touch are at arm's length, or bare hands could never strike.
        length = self.length(here, there)
        return MELEE if length < 2 * SQUARE else int(length)

    def usual(self, side: int, sides: int, apart: int) -> str:
        last, gaps = self.columns - 1, max(sides - 1, 1)
        step = min(round(apart / SQUARE), last // gaps)
        return self.in_line((last - step * gaps) // 2 + step * side)

    def in_line(self, column: int) -> str:
        """Name the square of the middle row that is in a column, or nearest to it."""
        return f"{ascii_uppercase[min(max(column, 0), self.columns - 1)]}{self.rows // 2 + 1}"

    def free(self, taken: Collection[str]) -> Iterable[str]:
        return (square for square in self.squares if square not in taken)

    def nearest(self, wanted: str, taken: Collection[str]) -> str:
        def rank(spot: str) -> tuple[float, bool]:
            return self.length(wanted, spot), spot[0] != wanted[0]

        return min(self.free(taken), key=rank, default=wanted)


class Colour(Term):
    GREEN = "Green"
    YELLOW = "Yellow"
    BLUE = "Blue"
    RED = "Red"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {line.path: line.value for line in cls}

    @property
    def path(self) -> str:
        """What it means in a Psychosocial space."""
        return {"Green": "Assisted", "Yellow": "Neutral", "Blue": "Mixed", "Red": "Opposed"}[self]


class Going(Model):
    """What the lines of one colour are like."""

    metres: Annotated[int, between(1, 10_000)]
    difficulty: Annotated[int, between(1, 1000)]


class Link(Model):
    """A line between two places."""

    start: Name
    end: Name
    colour: Annotated[Colour, one_of(Colour)] = Colour.GREEN


class NodeMap(Model, Map):
    """Places joined by coloured lines. Any number of people can be in one.

    >>> from t13book.ordeal import NodeMap
    >>> yard = NodeMap().joining("Gate", "Well", "green").joining("Well", "Keep", "green")
    >>> yard.metres("Gate", "Keep"), yard.cost("Gate", "Keep")
    (10, 8)
    """

    lines: Many[Link] = ()
    green: Going = Field(default_factory=lambda: Going.of(metres=5, difficulty=4))
    yellow: Going = Field(default_factory=lambda: Going.of(metres=10, difficulty=8))
    blue: Going = Field(default_factory=lambda: Going.of(metres=15, difficulty=10))
    red: Going = Field(default_factory=lambda: Going.of(metres=20, difficulty=12))

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        if len(self.places) > MOST_PLACES:
            raise T13Error(f"A map holds at most {MOST_PLACES} places.")
        if any(fold(line.start) == fold(line.end) for line in self.lines):
            raise T13Error("A line joins two different places.")
        return self

    @cached_property
    def _spellings(self) -> dict[str, str]:
        found: dict[str, str] = {}
        for name in (end for line in self.lines for end in (line.start, line.end)):
            found.setdefault(fold(name), name)
        return found

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(self._spellings.values())

    def ends(self, line: Link) -> tuple[str, str]:
        return self._spellings[fold(line.start)], self._spellings[fold(line.end)]

    def going(self, colour: Colour) -> Going:
        found: Going = getattr(self, colour.lower())
        return found

    def joining(self, start: str, end: str, colour: str = "") -> "NodeMap":
        """Return the map with one line drawn, redrawn or, with no colour, rubbed out.

        >>> from t13book.ordeal import NodeMap
        >>> NodeMap().joining("Gate", "Well", "green").places
        ('Gate', 'Well')
        """
        pair = {fold(start), fold(end)}
        drawn = [Link.of(start=start, end=end, colour=colour)] if colour else []
        lines = list(self.lines)
        same = (n for n, line in enumerate(lines) if {fold(line.start), fold(line.end)} == pair)
        place = next(same, len(lines))
        lines[place : place + 1] = drawn
        return NodeMap.of(self.plain() | {"lines": lines})

    def _shortest(self, field: str) -> dict[tuple[str, str], float]:
        places = self.places
        ways = {(a, b): 0 if a == b else math.inf for a, b in product(places, places)}
        for line in self.lines:
            (a, b), amount = self.ends(line), getattr(self.going(line.colour), field)
            ways[a, b] = ways[b, a] = min(ways[a, b], amount)
        for via, a, b in product(places, repeat=3):
            ways[a, b] = min(ways[a, b], ways[a, via] + ways[via, b])
        return ways

    @cached_property
    def _lengths(self) -> dict[tuple[str, str], float]:
        return self._shortest("metres")

    @cached_property
    def _costs(self) -> dict[tuple[str, str], float]:
        return self._shortest("difficulty")

    def problems(self) -> list[str]:
        if not self.lines:
            return ["Draw at least one line on the map."]
        first = self.places[0]
        apart = [place for place in self.places if self.length(first, place) == math.inf]
        return [f"No line leads from {first} to {place}." for place in apart[:1]]

    def find(self, typed: str) -> str:
        return look_up(typed, {place: place for place in self.places}, "place")

    def length(self, here: str, there: str) -> float:
        return self._lengths[here, there]

    def cost(self, here: str, there: str) -> float:
        return self._costs[here, there]

    def metres(self, here: str, there: str) -> int:
        return max(int(self.length(here, there)), MELEE)

    def usual(self, side: int, sides: int, apart: int) -> str:
        return self.places[side * len(self.places) // sides]


# The author's Empathic Maps: the states of a mind, each next to those on either side of it.
EMPATHIC_MAPS = {
    "Triangular": ("Thoughts and Feelings", "Intentions and Reactions", "Beliefs and Education"),
    "Animal": ("Content", "Seeking", "Agitated"),
    "Temperaments": ("Phlegmatic", "Sanguine", "Choleric", "Melancholic"),
    "Hexagonal": ("Socialising", "Mood", "Considering", "Aware", "Focused", "Yearning"),
}


def usual_path(terrain: Terrain) -> Colour:
    """Return how hard it usually is to move in a mind that is Open, Closed or Confined."""
    return {Terrain.OPEN: Colour.GREEN, Terrain.CLOSED: Colour.YELLOW}.get(terrain, Colour.RED)


def empathic_map(name: str, colour: str = Colour.YELLOW) -> NodeMap:
    """Return one of the `EMPATHIC_MAPS` for a Psychosocial space, with lines of one colour.

    >>> import t13book as t13
    >>> t13.ordeal.empathic_map("Animal").places
    ('Content', 'Seeking', 'Agitated')
    """
    ring = look_up(name, EMPATHIC_MAPS, "Empathic Map")
    pairs = zip(ring, (*ring[1:], ring[0]), strict=True)
    return NodeMap.of(lines=[{"start": a, "end": b, "colour": colour} for a, b in pairs])
