"""The 64 hexagrams, and what each means for a character."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from t13book.character.model.kinds import Tao
from t13book.rules import data

# King Wen numbers by line pattern, with the bottom line as the lowest bit and Yang as 1.
_KING_WEN = (
    *(2, 24, 7, 19, 15, 36, 46, 11, 16, 51, 40, 54, 62, 55, 32, 34),
    *(8, 3, 29, 60, 39, 63, 48, 5, 45, 17, 47, 58, 31, 49, 28, 43),
    *(23, 27, 4, 41, 52, 22, 18, 26, 35, 21, 64, 38, 56, 30, 50, 14),
    *(20, 42, 59, 61, 53, 37, 57, 9, 12, 25, 6, 10, 33, 13, 44, 1),
)
# Those whose Unchanging Edge is used from the sheet.
PLENTY, CONTEMPLATION, GREAT_POWER, REDUCTION = 14, 20, 34, 41
SPLITTING_ASUNDER, RETURNING = 23, 24
REFORMING, CAULDRON, TRAVELLER, RESTRAINT = 49, 50, 56, 60


class Line(NamedTuple):
    """What a changing line pays, and what for."""

    tao: Tao
    when: str


class Reading(NamedTuple):
    """A hexagram's row. Its Unchanging Edge is in `t13book.effects`."""

    name: str
    theme: str
    chi: str
    stress: str
    lines: tuple[Line, ...]


@cache
def _readings() -> dict[int, Reading]:
    found = {}
    for row in data.records("hexagrams.csv"):
        number, *words = row.values()
        lines = (Line(Tao(tao), when) for tao, when in (text.split(": ") for text in words[-6:]))
        found[int(number)] = Reading._make([*words[:-6], tuple(lines)])
    return found


@dataclass(frozen=True)
class Hexagram:
    """A hexagram, by its number in the King Wen order.

    >>> str(Hexagram.of([False] * 6))
    '2 The Receptive'
    """

    number: int

    @classmethod
    def of(cls, lines: Iterable[bool]) -> "Hexagram":
        return cls(_KING_WEN[sum(yang << place for place, yang in enumerate(lines))])

    @property
    def lines(self) -> tuple[bool, ...]:
        """Six lines from the bottom up; True is Yang."""
        pattern = _KING_WEN.index(self.number)
        return tuple(bool(pattern >> place & 1) for place in range(6))

    @property
    def reading(self) -> Reading:
        return _readings()[self.number]

    def __str__(self) -> str:
        return f"{self.number} {self.reading.name}"


HEXAGRAMS = tuple(Hexagram(number) for number in range(1, len(_KING_WEN) + 1))
