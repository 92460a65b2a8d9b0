"""The odds of any Test."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Any

from t13book.character.rolling import Attempt
from t13book.core.errors import T13Error, quoted
from t13book.core.signatures import passing_to
from t13book.odds.chances import ResultOdds
from t13book.rules.cards import PACK
from t13book.rules.results import Result, beaten
from t13book.rules.testing import AnyTest, CardContest, DiceTest, ValueTest, dice_test
from t13book.rules.testing.modifiers import check_choices, uncancelled
from t13book.rules.testing.notation import Rollable
from t13book.rules.testing.taking import modified, modifiers_of


def set_up(test: AnyTest | Attempt) -> AnyTest:
    if isinstance(test, Attempt):
        return test.test
    if not isinstance(test, AnyTest):
        raise T13Error(f"{quoted(test)} is not a Test. Set one up first, as with dice_test.")
    return test


def of(test: AnyTest | Attempt) -> ResultOdds:
    """Return the exact odds of a Test that has been set up. In a contest, the first entrant's.

    >>> from t13book.odds import of
    >>> from t13book.rules.testing import value_test
    >>> of(value_test(13, against=18, percentile=True))
    {Moderate Failure: 63/100, Borderline/Stalemate: 1/100, Moderate Success: 9/25}
    """
    if not isinstance(test, Attempt):
        return _of(set_up(test))
    found = ResultOdds([(test.settled.result, 1)]) if test.settled else _of(test.test)
    for _, first in reversed(test.first):
        extra = _of(first)
        failed = [(ResultOdds([(r, 1)]), p) for r, p in extra.items() if r.grade < 0]
        found = ResultOdds.mixed([*failed, (found, 1 - extra.failure)])
    return found


@lru_cache(maxsize=1024)
def _of(test: AnyTest) -> ResultOdds:
    modifiers = modifiers_of(test)
    for place, modifier in enumerate(modifiers):
        if modifier.die:
            from t13book.odds.rolls import outcomes_of

            before, after = modifiers[:place], modifiers[place + 1 :]
            return ResultOdds.mixed(
                [
                    (_of(modified(test, (*before, modifier.rolling(total), *after))), ways)
                    for total, ways in outcomes_of(modifier.die)
                ]
            )
    found, crisis = _weights(test)
    if any(modifier.humble for modifier in modifiers):
        found = ((result.humbled, weight) for result, weight in found)
    levels = uncancelled(sum(max(modifier.levels, 0) for modifier in modifiers), modifiers)
    return ResultOdds(found, crisis, levels)


def _weights(test: AnyTest) -> tuple[Iterable[tuple[Result, Fraction | int]], Fraction]:
    """Return the weight of each way to a result, and the chance of a Crisis."""
    if isinstance(test, CardContest):
        who = test.entrants[0]
        return ((beaten(test.total(who, card), test.target(who)), 1) for card in PACK), Fraction(0)
    if isinstance(test, ValueTest):
        rolled = map(test.judge, range(1, 101)) if test.percentile else [test.roll().result]
        return ((result, 1) for result in rolled), Fraction(0)
    from t13book.odds import draws, rolls

    return rolls.weights(test) if isinstance(test, DiceTest) else draws.weights(test)


@passing_to(dice_test)
def roll(dice: Rollable, difficulty: float | str | None = None, **choices: Any) -> ResultOdds:
    """Return the exact odds of a Dice Test. The arguments are those of `dice_test`.

    >>> from t13book.odds import roll
    >>> roll("d6", difficulty=4)
    {Complete Failure: 1/6, Moderate Failure: 1/3, Borderline/Stalemate: 1/6, Moderate Success: 1/3}
    """
    check_choices(choices, dice_test)
    return _of(dice_test(dice, difficulty, **choices))
