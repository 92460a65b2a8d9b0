"""Dice: their notation, which of them a Boon may roll, and rolling them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from t13book.core.chance import Chance
from t13book.core.errors import T13Error, quoted
from t13book.core.names import whole
from t13book.core.words import counted
from t13book.rules import data
from t13book.rules.boons import reduce_to_half

MOST_DICE = 200
MOST_SIDES = 1000
SIZES = (2, 3, 4, 5, 6, 8, 10, 12, 20, 100)
COMMON_SIZES = (4, 6, 8, 10, 12, 20, 100)
_LISTED_UP_TO = 50
_PLAIN = {52: "2d10", 67: "2d12", 71: "3d8", 77: "4d6", 96: "3d10", 109: "5d6", 113: "4d8"}
_PLAIN |= {129: "3d12", 144: "2d20", 146: "6d6", 158: "4d10", 160: "5d8", 655: "1d100"}
_FULL_WIDTH = {0xFF01 + place: 0x21 + place for place in range(94)}
_TERM = re.compile(r"\s*([+-]?)\s*(?:(\d*)\s*d\s*(\d*|%)(?![\d%])|(\d+))\s*", re.ASCII)


@dataclass(frozen=True, slots=True)
class Dice:
    """Some like dice and a modifier. With no dice it is just a number."""

    count: int
    sides: int
    modifier: int = 0

    @property
    def lowest(self) -> int:
        return self.count + self.modifier

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.modifier

    @property
    def mean(self) -> float:
        return (self.lowest + self.highest) / 2

    def plus(self, amount: int) -> "Dice":
        return Dice(self.count, self.sides, self.modifier + amount)

    def times(self, count: int) -> "Dice":
        return Dice(self.count * count, self.sides, self.modifier * count)

    def resized(self, steps: int) -> "Dice":
        """Step along the usual sizes: a d6 one size down is a d4."""
        sides = self.sides
        for _ in range(abs(steps)):
            usual = (2, 3, 4, 6, 8, 10, 12, 20)
            beyond = [s for s in usual if (s > sides if steps > 0 else s < sides)]
            sides = (min if steps > 0 else max)(beyond, default=sides)
        return Dice(self.count, sides, self.modifier)

    def __str__(self) -> str:
        if not self.count:
            return str(self.modifier)
        return f"{self.count}d{self.sides}" + (f"{self.modifier:+}" if self.modifier else "")

    __repr__ = __str__


def dice(typed: str | Dice | Iterable[Dice]) -> tuple[Dice, ...]:
    """Read dice notation.

    >>> dice("2D8 + 1"), dice("d8"), dice("2d8−1 + d4")
    ((2d8+1,), (1d8,), (2d8-1, 1d4))
    """
    if isinstance(typed, Dice):
        return (typed,)
    if isinstance(typed, Iterable) and not isinstance(typed, str):
        return tuple(part for item in typed for part in dice(item))
    text = _plain(str(typed))
    if len(text) > 2000:
        raise T13Error(f"That is longer than any roll within the limit of {MOST_DICE} dice.")
    found, constant, at = list[Dice](), 0, 0
    while at < len(text):
        term = _TERM.match(text, at)
        # Only the first term may go without a sign.
        if not term or (at and not term[1]):
            break
        at, (sign, count, sides, amount) = term.end(), term.groups()
        if amount:
            change = whole(sign + amount, "A modifier", -1_000_000)
            if found:
                found[-1] = found[-1].plus(change)
            else:
                constant += change
        elif sign == "-":
            raise T13Error(f"{quoted(typed)} subtracts dice, which T13 rolls do not.")
        else:
            found.append(_term(typed, count, sides))
    if at < len(text) or not found:
        cause = "is not a roll"
        if found and re.match(r"k[hl]?\d|d[hl]\d?|[!*x×/<>]|r\d|adv|dis", text[at:]):
            cause = "keeps, explodes, re-rolls or multiplies dice, which T13 rolls do not"
        raise T13Error(f"{quoted(typed)} {cause}. Write dice like “2d8+1” or “d6”.")
    check_count(found)
    return (found[0].plus(constant), *found[1:])


def _plain(typed: str) -> str:
    """Rewrite what other rollers and keyboards give, such as "/r 2d6+-1" and "２ｄ６"."""
    text = " ".join(re.sub("[−–—]", "-", typed.translate(_FULL_WIDTH)).lower().split())
    text = re.sub(r"^(?:[/!.]?roll|[/!.]r) ?", "", text)
    text = re.sub(r"\+ ?-|- ?\+", "-", text)
    text = re.sub(r"\+ ?\+|- ?-", "+", text)
    return re.sub(r"d00(?!\d)", "d100", text)


def _term(typed: object, count: str, sides: str) -> Dice:
    if not sides:
        raise T13Error(f"{quoted(typed)} does not say how many sides. Try “{count[:4]}d6”.")
    made = Dice(int(count or 1), 100 if sides == "%" else int(sides))
    if made.sides > MOST_SIDES:
        raise T13Error(f"{quoted(typed)} is past the limit of {MOST_SIDES:,} sides.")
    if not made.count or not made.sides:
        raise T13Error(f"{quoted(typed)} needs at least one die, with at least one side.")
    return made


def check_count(rolled: Iterable[Dice]) -> None:
    if sum(part.count for part in rolled) > MOST_DICE:
        raise T13Error(f"That is past the limit of {MOST_DICE} dice in a roll.")


def die(typed: str | Dice) -> Dice:
    """Read one kind of die with its modifier."""
    found = dice(typed)
    if len(found) > 1:
        raise T13Error(f"{quoted(typed)} mixes kinds of dice. Give one kind, like “2d8+1”.")
    return found[0]


@cache
def _listed() -> dict[int, tuple[Dice, ...]]:
    rows = (line.split(":") for line in data.text("dice.txt").splitlines())
    return {int(boon): tuple(map(die, names.split())) for boon, names in rows}


@lru_cache(maxsize=256)
def dice_of(boon: int) -> tuple[Dice, ...]:
    """Return the dice that belong to exactly this Boon, its usual die first.

    >>> dice_of(7)
    (1d2+1, 5d2-5, 1d4, 1d6-1)
    """
    if boon <= _LISTED_UP_TO:
        return _listed().get(boon, (Dice(0, 1),))
    allowed = dice_up_to(boon)
    best = [dice for dice in allowed if dice.mean == allowed[0].mean]
    plain = _PLAIN.get(boon)
    return tuple(
        sorted(best, key=lambda dice: (str(dice) != plain, abs(dice.modifier), dice.count))
    )


@lru_cache(maxsize=256)
def dice_up_to(boon: int) -> tuple[Dice, ...]:
    """Return every die that a Boon may roll, best mean first."""
    if boon <= _LISTED_UP_TO:
        return tuple(dice for rung in range(boon, 0, -1) for dice in _listed()[rung]) or dice_of(0)
    shapes = [(n, s) for n in range(1, 8) for s in SIZES] + [(n, 200) for n in range(1, 6)]
    catalogue = (Dice(n, s, m) for n, s in shapes for m in range(-n, 6))
    mean = reduce_to_half(boon)
    return tuple(sorted((dice for dice in catalogue if dice.mean <= mean), key=lambda d: -d.mean))


@lru_cache(maxsize=256)
def common_die(boon: int) -> Dice:
    """Return the simplest die of an ordinary set that a Boon may roll with no loss of average.

    A Boon that has none keeps its usual die.

    >>> dice_of(21)[0], common_die(21), common_die(16)
    (6d2-3, 2d4+1, 2d2+2)
    """
    usual = dice_of(boon)[0]
    owned = [d for d in dice_up_to(boon) if d.mean == usual.mean and d.sides in COMMON_SIZES]
    return min(owned, key=lambda d: (d.count + abs(d.modifier), d.modifier < 0), default=usual)


Faces = str | Iterable[int]


class Roller:
    """Rolls from a seed, or reads out the faces of real dice in the order they are needed."""

    def __init__(self, seed: int | None = None, faces: Faces = ()) -> None:
        if not isinstance(faces, Iterable):
            raise T13Error(f"Give the faces as text, like “3 5”, not {quoted(faces)}.")
        typed = re.findall(r"[^\s,;+]+", faces) if isinstance(faces, str) else faces
        self._faces = [whole(face, "A die's face", 0, MOST_SIDES) for face in typed]
        self._chance, self._used = Chance.seeded(seed), 0

    @property
    def typed(self) -> bool:
        return bool(self._faces)

    def roll(self, rolled: Dice) -> tuple[int, ...]:
        return tuple(self._one(rolled) for _ in range(rolled.count))

    def _one(self, rolled: Dice) -> int:
        if not self._faces:
            face, self._chance = self._chance.roll(rolled.sides)
            return face
        if self._used == len(self._faces):
            given = counted(self._used, "face")
            raise T13Error(
                f"You gave {given}, but {rolled} still needs one. Type one for each die."
            )
        face, self._used = self._faces[self._used], self._used + 1
        if face == 0 and rolled.sides in (10, 100):
            # Real ones are marked 0 and 00 for their top face.
            return rolled.sides
        if not 1 <= face <= rolled.sides:
            raise T13Error(f"Die {self._used} is a d{rolled.sides}, so it cannot show {face}.")
        return face

    def finish(self) -> None:
        """Refuse faces that no die used, which mean that the wrong dice were rolled."""
        if self._used < len(self._faces):
            used = counted(self._used, "die", "dice")
            raise T13Error(f"You gave {len(self._faces)} faces, but this roll has {used}.")
