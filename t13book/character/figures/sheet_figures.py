"""A character's figures, each derived on demand and each with its working."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from t13book.character.figures import alternates, capacities, gnarls, tarot
from t13book.character.figures.annexes import AnnexSheet, cripples
from t13book.character.figures.carried import carried
from t13book.character.figures.descendants import DescendantSheet
from t13book.character.figures.felt_wounds import felt
from t13book.character.figures.frames import Annexes
from t13book.character.figures.geometry import Geometry, geometry
from t13book.character.figures.iching import IChing, extra_iching, iching
from t13book.character.figures.kept import waiting
from t13book.character.figures.lite import stacks
from t13book.character.figures.personality import personality, rung
from t13book.character.figures.statblock import Statblock
from t13book.character.model import figure_hooks
from t13book.character.model.character import Alternate, Annex, Character, Proficiency
from t13book.character.model.condition import PERSONALITY, Wound, trauma_codes
from t13book.character.model.held import (
    CORES,
    GIFTS,
    INCARNAS,
    MONSTERS,
    PERSONAS,
    POWERS,
    RESOLVED_EDGES,
    STYLES,
    TRAUMAS,
    UNCHANGING_EDGES,
    Core,
    Gift,
    Held,
    HeldStyle,
    Trauma,
)
from t13book.character.model.hexagrams import Hexagram
from t13book.character.model.kinds import (
    MODEL_TIERS,
    CharacterModel,
    CharacterType,
    HitchTier,
    Resolution,
    Tao,
    Tier,
)
from t13book.character.model.laid_cards import LaidCard, Lying
from t13book.character.model.shapes import EXTRA_KINDS, AnnexType
from t13book.character.model.styles import Style
from t13book.core.errors import T13Error
from t13book.core.hooks import Holdings, Mark
from t13book.core.names import fold, look_up
from t13book.core.steps import Figure
from t13book.rules.boons import Boon, reduce
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.house import DEFAULT_RULES, HouseRules
from t13book.rules.wounds import Defence, WoundLevel

if TYPE_CHECKING:
    pass

# What a bare Facet can do in defence, with no Annex or Descendant.
_BARE_DEFENCES = {Facet.ZEAL: (Defence.DODGE,), Facet.ROOK: (Defence.BLOCK, Defence.SOAK)}
_NEECHIE_CHI = 13


@cache
def _bare_annex(facet: Facet) -> Annex:
    fields = {"name": facet.value, "channel": facet.value, "type": AnnexType.FACET}
    return Annex().but(**fields, defences=_BARE_DEFENCES.get(facet, ()))


@dataclass(frozen=True)
class SheetFigures:
    """The part of a `Sheet` that the creation rules read. `Sheet` adds what they find."""

    character: Character
    rules: HouseRules = DEFAULT_RULES
    files: dict[Path, bytes] = field(default_factory=dict, compare=False, repr=False)

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        # The figures that have been worked out hold effects' handlers, which cannot be pickled.
        return type(self), (self.character, self.rules, self.files)

    def showing(self, character: Character) -> Self:
        """Return the sheet of a later state of this character."""
        later = type(self)(character, self.rules, self.files)
        vars(later).update(carried(vars(self), character))
        return later

    @property
    def name(self) -> str:
        return self.character.name

    @property
    def chi(self) -> int:
        return self.character.chi

    @property
    def wounds(self) -> tuple[Wound, ...]:
        """Every Wound, those on Descendants included."""
        return self.character.wounds

    @cached_property
    def block(self) -> Statblock:
        return Statblock(self.character, self.rules)

    @property
    def unlent(self) -> Self:
        """The sheet without Nimbeds that are only lent, which raise no limit and no price."""
        return self._unlent if self.character.enhanced else self

    @cached_property
    def _unlent(self) -> Self:
        return self.showing(self.character.but(enhanced=()))

    @cached_property
    def without_hand(self) -> Self:
        """The sheet as others see it, if no card lies face down."""
        return self.showing(self.character.but(hand=()))

    @cached_property
    def face_down_cards(self) -> list[LaidCard]:
        return [laid for laid in self.character.tarot if laid.lying is Lying.FACE_DOWN]

    @cached_property
    def tarot_reserves(self) -> list[tuple[tarot.Dealt, tarot.Purpose]]:
        """Each Wyrd Tarot card that opens a Reserve, with what the Reserve is for."""
        return list(tarot.reserves(self.character, self.rules))

    def facet(self, name: str) -> Boon:
        """Return a Facet's effective Boon.

        >>> import t13book as t13
        >>> t13.sample("Mara Quill").facet("Key")
        16
        """
        return self.block.boon(Facet.parse(name))

    @cached_property
    def type(self) -> CharacterType:
        """The type in force: a Size Annex makes a Kaiju, and a Woe turns a Grunt into a Goblin."""
        if self.character.size and self.character.type is not CharacterType.INCREATED:
            return CharacterType.KAIJU
        tiers = (self.block.tier(hitch) for hitch in self.character.hitches if not hitch.resolved)
        return self.character.type.with_a_woe if HitchTier.WOE in tiers else self.character.type

    @property
    def tier(self) -> Tier:
        return MODEL_TIERS.get(self.character.model) or self.type.tier

    @property
    def kind(self) -> str:
        """What the table would call this character: a Grunt, a Vex, a Lite."""
        if self.character.model is CharacterModel.EXTRA:
            return f"{EXTRA_KINDS.get(self.personality.type, '')} Extra".strip()
        return str(self.type if self.character.model.typed else self.character.model)

    @property
    def heroic(self) -> bool:
        """Whether the character can spend Chi on Wounds, as Heroes and those above them can."""
        return self.tier.max_chi in ("Value", "Super-Value")

    @cached_property
    def personality(self) -> AnnexSheet:
        return personality(self.block)

    @cached_property
    def size_annex(self) -> AnnexSheet | None:
        size = self.character.size
        annex = Annex().but(name="Size", type=AnnexType.SIZE, boon=size)
        return AnnexSheet(self.block, annex) if size else None

    @property
    def size(self) -> int:
        return self.character.size or 1

    @cached_property
    def annexes(self) -> Annexes:
        own = (AnnexSheet(self.block, annex) for annex in self.character.annexes)
        return Annexes((*stacks(self.block), *own))

    @cached_property
    def descendants(self) -> tuple[DescendantSheet, ...]:
        return tuple(
            DescendantSheet(self.block, descendant) for descendant in self.character.descendants
        )

    @cached_property
    def sources(self) -> dict[str, AnnexSheet]:
        """Everything with a die of its own, by name, other than the bare Facets."""
        owned = (
            annex for descendant in self.descendants for annex in (descendant, *descendant.lesser)
        )
        found: dict[str, AnnexSheet] = {}
        for source in (self.personality, *self.annexes, *owned, *filter(None, [self.size_annex])):
            found.setdefault(source.name, source)
        return found

    @cached_property
    def by_fold(self) -> dict[str, AnnexSheet]:
        """The `sources` by their folded names. Where two fold alike, the first has the name."""
        return {fold(name): source for name, source in reversed(self.sources.items())}

    @cached_property
    def defences(self) -> dict[Defence, list[AnnexSheet]]:
        """What can make each defence: Descendants, then Annexes, then any bare Facet."""
        able = sorted(self.sources.values(), key=lambda source: not source.holder)
        if self.character.model is not CharacterModel.EXTRA:
            able += map(self.bare, _BARE_DEFENCES)
        found: dict[Defence, list[AnnexSheet]] = {}
        for source in able:
            for kind in dict.fromkeys(source.defences):
                found.setdefault(kind, []).append(source)
        return found

    def bare(self, facet: Facet) -> AnnexSheet:
        """Return a Facet as something that can act by itself."""
        if facet not in self._bare:
            boon = Boon(self.block.effective(facet), ())
            self._bare[facet] = AnnexSheet(self.block, _bare_annex(facet), given=boon)
        return self._bare[facet]

    @cached_property
    def _bare(self) -> dict[Facet, AnnexSheet]:
        return {}

    def annex(self, name: str) -> AnnexSheet:
        """Find an Annex, a Descendant or a bare Facet by name.

        >>> import t13book as t13
        >>> t13.sample("Mara Quill").annex("stiletto")
        <Stiletto: Skill, Boon 23>
        """
        if name in self.sources:
            return self.sources[name]
        if facet := Facet.called(str(name)):
            return self.by_fold.get(fold(facet)) or self.bare(facet)
        return look_up(name, self.sources, f"Annex or Descendant of {self.name}")

    def on_descendant(self, wound: Wound) -> bool:
        if not wound.struck:
            return False
        owned = (source.name for source in self.sources.values() if source.holder)
        return fold(wound.struck) in map(fold, owned)

    @cached_property
    def own_wounds(self) -> tuple[Wound, ...]:
        return tuple(wound for wound in self.wounds if not self.on_descendant(wound))

    @property
    def _felt(self) -> tuple[Wound, ...]:
        return felt(self.character, self.rules)

    @cached_property
    def unconscious(self) -> bool:
        if self.character.death:
            return True
        deadly = (w for w in self._felt if w.level >= WoundLevel.MORTAL and not w.struck)
        return bool(self.wounds) and (self.personality.crippled or any(map(cripples, deadly)))

    @cached_property
    def max_chi(self) -> Figure:
        what = f"The most Chi that this {self.kind} can hold"
        return rung(self.unlent.personality, self.tier.max_chi, what, "Chi", _NEECHIE_CHI)

    @cached_property
    def chi_gain(self) -> Figure:
        return rung(self._earner, self.tier.chi_gain, f"A {self.kind}'s Chi Gain", "Chi Gain")

    @cached_property
    def tao_gain(self) -> Figure:
        return rung(self._earner, self.tier.tao_gain, f"A {self.kind}'s Tao Gain", "Chi Gain")

    @property
    def _earner(self) -> AnnexSheet:
        return self.unlent.size_annex or self.unlent.personality

    @cached_property
    def max_yang(self) -> Figure:
        return capacities.tao(self.unlent.personality, Tao.YANG)

    @cached_property
    def max_yin(self) -> Figure:
        return capacities.tao(self.unlent.personality, Tao.YIN)

    def sway(self, facet: Facet) -> int:
        """Return the Sway that a Facet holds. A store is full until the file says otherwise."""
        return self.character.sway.get(facet, self.block.effective(facet))

    @cached_property
    def max_twists(self) -> Figure:
        return capacities.twists(self.character, self.held)

    @cached_property
    def pool_limit(self) -> Figure:
        return capacities.pool(self.block)

    @property
    def psych_cards(self) -> float:
        """The cards drawn and played against a Psych attack: Hitches Reduced, from ½ to 4."""
        return min(max(reduce(len(self.character.hitches)), 0.5), 4)

    def _with_resolved(self, chosen: tuple[Facet, ...], kind: Resolution) -> tuple[Facet, ...]:
        return (*chosen, *(h.facet for h in self.character.hitches if h.resolved is kind))

    @property
    def personas(self) -> tuple[Facet, ...]:
        """Every Persona that earns Chi, with any that a Core has chosen last."""
        own = self._with_resolved(alternates.merged(self.character, "persona"), Resolution.PERSONA)
        choosers = self.cores_with(figure_hooks.second_persona)
        seconds = (self.chosen_facet(core, "persona") for core in choosers)
        return (*own, *(second for second in seconds if second and second not in own))

    @property
    def cores(self) -> tuple[Facet, ...]:
        return self._with_resolved(alternates.merged(self.character, "core"), Resolution.CORE)

    def cores_with(self, mark: Mark) -> list[Facet]:
        return [core for core in dict.fromkeys(self.cores) if mark.has(CORES[core])]

    def chosen(self, core: Facet) -> str:
        """Return what a Core has chosen, such as a Wielder's Descendant, if the Core is held."""
        return (
            alternates.choices(self.character).get(core, "").strip() if core in self.cores else ""
        )

    def chosen_facet(self, core: Facet, column: str) -> Facet | None:
        """Return the Facet that a Core has chosen, by its own name or its name in a column."""
        try:
            typed = self.chosen(core)
            return Facet.named(typed, column) if typed else None
        except T13Error:
            return None

    @property
    def resolved_edges(self) -> tuple[Facet, ...]:
        return self._with_resolved((), Resolution.EDGE)

    @cached_property
    def maimings(self) -> tuple[Wound, ...]:
        """The Wounds that each take one of the Personality's Proficiency slots."""
        mind = (w for w in self._felt if w.struck in ("", PERSONALITY) and w.slot)
        return tuple(wound for wound in mind if wound.acts_as is WoundLevel.MAIMING)

    @cached_property
    def proficiencies(self) -> tuple[Proficiency, ...]:
        """The Proficiencies that can be used now, with any that other selves pool.

        A Blockage takes the character's own, last listed first.
        """
        lost = {fold(wound.slot) for wound in self.maimings}
        left = tuple(
            proficiency
            for proficiency in self.character.proficiencies
            if fold(proficiency.name) not in lost
        )
        free = left[: max(len(left) - self.block.hindrance.blocked, 0)]
        return (*free, *alternates.pooled_proficiencies(self.character))

    @cached_property
    def proficiency_slots(self) -> Figure:
        return capacities.proficiencies(self.unlent.personality, self.held, len(self.maimings))

    @property
    def incarna_slots(self) -> int:
        """Those of the Proficiency slots that only the Incarna's Facet may fill."""
        return sum(figure_hooks.incarna_slots.each(self))

    @property
    def proficiency_die(self) -> Dice:
        """The die for Proficiencies: set by age, and shrunk by the worst Maimings of the mind."""
        shaken = (
            wound.trauma or (wound.emotion and wound.emotion.extreme and not wound.kind)
            for wound in self._felt
            if wound.acts_as is WoundLevel.MAIMING
        )
        return self.character.age.proficiency_die.resized(-sum(map(bool, shaken)))

    def alternate(self, alternate: Alternate) -> Self:
        """Return the sheet of one of the character's other selves."""
        return type(self)(alternates.as_character(self, alternate), self.rules)

    @cached_property
    def geometry(self) -> Geometry:
        return geometry(self.character, self.rules)

    @property
    def has_iching(self) -> bool:
        """A Vex and a Chorus have none."""
        return self.personality.type not in (AnnexType.SKILL, AnnexType.TALENT)

    @cached_property
    def iching(self) -> IChing:
        return iching(self.block)

    @property
    def has_extra_iching(self) -> bool:
        return bool(self.cores_with(figure_hooks.extra_iching))

    @cached_property
    def readings(self) -> dict[str, IChing]:
        """Each I-Ching in force: the character's own, then a Philosopher's extra one."""
        extra = extra_iching(self.character) if self.has_extra_iching else None
        return ({"": self.iching} if self.has_iching else {}) | ({"Extra": extra} if extra else {})

    @property
    def hexagrams(self) -> dict[str, Hexagram]:
        """The Present, the Future and any that a Philosopher has chosen."""
        character, found = self.character, {}
        if self.has_iching:
            found = {"Present": self.iching.present, "Future": self.iching.future}
        chosen = {"Extra": character.extra_hexagram, "Extra Future": character.extra_future}
        extra = chosen if self.has_extra_iching and character.extra_hexagram else {}
        return found | {name: Hexagram(number) for name, number in extra.items() if number}

    @cached_property
    def unchanging_edges(self) -> tuple[Hexagram, ...]:
        """The hexagrams whose Unchanging Edges the character has, as none of their lines change."""
        still = (
            reading.present
            for reading in self.readings.values()
            if reading.present == reading.future
        )
        return tuple(dict.fromkeys(still))

    @property
    def unchanging(self) -> Hexagram | None:
        """The first of `unchanging_edges`. Only a Philosopher can have a second."""
        return next(iter(self.unchanging_edges), None)

    def unchanging_is(self, number: int) -> bool:
        return Hexagram(number) in self.unchanging_edges

    @cached_property
    def held(self) -> Holdings:
        """Every effect that the character has, other than those of their Annexes."""
        return Holdings(self._held())

    @cached_property
    def styles(self) -> tuple[Style, ...]:
        """The Styles that the character's Proficiencies open."""
        known = (known for known in self.character.proficiencies if known.style)
        return tuple(dict.fromkeys(Style.of(proficiency.facet) for proficiency in known))

    def held_style(self, facet: Facet) -> HeldStyle:
        """Return a Facet's Style with the character's Sub-Styles, if they have any."""
        own = (known for known in self.character.proficiencies if known.facet is facet)
        names = tuple(fold(known.name) for known in own if known.style)
        return HeldStyle(STYLES[facet], self.block.effective(facet), sub_styles=names)

    @cached_property
    def _own(self) -> tuple[Held, ...]:
        """The effects that no Wound or card brings."""
        return tuple(self._lasting())

    def _lasting(self) -> Iterator[Held]:
        boon_of, incarna = self.block.effective, self.character.incarna
        for facet in dict.fromkeys(self.personas):
            yield Held(PERSONAS[facet], boon_of(facet))
        for facet in dict.fromkeys(self.cores):
            yield Core(CORES[facet], boon_of(facet), chosen=self.chosen(facet))
        for facet, count in Counter(self.resolved_edges).items():
            yield Held(RESOLVED_EDGES[facet], boon_of(facet), count)
        if incarna in INCARNAS.effects:
            yield Held(INCARNAS[incarna], boon_of(incarna))
        for gram in self.unchanging_edges:
            yield Held(UNCHANGING_EDGES[gram.number], boon_of(incarna))
        yield Gift(GIFTS[self.geometry.number], 0)
        if self.geometry.soul != self.geometry.number:
            yield Gift(GIFTS[self.geometry.soul], 0, chi=1)
        yield from (self.held_style(style.facet) for style in self.styles if style.facet)
        yield from (Held(MONSTERS[facet], boon_of(facet)) for facet in sorted(self.block.monsters))
        if self.heroic:
            yield Held(POWERS["boost"], 0)
        if self.character.form:
            yield Held(POWERS["form"], self.character.form.face)
        yield from gnarls.every_knot(self.character, self.rules.potency)

    def _held(self) -> Iterator[Held]:
        yield from self._own
        for code in sorted(trauma_codes(self.wounds)):
            yield Trauma(TRAUMAS[code], 0)
        yield from tarot.working(self.character, self.rules)
        yield from waiting(self.character)
