"""What a character's Annexes and Wounds add to a Test, or take from it."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from t13book.character import stress, umbrals
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.character.change import Change
from t13book.character.condition import PERSONALITY, Wound
from t13book.character.geometry import SHAPES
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

LUCK_GIFT, RESOLVE_GIFT = "Luck Gift", "Resolve Gift"
# The Levels that Luck gives, by the face of its d6.
LUCK_LEVELS = (-2, -1, -1, 1, 1, 2)
_GIFTS = {"Resolve": (2, "for a Flesh Wound"), "Luck": (0, "a d6 gives −2 to +2, not in the odds")}
_OPEN = (WoundState.UNTREATED, WoundState.REOPENED, WoundState.FESTERING)


def fire(sheet: Sheet, facet: Facet | None) -> int:
    """Return the Score that the Unchanging Edge of Fire adds to a Facet's Tests and attacks."""
    lit = facet in (Facet.KEY, Facet.AWE, Facet.PHOENIX) and sheet.unchanging_is(FIRE)
    return sheet.block.score(sheet.character.incarna) if lit else 0


def standing(sheet: Sheet, source: AnnexSheet) -> Iterator[Modifier]:
    """Yield the bonuses that a source brings to every roll."""
    if source.type is AnnexType.SKILL and not source.holder and Facet.CRAFT in sheet.cores:
        yield Modifier("A Crafter rolling a Skill", "Core", sheet.block.score(Facet.CRAFT))
    if potent := source.gift(Facet.ZEAL, EDGE):
        yield Modifier(f"{source.name} is Potent", "Edge", potent)
    if score := fire(sheet, source.channel):
        yield Modifier("The Unchanging Edge of Fire", "I-Ching", score)
    edges, glows = _edges(source)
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
    yield from standing_levels(source)


def suppression(sheet: Sheet) -> Iterator[Modifier]:
    """Yield the Suppression Gnarls of every Hitch that is triggered now, as one."""
    if most := sheet.block.hindrance.suppressed:
        yield Modifier("Suppression", "Gnarl", cancels=most)


def standing_levels(source: AnnexSheet) -> Iterator[Modifier]:
    """Yield the Success Levels that a source brings to every kind of Test."""
    if source.edge("Effective") == GLOW:
        yield Modifier(f"{source.name} is Effective", "Glow", levels=1)
    for facet, reach in source.gifts.items():
        if reach > GLOW:
            yield Modifier(f"Further {facet} Nimbeds", "Nimbed", levels=reach - GLOW)


def _edges(source: AnnexSheet) -> tuple[int, int]:
    """Count a Descendant's Edges and Glows. A Glow is an Edge that has grown."""
    if not source.holder:
        return 0, 0
    return len({*source.holder.edges, *source.holder.glows}), len(source.holder.glows)


@dataclass(frozen=True)
class Situation:
    """A bonus or penalty that applies only when the story says so. Claiming it costs `chi`."""

    when: str
    modifier: Modifier
    die: Dice | None = None
    chi: int = 0


def situations(sheet: Sheet, sources: Iterable[AnnexSheet]) -> dict[str, Situation]:
    """Return, by name, the bonuses that a player may claim for a roll of these sources."""
    found: dict[str, Situation] = {}

    def offer(name: str, rule: str, when: str, score: int = 0, levels: int = 0) -> None:
        found[name] = Situation(when, Modifier(name, rule, score, levels))

    for source in sources:
        if source.has(Facet.GOSSAMER):
            offer("Entangling", "Nimbed", "using the terrain", source.gift(Facet.GOSSAMER))
        if source.has(Facet.DOMINION):
            offer("Influence", "Nimbed", "against several targets", levels=1)
        if source.has(Facet.ENIGMA):
            offer("Hidden", "Nimbed", "unseen", levels=1)
        if source.has(Facet.JEER):
            witty = Modifier("Witty", "Nimbed")
            found["Witty"] = Situation("it is funny", witty, sheet.bare(Facet.JEER).die)
        if source.has(Facet.FURY, GLOW):
            storm = sheet.block.effective(Facet.FURY) + stress.total(sheet)
            offer("Storm", "Glow", "once a Story", storm)
        if source.edge("Effective") == EDGE:
            offer("Effective", "Edge", "once a Scene", levels=1)
        found |= {one.name: Situation(when, one) for when, one in umbrals.conditions(source)}
    for facet, when, levels in (
        (Facet.BURDEN, "with the named Descendant", 1),
        (Facet.JEER, "someone laughs", 1),
        (Facet.NATURE, "in the chosen environment", 1),
        (Facet.PHOENIX, "with or on the chosen Incarna", 1),
        (Facet.TRIAL, "the special move", 2),
    ):
        if facet in sheet.cores:
            offer(facet.lore.core.name, "Core", when, levels=levels)
    for effect in (facet.lore.resolved for facet in sheet.resolved_edges):
        if (when := effect.text.removeprefix("+1 Success Level ")) != effect.text:
            offer(effect.name, "Edge", when.rstrip("."), levels=1)
    return found | {one.modifier.name: one for one in _personal(sheet) if one.chi <= sheet.chi}


def _personal(sheet: Sheet) -> Iterator[Situation]:
    """Yield what comes of a character's Gifts, Core, hexagram and Gnarls, whatever is rolled."""
    geometry = sheet.geometry
    for number, chi in {geometry.soul: 1, geometry.number: 0}.items():
        name, _, when = SHAPES[number].gift.rstrip(")").partition(" (")
        levels, when = _GIFTS.get(name, (1, when))
        when = ", ".join(filter(None, [when, "1 Chi" * chi])) or "where it applies"
        yield Situation(when, Modifier(f"{name} Gift", "Geometry", levels=levels), chi=chi)
    if Facet.INERTIA in sheet.cores:
        yield Situation("routine work in an Ordeal, 1 Chi", Modifier("Worker", "Core", 0, 2), chi=1)
    if sheet.unchanging and (reading := sheet.unchanging.reading).bonus:
        plain = Modifier("Unchanging Edge", "I-Ching")
        rung, _, unit = reading.bonus.partition(" ")
        if rung == "die":
            yield Situation(reading.claimed, plain, sheet.personality.die)
        else:
            boon = sheet.facet(sheet.character.incarna)
            rungs = {"1": 1, "draw": boon.draw, "score": boon.score, "value": boon.value}
            amount = int(rungs.get(rung, boon))
            score, levels = (amount, 0) if unit == "Score" else (0, amount)
            yield Situation(reading.claimed, replace(plain, score=score, levels=levels))
    if exposed := sheet.block.hindrance.exposed:
        yield Situation("hiding", Modifier("Exposed", "Gnarl", -exposed))


def resolve_wound(sheet: Sheet) -> Change:
    """Take the Flesh Wound that the Resolve Gift costs. It bites on the next Test."""
    wound = Wound.of(level=WoundLevel.FLESH, pips=WoundLevel.FLESH.base_pips)
    after = sheet.showing(sheet.character.but(wounds=(*sheet.wounds, wound)))
    return Change(after, (Step(f"The Resolve Gift costs {sheet.name} a Flesh Wound.", "Geometry"),))


def suit_bonus(sheet: Sheet, source: AnnexSheet) -> dict[Suit | None, int]:
    """Return the Pips that Nimbeds, and a Crafter Core, add to the cards of each suit."""
    return {card.suit: source.pip_bonus(card) + crafted(sheet, card) for card in PACK}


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
    """Yield what the Referee must judge: Umbrals and old Wounds."""
    names = {"", fold(PERSONALITY)}
    for source in sources:
        names.add(fold(source.name))
        for name, text in umbrals.unsettled(source):
            yield Step(f"{source.name}, {name}: {text}", "Umbral", prompt=True)
    for wound in (wound for wound in sheet.own_wounds if wound.level >= WoundLevel.MAIMING):
        if wound.state in _OPEN and not (wound.kind or wound.trauma):
            ache = "Flesh Wound" if wound.state is WoundState.FESTERING else "Distract"
            text = f"If this is an Action, {wound} {wound.state} brings an Unsoakable {ache}."
            yield Step(text, wound.state.value, prompt=True)
        elif wound.state is WoundState.STABILISED and fold(wound.struck) in names:
            text = f"If this uses what {wound} affects, it brings {wound.pips} Stress."
            yield Step(text, "Stabilised", prompt=True)
