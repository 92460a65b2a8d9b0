"""A character's 24 Facet Boons."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Self

from t13book.character.figures import tarot
from t13book.character.figures.felt_wounds import felt
from t13book.character.figures.gnarls import UNHINDERED, Hindrance, hindrance
from t13book.character.model.character import Character, Hitch, Maker
from t13book.character.model.condition import Wound
from t13book.character.model.kinds import (
    ArchetypeLevel,
    CharacterModel,
    CharacterType,
    HitchTier,
    Resolution,
    Stat,
)
from t13book.character.model.shapes import AnnexType
from t13book.core.hooks import Holdings
from t13book.core.names import fold
from t13book.core.records import changed
from t13book.core.steps import Figure, Step
from t13book.core.words import number, signed
from t13book.rules.boons import LARGEST_BOON, Boon, reduce, reduce_whole, value
from t13book.rules.dice import Dice, common_die, dice_of
from t13book.rules.facets import AVERAGE_BOON, PAIR_TOTAL, Facet
from t13book.rules.house import HouseRules, MonsterFacets
from t13book.rules.monster_strength import monster_strength

_INITIALS = {
    Stat.STRENGTH: "GTFM",
    Stat.DEXTERITY: "ZCRY",
    Stat.STAMINA: "PBIN",
    Stat.INTELLIGENCE: "KDOQ",
    Stat.WISDOM: "AEVW",
    Stat.CHARISMA: "LSJH",
}
_THIRDS = {Stat.PHYSICAL: "GBPMTRCN", Stat.MENTAL: "KEHODYLW", Stat.SPIRITUAL: "AJFQVSIZ"}
GROUPINGS = {
    "One Stat": (Stat.ALL,),
    "Yin and Yang": (Stat.YIN, Stat.YANG),
    "Three Stats": tuple(_THIRDS),
    "The four suits": (Stat.DIAMONDS, Stat.HEARTS, Stat.CLUBS, Stat.SPADES),
    "Six Stats": tuple(_INITIALS),
}


def _stats_of(facet: Facet, tao: str) -> tuple[Stat, ...]:
    """Return the Stats that cover a Facet, narrowest first."""
    six, three = (stat for stat, initials in (_INITIALS | _THIRDS).items() if facet[0] in initials)
    return six, Stat(facet.suit), three, Stat(tao), Stat.ALL


def archetype_boon(level: ArchetypeLevel, conflict: int, kind: AnnexType) -> int | None:
    """Return a ready Boon for an Archetype's Facet, Skill, Talent or Power."""
    score, half = reduce_whole(conflict), int(reduce(value(conflict) / 2))
    row = {
        ArchetypeLevel.SIMPLE: (13, 21, 26, 31),
        ArchetypeLevel.LOW: (score, half, conflict // 2, conflict),
        ArchetypeLevel.MEDIUM: (reduce_whole(conflict + half), half + 5, conflict, conflict + 5),
        ArchetypeLevel.HIGH: (conflict // 2, half + score, conflict, conflict + score),
    }[level]
    columns = (AnnexType.FACET, AnnexType.SKILL, AnnexType.TALENT, AnnexType.POWER)
    return dict(zip(columns, row, strict=True)).get(kind)


class Statblock:
    """Base and effective Boons, and the Facet behind each Proficiency."""

    def __init__(self, character: Character, rules: HouseRules) -> None:
        self.character, self.rules, self.pairing = character, rules, character.pairing
        self.scale = character.age.scale if character.scale is None else character.scale
        self._effective: dict[Facet, int] = {}

    def showing(self, character: Character) -> Self:
        """Return it, figures and all, for a later character that differs only in its Wounds."""
        later = changed(self, {"character": character})
        vars(later).pop("felt", None)
        return later

    @cached_property
    def paired(self) -> bool:
        """Whether the Facets are chosen in pairs, rather than following from something else."""
        return self.character.model.typed and self.character.type is not CharacterType.INCREATED

    def base(self, facet: Facet) -> int:
        """Return a Facet's Boon before Scale."""
        chosen, opposite = self.character.facets, self.pairing.opposite(facet)
        if (
            self.paired
            and facet not in chosen
            and opposite in chosen
            and self.character.joined(facet)
        ):
            return max(PAIR_TOTAL - chosen[opposite], 0)
        if self.character.model.typed and not self.paired:
            banes = (hitch.bane - 1 for hitch in self.character.hitches if hitch.facet is facet)
            return max([0, *banes])
        if facet in chosen:
            return chosen[facet]
        if self.character.model is CharacterModel.ARCHETYPE:
            stats = self.character.stats
            covering = _stats_of(facet, self.pairing.tao(facet))
            shared = [stats[stat] for stat in covering if stat in stats]
            ready = self.ready_boon(AnnexType.FACET)
            return next(iter(shared), AVERAGE_BOON if ready is None else ready)
        return AVERAGE_BOON

    def ready_boon(self, kind: AnnexType) -> int | None:
        """Return the Boon that an Archetype's level gives, before Scale, if it has a level."""
        level, conflict = self.character.level, self.character.conflict
        if self.character.model is not CharacterModel.ARCHETYPE or level is None:
            return None
        return archetype_boon(level if conflict else ArchetypeLevel.SIMPLE, conflict or 0, kind)

    def effective(self, facet: Facet) -> int:
        if facet not in self._effective:
            boon = max(self.base(facet) + self.scale, 0) if self._has(facet) else 0
            self._effective[facet] = boon
        return self._effective[facet]

    def _has(self, facet: Facet) -> bool:
        """An Increated lacks each Facet that it has no Hitch in, whatever its Scale."""
        character = self.character
        return (
            self.paired
            or not character.model.typed
            or any(h.facet is facet for h in character.hitches)
        )

    def boon(self, facet: Facet) -> Boon:
        """Return a Facet's effective Boon, with its working."""
        base, boon = self.base(facet), Boon(self.effective(facet), ())
        steps = []
        if self.scale and self._has(facet):
            steps.append(
                Step(f"{facet} {base} with Scale {signed(self.scale)} is {boon}.", "Scale")
            )
        return Boon(boon, (*steps, boon.ladder()))

    def score(self, facet: Facet) -> int:
        return reduce_whole(self.effective(facet))

    def draw(self, facet: Facet) -> int:
        return reduce_whole(reduce(self.effective(facet)))

    @cached_property
    def monsters(self) -> frozenset[Facet]:
        hitches = self.character.hitches
        return frozenset(hitch.facet for hitch in hitches if hitch.resolved is Resolution.MONSTER)

    @property
    def regrowth(self) -> int:
        """The Boons a day by which a healed Annex regrows."""
        return max(self.score(Facet.PHOENIX), 1)

    @cached_property
    def felt(self) -> tuple[Wound, ...]:
        """The Wounds that figures follow from."""
        return felt(self.character, self.rules)

    @cached_property
    def hindrance(self) -> Hindrance:
        """What the Gnarls of triggered Hitches are doing now."""
        if tarot.lifts_hitches.held_by(Holdings(tarot.working(self.character, self.rules))):
            return UNHINDERED
        return hindrance(self.character)

    def value(self, facet: Facet) -> int:
        """Return the Value that a Facet adds to an Annex."""
        plain = value(self.effective(facet))
        if facet not in self.monsters or self.rules.monster_facets is MonsterFacets.OFF:
            return plain
        if self.rules.monster_facets is MonsterFacets.BY_POTENCY:
            return int(self.monster_strength(facet))
        multiplied = self.rules.monster_facets is MonsterFacets.MULTIPLY
        return plain * (1 + len(self.monsters)) if multiplied else value(plain)

    def monster_strength(self, facet: Facet) -> Figure:
        boon, twists = min(self.effective(facet), LARGEST_BOON), self.character.twists
        return monster_strength(boon, len(self.monsters), self.rules.potency, twists)

    def role(self, text: str) -> tuple[str, Facet]:
        """Return the proper name of what fills an Annex's role, and its Facet."""
        if facet := Facet.called(text):
            return facet.value, facet
        return self._proficiencies[fold(text)]

    def monstrous(self, facets: Iterable[Facet]) -> Iterator[Step]:
        """Say which of the Facets in a sum have more than their own Value, as Monster Facets."""
        for facet in dict.fromkeys(facets):
            plain, added = value(self.effective(facet)), self.value(facet)
            if added != plain:
                text = f"As a Monster Facet, {facet} adds {number(added)}, not {number(plain)}."
                yield Step(text, "Adding Boons", "monster_facets")

    def die(self, boon: int) -> Dice:
        """Return the die that this character rolls for a Boon, unless they have chosen another."""
        return common_die(boon) if self.character.common_dice else dice_of(boon)[0]

    def best_first(self) -> list[Facet]:
        return sorted(Facet, key=self.base, reverse=True)

    def tier_limits(self, facet: Facet) -> tuple[int, int]:
        """Return the largest Bane of a Quirk and of a Flaw in a Facet."""
        base = self.base(facet)
        return (9, 19) if self.character.model is CharacterModel.LITE else (base // 2, base)

    def tier(self, hitch: Hitch) -> HitchTier:
        quirk, flaw = self.tier_limits(hitch.facet)
        if hitch.bane <= quirk:
            return HitchTier.QUIRK
        return HitchTier.FLAW if hitch.bane <= flaw else HitchTier.WOE

    @cached_property
    def _proficiencies(self) -> dict[str, tuple[str, Facet]]:
        return {
            fold(proficiency.name): (proficiency.name, proficiency.facet)
            for proficiency in self.character.proficiencies[::-1]
        }


class MakersBlock(Statblock):
    """An owner's statblock, with the Boons of whoever made one of their Descendants."""

    def __init__(self, owner: Statblock, maker: Maker) -> None:
        super().__init__(owner.character, owner.rules)
        self.maker, self.scale = maker, maker.scale

    def base(self, facet: Facet) -> int:
        return self.maker.facets.get(facet, AVERAGE_BOON)

    def _has(self, facet: Facet) -> bool:
        return True

    def value(self, facet: Facet) -> int:
        return value(self.effective(facet))


def as_maker(block: Statblock) -> Maker:
    """Note a character's Boons, so that what they make keeps them when they later change."""
    boons = {facet: block.base(facet) for facet in Facet if block.base(facet) != AVERAGE_BOON}
    return Maker().but(name=block.character.name, facets=boons, scale=block.scale)
