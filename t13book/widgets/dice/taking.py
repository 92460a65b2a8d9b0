"""Taking a Test that has been set up, for everyone who is in it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from t13book.character.rolling import Rolled
from t13book.character.sheet import Sheet
from t13book.character.testing.effort import attributed
from t13book.core.steps import Step
from t13book.rules.testing import Outcome, take
from t13book.rules.testing.contest import Standings
from t13book.widgets.dice.setups import Setup


class Taken(NamedTuple):
    outcomes: tuple[Outcome, ...]
    steps: tuple[Step, ...]
    sheets: dict[str, Sheet]
    fusable: tuple[str, ...] = ()
    theirs: Mapping[str, Rolled] = MappingProxyType({})
    ingredients: tuple[str, ...] = ()


def taken(setup: Setup, roller: str, seed: int | None, faces: str, cards: str) -> Taken:
    """Take the Test. `roller` is the key of the character whose it is, if anyone's."""
    sheets = {key: attempt.paid.sheet for key, attempt in setup.theirs.items()}
    if setup.own:
        rolled = setup.own.roll(seed=seed, faces=faces, cards=cards)
        if rolled.stopped:
            return Taken((rolled.outcome,), rolled.steps, {})
        outcomes, steps, fusable = (rolled.outcome, *rolled.others), rolled.steps, rolled.fusable
        sheets |= {**rolled.company, roller: rolled.sheet}
    else:
        plain = take(setup.test, seed=seed, faces=faces, cards=cards)
        outcomes = plain.outcomes if isinstance(plain, Standings) else (plain,)
        steps, fusable = plain.steps, ()
    opposed = {}
    for key, theirs in setup.theirs.items():
        own = (outcome for outcome in outcomes[1:] if outcome.name == sheets[key].name)
        after = opposed[key] = theirs.oppose(next(own, outcomes[0]), key, sheets, roller, seed)
        sheets |= {**after.company, key: after.sheet}
        steps += attributed(after)
    ingredients = setup.own.ingredients if setup.own else ()
    return Taken(outcomes, (*setup.steps, *steps), sheets, fusable, opposed, ingredients)
