"""The hooks through which a Monster Facet bears on an Ordeal. Each `int` is its Pool's size."""

from typing import NamedTuple

from t13book.character.uses.uses import Claim
from t13book.core.hooks import Gathering, Handling, Hook
from t13book.rules.cards import Card
from t13book.rules.testing import Modifier


class Trigger(NamedTuple):
    """Something in the story that adds cards to a Monster Pool, or takes them away."""

    when: str
    cards: int


start: Hook[[], int] = Hook("The cards that its Pool starts with.", Handling.CLAIMED)
gains: Gathering[[int], Trigger] = Gathering("What feeds its Pool.", Handling.CLAIMED)
payment: Hook[[int], Trigger] = Hook("What must be paid from its Pool.", Handling.CLAIMED)
claims: Gathering[[int, tuple[Card, ...]], Claim] = Gathering(
    "What may be claimed for some played cards.", Handling.CLAIMED
)
claim_price: Hook[[int], int] = Hook("The cards that a claim costs.", Handling.CLAIMED)
on_action: Gathering[[int], Modifier] = Gathering("What every Action gains.")
on_attack: Gathering[[int], Modifier] = Gathering("What its attacks gain.")
penetration: Hook[[int], int] = Hook("The Penetration that its attacks gain.")
on_side_attacked: Gathering[[int], Modifier] = Gathering("What attacks on it or its allies take.")
reminder: Hook[[int], str] = Hook("What the Referee must apply to an Action.", Handling.STORY)
