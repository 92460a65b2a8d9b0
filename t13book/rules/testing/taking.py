"""Taking a Test of any kind."""

from collections.abc import Iterable
from dataclasses import replace

from t13book.rules.cards import Cards
from t13book.rules.dice import Dice, Faces
from t13book.rules.testing.contest import CardContest, Standings
from t13book.rules.testing.draws import CardTest
from t13book.rules.testing.modifiers import Modifier
from t13book.rules.testing.outcome import Outcome
from t13book.rules.testing.rolls import DiceTest
from t13book.rules.testing.values import D100, ValueTest

AnyTest = DiceTest | ValueTest | CardTest | CardContest


def modifiers_of(test: AnyTest) -> tuple[Modifier, ...]:
    """Return a Test's modifiers. In a contest they are the first entrant's."""
    return test.entrants[0].modifiers if isinstance(test, CardContest) else test.modifiers


def modified(test: AnyTest, modifiers: Iterable[Modifier]) -> AnyTest:
    """Return a Test with other modifiers in place of those."""
    if not isinstance(test, CardContest):
        return replace(test, modifiers=tuple(modifiers))
    first, *rivals = test.entrants
    return replace(test, entrants=(replace(first, modifiers=tuple(modifiers)), *rivals))


def dice_in(test: AnyTest) -> list[Dice]:
    """Return the dice that a Test rolls, in order, leaving out any that are a modifier's."""
    if isinstance(test, DiceTest):
        return test.dice + (test.opponent.dice if test.opponent else [])
    if isinstance(test, CardTest):
        return [test.dice.dice] if test.dice else []
    return [D100.dice] if isinstance(test, ValueTest) and test.percentile else []


def take(
    test: AnyTest, *, seed: int | None = None, faces: Faces = (), cards: Cards = ()
) -> Outcome | Standings:
    """Take a Test, with whichever of the real dice and cards it has a use for."""
    if isinstance(test, CardContest):
        return test.roll(seed=seed, cards=cards)
    if isinstance(test, CardTest):
        return test.roll(seed=seed, faces=faces, cards=cards)
    return test.roll(seed=seed, faces=faces)
