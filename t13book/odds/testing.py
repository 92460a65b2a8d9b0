"""The odds of any Test."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from t13book.character.rolling import Attempt
from t13book.core.errors import T13Error, quoted
from t13book.odds.chances import ResultOdds
from t13book.rules.cards import PACK
from t13book.rules.results import beaten
from t13book.rules.testing import AnyTest, CardContest, DiceTest, Modifier, ValueTest, dice_test
from t13book.rules.testing.modifiers import check_choices, uncancelled
from t13book.rules.testing.notation import Rollable


def set_up(test: AnyTest | Attempt) -> AnyTest:
    if isinstance(test, Attempt):
        return test.test
    if not isinstance(test, AnyTest):
        raise T13Error(f"{quoted(test)} is not a Test. Set one up first, as with dice_test.")
    return test


def of(test: AnyTest | Attempt) -> ResultOdds:
    """Return the exact odds of a Test that has been set up. In a contest, the first entrant's.

    >>> from t13book.rules.testing import value_test
    >>> of(value_test(13, against=18, percentile=True))
    {Moderate Failure: 63/100, Borderline/Stalemate: 1/100, Moderate Success: 9/25}
    """
    return _of(set_up(test))


@lru_cache(maxsize=1024)
def _of(test: AnyTest) -> ResultOdds:
    if isinstance(test, CardContest):
        who = test.entrants[0]
        each = ((beaten(test.total(who, card), test.difficulty), 1) for card in PACK)
        return ResultOdds(each, levels=_levels(who.modifiers))
    if isinstance(test, ValueTest):
        rolled = map(test.judge, range(1, 101)) if test.percentile else [test.roll().result]
        return ResultOdds(((result, 1) for result in rolled), levels=_levels(test.modifiers))
    from t13book.odds import draws, rolls

    found, crisis = rolls.weights(test) if isinstance(test, DiceTest) else draws.weights(test)
    return ResultOdds(found, crisis, _levels(test.modifiers))


def _levels(modifiers: Sequence[Modifier]) -> int:
    return uncancelled(sum(max(modifier.levels, 0) for modifier in modifiers), modifiers)


def roll(dice: Rollable, difficulty: float | str | None = None, **choices: Any) -> ResultOdds:
    """Return the exact odds of a Dice Test. The arguments are those of `dice_test`.

    >>> roll("d6", difficulty=4)
    {Complete Failure: 1/6, Moderate Failure: 1/3, Borderline/Stalemate: 1/6, Moderate Success: 1/3}
    """
    check_choices(choices, dice_test)
    return _of(dice_test(dice, difficulty, **choices))
