"""A line of the ledger: what moved, and why."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator

from t13book.character.model.fields import AFacet
from t13book.core.errors import T13Error
from t13book.core.models import Model, Read, Text, between, listed_entries, one_of
from t13book.core.names import Term, look_up
from t13book.core.words import signed
from t13book.rules.facets import Facet

LONGEST_LEDGER = 20_000
MOST = 10**18
# A store goes by its key in a character's file or, if it holds a Facet's Sway, by that Facet.
STORES = ("chi", "yin", "yang", "twists")
_EVERY_STORE = {store: store for store in (*STORES, *Facet)}


class Reason(Term):
    """Why a line was written. Files hold these values, so they never change."""

    GAIN = "gain"
    TRIGGERED = "triggered"
    PREVAILED = "prevailed"
    REVOLVED = "revolved"
    RESOLVED = "resolved"
    TOOK_HITCH = "took hitch"
    TRADED_HITCH = "traded hitch"
    BOUGHT = "bought"
    BOUGHT_BACK = "bought back"
    SHIFTED = "shifted"
    UNJOINED = "unjoined"
    SCALE = "scale"
    FUSED = "fused"
    MELTED = "melted"
    ENHANCED = "enhanced"
    SWAPPED = "swapped"
    CONTROL = "control"
    GAVE = "gave"
    GIVEN = "given"
    TEST = "test"
    REROLL = "re-roll"
    USED = "used"
    EFFECT = "effect"
    DRAINED = "drained"
    DRAINED_BY = "drained by"
    LOWERED = "lowered"
    TREATED = "treated"
    MOVED_WOUND = "moved wound"
    REPLENISHED = "replenished"
    CANCELLED_STRESS = "cancelled stress"
    RELIEF = "relief"
    INITIATIVE = "initiative"
    BET = "bet"
    NEW_SCENE = "new scene"
    SET = "set"
    REFEREE = "referee"
    EDITED = "edited"
    FULL = "full"
    MERGED = "merged"

    def of(self, *names: object) -> "Cause":
        """Name what it is about, and then anything else that its sentence needs.

        >>> Reason.SHIFTED.of("Key", 17).sentence
        'Shifted Key to 17'
        """
        about = str(names[0]) if names else ""
        return Cause(self, about, _SENTENCES[self].format(*names))


_SENTENCES = {
    Reason.GAIN: "{}: {}",
    Reason.TRIGGERED: "Triggered {}",
    Reason.PREVAILED: "Prevailed over {}",
    Reason.REVOLVED: "Revolved {}",
    Reason.RESOLVED: "Resolved {}",
    Reason.TOOK_HITCH: "Took {} from {}",
    Reason.TRADED_HITCH: "Traded {} for {}",
    Reason.BOUGHT: "Bought {}",
    Reason.BOUGHT_BACK: "Bought back {}",
    Reason.SHIFTED: "Shifted {} to {}",
    Reason.UNJOINED: "Unjoined {} and {}",
    Reason.SCALE: "Raised Scale to {}",
    Reason.FUSED: "Fusing {}",
    Reason.MELTED: "Melted down {}",
    Reason.ENHANCED: "Enhanced {}",
    Reason.SWAPPED: "Swapped Annexes",
    Reason.CONTROL: "Took control",
    Reason.GAVE: "Gave to {}",
    Reason.GIVEN: "Given by {}",
    Reason.TEST: "A Test of {}",
    Reason.REROLL: "A re-roll",
    Reason.USED: "Used {}",
    Reason.EFFECT: "{}",
    Reason.DRAINED: "Drained from {}",
    Reason.DRAINED_BY: "Drained by {}",
    Reason.LOWERED: "Lowered the Wound {}",
    Reason.TREATED: "Treated {}",
    Reason.MOVED_WOUND: "Moved the Wound {}",
    Reason.REPLENISHED: "Replenished {}",
    Reason.CANCELLED_STRESS: "Cancelled {} Stress",
    Reason.RELIEF: "Relief for {}",
    Reason.INITIATIVE: "Initiative",
    Reason.BET: "A bet",
    Reason.NEW_SCENE: "A new Scene",
    Reason.SET: "Set by hand",
    Reason.REFEREE: "Set by the Referee",
    Reason.EDITED: "Edited outside the ledger",
    Reason.FULL: "Full again, at its Boon",
    Reason.MERGED: "Adjusted to fit another change to the sheet",
}


@dataclass(frozen=True)
class Cause:
    """Why a store changes. A person's own words have no `reason`."""

    reason: Reason | None
    about: str
    sentence: str


Signed = Annotated[int, between(-MOST, MOST)]
# Typed lines need not add up, so they may leave more to account for than a store could hold.
Balance = Annotated[int, between(-MOST * LONGEST_LEDGER, MOST * LONGEST_LEDGER)]
AStore = Annotated[
    str,
    Read(lambda text: look_up(text, _EVERY_STORE, "store"), {"enum": list(_EVERY_STORE)}, str),
]


class LedgerLine(Model):
    """One change to a character's stores.

    Attributes:
        id: What tells it from a line that is otherwise the same. A typed line needs none.
        what: Its sentence, which is only for people to read.
        about: The Hitch, purchase, person or other thing that its `reason` concerns.
        sway: The change to the Sway of `facet`.
    """

    date: Text = ""
    what: Text = ""
    chi: Signed = 0
    yin: Signed = 0
    yang: Signed = 0
    twists: Signed = 0
    facet: AFacet | None = None
    sway: Signed = 0
    reason: Annotated[Reason, one_of(Reason)] | None = None
    about: Text = ""
    id: Text = ""

    @property
    def amounts(self) -> dict[str, int]:
        """How much it moved each store by."""
        moved = {store: getattr(self, store) for store in STORES}
        if self.facet:
            moved[self.facet] = self.sway
        return {store: amount for store, amount in moved.items() if amount}

    @property
    def changes(self) -> list[str]:
        """Its amounts in words.

        >>> LedgerLine.of(chi=-2, facet="Fury", sway=3).changes
        ['−2 Chi', '+3 Fury Sway']
        """
        return [f"{signed(by)} {store_name(store, by)}" for store, by in self.amounts.items()]


def store_name(store: str, amount: int) -> str:
    if store not in STORES:
        return f"{store} Sway"
    return store.title().removesuffix("s") if abs(amount) == 1 else store.title()


def check_length(count: int) -> None:
    if count > LONGEST_LEDGER:
        raise T13Error(
            f"The ledger is longer than the limit of {LONGEST_LEDGER:,} lines. "
            "Keep a copy of the character's file, then delete the ledger from it."
        )


def _lines(value: object) -> object:
    if isinstance(value, list | tuple):
        check_length(len(value))
    return listed_entries(value)


Lines = Annotated[tuple[LedgerLine, ...], BeforeValidator(_lines)]
