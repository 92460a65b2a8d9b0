"""The ladder: Draw, Score, Boon, Value, Super-Value."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import lru_cache
from typing import Self

from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.steps import Figure, Step
from t13book.core.words import number
from t13book.draw.html import Explained
from t13book.rules.house import HouseRules, Rules, house_rules

LARGEST_BOON = 1_000_000
# Above this a Value no longer fits in a float.
HIGHEST_RUNG = 900_000_000


@lru_cache(maxsize=4096)
def value(boon: float) -> int:
    """Climb one rung.

    >>> value(13), value(66), value(2.5), value(-13)
    (66, 1087, 6, -66)
    """
    if boon < 0:
        return -value(-boon)
    if boon > HIGHEST_RUNG:
        raise T13Error(f"A Value is too large to count above Boon {number(HIGHEST_RUNG)}.")
    return int(boon * 2 ** (boon ** (1 / 3)) + 0.5)


@lru_cache(maxsize=4096)
def reduce(amount: float) -> float:
    """Descend one rung: the largest Boon whose Value does not exceed `amount`.

    >>> reduce(66), reduce(15), reduce(-19), reduce(1)
    (13, 4, -5, 0.5)
    """
    if amount < 0:
        return -reduce(-amount)
    if amount < 2:
        return min(amount, 1) / 2 or 0
    return bisect_right(_rungs(amount), amount, key=value) - 1


def reduce_whole(amount: float) -> int:
    """Reduce, dropping a fraction."""
    return int(reduce(amount))


def reduce_to_half(amount: float) -> float:
    """Reduce to the nearest half below. This gives Twists, and the mean of a Boon's dice.

    >>> reduce_to_half(10)
    3.5
    """
    if amount < 0:
        return -reduce_to_half(-amount)
    if amount <= 1:
        return amount / 2 or 0
    low = reduce_whole(amount)
    return low + 0.5 if value(low + 0.5) <= amount else low


def round_up(amount: float) -> int:
    """Return the smallest Boon whose Value reaches `amount`.

    >>> round_up(149)
    22
    """
    if amount < 0:
        return -round_up(-amount)
    return bisect_left(_rungs(amount), amount, key=value)


def _rungs(amount: float) -> range:
    return range(min(math.ceil(amount) + 1, HIGHEST_RUNG))


def cards_for_score(score: float) -> int:
    """Return the cards that Proficiency Dice draw. Unlike other rolls, a 1 draws a whole card."""
    return max(1, reduce_whole(score))


class Boon(Figure, Explained):
    """A rating on the ladder. It equals its int.

    >>> from t13book import Boon
    >>> boon = Boon(13)
    >>> boon.draw, boon.score, boon.value, boon.super_value
    (1, 4, 66, 1087)
    """

    def __new__(cls, boon: int | str, steps: Iterable[Step] | None = None) -> Self:
        """Make a Boon. One that comes with `steps` was derived, and has no upper limit."""
        if steps is not None:
            return super().__new__(cls, int(boon), steps)
        made = super().__new__(cls, whole(boon, "A Boon", -LARGEST_BOON, LARGEST_BOON))
        made.steps = (made.ladder(),)
        return made

    def __reduce__(self) -> tuple[type[Self], tuple[int, tuple[Step, ...]]]:
        return type(self), (int(self), self.steps)

    @property
    def value(self) -> int:
        return value(self)

    @property
    def super_value(self) -> int:
        return value(value(self))

    @property
    def score(self) -> float:
        return reduce(int(self))

    @property
    def draw(self) -> float:
        return reduce(self.score)

    @property
    def half(self) -> float:
        """The Boon with half this one's Value."""
        return reduce(self.value / 2)

    def ladder(self) -> Step:
        """Spell out the rungs on either side."""
        return Step(
            f"Boon {number(self)} has Value {number(self.value)}. It Reduces to Score "
            f"{number(self.score)}, and again to Draw {number(self.draw)}.",
            "Boon",
        )

    def headline(self) -> str:
        return f"Boon {number(self)}"


def boon_of_values(parts: Iterable[tuple[str, int]], rules: HouseRules, *before: Step) -> Boon:
    """Add named Values, and turn the sum back into a Boon."""
    named = list(parts)
    total = sum(amount for _, amount in named)
    boon = round_up(total) if rules.round_values_up else reduce_whole(total)
    way = "up" if rules.round_values_up else "down"
    ending = "is exactly" if value(boon) == total else f"rounds {way} to"
    terms = " + ".join(f"{name} {number(amount)}".strip() for name, amount in named) or "Nothing"
    text = f"{terms} = {number(total)}, which {ending} Boon {number(boon)}."
    ruling = "" if value(boon) == total else "round_values_up"
    return Boon(boon, (*before, Step(text, "Adding Boons", ruling)))


def combine_boons(*boons: int | str, rules: Rules = None) -> Boon:
    """Combine Boons by adding their Values.

    >>> from t13book import combine_boons
    >>> combine_boons(13, 15)
    22
    """
    read = [Boon(boon) for boon in boons]
    values = (Step(f"Boon {number(b)} has Value {number(b.value)}.", "Value") for b in read)
    return boon_of_values((("", b.value) for b in read), house_rules(rules), *values)
