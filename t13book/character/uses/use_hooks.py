"""The hooks through which effects bear on any use of an Annex, and on Tests in particular."""

from collections.abc import Sequence
from typing import NamedTuple

from t13book.character.change import Account, Change
from t13book.character.model.character import Descendant
from t13book.character.sheet import Sheet
from t13book.character.uses.uses import Aftermath, Claim, Use
from t13book.core.hooks import Gathering, Handling, Hook, Relay
from t13book.core.steps import Step
from t13book.rules.cards import Card
from t13book.rules.dice import Dice, Roller
from t13book.rules.testing import AnyTest, Modifier, Outcome


class Feeding(NamedTuple):
    """The Stress that played cards Relieve and bring.

    Attributes:
        dimmed: There is too little Stress for an effect that must have some for each card.
    """

    relieved: int = 0
    gained: int = 0
    dimmed: bool = False
    steps: tuple[Step, ...] = ()


class Occasion(NamedTuple):
    """Something that happens in the story, and what it `brings`: a store's name, or Stress."""

    source: str
    when: str
    brings: str
    in_ordeal: bool = False


claims: Gathering[[Use], Claim] = Gathering("What its holder may claim.", Handling.CLAIMED)
help: Gathering[[Use, Sheet], Claim] = Gathering(
    "What others may claim from its holder, whose sheet is given.", Handling.CLAIMED
)
modifiers: Gathering[[Use], Modifier] = Gathering("The Score and Levels that need no claiming.")
level_rules: Gathering[[], Modifier] = Gathering("What cancels Success or Failure Levels.")
card_pips: Hook[[Use, Card], int] = Hook("Pips added to a card that is played.")
why_not_use: Hook[[Sheet], str] = Hook("Why the Annex cannot work for someone.")
pay_for_use: Hook[[Account], Modifier | None] = Hook("Take a use's price, or return a penalty.")
cannot_pay: Hook[[Sheet], str] = Hook("A warning that the price of a use could not be paid now.")
penalties: Gathering[[Use], Modifier] = Gathering("Penalties that come with taking the Annex up.")
gain_from_use: Hook[[Account], None] = Hook("Give what each use earns.")
feeding: Relay[Feeding, [int, Sequence[Card]]] = Relay(
    "The Stress that cards spend or bring, given how much their player has."
)
proficiency_dice: Relay[tuple[Dice, int], []] = Relay("The Proficiency Die, and how many more.")
reminders: Hook[[Use], str] = Hook("What the Referee must judge of a use.", Handling.STORY)

requirements: Hook[[Sheet], str] = Hook("What must be so before a Test.", Handling.STORY)
before_test: Hook[[Use, Account], None] = Hook("Take what only a Test costs.")
shape_test: Relay[AnyTest, [Use, Account]] = Relay("The Test, just before it is taken.")
settles: Hook[[AnyTest, Account], Outcome | None] = Hook("How the Test comes out, with no roll.")
least_roll: Hook[[Dice], int] = Hook("The lowest that the Annex's die counts as.")
average_bonus: Hook[[], int] = Hook("Score added when the average is taken.")
score_reserve: Hook[[int], int] = Hook("How much can be spent of an Annex's Score Reserve.")
read_cards: Relay[Outcome, []] = Relay("The outcome, with any Critical or Fumble of its cards.")
roll_beside: Relay[Outcome, [Roller, Account]] = Relay("The outcome, with its own dice rolled.")
rolls_again: Hook[[Outcome], bool] = Hook("Whether it can be spent to roll all the dice again.")
after_test: Hook[[Aftermath], None] = Hook("What follows once a Test has come out.")

occasions: Gathering[[Sheet], Occasion] = Gathering(
    "What earns a Gain, or brings Stress.", Handling.CLAIMED
)
trigger_cost: Hook[[Sheet, Descendant | None], Change] = Hook(
    "Take what a Gnarl costs as its Hitch is triggered, given any Descendant that it is on."
)
