"""A Snap-fire Phase as it stands: its card, the bids for it, and who has won it."""

from dataclasses import dataclass, field

from t13book.core.names import Term
from t13book.core.words import counted, number
from t13book.rules.boons import value
from t13book.rules.cards import Card
from t13book.rules.sway.currencies import MOST_TWISTS, Currency
from t13book.rules.wounds import WoundLevel

RULE = "Snap-fire"
_LEVELS_IN_CHI, _EACH_FURTHER_LEVEL = (0, 5, 14, 19, 25, 30), 5


class Pledge(Term):
    """What a bid is made in. The first four are paid, and the rest are promised."""

    SWAY = "Facet Sway"
    CHI = "Chi"
    YARN = "Yarn"
    TWISTS = "Twists"
    SUCCESSES = "Success Levels"
    FAILURES = "Failure Levels"
    LIMIT = "Wound Limit"

    @property
    def currency(self) -> Currency | None:
        return next((currency for currency in Currency if currency.value == self.value), None)


@dataclass(frozen=True)
class Bid:
    """So much of something. The `amount` of a Wound Limit is its level."""

    pledge: Pledge
    amount: int

    @property
    def is_possible(self) -> bool:
        most = {Pledge.LIMIT: WoundLevel.CARNAGE, Pledge.TWISTS: MOST_TWISTS}.get(self.pledge)
        return 0 < self.amount <= (most or 10**18)

    @property
    def worth(self) -> float:
        """Its worth in Chi, by which unlike bids are compared."""
        if self.pledge is Pledge.SWAY:
            return self.amount / 2
        if self.pledge is Pledge.CHI:
            return self.amount
        if self.pledge is Pledge.YARN:
            return value(self.amount)
        if self.pledge is Pledge.TWISTS:
            return value(value(self.amount))
        if self.pledge is Pledge.LIMIT:
            return WoundLevel(self.amount).base_pips
        listed = min(self.amount, len(_LEVELS_IN_CHI) - 1)
        return _LEVELS_IN_CHI[listed] + _EACH_FURTHER_LEVEL * (self.amount - listed)

    def __str__(self) -> str:
        if self.pledge is Pledge.LIMIT:
            return f"a Wound Limit of {WoundLevel(self.amount)}"
        if self.pledge in (Pledge.SWAY, Pledge.CHI, Pledge.YARN):
            return f"{number(self.amount)} {self.pledge}"
        return counted(self.amount, self.pledge.removesuffix("s"))


@dataclass(frozen=True)
class Call:
    """A match that has been called: the caller's own card, and whether it is for a Full Action."""

    card: Card
    full: bool


@dataclass(frozen=True)
class Snap:
    """One Phase of Snap-fire. Its `card` lies on the discards until someone wins it.

    Attributes:
        bidders: Those who may bid.
        settled: The winner has had their Moment.
        course: The winner's Stage, Obstacles passed and progress, as they won.
        played: The cards of the winner's Action.
        summoned: The worst Wound that its attacks' Pips paid for.
        wounded: One of those attacks left a Wound.
        faltered: Its Umbrals were failed.
    """

    card: Card
    bidders: tuple[str, ...] = ()
    bids: dict[str, Bid] = field(default_factory=dict)
    calls: dict[str, Call] = field(default_factory=dict)
    winner: str = ""
    settled: bool = False
    course: tuple[int, ...] = ()
    played: tuple[Card, ...] = ()
    summoned: WoundLevel = WoundLevel.UNWOUNDED
    wounded: bool = False
    faltered: bool = False

    @property
    def leader(self) -> str:
        """Whose bid is highest. They bid in initiative order, so the first of a tie has it."""
        return max(self.bids, key=lambda name: self.bids[name].worth, default="")

    @property
    def to_beat(self) -> float:
        return self.bids[self.leader].worth if self.bids else 0

    def is_up(self, name: str) -> bool:
        """Whether someone has won the card, and has yet to finish their Moment."""
        return name == self.winner and not self.settled

    def call_of(self, name: str) -> Call | None:
        return self.calls.get(name) if self.is_up(name) else None

    def promise_of(self, name: str) -> Bid | None:
        return self.bids.get(name) if self.is_up(name) and name not in self.calls else None

    def is_only_the_card(self, name: str) -> bool:
        """Whether someone has matched the card for a Half-Action, which plays nothing else."""
        call = self.call_of(name)
        return call is not None and not call.full

    def why_not_full(self, name: str) -> str:
        if self.is_up(name):
            return ""
        return "In Snap-fire, only whoever wins the card has a Full Action."
