"""Putting a weapon to work: its Umbrals, and the order of all that its user brings."""

from typing import Any

from t13book.character import stress, tension
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.combat import drawbacks, edged, evading
from t13book.combat.backlash import brave
from t13book.combat.beaming import aim_beams
from t13book.combat.boosts import choose_boost
from t13book.combat.claiming import count_claims
from t13book.combat.criticals import find_criticals
from t13book.combat.play import Play, task
from t13book.combat.stressing import suffer_stress
from t13book.rules.facets import Facet

_NARRATED = {
    *("Affecting Edge", "Affecting Glow", "Beguiling Edge", "Beguiling Glow", "Dark Edge"),
    *("Dark Glow", "Indirect Nimbed", "Muted Edge", "Muted Glow", "Occult Glow", "Pact Glow"),
    "Storm Edge",
}


@task
def activate(run: Play[Any]) -> None:
    """Meet the Umbrals of someone's own attack, then schedule all that they bring to it."""
    source = run.weapon
    if source and source.umbrals and not _works(run, source):
        evading.call_off(run)
        return
    if source and source.holder and source.edge("Assault") == GLOW:
        run.then(edged.assault, source.holder.name)
    run.then(choose_boost)
    run.then(count_claims)
    if source:
        _narrate(run, source)
    if source and source.has(Facet.KEY):
        run.then(find_criticals)
    if source and (source.has(Facet.TRIAL, EDGE) or source.has(Facet.PHOENIX, GLOW)):
        run.then(feed_nimbeds)
    evading.deflect(run)
    if source and source.has(Facet.VIRTUE, GLOW):
        run.then(aim_beams)


def _works(run: Play[Any], source: AnnexSheet) -> bool:
    """Whether its Umbrals let a weapon work. One that does not has no price to pay afterwards."""
    one = run.who(run.attacker)
    if not drawbacks.activates(run, source):
        run.put(one.name, exerted="")
        return False
    if source.umbrals[Facet.AWE] and one.exerted == source.name and one.braved is None:
        braved = brave(run, one.name, source)
        run.put(one.name, braved=braved)
    return one.exerted != source.name or run.who(one.name).braved is not False


def _narrate(run: Play[Any], source: AnnexSheet) -> None:
    """Put the Nimbeds and Edges that only the story can settle to the Referee."""
    if source.holder and source.holder.borrowed and source.edge("Personal") == GLOW:
        run.say(f"{source.name} is Personal, and attacks its borrower.", "Glow", prompt=True)
    if not (source.gifts or source.edge("Dark") or source.edge("Affecting")):
        return
    if texts := [f"{name}: {text}" for name, text in source.effects() if name in _NARRATED]:
        run.say(f"{source.name}, {' '.join(texts)}", "Nimbed", prompt=True)


@task
def feed_nimbeds(run: Play[Any]) -> None:
    """Take the Stress that a War Edge brings, and spend what a War or Flaming Glow uses."""
    source, name = run.weapon, run.attacker
    assert source
    fed = tension.feeding(run.who(name).sheet, source, [hit.card for hit in run.strike.opening])
    run.tell(fed.steps)
    if fed.dimmed:
        run.set_attack(dimmed=True)
    if fed.relieved:
        run.change(name, stress.relieve(run.who(name).sheet, fed.relieved))
    if fed.gained:
        suffer_stress(run, name, fed.gained, source.name)
