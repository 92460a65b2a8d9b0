"""What an Annex's Nimbeds, Edges and Glows do once its Test has come out."""

from collections.abc import Mapping
from dataclasses import dataclass

from t13book.character import enhancing, gains, ledger, offers, prompts, stress, tension
from t13book.character.annexes import EDGE, AnnexSheet
from t13book.character.claims import edge_name, rung
from t13book.character.effort import Tally
from t13book.character.ledger_lines import Reason
from t13book.character.offers import Company, Kind, Offer
from t13book.character.sheet import Sheet
from t13book.core.steps import Step, figure
from t13book.rules.facets import Facet
from t13book.rules.testing import Outcome


@dataclass(frozen=True)
class Aftermath:
    """`target` is the key in `company` of whoever the Test is against."""

    used: tuple[AnnexSheet, ...]
    claims: Mapping[str, Offer]
    company: Company
    target: str
    kind: Kind

    def follow(self, tally: Tally, outcome: Outcome, helped: Company) -> Company:
        """Apply it all, and return everyone else whom the Test has changed."""
        changed = dict(helped)
        victim = before = changed.get(self.target) or self.company.get(self.target)
        fiendish = offers.DRAINING in self.claims or offers.BURDENING in self.claims
        for source in self.used:
            _reward(tally, source)
            _play(tally, source, outcome)
            victim = _stress(tally, source, outcome, victim)
            tally.take(enhancing.spend(tally.sheet, source.name))
            tally.steps += prompts.after(source, outcome, self.kind, fiendish)
        if edge_name(tally.sheet, offers.TAMING_POWER) in self.claims:
            _tame(tally, outcome)
        for name, harm in ((offers.DRAINING, _drain), (offers.BURDENING, _burden)):
            if victim and name in self.claims and outcome.success:
                victim = harm(tally, victim, max(one.gift(Facet.SIN) for one in self.used))
        return changed | ({self.target: victim} if victim and victim is not before else {})


def _reward(tally: Tally, source: AnnexSheet) -> None:
    for one in gains.triggers(tally.sheet) if source.has(Facet.BURDEN, EDGE) else ():
        if one.source == f"{source.name}, being Rewarding":
            tally.steps.append(Step(f"{source.name} is Rewarding.", "Edge"))
            tally.take(gains.earn(tally.sheet, one.name))


def _play(tally: Tally, source: AnnexSheet, outcome: Outcome) -> None:
    """Gain and spend the Stress that War and Flaming bring with the cards that were played."""
    played = [card for card, _, used in outcome.cards if used]
    fed = tension.feeding(tally.sheet, source, played)
    tally.steps += fed.steps
    if fed.dimmed:
        tally.steps.append(Step("Take the Glow's Pips off the total.", "Glow", prompt=True))
    if fed.relieved:
        tally.take(stress.relieve(tally.sheet, fed.relieved))
    if fed.gained:
        tally.take(stress.gain(tally.sheet, fed.gained))


def _stress(
    tally: Tally, source: AnnexSheet, outcome: Outcome, victim: Sheet | None
) -> Sheet | None:
    """Apply a Descendant's Relieving and Stressful Edges, and return the target afterwards."""
    if not source.holder:
        return victim
    rolled = next((max(t.total, 0) for t in outcome.throws if t.source.name == source.name), 0)
    if (relief := tension.relief(source, rolled)) and stress.total(tally.sheet):
        tally.steps.append(Step(f"{source.name} is Relieving.", "Edge"))
        tally.take(stress.relieve(tally.sheet, relief))
    if not source.edge("Stressful"):
        return victim
    own, theirs = tension.burden(source, rolled)
    text = f"{source.name} is Stressful: {own} Stress for its user, and {theirs} for any target."
    tally.steps.append(Step(text, "Edge", prompt=not victim))
    if own:
        tally.take(stress.gain(tally.sheet, own))
    return victim and _stressed(tally, victim, theirs)


def _stressed(tally: Tally, victim: Sheet, amount: int) -> Sheet:
    stressed = stress.gain(victim, amount)
    tally.steps += stressed.steps
    return stressed.sheet


def _tame(tally: Tally, outcome: Outcome) -> None:
    if not outcome.cancelled:
        tally.steps.append(Step("There was no Success Level to give up for Chi.", "I-Ching"))
        return
    chi = rung(tally.sheet, "score")
    earned = figure(chi, f"The Success Level that was given up is worth {chi} Chi.", "I-Ching")
    tally.steps += earned.steps
    tally.take(ledger.receive(tally.sheet, earned, Reason.EFFECT.of("Taming Power")))


def _drain(tally: Tally, victim: Sheet, score: int) -> Sheet:
    # Chi is drained even from someone who is in Shock, and so could not pay it.
    taken = min(score, victim.chi)
    text = f"Being Fiendish drains {taken} of the {victim.chi} Chi that {victim.name} holds."
    tally.steps.append(Step(text, "Nimbed"))
    tally.take(ledger.receive(tally.sheet, taken, Reason.DRAINED.of(victim.name)))
    return stress.paid(victim, taken, Reason.DRAINED_BY.of(tally.sheet.name))


def _burden(tally: Tally, victim: Sheet, score: int) -> Sheet:
    moved = min(score, stress.total(tally.sheet))
    tally.steps.append(Step(f"Being Fiendish passes {moved} Stress to {victim.name}.", "Nimbed"))
    if not moved:
        return victim
    tally.take(stress.relieve(tally.sheet, moved))
    return _stressed(tally, victim, moved)
