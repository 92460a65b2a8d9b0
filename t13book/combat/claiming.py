"""The Score and Levels that a character brings to an attack, as Pips on its total."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from t13book.character import Sheet, aids, claims
from t13book.character.annexes import AnnexSheet
from t13book.character.claims import Situation
from t13book.combat import drawbacks
from t13book.combat.play import Play, task
from t13book.combat.unchanging import Unchanging
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.core.words import counted, signed
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.results import LEVEL_PIPS
from t13book.rules.testing import Modifier
from t13book.rules.wounds import WoundLevel

ATTACKER, _WITTY, _INFLUENCE = "Attacker", "Witty", "Influence"
# The attack itself settles these, or they have no place in one.
_NOT_CLAIMED = {_INFLUENCE, "Worker", "Exposed", "Cheater", *drawbacks.SEEN}


def _situations(sheet: Sheet, source: AnnexSheet | None) -> list[Situation]:
    found = list(claims.situations(sheet, [source] if source else []).values())
    if Unchanging.SHUTTERING.held(sheet):
        for level in list(WoundLevel)[WoundLevel.DISTRACT : WoundLevel.CARNAGE_PLUS]:
            bought = Modifier(f"Shuttering: {level}", "I-Ching", levels=int(level))
            found.append(Situation("for an Unsoakable Wound", bought, wound=level))
    return [
        one
        for one in found
        if one.name.rstrip("0123456789 ") not in _NOT_CLAIMED
        and (one.modifier.score or one.modifier.levels or one.die or one.name == claims.LUCK_GIFT)
    ]


def offered(sheet: Sheet, source: AnnexSheet | None) -> dict[str, Situation]:
    """Return, by name, what may be claimed as an attack is declared."""
    return {one.name: one for one in _situations(sheet, source) if not one.automatic}


def check(sheet: Sheet, source: AnnexSheet | None, names: Iterable[str]) -> tuple[str, ...]:
    """Return claims by their proper names, refusing any that is not on offer."""
    known = {name: name for name in offered(sheet, source)}
    return tuple(dict.fromkeys(look_up(one, known, f"claim of {sheet.name}") for one in names))


def worth_asking(sheet: Sheet, source: AnnexSheet | None, claimed: bool) -> dict[str, Situation]:
    """Return the claims to put to an attacker. Once those are `claimed`, only the limited ones.

    There are none if all that they have is what everyone has: a Gift, or a Core that has chosen
    nothing for the story to fit.
    """
    edged = source and (source.gifts or source.edge("Effective"))
    storied = (source and source.umbrals) or sheet.character.chosen or Facet.JEER in sheet.cores
    if not (edged or sheet.resolved_edges or sheet.unchanging or (storied and not claimed)):
        return {}
    found = {name: one for name, one in offered(sheet, source).items() if name != ATTACKER}
    if claimed:
        return {name: one for name, one in found.items() if one.when == f"once a {one.span}"}
    plain = {facet.lore.core.name for facet in sheet.cores if not sheet.chosen(facet)} - {"Joker"}
    special = (one for one in found.values() if one.modifier.rule != "Geometry")
    return found if any(one.name not in plain for one in special) else {}


def worth(one: Situation) -> str:
    """Say what a claim does to an attack."""
    if one.name == ATTACKER:
        return "two more cards, or two levels"
    if one.name == claims.LUCK_GIFT:
        return "by luck"
    return f"+{one.die}" if one.die else one.in_pips().effect("Pips")


@task
def count_claims(run: Play[Any]) -> None:
    """Add what was claimed, and whatever needs no claiming."""
    attack, source = run.strike.attack, run.weapon
    sheet = run.who(attack.attacker).sheet
    chosen = []
    if attack.claims or sheet.resolved_edges or sheet.chosen(Facet.BURDEN):
        named = {*attack.claims} - {ATTACKER}
        chosen = [one for one in _situations(sheet, source) if one.automatic or one.name in named]
    _claim(run, chosen, _standing(run, sheet, source) if source else ())


def _standing(run: Play[Any], sheet: Sheet, source: AnnexSheet) -> Iterator[Modifier]:
    if source.gifts or source.holder:
        # A Crafter's cards, and the Edge of Fire, are counted with the other Pips.
        kept = (one for one in aids.standing(sheet, source) if one.rule not in ("Core", "I-Ching"))
        yield from map(claims.in_pips, kept)
    if source.has(Facet.DOMINION) and (run.strike.attack.others or run.strike.attack.splashed):
        yield Modifier(f"{_INFLUENCE}, against several targets", "Nimbed", levels=1)
    yield from drawbacks.failures(run.strike, source)


def _claim(run: Play[Any], situations: Iterable[Situation], modifiers: Iterable[Modifier]) -> None:
    """Pay for claims, and put them and `modifiers` on the attack."""
    name, found = run.attacker, list(modifiers)
    for one in situations:
        try:
            run.pay(name, claims.claim(run.who(name).sheet, one))
        except T13Error as error:
            run.say(f"{one.name} cannot be claimed. {error}", one.modifier.rule)
        else:
            found += _rolled(run, one)
    if not found:
        return
    sheet = run.who(name).sheet
    run.tell(one.step("Pips") for one in found)
    levels = sum(one.levels for one in found)
    successes = sum(max(one.levels, 0) for one in found)
    if levels and Unchanging.HUMILITY.held(sheet):
        levels = 0
        run.say(f"By {Unchanging.HUMILITY.title}, no Level counts.", "I-Ching")
    elif cancelled := min(successes // 2, sheet.block.hindrance.suppressed):
        levels -= cancelled
        run.say(f"Suppression cancels {counted(cancelled, 'Success Level')}.", "Gnarl")
    if levels:
        text = f"At {LEVEL_PIPS} Pips a Level, that is {signed(LEVEL_PIPS * levels)} Pips."
        run.say(text, "Success Level" if levels > 0 else "Failure Level")
    pips = LEVEL_PIPS * levels + sum(one.score for one in found)
    run.set_attack(bonus=run.strike.attack.bonus + pips)


def _rolled(run: Play[Any], one: Situation) -> list[Modifier]:
    """Return a claim in Pips, once its die is rolled. Any that goes on a card is put there."""
    modifier = one.in_pips()
    if one.name == claims.LUCK_GIFT:
        face = run.roll(run.attacker, Dice(1, 6), f"for the {one.name}")
        levels = claims.LUCK_LEVELS[face - 1]
        return [replace(modifier, name=f"{one.name}, rolling {face}", levels=levels)]
    if one.die:
        rolled = run.roll(run.attacker, one.die, f"for {one.name}")
        modifier = replace(modifier, name=f"{one.name}, rolling {rolled}", score=rolled)
        modifier = modifier if one.name == _WITTY else claims.in_pips(modifier)
    if one.name not in (_WITTY, Unchanging.ASCENDING.key(run.who(run.attacker).sheet)):
        return [modifier]
    run.set_attack(highest_card=run.strike.attack.highest_card + modifier.score)
    run.tell([modifier.step("Pips")])
    return []
