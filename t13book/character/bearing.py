"""Everything about a character that bears on one Test, whichever kind it is."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from t13book.character import aids, claims, gnarls, offers, umbrals
from t13book.character.aftermath import Aftermath
from t13book.character.annexes import AnnexSheet
from t13book.character.attempts import Attempt
from t13book.character.effort import Effort, Tally, attributed, check_sheet
from t13book.character.offers import UNROLLED, Company, Kind, Offer
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold
from t13book.core.steps import Step
from t13book.rules.cards import Suit
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.results import Result, beaten
from t13book.rules.testing import AnyTest, CardTest, DiceTest, Modifier, Outcome, ValueTest
from t13book.rules.testing.outcome import comparing
from t13book.rules.testing.pools import PoolDice
from t13book.rules.testing.taking import modifiers_of
from t13book.rules.wounds import WoundLevel


class Bearing:
    """A Test's claims, checked. `used` is each source in it, starting with the one Tested."""

    def __init__(
        self,
        sheet: Sheet,
        used: Sequence[AnnexSheet],
        kind: Kind,
        effort: Effort,
        company: Company | None,
    ) -> None:
        self.sheet, self.used, self.kind, self.effort = sheet, used, kind, effort
        self.company = _read_company(company, effort.target)
        self.claims = self._claimed()
        self.helped: dict[str, Sheet] = {}

    def _claimed(self) -> dict[str, Offer]:
        ready, spent = offers.offers(
            self.sheet, self.used, self.kind, self.company, self.effort.target, self.effort.tested
        )
        for name, reason in spent.items():
            if fold(name) in map(fold, self.effort.situations):
                raise T13Error(reason)
        made = self.effort.claimed(ready)
        for one, other in combinations(made, 2):
            if one.group and one.group == other.group:
                raise T13Error(f"Claim either {one.name} or {other.name}, but not both.")
        return {one.name: one for one in (*made, *(it for it in ready.values() if it.automatic))}

    def edge(self, number: int) -> bool:
        """Whether this hexagram's Unchanging Edge has been claimed."""
        return claims.edge_name(self.sheet, number) in self.claims

    @property
    def _drawn(self) -> bool:
        return self.kind not in (DiceTest, ValueTest)

    @property
    def tested(self) -> AnnexSheet:
        """Whose Boon and die are used."""
        return self.sheet.personality if self.edge(offers.PROSPERING) else self.used[0]

    def pay(self, tally: Tally) -> list[Modifier]:
        """Pay for the claims and the Umbrals, and return all that they and the sheet add."""
        tally.half_price = offers.CHEATERS_PRICE in self.claims
        for one in self.claims.values():
            if one.giver:
                given = claims.claim(self.company[one.giver], one)
                self.helped[one.giver] = given.sheet
                tally.steps += attributed(given)
            else:
                tally.take(claims.claim(tally.sheet, one))
        if self.edge(offers.PROSPERING):
            text = f"{self.used[0].name} uses the Personality's Boon, {self.tested.boon}."
            tally.steps.append(Step(text, "I-Ching"))
        penalties = tally.suffer(self.used, in_pips=self._drawn)
        for source in self.used:
            tally.steps += umbrals.requirements(self.sheet, source)
            self._bleed(tally, source)
        return [*self._standing(), *self._of_claims(), *penalties]

    def _bleed(self, tally: Tally, source: AnnexSheet) -> None:
        """Take the Flesh Wounds that Blood Umbrals, and a third Wet one, demand."""
        causes = ["Blood" for name in offers.blood(source) if name not in self.claims]
        soaked = source.umbrals[Facet.FURY] >= 3
        if soaked and offers.HUMILIATED in self.claims:
            text = f"{source.name} is Wet: give {self.sheet.name} a two-card Psych Wound."
            tally.steps.append(Step(text, "Umbral", prompt=True))
        elif soaked:
            causes.append("third Wet")
        for cause in causes:
            why = f"The {cause} Umbral of {source.name}"
            tally.take(claims.wounded(tally.sheet, WoundLevel.FLESH, why, "Umbral"))

    def _standing(self) -> Iterator[Modifier]:
        sheet, drawn, valued = self.sheet, self._drawn, self.kind is ValueTest
        if self.kind is DiceTest:
            # The Crafter's die is rolled once, so it stands in for the first Skill's bonus.
            crafting = [one for source in self.used for one in aids.crafting(sheet, source)]
            yield from crafting[offers.CRAFTERS_DIE in self.claims :]
        found = (one for one in aids.standing(sheet, *self.used) if not (valued and one.score > 0))
        yield from map(claims.in_pips, found) if drawn else found
        for die in sheet.block.hindrance.minus if drawn else ():
            yield Modifier("Chance", "Gnarl", die=die, sign=-1)
        yield from aids.suppression(sheet)
        if sheet.unchanging_is(offers.HUMILITY):
            yield Modifier("The Unchanging Edge of Humility", "I-Ching", humble=True)

    def _of_claims(self) -> Iterator[Modifier]:
        for one in self.claims.values():
            if one.name == claims.edge_name(self.sheet, offers.PERSISTENCE):
                yield replace(one.modifier, levels=self.effort.failures)
            elif not (one.die or one.does):
                yield one.modifier

    def dice(self) -> Iterator[PoolDice]:
        """Yield the dice that claims add to the first Pool."""
        pool = self.used[0].name
        return (PoolDice(name, one.die, pool) for name, one in self.claims.items() if one.die)

    def suit_bonus(self) -> dict[Suit | None, int]:
        """Return the Pips that Nimbeds, and a Crafter's Score, add to the cards of each suit."""
        return aids.suit_bonus(self.sheet, self.used[0], offers.CRAFTERS_DIE not in self.claims)

    def fitted(self, modifiers: Iterable[Modifier]) -> list[Modifier]:
        """Lift any Misfit, if the Creative's Unchanging Edge has been claimed."""
        if not self.edge(offers.CREATIVE):
            return [*modifiers]
        lifted = Modifier(f"The Creative lets {self.used[0].channel} answer any Test", "I-Ching")
        return [lifted, *(one for one in modifiers if one.rule != "Misfit")]

    def attempt(self, test: AnyTest, tally: Tally, **fields: Any) -> Attempt:
        """Finish setting up a Test, with whatever comes before it, after it or in its place."""
        shared: dict[str, Any] = {"first": tuple(self._first()), "unpaid": self.sheet}
        if instead := next((one for one in self.claims.values() if one.group == UNROLLED), None):
            return replace(self._unrolled(test, instead), unrolled=True, **shared)
        after = Aftermath(
            tuple(self.used), self.claims, self.company, self.effort.target, self.kind
        )
        afterwards = (*fields.pop("afterwards", ()), *aids.reminders(self.sheet, self.used))
        return Attempt(
            test,
            tally.change(),
            afterwards=afterwards,
            lucky=any(one.die for one in modifiers_of(test)),
            company=self.helped,
            aftermath=after,
            **shared | fields,
        )

    def _first(self) -> Iterator[tuple[str, DiceTest]]:
        """Yield the extra Test of each Hitch that is Testing now."""
        sheet, held = self.sheet, self.sheet.block.hindrance
        for hitch in gnarls.in_force(sheet.character, Facet.TRIAL):
            dice = Tally(sheet).dice(sheet.bare(hitch.facet))
            test = DiceTest((dice,), hitch.bane, minus=held.minus, most_score=held.most_score)
            yield hitch.name, replace(test, harder=held.difficulty, facet=hitch.facet)

    def _unrolled(self, test: AnyTest, how: Offer) -> Attempt:
        """Settle a Test by a Worker's routine or a Hitch's reflex, at no other cost."""
        paid, rule = claims.claim(self.sheet, how), how.modifier.rule
        if how.fixed is None:
            if getattr(test, "opponent", None) or getattr(test, "against", None):
                raise T13Error("A task that someone opposes is not routine.")
            step = Step("For a Worker, an unhurried routine task is a Complete Success.", rule)
            done = Outcome(Result.COMPLETE_SUCCESS, 0, test.difficulty, (step,), unrolled=True)
            return Attempt(test, paid, settled=done)
        if isinstance(test, CardTest):
            test = replace(test, modifiers=())
            texts = (f"The {how.name} acts with {how.does}.", comparing(how.fixed, test.target))
            steps = tuple(Step(text, rule) for text in texts)
            done = Outcome(beaten(how.fixed, test.target), how.fixed, test.target, steps)
            return Attempt(test, paid, settled=done)
        assert isinstance(test, DiceTest)
        reflex = PoolDice(f"The {how.name}", Dice(0, 1, how.fixed), how.name, fixed="takes over")
        plain = DiceTest((reflex,), test.difficulty, test.method, opponent=test.opponent)
        return Attempt(replace(plain, harder=test.harder, rules=test.rules), paid)


def _read_company(company: object, target: str) -> Company:
    if company is not None and not isinstance(company, dict):
        raise T13Error(f"Give the company as sheets by name, not {quoted(company)}.")
    found: Company = company or {}
    for sheet in found.values():
        check_sheet(sheet)
    if target and target not in found:
        raise T13Error(f"The target, {quoted(target)}, is not in the company.")
    return found
