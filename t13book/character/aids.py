"""What a character's Annexes and Wounds add to a Test, or take from it."""

import math
from collections.abc import Iterable, Iterator

from t13book.character import gnarls, umbrals
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.character.claims import Situation as Situation
from t13book.character.claims import claim as claim
from t13book.character.claims import situations as situations
from t13book.character.condition import PERSONALITY, Wound
from t13book.character.hexagrams import FIRE
from t13book.character.shapes import AnnexType, Grade
from t13book.character.sheet import Sheet
from t13book.core.names import fold
from t13book.core.steps import Step
from t13book.rules.cards import PACK, Card, Suit
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.testing import Luck, Modifier
from t13book.rules.testing.pools import DieKind
from t13book.rules.wounds import WoundLevel, WoundState

_OPEN = (WoundState.UNTREATED, WoundState.REOPENED, WoundState.FESTERING)


def fire(sheet: Sheet, facet: Facet | None) -> int:
    """Return the Score that the Unchanging Edge of Fire adds to a Facet's Tests and attacks."""
    lit = facet in (Facet.KEY, Facet.AWE, Facet.PHOENIX) and sheet.unchanging_is(FIRE)
    return sheet.block.score(sheet.character.incarna) if lit else 0


def crafting(sheet: Sheet, source: AnnexSheet) -> Iterator[Modifier]:
    if source.type is AnnexType.SKILL and not source.holder and Facet.CRAFT in sheet.cores:
        yield Modifier("A Crafter rolling a Skill", "Core", sheet.block.score(Facet.CRAFT))


def standing(sheet: Sheet, *used: AnnexSheet) -> Iterator[Modifier]:
    """Yield the Score and Levels that these sources bring to every roll."""
    for source in used:
        yield from _scores(sheet, source)
        yield from standing_levels(source)
    if score := max(fire(sheet, source.channel) for source in used):
        yield Modifier("The Unchanging Edge of Fire", "I-Ching", score)


def _scores(sheet: Sheet, source: AnnexSheet) -> Iterator[Modifier]:
    if potent := source.gift(Facet.ZEAL, EDGE):
        yield Modifier(f"{source.name} is Potent", "Edge", potent)
    edges, glows = source.holder.edges_and_glows if source.holder else (0, 0)
    if better := source.edge("Better"):
        score = 2 * edges + 5 * glows if better == GLOW else edges
        yield Modifier(f"{source.name} is Better", "Edge", score)
    if source.holder and source.edge("Personal"):
        score = -2 * edges if source.holder.borrowed else 2 * edges
        yield Modifier(f"{source.name} is Personal", "Edge", score)
    tao = source.channel and sheet.block.pairing.tao(source.channel)
    for name, suited in (("Diabolic", "Yang"), ("Divine", "Yin")):
        if (reach := source.edge(name)) and tao == suited:
            score = 3 * edges + 10 * glows if reach == GLOW else 2 * edges
            yield Modifier(f"{source.name} is {name}", "Edge", score)


def suppression(sheet: Sheet) -> Iterator[Modifier]:
    """Yield the Suppression Gnarls of every Hitch that is triggered now, as one."""
    if most := sheet.block.hindrance.suppressed:
        yield Modifier("Suppression", "Gnarl", cancels=most)


def standing_levels(source: AnnexSheet) -> Iterator[Modifier]:
    """Yield the Success Levels that a source brings to every kind of Test."""
    for name in ("Effective", "Light"):
        if source.edge(name) == GLOW:
            yield Modifier(f"{source.name} is {name}", "Glow", levels=1)
    if source.holder and source.holder.borrowed and source.edge("Personal") == GLOW:
        yield Modifier(f"{source.name} is Personal to someone else", "Glow", levels=-1)
    for facet, reach in source.gifts.items():
        if reach > GLOW:
            yield Modifier(f"Further {facet} Nimbeds", "Nimbed", levels=reach - GLOW)


def suit_bonus(sheet: Sheet, source: AnnexSheet, crafts: bool = True) -> dict[Suit | None, int]:
    """Return the Pips that Nimbeds, and a Crafter Core, add to the cards of each suit."""
    return {card.suit: source.pip_bonus(card) + crafts * crafted(sheet, card) for card in PACK}


def crafted(sheet: Sheet, card: Card) -> int:
    """Return the Pips that a Crafter Core adds to a card."""
    apt = card.suit is Suit.DIAMONDS and Facet.CRAFT in sheet.cores
    return sheet.block.score(Facet.CRAFT) if apt else 0


def least_roll(source: AnnexSheet, rolled: Dice) -> int | None:
    """Return the lowest that a Fortunate Descendant's die counts as."""
    return {EDGE: math.ceil(rolled.mean), GLOW: rolled.highest}.get(source.edge("Fortunate"))


def proficiency_die(sheet: Sheet, sources: Iterable[AnnexSheet]) -> tuple[Dice, int]:
    """Return the Proficiency Die, and how many more of them a Proficient Edge rolls."""
    reach = max(source.gifts.get(Facet.CRAFT, 0) for source in sources)
    return sheet.proficiency_die.resized(int(reach >= GLOW)), int(reach >= EDGE)


def luck(sheet: Sheet, source: AnnexSheet) -> Luck:
    tangle, numbers = source.annex.tangle, sheet.geometry
    fumbling = bool(tangle and sheet.block.role(tangle)[1] is Facet.GOSSAMER)
    return Luck(numbers.number, numbers.harmony, numbers.nemesis, source.has(Facet.KEY), fumbling)


def die_kind(source: AnnexSheet) -> DieKind:
    """Return the dearest row of the price list that describes a source."""
    grades = {Grade.TROPHY: "Trophy", Grade.PRIZE: "Monolith", Grade.ARTEFACT: "Artefact"}
    others = {AnnexType.PERSONALITY: "Power", AnnexType.SIZE: "Location"}
    names = [(others | {AnnexType.PROFICIENCY: "Facet"}).get(source.type, source.type)]
    names += [grades[source.holder.grade]] if source.holder and source.holder.grade else []
    return max(map(DieKind.parse, names), key=DieKind.price)


def biting(sheet: Sheet, sources: Iterable[AnnexSheet]) -> list[Wound]:
    """Return the Distracts and Flesh Wounds, on the character or on what is used, that bite."""
    used = {fold(one.name) for source in sources for one in (source, source.holder) if one}
    return [
        wound
        for wound in sheet.wounds
        if wound.level is wound.acts_as
        and wound.level in (WoundLevel.DISTRACT, WoundLevel.FLESH)
        and not (wound.kind or wound.trauma)
        and (not sheet.on_descendant(wound) or fold(wound.struck) in used)
    ]


def reminders(sheet: Sheet, sources: Iterable[AnnexSheet]) -> Iterator[Step]:
    """Yield what the Referee must judge: Umbrals, Gnarls and old Wounds."""
    names = {"", fold(PERSONALITY)}
    for source in sources:
        names.add(fold(source.name))
        for name, text in umbrals.unsettled(source, umbrals.SETTLED_IN_TESTS):
            yield Step(f"{source.name}, {name}: {text}", "Umbral", prompt=True)
    for hitch in (one for one in gnarls.in_play(sheet.character) if one.triggered):
        for facet, text in gnarls.effects(hitch).items():
            if facet in (Facet.HERESY, Facet.VIRTUE):
                yield Step(f"{hitch.name}, {facet.lore.gnarl.name}: {text}", "Gnarl", prompt=True)
    for wound in (wound for wound in sheet.own_wounds if wound.level >= WoundLevel.MAIMING):
        if wound.state in _OPEN and not (wound.kind or wound.trauma):
            ache = "Flesh Wound" if wound.state is WoundState.FESTERING else "Distract"
            text = f"If this is an Action, {wound} {wound.state} brings an Unsoakable {ache}."
            yield Step(text, wound.state.value, prompt=True)
        elif wound.state is WoundState.STABILISED and fold(wound.struck) in names:
            text = f"If this uses what {wound} affects, it brings {wound.pips} Stress."
            yield Step(text, "Stabilised", prompt=True)
