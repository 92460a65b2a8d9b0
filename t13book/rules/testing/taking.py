"""Taking a Test of any kind."""

from t13book.rules.cards import Cards
from t13book.rules.dice import Faces
from t13book.rules.testing.contest import CardContest, Standings
from t13book.rules.testing.draws import CardTest
from t13book.rules.testing.outcome import Outcome
from t13book.rules.testing.rolls import DiceTest
from t13book.rules.testing.values import ValueTest

AnyTest = DiceTest | ValueTest | CardTest | CardContest


def take(
    test: AnyTest, *, seed: int | None = None, faces: Faces = (), cards: Cards = ()
) -> Outcome | Standings:
    """Take a Test, with whichever of the real dice and cards it has a use for."""
    if isinstance(test, CardContest):
        return test.roll(seed=seed, cards=cards)
    if isinstance(test, CardTest):
        return test.roll(seed=seed, faces=faces, cards=cards)
    return test.roll(seed=seed, faces=faces)
