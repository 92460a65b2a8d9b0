"""What an Annex's Umbrals cost in a Test."""

import math
from collections.abc import Iterator

from t13book.character import ledger, stress
from t13book.character.annexes import AnnexSheet
from t13book.character.change import Change
from t13book.character.paying import pay
from t13book.character.sheet import Sheet
from t13book.core.steps import Step
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet
from t13book.rules.sway.currencies import Currency
from t13book.rules.testing import Modifier

# What gives a Failure Level, for the first Umbral of a Facet, the second and so on.
_FAILURES = {
    Facet.ENIGMA: ("not in secret", "used directly"),
    Facet.JEER: ("nobody is laughing",),
    Facet.LIBERTY: ("no Wyrd Tarot is discarded",),
    Facet.MIASMA: ("", "it does no harm"),
    Facet.ROOK: ("", "it harms"),
    Facet.SIN: ("it helps",),
    Facet.TRIAL: ("", "it would defeat"),
    Facet.VIRTUE: ("", "it does not help"),
    Facet.WYRD: ("the contract is broken",),
    Facet.YONDER: ("the target is near",),
}
# Each Umbral past this many is one more Failure Level, whatever happens.
_BORNE = {Facet.TRIAL: 3, Facet.VIRTUE: 2}
# Up to this many are wholly applied, and need no reminder.
_SETTLED = {Facet.FURY: 2, Facet.PHOENIX: 1, Facet.DOMINION: math.inf}


def conditions(source: AnnexSheet) -> Iterator[tuple[str, Modifier]]:
    """Yield each Failure Level that the story may bring, and when it does."""
    for facet, count in source.umbrals.items():
        name = facet.lore.umbral.name
        if facet is Facet.QUIET:
            yield "neglected", Modifier(name, "Umbral", levels=-count)
        for place, when in enumerate(_FAILURES.get(facet, ())[:count], 1):
            if when:
                yield when, Modifier(name + f" {place}" * (place > 1), "Umbral", levels=-1)


def penalties(source: AnnexSheet) -> Iterator[Modifier]:
    """Yield the Failure Levels that come with every use."""
    for facet, borne in _BORNE.items():
        if (more := source.umbrals[facet] - borne) > 0:
            yield Modifier(f"Further {facet.lore.umbral.name} Umbrals", "Umbral", levels=-more)


def fashionable(source: AnnexSheet, in_pips: bool) -> Iterator[Modifier]:
    """Yield what Fashionable Umbrals add to a Difficulty, which comes off the total instead."""
    scores = source.umbrals[Facet.DOMINION] * _score(source, Facet.DOMINION)
    if harder := reduce_whole(reduce_whole(scores) if in_pips else scores):
        yield Modifier(f"{source.name} is Fashionable", "Umbral", -harder)


def use(sheet: Sheet, source: AnnexSheet, in_pips: bool) -> tuple[Change, list[Modifier]]:
    """Pay for one use of a source, and return every penalty that comes with it."""
    paid, starved = pay_for_use(sheet, source)
    return paid, [*starved, *penalties(source), *fashionable(source, in_pips)]


def pay_for_use(sheet: Sheet, source: AnnexSheet) -> tuple[Change, list[Modifier]]:
    """Pay for Wet and Fuel Umbrals. The Failure Level for having no Fuel comes second."""
    soaked = _wet(sheet, source)
    burnt, starved = _fuel(soaked.sheet, source)
    return Change(burnt.sheet, (*soaked.steps, *burnt.steps)), starved


def _wet(sheet: Sheet, source: AnnexSheet) -> Change:
    """Pay the Surges, and any Chi, that Wet Umbrals take."""
    count, draw = source.umbrals[Facet.FURY], reduce_whole(_score(source, Facet.FURY))
    if not (count and draw):
        return Change(sheet, ())
    chi = draw * (count > 1)
    text = f"{source.name} is Wet, and takes {draw} Fury Sway" + f" and {chi} Chi" * bool(chi)
    if sheet.sway(Facet.FURY) < draw or stress.why_not_pay(sheet, chi):
        text += f", which {sheet.name} cannot pay. Does it still work?"
        return Change(sheet, (Step(text, "Umbral", prompt=True),))
    surges = pay(sheet, draw, Currency.FACET, Facet.FURY)
    paid = ledger.spend(surges.sheet, chi, f"Used {source.name}") if chi else surges
    return Change(paid.sheet, (Step(f"{text}.", "Umbral"), *surges.steps, *paid.steps * bool(chi)))


def _fuel(sheet: Sheet, source: AnnexSheet) -> tuple[Change, list[Modifier]]:
    """Burn the Yang of a Fuel Umbral or, for want of it, take Stress and a Failure Level."""
    score = _score(source, Facet.PHOENIX)
    if not (source.umbrals[Facet.PHOENIX] and (draw := reduce_whole(score))):
        return Change(sheet, ()), []
    burns = Step(f"{source.name} needs {draw} Yang as Fuel.", "Umbral")
    paid, owed = ledger.spend_tao(sheet, draw, f"Fuel for {source.name}", ledger.Store.YANG)
    done = stress.gain(sheet, score) if owed else paid
    starved = [Modifier(f"{source.name} has no Fuel", "Umbral", levels=-1)] * bool(owed)
    why = paid.steps * stress.shocked(sheet)
    return Change(done.sheet, (burns, *why, *done.steps)), starved


def unsettled(source: AnnexSheet) -> Iterator[tuple[str, str]]:
    """Yield the name and effect of each Umbral, and the Tangle, that is left to the Referee."""
    held = (facet for facet, count in source.umbrals.items() if count > _SETTLED.get(facet, 0))
    names = tuple(f"{facet.lore.umbral.name} Umbral" for facet in held)
    return (one for one in source.effects() if one[0].startswith(names) or "Tangle" in one[0])


def _score(source: AnnexSheet, facet: Facet) -> int:
    """An Umbral's figures leave Scale out."""
    return reduce_whole(source.block.base(facet))
