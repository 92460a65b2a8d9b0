"""The Edges that only Descendants have, where they strike, shield or bear Wounds."""

from typing import Any

from t13book.character import limited
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.character.condition import Wound
from t13book.character.descendants import DescendantSheet
from t13book.character.kinds import Span
from t13book.combat.combatant import Combatant, Wall
from t13book.combat.play import Play, task
from t13book.core.decisions import Option
from t13book.core.words import counted
from t13book.rules.cards import JOKER
from t13book.rules.stakes import EXTREME
from t13book.rules.wounds import WoundLevel, WoundState

RULE, _LOWEST = "Descendant Edge", 2


def _owned(run: Play[Any], owner: str, descendant: str) -> DescendantSheet:
    return next(one for one in run.who(owner).sheet.descendants if one.name == descendant)


def drain(run: Play[Any], owner: str, descendant: str, chi: int) -> int:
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
    left = drain(run, name, master.name, 1)
    run.say(f"That adds {counted(pips, 'Pip')}, and leaves it {left} Chi.", RULE)


@task
def assault(run: Play[Any], descendant: str) -> None:
    """Make an Assault Glow's first attack of the Round Extreme."""
    one, master = run.who(run.attacker), _owned(run, run.attacker, descendant)
    if descendant in one.assaulted:
        return
    run.put(one.name, assaulted=(*one.assaulted, descendant))
    run.raise_stakes(EXTREME)
    text = f"{descendant} has an Assault Glow, and this is its first attack of the Round"
    run.say(f"{text}: {run.strike.stakes} Stakes.", RULE)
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
        run.say(f"{text} {counted(pips, 'Pip')}, against cards from {_LOWEST} to {top}.", RULE)


def glowing_wall(run: Play[Any], descendant: str) -> Wall | None:
    """Return the Pip Wall that a Shielding Glow puts up against each attack."""
    chi = _owned(run, run.defender.name, descendant).descendant.chi
    return Wall(chi, _LOWEST, JOKER) if chi else None


def ignores(run: Play[Any], owner: str, descendant: str, wound: Wound) -> bool:
    """Whether an Eternal or Hardened Glow spares a Descendant a Wound, which uses up the latter."""
    sheet, source = run.who(owner).sheet, _owned(run, owner, descendant)
    if source.edge("Eternal") == GLOW and wound.level < WoundLevel.MORTAL:
        run.say(f"Being Eternal, {descendant} ignores {wound}.", RULE)
        return True
    name = f"the Hardened Glow of {descendant}"[:100]
    hard = source.edge("Hardened") == GLOW and not limited.why_not(sheet, name)
    if hard and wound.level >= WoundLevel.MAIMING:
        run.say(f"Being Hardened, {descendant} ignores {wound}.", RULE)
        run.change(owner, limited.use(sheet, name, Span.STORY))
        return True
    if source.edge("Eternal") == GLOW:
        run.say(f"{wound} turns the Eternal {descendant} to dust.", RULE, prompt=True)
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
        patient.say(f"Being Hardened, {descendant} stores {wound}, which is Stabilised.", RULE)
    return True
