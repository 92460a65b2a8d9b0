"""Figures estimated from some games. Each true figure is within its range 19 times in 20."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, quantiles, stdev

from t13book.core.words import number

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, repr=False)
class Share:
    """How often something happened. Its range is Wilson's, which holds near 0% and 100% too.

    >>> Share(23, 50), Share(0, 20)
    (<46% (33–60)>, <0% (0–16)>)
    """

    count: int
    games: int

    @classmethod
    def of(cls, happened: Iterable[bool]) -> "Share":
        each = list(happened)
        return cls(sum(each), len(each))

    @property
    def chance(self) -> float:
        return self.count / max(self.games, 1)

    @property
    def low(self) -> float:
        if not self.count:
            return 0
        spread = _Z * math.sqrt(self.count * (1 - self.chance) + _Z**2 / 4)
        return (self.count + _Z**2 / 2 - spread) / (self.games + _Z**2)

    @property
    def high(self) -> float:
        return 1 - Share(self.games - self.count, self.games).low

    @property
    def range(self) -> str:
        """The range in points."""
        return f"{min(self.low * 100, 99):.0f}–{max(self.high * 100, 1):.0f}"

    def __float__(self) -> float:
        return self.chance

    def __str__(self) -> str:
        if 0 < self.chance < 0.01:
            return "<1%"
        return ">99%" if 0.99 < self.chance < 1 else f"{self.chance:.0%}"

    def __repr__(self) -> str:
        return f"<{self} ({self.range})>"


@dataclass(frozen=True, repr=False)
class Difference:
    """How much more often something happened in one set-up than another, on the same seeds.

    Attributes:
        gained: The seeds on which it happened only in the changed set-up.
        lost: Those on which it happened only in the first.
    """

    gained: int
    lost: int
    games: int

    @classmethod
    def of(cls, before: Iterable[bool], after: Iterable[bool]) -> "Difference":
        pairs = list(zip(before, after, strict=False))
        return cls(pairs.count((False, True)), pairs.count((True, False)), len(pairs))

    @property
    def change(self) -> float:
        return (self.gained - self.lost) / max(self.games, 1)

    @property
    def margin(self) -> float:
        """The largest change that luck would explain, by McNemar's test for matched pairs."""
        return (_Z * math.sqrt(max(self.gained + self.lost, 1)) + 1) / max(self.games, 1)

    @property
    def clear(self) -> bool:
        return abs(self.change) > self.margin

    def __float__(self) -> float:
        return self.change

    def __str__(self) -> str:
        return f"{self.change * 100:+z.0f} ±{self.margin * 100:.0f}".replace("-", "−")

    def __repr__(self) -> str:
        return f"<{self} points>"


@dataclass(frozen=True, repr=False)
class Amount:
    """A count that varies from game to game.

    Attributes:
        margin: The most that `mean` is likely to be out by.
        low: One game in ten is under this, as one in ten is over `high`.
    """

    mean: float
    margin: float
    median: int
    low: int
    high: int

    @classmethod
    def of(cls, counts: Sequence[int]) -> "Amount":
        if len(counts) < 2:
            only = sum(counts)
            return cls(only, math.inf, only, only, only)
        tenths = [round(cut) for cut in quantiles(counts, n=10, method="inclusive")]
        margin = _Z * stdev(counts) / math.sqrt(len(counts))
        return cls(fmean(counts), margin, tenths[4], tenths[0], tenths[-1])

    @property
    def range(self) -> str:
        return f"{number(self.low)}–{number(self.high)}"

    def __float__(self) -> float:
        return float(self.mean)

    def __str__(self) -> str:
        return number(self.median)

    def __repr__(self) -> str:
        return f"<{self} ({self.range})>"
