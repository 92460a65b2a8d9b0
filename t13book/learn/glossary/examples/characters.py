"""Examples from one character's sheet."""

from functools import cache
from operator import attrgetter
from typing import Any

from t13book.character import Character, Sheet
from t13book.character.figures.auras import EDGES, GLOWS, NIMBEDS, TANGLES, UMBRALS
from t13book.character.figures.gnarls import GNARLS
from t13book.character.model.held import CORES
from t13book.core.documents import read_document
from t13book.core.hooks import Family
from t13book.core.steps import Step
from t13book.core.words import counted, number
from t13book.learn.glossary.examples.numbers import Steps
from t13book.learn.guide.facets import at_average_boon
from t13book.rules.boons import Boon
from t13book.rules.facets import Facet
from t13book.rules.house import HouseRules

# Not the roster's copy, which its owner may change.
_MARA = b"""
name: Mara
facets: {Key: 16}
persona: Key
core: Craft
hitches:
  - {name: Fear of heights, facet: Awe, bane: 6, triggers: [A long drop], gnarls: [Awe]}
  - {name: Light fingers, facet: Sin, bane: 9, triggers: [A purse], gnarls: [Sin, Key]}
proficiencies: [{name: Locks, facet: Key}, {name: Tools, facet: Craft}]
annexes:
  - {name: Sharp eyes, root: Key, channel: Key}
  - {name: Lock-picking, root: Tools, channel: Locks, umbrals: [Quiet]}
descendants:
  - {name: Stiletto, root: Trial, channel: Key, mode: physical, size: quick}
  - {name: Jerkin, root: Rook, channel: Rook, umbrals: [Burden], soak: leather}
"""


@cache
def _character() -> Character:
    return Character.of(read_document(_MARA, "Mara").data)


def mara(rules: HouseRules, **changes: Any) -> Sheet:
    """Return the character whom the examples and exercises are about."""
    sheet = Sheet(_character(), rules)
    return sheet.edit(**changes) if changes else sheet


def figure(rules: HouseRules, show: str, annex: str = "", **changes: Any) -> Steps:
    """Show the working of one figure of the sheet, or of one of its Annexes."""
    sheet = mara(rules, **changes)
    steps: Steps = attrgetter(f"{show}.steps")(sheet.annex(annex) if annex else sheet)
    return steps


def facet_boon(rules: HouseRules, facet: str, **changes: Any) -> Steps:
    sheet, chosen = mara(rules, **changes), Facet.parse(facet)
    for one in (chosen, sheet.block.pairing.opposite(chosen)):
        yield from sheet.facet(one).steps[:-1] or [Step(f"{one} is {sheet.facet(one)}.", "Facet")]
    yield sheet.facet(chosen).ladder()


_FAMILIES: dict[str, Family[Any]] = {
    family.name: family for family in (UMBRALS, NIMBEDS, EDGES, GLOWS, CORES, GNARLS)
}


def facet_gifts(_: HouseRules, facet: str, kinds: tuple[str, ...] = ("Umbral", "Nimbed")) -> Steps:
    for kind in kinds:
        held = at_average_boon(_FAMILIES[kind][Facet.parse(facet)])
        yield Step(f"{held.title}: {held.text}", kind)


def tangled(rules: HouseRules, **roles: Any) -> Steps:
    annex = mara(rules, annexes=[{"name": "Spell", **roles}]).annex("Spell")
    for held in annex.held:
        if held.effect.family is TANGLES:
            yield Step(f"{held.title}: {held.text}", "Tangle")


def hitch_tiers(rules: HouseRules, banes: list[str]) -> Steps:
    for bane in map(Boon, banes):
        sheet = mara(rules, hitches=[{"name": "Debts", "facet": "Burden", "bane": int(bane)}])
        tier = sheet.block.tier(sheet.character.hitches[0])
        rungs = f"{counted(bane.score, 'Mark')} and {counted(bane.draw, 'Ruin')}"
        yield Step(f"Bane {bane} is a {tier}, with {rungs}.", "Hitch")


def annex_play(rules: HouseRules, annex: str, **changes: Any) -> Steps:
    one = mara(rules, **changes).annex(annex)
    text = f"As a {one.type} it draws {number(one.draw)}, plays {one.play} and takes GRT {one.grt}."
    return [*one.steps, Step(text, "Annex")]


def effects(rules: HouseRules, annex: str, **changes: Any) -> Steps:
    found = mara(rules, **changes).annex(annex).effects()
    return [Step(f"{name}: {text}", "Annex") for name, text in found]


def types(rules: HouseRules, kinds: list[str]) -> Steps:
    return [mara(rules, type=kind).max_chi.steps[-1] for kind in kinds]


def ages(rules: HouseRules, of_age: list[str]) -> Steps:
    for age in of_age:
        sheet = mara(rules, age=age)
        text = f"{age}: Scale {number(sheet.block.scale)}, Proficiency Die {sheet.proficiency_die}."
        yield Step(text, "Age")


def problems(rules: HouseRules, about: str, **changes: Any) -> Steps:
    findings = mara(rules, **changes).findings
    return [Step(problem.text, problem.rule) for problem in findings if problem.rule == about]


def lucky(rules: HouseRules) -> Steps:
    found = mara(rules).geometry
    text = f"The Perfect Harmony is {found.harmony} and the Nemesis is {found.nemesis}."
    return [*found.steps, Step(text, "Perfect Harmony")]


def other_self(rules: HouseRules, **alternate: Any) -> Steps:
    sheet = mara(rules, alternates=[alternate])
    return sheet.alternate(sheet.character.alternates[0]).personality.steps


def made(rules: HouseRules, **fields: Any) -> Steps:
    """Show the Personality of a character made from nothing."""
    sheet = Sheet(Character.of(fields), rules)
    return [*sheet.personality.steps, *sheet.max_chi.steps]
