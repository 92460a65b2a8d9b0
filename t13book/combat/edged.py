"""The Edges that only Descendants have, where they strike, shield, bear Wounds or bring Stress."""

from dataclasses import astuple
from typing import Any

from t13book.character import limited, stress, tension
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.character.condition import Wound
from t13book.character.descendants import DescendantSheet
from t13book.character.kinds import Span
from t13book.combat import lanes
from t13book.combat.combatant import Combatant, Wall
from t13book.combat.dodging import meet_wall
from t13book.combat.play import Play, task
from t13book.combat.stressing import suffer_stress
from t13book.core.decisions import Option
from t13book.core.words import counted
from t13book.rules.cards import JOKER
from t13book.rules.stakes import EXTREME
from t13book.rules.wounds import Defence, WoundLevel, WoundState

_RULE, _LOWEST = "Descendant Edge", 2


def _owned(run: Play[Any], owner: str, descendant: str) -> DescendantSheet:
    return next(one for one in run.who(owner).sheet.descendants if one.name == descendant)


def _drain(run: Play[Any], owner: str, descendant: str, chi: int) -> int:
    """Take some of a Descendant's stored Chi, and return what it has left."""
    sheet, was = run.who(owner).sheet, _owned(run, owner, descendant).descendant
    now = was.but(chi=max(was.chi - chi, 0))
    owned = tuple(now if one is was else one for one in sheet.character.descendants)
    run.put(owner, sheet=sheet.showing(sheet.character.but(descendants=owned)))
    return now.chi


def add_assault(run: Play[Any], master: AnnexSheet) -> None:
    """Spend a stored Chi on the Pips of an Assault."""
    name, glows = run.attacker, master.edge("Assault") == GLOW
    pips = master.top_rolls if glows else run.roll(name, master.die, "for the Assault")
    run.set_attack(bonus=run.strike.attack.bonus + pips)
    left = _drain(run, name, master.name, 1)
    run.say(f"That adds {counted(pips, 'Pip')}, and leaves it {left} Chi.", _RULE)


@task
def assault(run: Play[Any], descendant: str) -> None:
    """Make an Assault Glow's first attack of the Round Extreme."""
    one, master = run.who(run.attacker), _owned(run, run.attacker, descendant)
    if descendant in one.assaulted:
        return
    run.put(one.name, assaulted=(*one.assaulted, descendant))
    run.raise_stakes(EXTREME)
    text = f"{descendant} has an Assault Glow, and this is its first attack of the Round"
    run.say(f"{text}: {run.strike.stakes} Stakes.", _RULE)
    options = [Option("no", "Keep the Chi")]
    options += [Option("yes", f"Add {master.top_rolls} Pips")] * bool(master.descendant.chi)
    if run.choose(one.name, "assault", f"Spend 1 of {descendant}'s stored Chi?", options) == "yes":
        add_assault(run, master)


def shields(one: Combatant, reach: int) -> list[DescendantSheet]:
    """Return the working Descendants that have the Shielding Edge, or those with its Glow."""
    return [it for it in one.sheet.descendants if it.edge("Shielding") == reach and not it.crippled]


def wield(run: Play[Any]) -> None:
    """Build the Pip Wall of each Shielding Edge that the target has yet to take up."""
    for shield in shields(run.defender, EDGE):
        one, edges = run.defender, shield.descendant.edges_and_glows[0]
        if shield.name in one.wielded:
            continue
        pips, top = shield.top_rolls * edges, min(max(shield.die.highest, _LOWEST), JOKER)
        old = one.wall or Wall(0, _LOWEST, top)
        wall = Wall(old.pips + pips, _LOWEST, max(top, old.highest))
        run.put(one.name, wall=wall if wall.pips > 0 else None, wielded=(*one.wielded, shield.name))
        text = f"{shield.name} is Shielding: {shield.top_rolls} × {counted(edges, 'Edge')} Prepares"
        run.say(f"{text} {counted(pips, 'Pip')}, against cards from {_LOWEST} to {top}.", _RULE)


@task
def raise_shield(run: Play[Any], descendant: str) -> None:
    """Put a Shielding Glow's Pip Wall in place of the defender's own, for this attack."""
    one = run.defender
    if run.strike.flying and (chi := _owned(run, one.name, descendant).descendant.chi):
        run.say(f"{descendant} has a Shielding Glow, and {chi} stored Chi.", _RULE)
        run.put(one.name, wall=Wall(chi, _LOWEST, JOKER))
        lanes.begin_guard(run, Defence.PREPARED, None)
        run.then(meet_wall)
        run.then(lower_shield, descendant, *(astuple(one.wall) if one.wall else ()))


@task
def lower_shield(run: Play[Any], descendant: str, *own: int) -> None:
    lanes.close_guard(run)
    run.put(run.defender.name, wall=Wall(*own) if own else None)
    left = _drain(run, run.defender.name, descendant, len(run.guard.stopped))
    run.say(f"Each card stopped costs {descendant} 1 Chi, which leaves it {left}.", _RULE)


def ignores(run: Play[Any], owner: str, descendant: str, wound: Wound) -> bool:
    """Whether an Eternal or Hardened Glow spares a Descendant a Wound, which uses up the latter."""
    sheet, source = run.who(owner).sheet, _owned(run, owner, descendant)
    if source.edge("Eternal") == GLOW and wound.level < WoundLevel.MORTAL:
        run.say(f"Being Eternal, {descendant} ignores {wound}.", _RULE)
        return True
    name = f"the Hardened Glow of {descendant}"[:100]
    hard = source.edge("Hardened") == GLOW and not limited.why_not(sheet, name)
    if hard and wound.level >= WoundLevel.MAIMING:
        run.say(f"Being Hardened, {descendant} ignores {wound}.", _RULE)
        run.change(owner, limited.use(sheet, name, Span.STORY))
        return True
    if source.edge("Eternal") == GLOW:
        run.say(f"{wound} turns the Eternal {descendant} to dust.", _RULE, prompt=True)
    return False


def stores(run: Play[Any], owner: str, descendant: str, wound: Wound) -> bool:
    """Put a Wound on a Hardened Descendant, on pause, if it has room for one more like that."""
    source = _owned(run, owner, descendant)
    room = source.wounds_held - 1 - len(source.lesser)
    grave = [one for one in source.wounds if one.level >= WoundLevel.MAIMING]
    if wound.level < WoundLevel.MAIMING or room <= sum(not one.acts_as for one in grave):
        return False
    with run.patient(owner) as patient:
        patient.add(wound.now(WoundState.STABILISED))
        patient.say(f"Being Hardened, {descendant} stores {wound}, which is Stabilised.", _RULE)
    return True


@task
def tense(run: Play[Any]) -> None:
    """Apply a Descendant's Relieving and Stressful Edges. Its user feels them once an attack."""
    source, name, declared = run.weapon, run.attacker, run.strike.declared
    assert source and source.holder
    if run.strike.called_off:
        return
    rolls = declared and (source.edge("Stressful") or source.edge("Relieving") == EDGE)
    rolled = max(run.roll(name, source.die, f"for {source.name}"), 0) if rolls else 0
    relief = tension.relief(source, rolled)
    if declared and relief and stress.total(run.who(name).sheet):
        run.say(f"{source.name} is Relieving.", _RULE)
        run.change(name, stress.relieve(run.who(name).sheet, relief))
    if source.edge("Stressful"):
        own, theirs = tension.burden(source, rolled)
        text = f"{source.name} is Stressful: {theirs} Stress for its target"
        run.say(text + f", and {own} for its user" * bool(own) + ".", _RULE)
        run.then(bear_stress, name, own)
        run.then(bear_stress, run.defender.name, theirs)


@task
def bear_stress(run: Play[Any], name: str, amount: int) -> None:
    suffer_stress(run, name, amount)
