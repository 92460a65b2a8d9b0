"""What each Core chooses: a Wielder's Descendant, an Evader's immunity and so on."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from t13book.character.problem import Problem
from t13book.character.sheet_figures import SheetFigures
from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold, nearest
from t13book.rules.cards import PACK, card
from t13book.rules.facets import Facet
from t13book.rules.wounds import DamageType, Mode, WoundLevel


class Choice(NamedTuple):
    """With no `options`, it is any text."""

    what: str
    options: Callable[[SheetFigures], list[str]] | None = None


def _descendants(sheet: SheetFigures) -> list[str]:
    return [one.name for one in sheet.character.descendants]


def _immunities(_: SheetFigures) -> list[str]:
    levels = (str(level) for level in WoundLevel if level > WoundLevel.UNWOUNDED)
    attacks = (facet.lore.attack for facet in Facet)
    return list(dict.fromkeys([*map(str, (*Mode, *DamageType)), *attacks, *levels]))


CHOICES = {
    Facet.AWE: Choice("Nimbed", lambda _: [facet.lore.nimbed.name for facet in Facet]),
    Facet.BURDEN: Choice("Descendant", _descendants),
    Facet.ENIGMA: Choice("Wyrd Tarot card", lambda _: list(dict.fromkeys(map(str, PACK)))),
    Facet.HERESY: Choice("second Persona", lambda _: [facet.lore.persona for facet in Facet]),
    Facet.NATURE: Choice("environment"),
    Facet.PHOENIX: Choice("Incarna"),
    Facet.ROOK: Choice("immunity", _immunities),
    Facet.SIN: Choice("thing to consume"),
    Facet.TRIAL: Choice("special move"),
    Facet.WYRD: Choice("effect"),
}


def spelt(sheet: SheetFigures, core: Facet) -> str:
    """Return a Core's choice as its options spell it, or as typed if it is not among them."""
    if not (typed := sheet.chosen(core)) or core not in CHOICES:
        return typed
    options = CHOICES[core].options
    if core is Facet.AWE and (facet := sheet.chosen_facet(core, "nimbed")):
        return facet.lore.nimbed.name
    if core is Facet.HERESY and (facet := sheet.chosen_facet(core, "persona")):
        return facet.lore.persona
    if core is Facet.ENIGMA:
        try:
            return str(card(typed))
        except T13Error:
            return typed
    same = (one for one in (options(sheet) if options else ()) if fold(one) == fold(typed))
    return next(same, typed)


def findings(sheet: SheetFigures) -> Iterator[Problem]:
    """Yield a hint for each Core that does nothing until it chooses, and any unknown choice."""
    for core in dict.fromkeys(sheet.cores):
        what, options = CHOICES.get(core, Choice(""))
        if not options or not (offered := options(sheet)):
            continue
        name, chosen = core.lore.core.name, spelt(sheet, core)
        if not chosen:
            text = f"The {name} Core has yet to choose its {what}. Do that under Details."
            yield Problem(f"chosen {core}", text, "Core", hint=True)
        elif (
            core is Facet.HERESY and sheet.chosen_facet(core, "persona") in sheet.character.persona
        ):
            text = f"A Pretender's second Persona should be another than their own, {chosen}."
            yield Problem(f"choice {core}", text, "Core", hint=True)
        elif core is Facet.BURDEN and chosen not in offered:
            # It may be with another self, or lent to a friend.
            text = f"{quoted(chosen)}, which this Wielder has chosen, is not on this sheet."
            yield Problem(f"choice {core}", text, "Core", hint=True)
        elif chosen not in offered:
            advice = "".join(f" Did you mean {near}?" for near in nearest(chosen, offered, 1))
            text = f"The {name} Core's {what}, {quoted(chosen)}, is unknown.{advice}"
            yield Problem(f"choice {core}", text, "Core", "Choose another under Details")
