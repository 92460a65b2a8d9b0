"""What an Annex's Umbrals cost in a Test."""

import copy
import math
from collections import Counter
from collections.abc import Container, Iterator

from t13book.character import gnarls, ledger, stress
from t13book.character.annexes import AnnexSheet
from t13book.character.change import Change
from t13book.character.ledger_lines import Reason
from t13book.character.paying import pay
from t13book.character.sheet import Sheet
from t13book.core.steps import Step
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet
from t13book.rules.sway.currencies import Currency
from t13book.rules.testing import Modifier

# What gives a Failure Level, for the first Umbral of a Facet, the second and so on.
_FAILURES: dict[Facet, tuple[str, ...]] = {
    Facet.ENIGMA: ("not in secret", "used directly"),
    Facet.JEER: ("nobody is laughing",),
    Facet.LIBERTY: ("under {summed} Pips of Wyrd Tarot are discarded",),
    Facet.MIASMA: ("", "it does no harm"),
    Facet.PHOENIX: ("", "that fuel is missing"),
    Facet.QUIET: ("neglected",),
    Facet.ROOK: ("", "it harms"),
    Facet.SIN: ("it helps",),
    Facet.TRIAL: ("", "it would defeat"),
    Facet.VIRTUE: ("", "it does not help"),
    Facet.WYRD: ("that clause is broken",),
    Facet.YONDER: ("the target is within {boon} m",),
}
# With these it is a Level for each Umbral; with those, each further Umbral can fail by itself.
_FOR_EACH, _AGAIN = (Facet.JEER, Facet.MIASMA, Facet.QUIET), (Facet.PHOENIX, Facet.WYRD)
_HITCH = "it does not work without a Hitch of Bane {summed}, and there is none"
_MARKED = "it does not work without a Hitch of Bane {marked}, and there is none"
_WOUNDS = "it needs {score} Pips of Wounds in the Scene"
# What must be so before it works, for the first Umbral of a Facet, the second and so on.
_NEEDS = {
    Facet.AWE: ("first beat a {count}-card Psych attack, or take it as Unsoakable magic",),
    Facet.GOSSAMER: ("first speak {summed} or more syllables",),
    Facet.MIASMA: (_HITCH,),
    Facet.ORTHODOX: ("its fixed conditions, {count} in all, must be met",),
    Facet.SIN: ("", _WOUNDS, _MARKED),
    Facet.TRIAL: ("it cannot work on its user", "", "the target's Pool gains a draw of {draw}"),
    Facet.VIRTUE: ("it cannot be used to lie, steal or murder",),
    Facet.YONDER: (
        "",
        "anyone within {draw} m brings a {draw}-card negative emotion on all who are that close",
        "it needs {minutes} minutes alone each day",
    ),
    Facet.ZEAL: (
        "it works only under orders or behind a leader",
        "someone else must have taken a Full Action this Round",
        "its user must have moved {further} m this Round",
    ),
}
# Each Umbral past this many is one more Failure Level, whatever happens.
_BORNE = {Facet.TRIAL: 3, Facet.VIRTUE: 2}
# Up to this many are wholly applied, and need no reminder.
_SETTLED = {Facet.FURY: 2, Facet.PHOENIX: 1, Facet.DOMINION: math.inf}
# A Test applies these too, or asks about them before it is taken.
SETTLED_IN_TESTS = frozenset({*_NEEDS, Facet.FURY, Facet.INERTIA, Facet.NATURE})


def together(main: AnnexSheet, *others: AnnexSheet) -> list[AnnexSheet]:
    """List each source in one action once. A Shadows Gnarl weighs on only the first."""
    found, shadows = {main.name: main}, Counter(one.facet for one in main.block.hindrance.shadows)
    for source in others:
        lighter = copy.copy(source)
        lighter.umbrals = source.umbrals - shadows
        found.setdefault(source.name, lighter)
    return list(found.values())


def numbered(source: AnnexSheet, facet: Facet, count: int | None = None) -> list[str]:
    """Name each Umbral of a Facet, as in "Legal" and "Legal 2", or else `count` of them."""
    places = range(1, (source.umbrals[facet] if count is None else count) + 1)
    return [facet.lore.umbral.name + f" {place}" * (place > 1) for place in places]


def conditions(source: AnnexSheet) -> Iterator[tuple[str, Modifier]]:
    """Yield each Failure Level that the story may bring, and when it does."""
    for facet, count in source.umbrals.items():
        whens = _FAILURES.get(facet, ())
        whens += whens[-1:] * count * (facet in _AGAIN)
        for name, when in zip(numbered(source, facet), whens, strict=False):
            if when:
                modifier = Modifier(name, "Umbral", levels=-count if facet in _FOR_EACH else -1)
                yield when.format(**figures(source, facet)), modifier


def requirements(sheet: Sheet, source: AnnexSheet) -> Iterator[Step]:
    """Yield what must be so before a source works, leaving out what the sheet shows to be so."""
    bane = max((one.bane for one in gnarls.in_play(sheet.character)), default=0)
    pips = sum(wound.pips for wound in sheet.wounds)
    for facet, count in source.umbrals.items():
        its = figures(source, facet)
        met = {_HITCH: bane >= its["summed"], _MARKED: bane >= its["marked"]}
        met[_WOUNDS] = pips >= its["score"]
        needs = [one for one in _NEEDS.get(facet, ())[:count] if one and not met.get(one)]
        if needs:
            name, text = facet.lore.umbral.name, "; ".join(needs).format(**its)
            yield Step(f"{source.name}, {name} Umbral: {text}.", "Umbral", prompt=True)


def figures(source: AnnexSheet, facet: Facet) -> dict[str, int]:
    """Return every figure of a Facet's Umbrals, by the name that their texts use."""
    count, boon, each = source.umbrals[facet], source.umbral_boon(facet), score(source, facet)
    further = max(count - 2, 0)
    return {
        "count": count,
        "boon": boon,
        "score": each,
        "draw": reduce_whole(each),
        "summed": count * each,
        "marked": reduce_whole(further * boon),
        "further": further * each,
        "minutes": 20 * each,
    }


def penalties(source: AnnexSheet) -> Iterator[Modifier]:
    """Yield the Failure Levels that come with every use."""
    for facet, borne in _BORNE.items():
        if (more := source.umbrals[facet] - borne) > 0:
            yield Modifier(f"Further {facet.lore.umbral.name} Umbrals", "Umbral", levels=-more)


def fashionable(source: AnnexSheet, in_pips: bool) -> Iterator[Modifier]:
    """Yield what Fashionable Umbrals add to a Difficulty, which comes off the total instead."""
    scores = summed(source, Facet.DOMINION)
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
    count, draw = source.umbrals[Facet.FURY], reduce_whole(score(source, Facet.FURY))
    if not (count and draw):
        return Change(sheet, ())
    chi = draw * (count > 1)
    text = f"{source.name} is Wet, and takes {draw} Fury Sway" + f" and {chi} Chi" * bool(chi)
    if sheet.sway(Facet.FURY) < draw or stress.why_not_pay(sheet, chi):
        text += f", which {sheet.name} cannot pay. Does it still work?"
        return Change(sheet, (Step(text, "Umbral", prompt=True),))
    surges = pay(sheet, draw, Currency.FACET, Facet.FURY, Reason.USED.of(source.name))
    paid = ledger.spend(surges.sheet, chi, Reason.USED.of(source.name)) if chi else surges
    return Change(paid.sheet, (Step(f"{text}.", "Umbral"), *surges.steps, *paid.steps * bool(chi)))


def _fuel(sheet: Sheet, source: AnnexSheet) -> tuple[Change, list[Modifier]]:
    """Burn the Yang of a Fuel Umbral or, for want of it, take Stress and a Failure Level."""
    stressing = score(source, Facet.PHOENIX)
    if not (source.umbrals[Facet.PHOENIX] and (draw := reduce_whole(stressing))):
        return Change(sheet, ()), []
    burns = Step(f"{source.name} needs {draw} Yang as Fuel.", "Umbral")
    paid, owed = ledger.spend_tao(sheet, draw, Reason.USED.of(source.name), ledger.Store.YANG)
    done = stress.gain(sheet, stressing) if owed else paid
    starved = [Modifier(f"{source.name} has no Fuel", "Umbral", levels=-1)] * bool(owed)
    why = paid.steps * stress.shocked(sheet)
    why += (Step("With no Fuel at all, does it still work?", "Umbral", prompt=True),) * bool(owed)
    return Change(done.sheet, (burns, *why, *done.steps)), starved


def unsettled(source: AnnexSheet, settled: Container[Facet] = ()) -> Iterator[tuple[str, str]]:
    """Yield the name and effect of each Umbral, and the Tangle, that is left to the Referee."""
    held = (facet for facet, count in source.umbrals.items() if count > _SETTLED.get(facet, 0))
    names = tuple(f"{facet.lore.umbral.name} Umbral" for facet in held if facet not in settled)
    return (one for one in source.effects() if one[0].startswith(names) or "Tangle" in one[0])


def score(source: AnnexSheet, facet: Facet) -> int:
    return reduce_whole(source.umbral_boon(facet))


def summed(source: AnnexSheet, facet: Facet) -> int:
    """Add up the Scores of a Facet's Umbrals."""
    return source.umbrals[facet] * score(source, facet)
