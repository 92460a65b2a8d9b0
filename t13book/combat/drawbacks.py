"""What a weapon's Umbrals take from an attack, and when they stop it altogether."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from t13book.character import Sheet, gnarls
from t13book.character.annexes import AnnexSheet
from t13book.character.umbrals import figures, score, summed
from t13book.combat.play import Play, task
from t13book.combat.strike import Attack, Strike
from t13book.combat.summoning import summoned, terms_of
from t13book.combat.table import Table
from t13book.combat.unchanging import level_pips
from t13book.core.decisions import REFEREE, Option
from t13book.core.words import counted, listed, number
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet
from t13book.rules.results import LEVEL_PIPS
from t13book.rules.testing import Modifier
from t13book.rules.wounds import Mode, WoundLevel

RULE = "Umbral"
# An attack shows for itself whether these bring a Failure Level.
SEEN = ("Distant", "Foul", "Inaccurate", "Reprehensible", "Safety", "Strife")
# Only the story can say whether these are met.
_NARRATED = (
    *("Abstract", "Following", "Indignity", "Integrity", "Jinxed", "Legal", "Mysterious"),
    *("Preparation", "Specific", "Study", "Words"),
)


def draw(source: AnnexSheet, facet: Facet) -> int:
    return reduce_whole(score(source, facet))


def remind(run: Play[Any], source: AnnexSheet) -> None:
    """Put the Umbrals that depend on the story to the Referee."""
    held = (facet.lore.umbral.name for facet in source.umbrals)
    if names := tuple(f"{name} Umbral" for name in held if name in _NARRATED):
        texts = (f"{name}: {text}" for name, text in source.effects() if name.startswith(names))
        run.say(f"{source.name}, {' '.join(texts)}", RULE, prompt=True)
    if source.umbrals[Facet.YONDER] > 2:
        minutes, metres = figures(source, Facet.YONDER)["minutes"], draw(source, Facet.YONDER)
        text = f"Being Distant, {source.name} works only if its user has spent {minutes} minutes"
        run.say(f"{text} of each day at least {metres} m from anyone.", RULE, prompt=True)


def failures(strike: Strike, source: AnnexSheet) -> Iterator[Modifier]:
    """Yield the Failure Levels that an attack brings by being what it is."""
    if not (held := source.umbrals):
        return
    helps = strike.mode is Mode.PSYCH and strike.attack.positive
    near = held[Facet.YONDER] and strike.attack.metres < source.umbral_boon(Facet.YONDER)
    for levels, facet, why in (
        (bool(near), Facet.YONDER, f"the target is within {source.umbral_boon(Facet.YONDER)} m"),
        (held[Facet.ROOK] > 1 and not helps, Facet.ROOK, "it harms"),
        (bool(held[Facet.SIN]) and helps, Facet.SIN, "it helps"),
        (foul(source) * helps, Facet.MIASMA, "it does no harm"),
    ):
        if levels:
            yield Modifier(f"{facet.lore.umbral.name}, as {why}", RULE, levels=-levels)


def foul(source: AnnexSheet) -> int:
    """Return the Failure Levels of a Foul Annex that is used for anything but harm."""
    count = source.umbrals[Facet.MIASMA]
    return count * (count > 1)


def _why_dormant(run: Play[Any], source: AnnexSheet) -> str:
    held, attack = source.umbrals, run.strike.attack
    if held[Facet.TRIAL] and attack.attacker == attack.target:
        return f"With a Strife Umbral, {source.name} never works on its user."
    needed = score(source, Facet.SIN)
    if held[Facet.SIN] > 1 and (pips := wound_pips(run.board)) < needed:
        text = f"Being Reprehensible, {source.name} needs {needed} Pips of Wounds in the Scene"
        return f"{text}, and those at the table have {pips}."
    return lacks_hitch(run.who(attack.attacker).sheet, source)


def wound_pips(table: Table) -> int:
    """Return the Pips of every Wound in the Scene, which a Reprehensible Annex feeds on."""
    return sum(wound.pips for one in table.combatants.values() for wound in one.sheet.wounds)


def lacks_hitch(sheet: Sheet, source: AnnexSheet) -> str:
    """Say that a Foul or Reprehensible Annex needs a larger Hitch than any held, if it does."""
    held = source.umbrals
    if not (held[Facet.MIASMA] or held[Facet.SIN] > 2):
        return ""
    needs = {
        "Foul": summed(source, Facet.MIASMA),
        "Reprehensible": figures(source, Facet.SIN)["marked"],
    }
    largest = max((one.bane for one in gnarls.in_play(sheet.character)), default=0)
    name = max(needs, key=needs.__getitem__)
    short = needs[name] > largest
    return f"Being {name}, {source.name} needs a Hitch of Bane {needs[name]} or more." * short


def activates(run: Play[Any], source: AnnexSheet) -> bool:
    """Whether the weapon works. The Referee may let one through whose Umbral is not met."""
    if not (source.umbrals and (reason := _why_dormant(run, source))):
        return True
    options = [Option("fails", "It does not work"), Option("works", "Allow it")]
    works = run.choose(REFEREE, "dormant", reason, options) == "works"
    run.say(f"{reason} {'The Referee allows it.' if works else 'It does not work.'}", RULE)
    return works


@task
def forewarn(run: Play[Any]) -> None:
    """Give the target what Strife and Distant Umbrals bring, before they defend."""
    source, attack = run.weapon, run.strike.attack
    assert source
    if source.umbrals[Facet.TRIAL] > 2:
        purpose = f"for the Strife of {source.name}"
        run.draw_to_pool(attack.target, draw(source, Facet.TRIAL), purpose, RULE)
    cards = draw(source, Facet.YONDER)
    if run.strike.declared and source.umbrals[Facet.YONDER] > 1 and attack.metres < cards:
        near = [n for n in dict.fromkeys((attack.target, *attack.others)) if n != attack.attacker]
        text = f"{source.name} is Distant, and used within {cards} m of {listed(near)}."
        run.say(f"{text} Each of them, and its user, will face {counted(cards, 'card')}.", RULE)
        felt = Attack(f"The Umbral of {source.name}", attack.attacker, "", Facet.YONDER, Mode.PSYCH)
        felt = replace(felt, stakes=run.strike.stakes, others=tuple(near), paid=0, feeling=True)
        if drawn := run.draw(felt.attacker, cards, "as a negative emotion"):
            run.declare(felt, drawn)


@task
def soften(run: Play[Any]) -> None:
    """Take what Safety and Strife Umbrals cost from the cards that have got through."""
    source, strike, target = run.weapon, run.strike, run.defender
    assert source
    if not strike.flying:
        return
    if source.umbrals[Facet.ROOK] and not strike.attack.ignores_soak:
        die = target.sheet.bare(Facet.ROOK).die
        rolled, added = run.roll(target.name, die, "to save"), score(source, Facet.ROOK)
        run.set_strike(costs=strike.costs + max(rolled + added, 0))
        text = f"The Safety of {source.name} gives {target.name} a saving throw: {number(rolled)}"
        run.say(f"{text} on {die}, + {added}, Soaks {max(rolled + added, 0)} Pips.", RULE)
    if source.umbrals[Facet.TRIAL] > 1 and level_pips(run.who(run.attacker).sheet):
        level = summoned(strike.flying, terms_of(run.strike, run.board.rules)).level
        if level >= (WoundLevel.CRIPPLING if strike.mode is Mode.PSYCH else WoundLevel.MORTAL):
            run.set_strike(costs=run.strike.costs + LEVEL_PIPS)
            text = f"{level} would fell {target.name}, so Strife brings a Failure Level"
            run.say(f"{text}: −{LEVEL_PIPS} Pips.", RULE)
