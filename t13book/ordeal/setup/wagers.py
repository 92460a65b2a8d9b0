"""What can be bet on an Ordeal, and how it changes hands."""

from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import Field, model_validator

from t13book.character import Sheet, ledger
from t13book.character.change import Change
from t13book.character.model.ledger_lines import Reason
from t13book.character.paying import pay
from t13book.core.errors import T13Error
from t13book.core.models import Model, Text, between, one_of
from t13book.core.names import Term
from t13book.core.steps import Step
from t13book.core.words import counted, number
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet
from t13book.rules.sway.currencies import Currency, yarn_in_chi
from t13book.rules.wounds import WoundLevel

MOST_BET, MOST_BETS, _MOST_HARM = 1000, 20, 10


class Stake(Term):
    """What is put up, in the order that rising Stakes allow it."""

    SCORE = "Score"
    YIN = "Yin"
    YANG = "Yang"
    FACET_SWAY = "Facet Sway"
    CHI = "Chi"
    STRESS = "Stress"
    YARN = "Yarn"
    SHOCK = "Shock"
    DESCENDANT = "Descendant"
    WOUND = "Wound"
    ALLY = "Ally"
    HITCH = "Hitch"
    ALTERNATE = "Alternate"

    @property
    def and_lesser(self) -> tuple["Stake", ...]:
        return tuple(Stake)[: list(Stake).index(self) + 1]

    @property
    def is_held(self) -> bool:
        """Whether a sheet has a store of it."""
        return self in (Stake.YIN, Stake.YANG, Stake.FACET_SWAY, Stake.CHI, Stake.YARN)

    @property
    def is_harm(self) -> bool:
        """Whether the loser suffers it, so that nobody gains."""
        return self in (Stake.STRESS, Stake.SHOCK, Stake.WOUND, Stake.HITCH)

    @property
    def is_measured(self) -> bool:
        """Whether it comes in points, and not as things."""
        return self.is_held or self in (Stake.SCORE, Stake.STRESS)


class Wager(Model):
    """An amount of something.

    Attributes:
        named: The Facet whose Sway it is, the level of the Wound, or which thing is meant.

    >>> print(Wager.of(stake="facet sway", amount=3, named="zeal"))
    3 Zeal Sway
    """

    stake: Annotated[Stake, one_of(Stake)] = Stake.CHI
    amount: Annotated[int, between(1, MOST_BET)] = Field(title="How much")
    named: Text = ""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.amount > self.most:
            raise T13Error(f"At most {self.told(self.most)} can be bet.")
        if self.stake is Stake.WOUND and not self.level:
            raise T13Error("A Wound is at least a Distract.")
        if self.stake is Stake.FACET_SWAY:
            Facet.parse(self.named or Facet.ZEAL)
        return self

    @property
    def facet(self) -> Facet:
        return Facet.parse(self.named or Facet.ZEAL)

    @property
    def level(self) -> WoundLevel:
        return WoundLevel.parse(self.named or "Flesh")

    @property
    def most(self) -> int:
        return MOST_BET if self.stake.is_measured else _MOST_HARM

    @property
    def store(self) -> str:
        """Name what it is counted in."""
        if self.stake is Stake.WOUND:
            return f"{self.level} Wound"
        return f"{self.facet} Sway" if self.stake is Stake.FACET_SWAY else self.stake

    def told(self, amount: int) -> str:
        if self.stake.is_measured:
            return f"{number(amount)} {self.store}"
        many = {"Ally": "Allies", "Hitch": "Hitches"}.get(self.stake, "")
        which = f" ({self.named})" if self.named and self.stake is not Stake.WOUND else ""
        return counted(amount, self.store, many) + which

    def __str__(self) -> str:
        return self.told(self.amount)

    def held_by(self, sheet: Sheet) -> int:
        """Return the most of it that someone could lose."""
        if self.stake is Stake.FACET_SWAY:
            return sheet.sway(self.facet)
        if self.stake is Stake.YARN:
            return reduce_whole(sheet.chi)
        return ledger.Store(self.stake).held(sheet) if self.stake.is_held else self.most

    def paid_by(self, sheet: Sheet, amount: int) -> Change:
        if self.stake is Stake.FACET_SWAY:
            return pay(sheet, amount, Currency.FACET, self.facet, Reason.BET.of())
        if self.stake is Stake.YARN:
            return pay(sheet, amount, Currency.YARN, what=Reason.BET.of())
        return ledger.spend(sheet, amount, Reason.BET.of(), self.stake)

    def won_by(self, sheet: Sheet, amount: int) -> Change:
        if self.stake is Stake.YARN:
            chi = yarn_in_chi(sheet.chi, amount)
            gained = ledger.receive(sheet, int(chi), Reason.BET.of())
            return Change(gained.sheet, (*chi.steps, *gained.steps))
        if self.stake is not Stake.FACET_SWAY:
            return ledger.receive(sheet, amount, Reason.BET.of(), self.stake)
        held, full = sheet.sway(self.facet), sheet.block.effective(self.facet)
        if held >= full:
            return Change(sheet, (Step(f"That store is already full, at {full}.", "Sway"),))
        kept = min(held + amount, full)
        after = ledger.move(sheet, Reason.BET.of(), {self.facet: kept - held})
        text = f"That store now holds {kept}, of at most {full}."
        return Change(after, (Step(text, "Sway"),))


@dataclass(frozen=True)
class Bet:
    """A wager that one's own side will win, at the amount that it has been raised to.

    Attributes:
        staked: What each person has in it.
        folded: Those who would not match a raise, and have lost what they had in it.
        ante: Everyone was put in it as the Ordeal began.
        covered: How much of each stake the Referee has matched, for want of another side.
    """

    wager: Wager
    staked: dict[str, int] = field(default_factory=dict)
    folded: tuple[str, ...] = ()
    ante: bool = False
    covered: int = 0

    @property
    def backers(self) -> list[str]:
        return [name for name in self.staked if name not in self.folded]

    def __str__(self) -> str:
        return f"the {'ante' if self.ante else 'side bet'} of {self.wager}"
