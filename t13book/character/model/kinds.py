"""The kinds of character, with the limits and rewards of each."""

from typing import NamedTuple

from t13book.core.names import Term
from t13book.rules.dice import Dice


class CharacterModel(Term):
    """How much of a character is written down."""

    DETAILED = "Detailed"
    FULL = "Full"
    ARCHETYPE = "Archetype"
    LITE = "Lite"
    EXTRA = "Extra"

    @property
    def typed(self) -> bool:
        """Whether its limits come from a type, such as Grunt."""
        return self in (CharacterModel.DETAILED, CharacterModel.FULL)


class Tier(NamedTuple):
    """A type's row. Each reward names the rung of the Personality, or of the Bane, that it pays."""

    fewest_hitches: int
    most_hitches: int
    max_chi: str
    chi_gain: str
    tao_gain: str
    trigger: str
    woe: str


class CharacterType(Term):
    """How powerful a character is."""

    GRUNT = "Grunt"
    GOBLIN = "Goblin"
    HERO = "Hero"
    DEMON = "Demon"
    YARN_TELLER = "Yarn-Teller"
    DEMON_LORD = "Demon-Lord"
    BULMAS = "Bulmäs"
    KAIJU = "Kaiju"
    INCREATED = "Increated"
    NEECHIE = "Neechie"

    @property
    def tier(self) -> Tier:
        return _TIERS[self]

    @property
    def with_a_woe(self) -> "CharacterType":
        turned = {"Grunt": "Goblin", "Hero": "Demon", "Yarn-Teller": "Demon-Lord"}
        return CharacterType(turned.get(self, self))


_TIERS = {
    CharacterType.GRUNT: Tier(1, 4, "Boon", "Draw", "", "Draw", "Draw"),
    CharacterType.GOBLIN: Tier(2, 5, "Boon", "Draw", "", "Draw", "Draw"),
    CharacterType.HERO: Tier(3, 8, "Value", "Score", "Draw", "Score", "Draw"),
    CharacterType.DEMON: Tier(4, 8, "Value", "Score", "Draw", "Score", "Draw"),
    CharacterType.YARN_TELLER: Tier(6, 13, "Super-Value", "Boon", "Score", "Boon", "Score"),
    CharacterType.DEMON_LORD: Tier(7, 14, "Super-Value", "Boon", "Score", "Boon", "Score"),
    CharacterType.BULMAS: Tier(1, 13, "Super-Value", "Boon", "Score", "Boon", "Score"),
    CharacterType.KAIJU: Tier(1, 24, "Super-Value", "Boon", "Score", "Boon", "Score"),
    CharacterType.INCREATED: Tier(1, 24, "Super-Value", "Score", "", "Boon", "Boon"),
    CharacterType.NEECHIE: Tier(0, 0, "", "", "", "", ""),
}
MODEL_TIERS = {
    CharacterModel.EXTRA: Tier(0, 24, "top roll", "", "", "", ""),
    CharacterModel.LITE: Tier(1, 13, "top roll", "", "", "Draw", "Draw"),
    CharacterModel.ARCHETYPE: Tier(0, 24, "top roll", "", "", "Draw", "Draw"),
}


class Power(Term):
    """The powers that only some Heroes have."""

    QUANTUM_DODGING = "Quantum Dodging"
    SHAPESHIFTING = "Shapeshifting"
    METAMAGIC = "Metamagic"
    MEMORIES = "Access Alternate Memories"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {"memories": "Access Alternate Memories"}


class Experience(Term):
    FRESH = "Fresh"
    EXPERIENCED = "Experienced"
    VETERAN = "Veteran"
    MAXED = "Maxed"

    def hitches(self, tier: Tier) -> tuple[int, int]:
        """Return the usual number of Hitches. The printed bands overlap, so they only advise."""
        low, high = tier.fewest_hitches, tier.most_hitches
        bands = [(low, low + 2), (low + 1, high // 2), (high // 2, high - 1), (high, high)]
        fewest, most = sorted(bands[list(Experience).index(self)])
        return max(fewest, low), max(min(most, high), low)


class Age(Term):
    NEW_BORN = "New-born"
    INFANT = "Infant"
    KID = "Kid"
    YOUNG_ADULT = "Young-Adult"
    ADULT = "Adult"
    AGED = "Aged"
    IMMORTAL = "Immortal"

    @property
    def scale(self) -> int:
        return min(list(Age).index(self) - 4, 0)

    @property
    def proficiency_die(self) -> Dice:
        sides = (3, 3, 4, 5, 6, 8, 8)[list(Age).index(self)]
        return Dice(1, sides, -1 if self is Age.NEW_BORN else 0)


class HitchTier(Term):
    QUIRK = "Quirk"
    FLAW = "Flaw"
    WOE = "Woe"

    @property
    def gnarls(self) -> int:
        return list(HitchTier).index(self) + 1


class Resolution(Term):
    """What a resolved Hitch has become."""

    PERSONA = "Persona"
    CORE = "Core"
    EDGE = "Edge"
    MONSTER = "Monster"


class Rating(Term):
    """How suited an Extra is to a task, in place of listing Proficiencies."""

    UNSUITED = "Unsuited"
    MIGHT = "Might"
    CAN = "Can"
    GOOD = "Good"
    GREAT = "Great"
    EXPERT = "Expert"
    WORLD_LEADER = "World leader"

    @property
    def score(self) -> int:
        return (0, 3, 7, 10, 13, 16, 21)[list(Rating).index(self)]

    @property
    def proficiencies(self) -> int:
        return min(list(Rating).index(self), 4)


class ArchetypeLevel(Term):
    SIMPLE = "Simple"
    LOW = "Low"
    MEDIUM = "Medium"
    HIGH = "High"


class Stat(Term):
    """A group of an Archetype's Facets that share one Boon."""

    ALL = "All"
    YIN = "Yin"
    YANG = "Yang"
    DIAMONDS = "Diamonds"
    HEARTS = "Hearts"
    CLUBS = "Clubs"
    SPADES = "Spades"
    STRENGTH = "Strength"
    DEXTERITY = "Dexterity"
    STAMINA = "Stamina"
    INTELLIGENCE = "Intelligence"
    WISDOM = "Wisdom"
    CHARISMA = "Charisma"
    PHYSICAL = "Physical"
    MENTAL = "Mental"
    SPIRITUAL = "Spiritual"


class AlternateKind(Term):
    CORE_IDENTITY = "Core Identity"
    NOMINATIVE = "Nominative"
    PERSONALITY_DISORDER = "Personality Disorder"
    PAST_LIFE = "Past-Life"
    POSSESSING_ENTITY = "Possessing Entity"
    QUANTUM = "Quantum"
    TEMPORAL = "Temporal"
    CONSUMED_SOUL = "Consumed Soul"
    UNKNOWN = "Unknown"
    ALTERNATE_FORM = "Alternate Form"


class Integration(Term):
    INDIVIDUAL = "Individual"
    COALESCED = "Coalesced"
    INTEGRATED = "Integrated"
    CO_DOMINANT = "Co-dominant"
    SPLIT = "Split"
    UNSTABLE = "Unstable"
    SUBSUMED = "Subsumed"


class Similarity(Term):
    SAME = "Same"
    SIMILAR = "Similar"
    RELATED = "Related"
    UNRELATED = "Unrelated"

    @property
    def starts_as(self) -> Integration:
        return list(Integration)[list(Similarity).index(self) + 1]


class Span(Term):
    """How long it is until an effect can be used again."""

    STAGE = "Stage"
    SCENE = "Scene"
    DAY = "day"
    SESSION = "session"
    STORY = "Story"


class Tao(Term):
    YANG = "Yang"
    YIN = "Yin"
