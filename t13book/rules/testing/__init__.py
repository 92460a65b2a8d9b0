"""The game's Tests. Each is a set-up that can be rolled, or handed to `odds` first."""

from t13book.rules.testing.contest import CardContest, Entrant, card_contest, entrant
from t13book.rules.testing.draws import CardTest, card_test
from t13book.rules.testing.modifiers import Luck, Modifier
from t13book.rules.testing.outcome import Outcome
from t13book.rules.testing.rerolls import reroll
from t13book.rules.testing.rolls import DiceTest, dice_test, roll
from t13book.rules.testing.taking import AnyTest, take
from t13book.rules.testing.values import ValueTest, value_test

__all__ = [
    "AnyTest",
    "CardContest",
    "CardTest",
    "DiceTest",
    "Entrant",
    "Luck",
    "Modifier",
    "Outcome",
    "ValueTest",
    "card_contest",
    "card_test",
    "dice_test",
    "entrant",
    "reroll",
    "roll",
    "take",
    "value_test",
]
