"""Chances by outcome, as read-only mappings that show as charts and convert to DataFrames."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from t13book.core import tables
from t13book.core.errors import T13Error
from t13book.core.words import number, percent
from t13book.draw.html import Templates, standalone
from t13book.rules.results import Result, spend_levels
from t13book.rules.wounds import WoundLevel

if TYPE_CHECKING:
    import pandas as pd

K = TypeVar("K", Result, WoundLevel)

_TEMPLATES = Templates("t13book.odds")


class Odds(Mapping[K, Fraction]):
    """The possible outcomes in order, each with its chance. The chances sum to 1.

    An outcome may be looked up by name. One that cannot happen is not listed, and gives 0.

    Attributes:
        runs: How many simulated runs the chances were counted from; 0 when they are exact.
    """

    kind: ClassVar[Any]
    noun: ClassVar[str]

    def __init__(self, weights: Iterable[tuple[K, Fraction | int]], runs: int = 0) -> None:
        summed: dict[K, Fraction | int] = defaultdict(int)
        for outcome, weight in weights:
            summed[outcome] += weight
        total = sum(summed.values())
        self._chances: dict[K, Fraction] = {
            outcome: Fraction(summed[outcome], total)
            for outcome in self.kind
            if summed.get(outcome)
        }
        self.runs = runs

    def __getitem__(self, outcome: K | str) -> Fraction:
        try:
            key = self.kind(outcome) if isinstance(outcome, int) else self.kind.parse(outcome)
        except ValueError:
            raise KeyError(outcome) from None
        return self._chances.get(key, Fraction(0))

    def __contains__(self, outcome: Any) -> bool:
        return bool(self.get(outcome))

    def __iter__(self) -> Iterator[K]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{outcome}: {chance}" for outcome, chance in self.items()) + "}"

    @property
    def margin(self) -> float | None:
        """How far a simulated chance may be out, 19 times in 20, at worst. None when exact."""
        return 1.96 * 0.5 / math.sqrt(self.runs) if self.runs else None

    def headline(self) -> str:
        """Sum the odds up in a few words.

        >>> import t13book as t13
        >>> t13.odds.roll("d6", difficulty=3).headline()
        '50% to succeed'
        """
        raise NotImplementedError

    def rows(self) -> tables.Rows:
        detail = "margin" if self.runs else "exact"
        return [
            {self.noun: str(outcome), "chance": float(chance), detail: self.margin or chance}
            for outcome, chance in self.items()
        ]

    def frame(self) -> "pd.DataFrame":
        """Return a DataFrame with a row for each outcome.

        >>> import t13book as t13
        >>> t13.odds.roll("d6", difficulty=4).frame().loc["Moderate Success", "exact"]
        Fraction(1, 3)
        """
        return tables.frame(self.rows()).set_index(self.noun)

    def _repr_html_(self) -> str:
        return standalone(_TEMPLATES.render("odds.html", odds=self))


class ResultOdds(Odds[Result]):
    """The chance of each result of a Test, as rolled. A Reversal is a result of its own.

    Attributes:
        crisis: The chance of a Proficiency Crisis.
        levels: The bonus Success Levels that every roll of the Test carries.
    """

    kind, noun = Result, "result"

    def __init__(
        self,
        weights: Iterable[tuple[Result, Fraction | int]],
        crisis: Fraction = Fraction(0),
        levels: int = 0,
    ) -> None:
        super().__init__(weights)
        self.crisis, self.levels = crisis, levels
        self._parts: Sequence[tuple[ResultOdds, Fraction]] = ()

    @classmethod
    def mixed(cls, weighted: Sequence[tuple["ResultOdds", Fraction | int]]) -> "ResultOdds":
        """Return the odds of a Test that may go any of several ways, each with its own Levels."""
        total = sum(weight for _, weight in weighted)
        parts = [(odds, Fraction(weight, total)) for odds, weight in weighted if weight]
        whole = cls(
            ((result, chance * share) for odds, share in parts for result, chance in odds.items()),
            sum((odds.crisis * share for odds, share in parts), Fraction(0)),
            min(odds.levels for odds, _ in parts),
        )
        whole._parts = parts
        return whole

    @property
    def success(self) -> Fraction:
        """The chance of any success, Reversals included and Borderlines not."""
        return sum((chance for result, chance in self.items() if result.success), Fraction(0))

    @property
    def failure(self) -> Fraction:
        return 1 - self.success - self[Result.BORDERLINE]

    @property
    def raised(self) -> "ResultOdds":
        """The same odds once the bonus Success Levels have raised each success."""
        if self._parts:
            return ResultOdds.mixed([(odds.raised, share) for odds, share in self._parts])
        raised = ((spend_levels(result, self.levels)[0], p) for result, p in self.items())
        return ResultOdds(raised, self.crisis)

    def headline(self) -> str:
        return f"{percent(float(self.success))} to succeed"


class WoundOdds(Odds[WoundLevel]):
    """The chance of each Wound level."""

    kind, noun = WoundLevel, "level"

    def at_least(self, level: WoundLevel | str) -> Fraction:
        least = WoundLevel.parse(level)
        return sum((chance for outcome, chance in self.items() if outcome >= least), Fraction(0))

    @property
    def median(self) -> WoundLevel:
        """The worst level that is reached at least half of the time."""
        return max(level for level in self if 2 * self.at_least(level) >= 1)

    def headline(self) -> str:
        chance = percent(float(self.at_least(self.median)))
        text = f"{self.median} or worse: {chance}"
        if not self.median:
            text = f"Unwounded: {percent(float(self[WoundLevel.UNWOUNDED]))}"
        if self.margin is None:
            return text
        return f"{text} ± {percent(self.margin)}, from {number(self.runs)} simulated attacks"


def compare(named: Mapping[Any, Odds[K]]) -> "pd.DataFrame":
    """Return a DataFrame with a row for each set of odds and a column for each outcome.

    >>> import t13book as t13
    >>> hands = {draw: t13.odds.summon(draw=draw, play=2) for draw in (2, 3, 4)}
    >>> t13.odds.compare(hands).index.tolist()
    [2, 3, 4]
    """
    import pandas as pd

    if not isinstance(named, Mapping) or not all(isinstance(o, Odds) for o in named.values()):
        raise T13Error("Give the odds by name, as in {“leather”: odds, “plate”: odds}.")
    kinds = {odds.kind for odds in named.values()}
    if len(kinds) != 1:
        raise T13Error("Give some odds to compare, all of Tests or all of Wounds.")
    outcomes = [
        outcome for outcome in kinds.pop() if any(outcome in odds for odds in named.values())
    ]
    rows = [{str(outcome): float(odds[outcome]) for outcome in outcomes} for odds in named.values()]
    return tables.frame(rows).set_axis(pd.Index(list(named)))
