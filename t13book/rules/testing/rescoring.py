"""Judging a Test again, once a Critical has added to its total."""

from dataclasses import replace

from t13book.rules import results
from t13book.rules.testing.outcome import Outcome
from t13book.rules.testing.pools import Crisis
from t13book.rules.testing.rolls import DiceTest


def can_rise(outcome: Outcome) -> bool:
    """Whether it has a total to add to, which a Value Test has not."""
    return bool(outcome.cards) or isinstance(outcome.test, DiceTest)


def rescored(outcome: Outcome, more: int) -> Outcome:
    """Add to the Score or the Pips. Of several Pools, the first takes it all."""
    test = outcome.test if isinstance(outcome.test, DiceTest) else None
    total, *others = outcome.pools or (outcome.score,)
    if test and test.most_score is not None:
        more = min(more, test.most_score - total)
    total, margin, pools = total + more, 0, outcome.pools
    if pools:
        pools = (total, *others)
        signs = [results.beaten(pool, outcome.target).grade for pool in pools]
        result = results.pools(*(signs.count(sign) for sign in (1, 0, -1)))
        margin = outcome.multiples if result is outcome.result else 0
    elif test:
        result = results.single_roll(total, outcome.target)
        margin = results.multiples(total, outcome.target)
    else:
        result = results.beaten(total, outcome.target)
    if outcome.crisis:
        result = result.in_crisis(outcome.crisis is Crisis.BOXCARS)
        margin = margin if result.reversal else 0
    if test and any(modifier.humble for modifier in test.modifiers):
        result, margin = result.humbled, 0
    return replace(
        outcome, result=result, score=outcome.score + more, pools=pools, multiples=margin
    )
