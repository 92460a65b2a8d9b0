"""The everyday ladder: how hard an ordinary task is, from the Sway Table's Activity column."""

from functools import cache
from typing import NamedTuple

from t13book.rules.house import Potency, Rules, house_rules
from t13book.rules.sway.currencies import at_potency
from t13book.rules.sway.entries import columns

ACTIVITY = "activity"


class Rung(NamedTuple):
    """One step of the ladder. `words` is what `cost` reads as it."""

    name: str
    chi: int
    difficulty: float
    words: str

    def __repr__(self) -> str:
        return f"<{self.name}: Difficulty {self.difficulty}>"


@cache
def _at(potency: Potency) -> tuple[Rung, ...]:
    return tuple(
        Rung(entry.label.partition(" /")[0], entry.chi, at_potency(entry.chi, potency), entry.words)
        for entry in columns()[ACTIVITY]
    )


def ladder(potency: str | None = None, rules: Rules = None) -> tuple[Rung, ...]:
    """Return the everyday ladder, easiest first, at a potency: by default the house rules'.

    >>> from t13book.rules.sway import ladder
    >>> ladder()[1:4]
    (<Trivial: Difficulty 4>, <Mundane: Difficulty 6>, <Job: Difficulty 10>)
    >>> ladder("Bold")[4]
    <Tricky: Difficulty 10>
    """
    return _at(Potency.parse(potency or house_rules(rules).potency))
