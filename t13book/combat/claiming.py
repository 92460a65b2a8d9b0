"""The Score and Levels that a character brings to an attack or an active defence, as Pips."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any

from t13book.character import Sheet, aids, claims, umbrals
from t13book.character.annexes import AnnexSheet
from t13book.character.claims import Situation
from t13book.combat import drawbacks, lanes
from t13book.combat.play import Play, task
from t13book.combat.strike import Strike
from t13book.combat.unchanging import Unchanging
from t13book.core.decisions import Option
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.core.words import counted, signed
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.results import LEVEL_PIPS
from t13book.rules.testing import Modifier
from t13book.rules.wounds import Defence, WoundLevel

ATTACKER, _WITTY, _INFLUENCE = "Attacker", "Witty", "Influence"
# The attack itself settles these, or they have no place in one.
_NOT_CLAIMED = {_INFLUENCE, "Worker", "Exposed", "Cheater", *drawbacks.SEEN}
# These only match, so Pips that had to be added would be no help.
_MATCHING = (Defence.PARRY, Defence.FOCUS)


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
    failing = source and any(umbrals.conditions(source))
    storied = failing or sheet.character.chosen or Facet.JEER in sheet.cores
    if not (edged or sheet.resolved_edges or sheet.unchanging_edges or (storied and not claimed)):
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
    """Add to an attack what was claimed, and whatever needs no claiming."""
    attack, source = run.strike.attack, run.weapon
    modifiers = list(_of_attack(run.strike, source)) if source else []
    pips, on_card = _claim(run, attack.attacker, source, {*attack.claims} - {ATTACKER}, modifiers)
    if pips or on_card:
        run.set_attack(bonus=attack.bonus + pips, highest_card=attack.highest_card + on_card)


def _of_attack(strike: Strike, source: AnnexSheet) -> Iterator[Modifier]:
    if source.has(Facet.DOMINION) and (strike.attack.others or strike.attack.splashed):
        yield Modifier(f"{_INFLUENCE}, against several targets", "Nimbed", levels=1)
    yield from drawbacks.failures(strike, source)


@task
def claim_for_guard(run: Play[Any], *made: str) -> None:
    """Take an active defence's claims one at a time, then count them with what needs none."""
    one, source = run.defender, lanes.guard_source(run)
    spare = one.sheet.chi - sum(offered(one.sheet, source)[name].chi for name in made)
    options = [Option("none", "Nothing more" if made else "Nothing")]
    for name, offer in worth_asking(one.sheet, source, claimed=False).items():
        if name not in made and offer.chi <= spare:
            options.append(Option(name, f"{name}: {worth(offer)} ({offer.when})"))
    prompt = f"Does anything bear on this {run.guard.kind}?"
    if (chosen := run.choose(one.name, "guard claim", prompt, options)) != "none":
        run.then(claim_for_guard, *made, chosen)
    elif (pips := sum(_claim(run, one.name, source, made, []))) > 0 and run.guard.kind in _MATCHING:
        run.set_guard(spare=pips)
        run.say(f"Up to {counted(pips, 'Pip')} can go on the card, to make a match.", "Pips")
    elif pips:
        run.set_guard(boost=run.guard.boost + pips)


def _claim(
    run: Play[Any],
    name: str,
    source: AnnexSheet | None,
    named: Collection[str],
    modifiers: list[Modifier],
) -> tuple[int, int]:
    """Pay for claims. With `modifiers`, return their Pips for the total and for a single card."""
    sheet, on_card = run.who(name).sheet, 0
    found = [*_standing(sheet, source), *modifiers] if source else modifiers
    some = named or sheet.resolved_edges or sheet.chosen(Facet.BURDEN)
    for one in _situations(sheet, source) if some else ():
        if not (one.automatic or one.name in named):
            continue
        try:
            run.change(name, claims.claim(run.who(name).sheet, one))
        except T13Error as error:
            run.say(f"{one.name} cannot be claimed. {error}", one.modifier.rule)
            continue
        modifier = _rolled(run, name, one)
        if one.name in (_WITTY, Unchanging.ASCENDING.key(sheet)):
            on_card += modifier.score
            run.tell([modifier.step("Pips")])
        else:
            found.append(modifier)
    return _total(run, sheet, found) if found else 0, on_card


def _standing(sheet: Sheet, source: AnnexSheet) -> Iterator[Modifier]:
    if source.gifts or source.holder:
        # A Crafter's cards, and the Edge of Fire, are counted with an attack's other Pips.
        kept = (one for one in aids.standing(sheet, source) if one.rule not in ("Core", "I-Ching"))
        yield from (one for one in map(claims.in_pips, kept) if one.score or one.levels)


def _total(run: Play[Any], sheet: Sheet, found: list[Modifier]) -> int:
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
    return LEVEL_PIPS * levels + sum(one.score for one in found)


def _rolled(run: Play[Any], name: str, one: Situation) -> Modifier:
    """Return a claim in Pips, once its die is rolled."""
    modifier = one.in_pips()
    if one.name == claims.LUCK_GIFT:
        face = run.roll(name, Dice(1, 6), f"for the {one.name}")
        levels = claims.LUCK_LEVELS[face - 1]
        return replace(modifier, name=f"{one.name}, rolling {face}", levels=levels)
    if not one.die:
        return modifier
    rolled = run.roll(name, one.die, f"for {one.name}")
    modifier = replace(modifier, name=f"{one.name}, rolling {rolled}", score=rolled)
    return modifier if one.name == _WITTY else claims.in_pips(modifier)
