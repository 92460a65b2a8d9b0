"""The odds of a Dice Test."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache, partial
from itertools import accumulate
from typing import TypeAlias

import icepool  # type: ignore[import-untyped]

from t13book.core.errors import T13Error
from t13book.core.words import number
from t13book.rules import results
from t13book.rules.dice import Dice
from t13book.rules.results import Result
from t13book.rules.sway.costs import Method
from t13book.rules.testing import DiceTest
from t13book.rules.testing.modifiers import halved
from t13book.rules.testing.pools import PoolDice

Pool = tuple[PoolDice, ...]
Totals: TypeAlias = icepool.Die[int]

WIDEST_SPREAD = 2500
# A Crisis is told by Boxcars (True), Snake Eyes (False) or neither (None).
Case = bool | None


def check_spread(test: DiceTest, sums: int = 1) -> None:
    """Refuse at once what would take minutes. Adding dice costs the square of their spread."""
    spread = sum(source.dice.highest - source.dice.lowest for pool in test.pools for source in pool)
    if spread > WIDEST_SPREAD:
        raise T13Error(
            f"Exact odds have a limit of {number(WIDEST_SPREAD)} between a roll's lowest and "
            f"highest totals, and this roll has {number(spread)}."
        )
    if test.may_sum and test.method is Method.POOLS and sums * spread**2 > WIDEST_SPREAD**2:
        raise T13Error("That is past the limit for exact odds on Pools that may be added together.")


@lru_cache(maxsize=256)
def _like(count: int, sides: int) -> Totals:
    rolled: Totals = count @ icepool.d(sides) if count else icepool.Die([0])
    return rolled


def outcomes_of(dice: Dice) -> Iterable[tuple[int, int]]:
    """Return each total that some dice can roll, with the number of ways to roll it."""
    return list((_like(dice.count, dice.sides) + dice.modifier).items())


def cases(source: PoolDice | None) -> dict[Case, tuple[Fraction, Totals]]:
    """Split Proficiency Dice by the Crisis that they bring: its chance, and their totals then."""
    if source is None or not source.dice.count:
        return {None: (Fraction(1), icepool.Die([0]))}
    dice, rolled = source.dice, _like(source.dice.count, source.dice.sides) + source.dice.modifier
    crisis = {dice.highest: True, dice.lowest: False}
    split: dict[Case, dict[int, int]] = defaultdict(dict)
    for total, ways in rolled.items():
        split[crisis.get(total)][total] = ways
    return {
        case: (Fraction(sum(ways.values()), rolled.denominator()), icepool.Die(ways))
        for case, ways in split.items()
    }


@lru_cache(maxsize=256)
def totals(pool: Pool, case: Case) -> Totals:
    """Return what some dice roll between them, given how the Proficiency Dice fell."""
    total: Totals = icepool.Die([0])
    for source in pool:
        if source.proficiency and source.dice.count:
            rolled = cases(source)[case][1]
        else:
            rolled = _like(source.dice.count, source.dice.sides) + source.dice.modifier
        plain = source.least is None and source.sign > 0
        total += rolled if plain else rolled.map(source.counts_as)
    return total


def _bands(rolled: Totals, judge: Callable[[int], int]) -> Iterator[tuple[int, int]]:
    """Yield each grade with its ways. A higher roll never grades lower, so few need judging."""
    outcomes, below, start = rolled.outcomes(), _running(rolled), 0
    while start < len(outcomes):
        grade = judge(outcomes[start])
        end = bisect_right(outcomes, grade, start, key=judge)
        yield grade, below[end] - below[start]
        start = end


def _running(rolled: Totals) -> list[int]:
    return [0, *accumulate(rolled.quantities())]


def _skilled(test: DiceTest) -> dict[Case, Fraction]:
    source = next((source for pool in test.pools for source in pool if source.proficiency), None)
    return {case: chance for case, (chance, _) in cases(source).items()}


def _whole(test: DiceTest) -> Pool:
    return tuple(source for pool in test.pools for source in pool)


def scores(test: DiceTest) -> dict[int, Fraction]:
    """Return the chance of each total Score."""
    check_spread(test)
    found: dict[int, Fraction] = defaultdict(Fraction)
    for case, chance in _skilled(test).items():
        rolled = totals(_whole(test), case)
        for total, ways in rolled.items():
            found[test.score(total)] += chance * Fraction(ways, rolled.denominator())
    return found


def _single_grade(test: DiceTest, target: float, rolled: int) -> int:
    return results.single_roll(test.score(rolled), target).grade


def _pool_grade(test: DiceTest, target: float, first: bool, rolled: int) -> int:
    return results.beaten(test.score(rolled, first), target).grade


def _single(test: DiceTest, case: Case, target: float) -> Iterable[tuple[int, int]]:
    return _bands(totals(_whole(test), case), partial(_single_grade, test, target))


def _pools(test: DiceTest, case: Case, target: float) -> Iterator[tuple[int, int]]:
    rolls = [
        totals(pool, case if any(s.proficiency for s in pool) else None) for pool in test.pools
    ]
    judges = [partial(_pool_grade, test, target, not place) for place in range(len(rolls))]
    tallies = {(0, 0): 1}
    for rolled, judge in zip(rolls, judges, strict=True):
        after: dict[tuple[int, int], int] = defaultdict(int)
        for grade, ways in _bands(rolled, judge):
            for (passes, fails), before in tallies.items():
                after[passes + (grade > 0), fails + (grade < 0)] += before * ways
        tallies = after
    for (passes, fails), ways in tallies.items():
        grade = results.pools(passes, len(rolls) - passes - fails, fails).grade
        if not (test.may_sum and fails == len(rolls)):
            yield grade, ways
            continue
        summed: Totals = icepool.Die([0])
        for rolled, judge in zip(rolls, judges, strict=True):
            summed += icepool.Die({total: n for total, n in rolled.items() if judge(total) < 0})
        for together, count in _bands(summed, partial(_single_grade, test, target)):
            yield max(grade, together), count


def weights(test: DiceTest) -> tuple[list[tuple[Result, Fraction]], Fraction]:
    """Return the chance of each way to a result, and the chance of a Crisis."""
    targets = {test.difficulty: Fraction(1)}
    if rival := test.opponent:
        targets = {score - rival.harder: share for score, share in scores(rival).items()}
    check_spread(test, len(targets))
    if test.method is Method.POOLS and len(targets) * len(test.pools) ** 3 > 200**3:
        raise T13Error("That many Pools against an opponent are past the limit for exact odds.")
    judge, skilled = _pools if test.method is Method.POOLS else _single, _skilled(test)
    found = []
    for case, chance in skilled.items():
        for target, share in targets.items():
            bands = list(judge(test, case, halved(target, test.modifiers) + test.harder))
            per_way = chance * share / sum(ways for _, ways in bands)
            for grade, ways in bands:
                result = Result.graded(grade)
                found.append((result if case is None else result.in_crisis(case), per_way * ways))
    return found, 1 - skilled.get(None, Fraction(0))
