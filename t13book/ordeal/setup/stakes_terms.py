"""What Stakes mean for a whole Ordeal: time limits, endings and bets, blended and custom too."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error, quoted
from t13book.core.models import Flag, Model, Name, between, one_of
from t13book.core.names import Term, fold
from t13book.core.steps import Figure, figure
from t13book.core.words import counted, number
from t13book.ordeal.setup.wagers import Stake
from t13book.rules.facets import Facet
from t13book.rules.stakes import EXTREME, HIGH, LOW, MEDIUM, PARADOXICAL, SIX_STAKES, SOUL, Stakes
from t13book.rules.wounds import WoundLevel


class Failure(Term):
    """What failing a Stage means, where the spread has no route for failure."""

    RETRY = "Try the Stage again"
    ASK = "The Referee decides"
    FATAL = "The Ordeal is failed"
    CARRY_ON = "Move on, and failures pile up"


class Rung(NamedTuple):
    """A figure read off a Facet. With no Facet named, it is the Ordeal's own."""

    rung: Literal["Boon", "Score", "Draw"]
    facet: Facet | None = None

    def of(self, sheet: Sheet, usual: Facet) -> float:
        boon = sheet.facet(self.facet or usual)
        return {"Boon": int(boon), "Score": boon.score, "Draw": boon.draw}[self.rung]

    def __str__(self) -> str:
        return f"{self.facet or 'Facet'} {self.rung}"


@dataclass(frozen=True)
class Terms:
    """One strand of Stakes, with the rules that only an Ordeal needs.

    Attributes:
        phases: The Phases allowed for each Stage; None for no limit.
        duel: The Wound that ends a duel; None where duels are not fought.
        bets: The gravest thing that may be bet.
        rounds: The Rounds that the Ordeal may last.
        all_phases: The Phases that the whole Ordeal may last.
        rounds_each: In a Duel or Fight, the Rounds for each combatant, in place of `rounds`.
    """

    stakes: Stakes
    phases: Rung | int | None
    failure: Failure
    duel: WoundLevel | None
    bets: Stake = Stake.ALTERNATE
    rounds: Rung | int | None = None
    all_phases: Rung | None = None
    rounds_each: int | None = None

    def phase_limit(self, sheet: Sheet, facet: Facet, court: bool = False) -> Figure | None:
        """Return the Phases that a character has for one Stage."""
        if self.phases is None:
            return None
        if isinstance(self.phases, int):
            text = f"{self.stakes} Stakes allow {counted(self.phases, 'Phase')} a Stage."
            return figure(self.phases, text, "Stage")
        found = self.phases.of(sheet, facet)
        least = 2 if court and self.stakes == EXTREME else 1
        text = (
            f"{self.stakes} Stakes allow {sheet.name}'s {self.phases.facet or facet} "
            f"{self.phases.rung} in Phases a Stage: {number(found)}"
        )
        raised = f", raised to {least}" if found < least else ""
        return figure(max(found, least), f"{text}{raised}.", "Stage")


def allowance(rule: Rung | int | None, sheets: Iterable[Sheet], facet: Facet) -> int | None:
    """Turn a limit on the whole Ordeal into a number, by the best figure at the table."""
    if not isinstance(rule, Rung):
        return rule
    return max([1, *(int(rule.of(sheet, facet)) for sheet in sheets)])


_SCORE, _RETRY, _CRIPPLING = Rung("Score"), Failure.RETRY, WoundLevel.CRIPPLING
_HONOUR, _SEELIE, _UNSEELIE = map(Stakes.parse, ("Honour", "Seelie", "Unseelie"))
_VIRTUE, _LIBERTY = Rung("Score", Facet.VIRTUE), Rung("Score", Facet.LIBERTY)
_NAMED = {
    terms.stakes.name: terms
    for terms in (
        Terms(LOW, None, _RETRY, WoundLevel.FLESH, Stake.FACET_SWAY),
        Terms(
            MEDIUM, Rung("Boon"), _RETRY, WoundLevel.MAIMING, Stake.STRESS, rounds=3, rounds_each=10
        ),
        Terms(HIGH, _SCORE, Failure.ASK, _CRIPPLING, Stake.WOUND),
        Terms(EXTREME, Rung("Draw"), Failure.FATAL, WoundLevel.MORTAL, Stake.HITCH),
        Terms(SOUL, _SCORE, Failure.CARRY_ON, WoundLevel.CARNAGE, Stake.HITCH),
        Terms(PARADOXICAL, _SCORE, _RETRY, None),
        Terms(_HONOUR, _VIRTUE, _RETRY, _CRIPPLING, rounds=Rung("Draw", Facet.ORTHODOX)),
        Terms(_SEELIE, _LIBERTY, _RETRY, _CRIPPLING, all_phases=Rung("Boon", Facet.WYRD)),
        Terms(_UNSEELIE, Rung("Draw", Facet.WYRD), _RETRY, _CRIPPLING, all_phases=_LIBERTY),
    )
}


class CustomStakes(Model):
    """Stakes of the table's own devising."""

    name: Name = "Custom"
    multiplier: Annotated[int, between(1, 3)] = 1
    limit_shift: Annotated[int, between(-1, 1)] = 0
    pip_bonus: Annotated[int, between(0, 26)] = 0
    pip_die: Flag = False
    phases: Annotated[int, between(1, 26)] = 4
    failure: Annotated[Failure, one_of(Failure)] = Failure.RETRY
    duel: Annotated[WoundLevel, one_of(WoundLevel)] = WoundLevel.CRIPPLING
    wild_pool: Annotated[int, between(1, 26)] = 4
    soak_layers: Annotated[int, between(0, 13)] = 3

    @property
    def terms(self) -> Terms:
        shifts = (self.limit_shift, self.pip_bonus, self.pip_die)
        stakes = Stakes(self.name, self.multiplier, self.soak_layers, self.wild_pool, *shifts)
        return Terms(stakes, self.phases, self.failure, max(self.duel, WoundLevel.DISTRACT))


def strands(text: str, custom: CustomStakes | None = None) -> tuple[Terms, ...]:
    """Read Stakes by name. Several joined by hyphens are Blended, and come back lowest first.

    >>> [str(terms.stakes) for terms in strands("high-low")]
    ['Low', 'High']
    """
    if custom and fold(text) in (fold(custom.name), "custom"):
        return (custom.terms,)
    if text in _NAMED:
        return (_NAMED[text],)
    names = {Stakes.parse(part).name for part in re.split(r"[-–/+,]", text) if part.strip()}
    if not names:
        raise T13Error(f"{quoted(text)} names no Stakes. Try “High” or “Low-Medium”.")
    return tuple(terms for name, terms in _NAMED.items() if name in names)


def at_least(terms: Terms, name: str) -> Terms:
    """Raise Stakes to one of the six, unless they are that high already."""
    six = [stakes.name for stakes in SIX_STAKES]
    return terms if terms.stakes.name in six[six.index(name) :] else _NAMED[name]
