"""What the table can see happen to someone, which may earn them Chi."""

from enum import Enum, auto
from typing import NamedTuple

from t13book.character.figures.annexes import AnnexSheet
from t13book.core.hooks import Hook
from t13book.rules.cards import Card, Suit
from t13book.rules.facets import Facet
from t13book.rules.wounds import Mode


class Deed(Enum):
    PLAYS = auto()
    DEFENDS = auto()
    DRAWS = auto()
    DISCARDS = auto()
    TAKES_A_HALF_ACTION = auto()
    IS_ATTACKED = auto()
    WOUNDS_ANOTHER = auto()
    HAS_A_CREATION_USED = auto()


class Event(NamedTuple):
    """One deed, with the `cards` that it was done with.

    Attributes:
        kept: The Pool that is left after a discard.
        use: What played cards are for, and `source` what they are played with.
        facet: Whose attack they make, if they make one, and `mode` its mode.
        at_range: That attack is a shot.
        for_ally: They are played on an ally, or on an ally's Reserve.
        follows: The last card that was discarded before them.
    """

    deed: Deed
    cards: tuple[Card, ...] = ()
    kept: tuple[Card, ...] = ()
    use: str = ""
    prepares: bool = False
    source: AnnexSheet | None = None
    facet: Facet | None = None
    mode: Mode | None = None
    at_range: bool = False
    for_ally: bool = False
    follows: Card | None = None

    def has(self, suit: Suit) -> bool:
        return any(card.suit is suit for card in self.cards)


earns: Hook[[Event], bool] = Hook("Whether a Persona pays for an event.")
