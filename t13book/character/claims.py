"""The bonuses and penalties that the story decides, and what claiming one costs."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from t13book.character import ledger, limited, stress, umbrals
from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.character.change import Change
from t13book.character.condition import Wound
from t13book.character.geometry import SHAPES
from t13book.character.hexagrams import Hexagram
from t13book.character.kinds import Span
from t13book.character.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.core.names import fold
from t13book.core.steps import Step
from t13book.rules.boons import reduce_whole
from t13book.rules.dice import Dice, dice_of
from t13book.rules.facets import Facet
from t13book.rules.testing import Modifier
from t13book.rules.wounds import WoundLevel, WoundState

UNCHANGING, LUCK_GIFT = "Unchanging Edge", "Luck Gift"
# The Levels that Luck gives, by the face of its d6.
LUCK_LEVELS = (-2, -1, -1, 1, 1, 2)
_ONCE = re.compile(f"once a ({'|'.join(Span)})")
# When each Core gives its Levels, what that is until it has been chosen, and how many.
_CORES = {
    Facet.BURDEN: ("with {}", "the named Descendant", 1),
    Facet.JEER: ("someone laughs", "", 1),
    Facet.NATURE: ("in {}", "the chosen environment", 1),
    Facet.PHOENIX: ("with or on {}", "the chosen Incarna", 1),
    Facet.TRIAL: ("{}", "the special move", 2),
}
# The Unchanging Edges that give their own figure for cards, as a rung of the Incarna's Boon.
_PIPS = {40: "score", 46: "boon"}


@dataclass(frozen=True)
class Situation:
    """A bonus or penalty that applies only when the story says so.

    Attributes:
        die: It is added to the roll.
        chi: What claiming it costs, as are `stress` and `wound`.
        span: It can be claimed once in each, and is used up under `key` or else its name.
        automatic: The sheet shows that it applies, so nobody need claim it.
        pips: What its Score is worth where cards are played, if not that Score Reduced.
        relieves: Claiming it Relieves all of the character's Stress.
    """

    when: str
    modifier: Modifier
    die: Dice | None = None
    chi: int = 0
    span: Span | None = None
    key: str = ""
    automatic: bool = False
    pips: int | None = None
    stress: int = 0
    wound: WoundLevel | None = None
    relieves: bool = False

    @property
    def name(self) -> str:
        return self.modifier.name

    def in_pips(self) -> Modifier:
        """Return its modifier as it is where cards are played."""
        found = replace(in_pips(self.modifier), die=self.die or self.modifier.die)
        return found if self.pips is None else replace(found, score=self.pips)

    def used_up(self, sheet: Sheet) -> str:
        """Say that it has been used already, or return nothing if it has not."""
        return limited.why_not(sheet, self.key or self.name) if self.span else ""


def in_pips(modifier: Modifier) -> Modifier:
    """Reduce a modifier's Score to Pips."""
    pips = reduce_whole(abs(modifier.score))
    return replace(modifier, score=pips if modifier.score > 0 else -pips)


def span_of(when: str) -> Span | None:
    """Read the limit from words such as "a barrier, once a Stage"."""
    return Span(found[1]) if (found := _ONCE.search(when)) else None


def claim(sheet: Sheet, situation: Situation) -> Change:
    """Pay whatever a claim costs, and use it up if it is limited."""
    one, steps = situation, list[Step]()

    def take(change: Change) -> Sheet:
        steps.extend(change.steps)
        return change.sheet

    if one.span:
        sheet = take(limited.use(sheet, one.key or one.name, one.span))
    if one.chi:
        sheet = take(ledger.spend(sheet, one.chi, Reason.EFFECT.of(one.name)))
    if one.relieves and stress.total(sheet):
        sheet = take(stress.relieve(sheet, stress.EVERYTHING))
    if one.stress:
        sheet = take(stress.gain(sheet, one.stress))
    if one.wound:
        sheet = take(wounded(sheet, one.wound, one.name, one.modifier.rule))
    return Change(sheet, tuple(steps))


def wounded(sheet: Sheet, level: WoundLevel, cause: str, rule: str) -> Change:
    """Take an Unsoakable Wound, with the least Pips for its level.

    A Maiming or worse is left Fresh, for the end of the Round to apply.
    """
    grave = level >= WoundLevel.MAIMING
    state = WoundState.FRESH if grave else WoundState.UNTREATED
    wound = Wound.of(level=level, pips=level.base_pips, state=state)
    after = sheet.showing(sheet.character.but(wounds=(*sheet.wounds, wound)))
    text = f"{cause} costs {sheet.name} an Unsoakable {wound}."
    return Change(after, (Step(text + " End the Round to apply it." * grave, rule, prompt=grave),))


def situations(sheet: Sheet, sources: Iterable[AnnexSheet]) -> dict[str, Situation]:
    """Return, by name, the bonuses that a player may claim for a roll of these sources."""
    offers = every(sheet, sources)
    return {one.name: one for one in offers if one.chi <= sheet.chi and not one.used_up(sheet)}


def every(sheet: Sheet, sources: Iterable[AnnexSheet]) -> Iterator[Situation]:
    """Yield each claim that a character has for these sources, whether or not it is available."""
    used = list(sources)
    for source in used:
        yield from _of_source(sheet, source)
    yield from _of_cores(sheet, used)
    yield from _of_resolved(sheet)
    yield from _of_gifts(sheet)
    for gram in (gram for gram in sheet.unchanging_edges if gram.reading.bonus):
        edge = unchanging(sheet, gram.number, gram.reading.bonus, gram.reading.claimed)
        yield replace(edge, pips=rung(sheet, _PIPS[gram.number])) if gram.number in _PIPS else edge
    if exposed := sheet.block.hindrance.exposed:
        yield Situation("hiding", Modifier("Exposed", "Gnarl", -exposed))


def _offer(name: str, rule: str, when: str, score: int = 0, levels: int = 0) -> Situation:
    return Situation(when, Modifier(name, rule, score, levels), span=span_of(when))


def _of_source(sheet: Sheet, source: AnnexSheet) -> Iterator[Situation]:
    if source.has(Facet.GOSSAMER):
        yield _offer("Entangling", "Nimbed", "using the terrain", source.gift(Facet.GOSSAMER))
    if source.has(Facet.DOMINION):
        yield _offer("Influence", "Nimbed", "against several targets", levels=1)
    if source.has(Facet.ENIGMA):
        yield _offer("Hidden", "Nimbed", "unseen", levels=1)
    if source.has(Facet.JEER):
        die = dice_of(source.gift_boon(Facet.JEER))[0]
        yield Situation("it is funny", Modifier("Witty", "Nimbed"), die)
    if source.has(Facet.FURY, GLOW):
        score = source.gift_boon(Facet.FURY) + stress.total(sheet)
        storm = _offer("Storm", "Glow", "once a Story", score)
        yield replace(storm, key=f"the Storm Glow of {source.name}", relieves=True)
    if source.holder and source.edge("Effective") == EDGE:
        effective = _offer("Effective", "Edge", "once a Scene", levels=1)
        yield replace(effective, key=f"the Effective Edge of {source.holder.name}")
    fuels = umbrals.numbered(source, Facet.PHOENIX)
    for when, one in umbrals.conditions(source):
        starved = umbrals.score(source, Facet.PHOENIX) if one.name in fuels else 0
        yield Situation(when + f", {starved} Stress" * bool(starved), one, stress=starved)


def _of_cores(sheet: Sheet, used: list[AnnexSheet]) -> Iterator[Situation]:
    for facet in (facet for facet in _CORES if facet in sheet.cores):
        when, unchosen, levels = _CORES[facet]
        chosen = sheet.chosen(facet)
        offer = Situation(
            when.format(chosen or unchosen), Modifier(facet.lore.core.name, "Core", levels=levels)
        )
        if facet is not Facet.BURDEN or fold(chosen) not in map(fold, sheet.sources):
            yield offer
        elif any(fold(chosen) == fold(x.name) for one in used for x in (one, one.holder) if x):
            yield replace(offer, automatic=True)
    if Facet.INERTIA in sheet.cores:
        yield Situation("routine work in an Ordeal, 1 Chi", Modifier("Worker", "Core", 0, 2), chi=1)


def _of_resolved(sheet: Sheet) -> Iterator[Situation]:
    for facet in sheet.resolved_edges:
        effect = facet.lore.resolved
        if (when := effect.text.removeprefix("+1 Success Level ")) == effect.text:
            continue
        offer = _offer(effect.name, "Edge", when.rstrip("."), levels=1)
        if facet is not Facet.ORTHODOX:
            yield offer
        elif not any(wound.mental and wound.acts_as for wound in sheet.own_wounds):
            yield replace(offer, automatic=True)


def _of_gifts(sheet: Sheet) -> Iterator[Situation]:
    geometry = sheet.geometry
    for number, chi in {geometry.soul: 1, geometry.number: 0}.items():
        name, _, when = SHAPES[number].gift.rstrip(")").partition(" (")
        gift, wound = Modifier(f"{name} Gift", "Geometry", levels=1), None
        if name == "Resolve":
            gift, when, wound = replace(gift, levels=2), "for a Flesh Wound", WoundLevel.FLESH
        elif name == "Luck":
            gift, when = replace(gift, levels=0, die=Dice(1, 6), by_face=LUCK_LEVELS), ""
        elif name == "Communication":
            when = ""
        when = ", ".join(filter(None, [when, "1 Chi" * chi])) or "where it applies"
        yield Situation(when, gift, chi=chi, wound=wound)


def rung(sheet: Sheet, name: str) -> int:
    """Return "draw", "score", "boon" or "value" of the Incarna's Boon. "1" is 1."""
    boon = sheet.facet(sheet.character.incarna)
    return int(
        {"1": 1, "draw": boon.draw, "score": boon.score, "value": boon.value}.get(name, boon)
    )


def edge_name(sheet: Sheet, hexagram: int) -> str:
    """Name the claim of an Unchanging Edge. Only a Philosopher's second needs telling apart."""
    gram = Hexagram(hexagram)
    return UNCHANGING if gram == sheet.unchanging else f"{UNCHANGING} of {gram.reading.name}"


def unchanging(sheet: Sheet, hexagram: int, bonus: str, when: str) -> Situation:
    """Make the claim of an Unchanging Edge whose `bonus` is "die", or like "draw Levels"."""
    (size, _, unit), name = bonus.partition(" "), edge_name(sheet, hexagram)
    if size == "die":
        return replace(_offer(name, "I-Ching", when), die=sheet.personality.die)
    amount = rung(sheet, size)
    return _offer(name, "I-Ching", when, *((amount, 0) if unit == "Score" else (0, amount)))
