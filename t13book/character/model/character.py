"""The character file: choices only. `Sheet` derives every figure."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import AfterValidator, ConfigDict, ValidationError, model_validator

from t13book.character.model import kinds, shapes
from t13book.character.model.condition import Coasting, Death, Kept, Memory, Stress, Wound
from t13book.character.model.fields import (
    ABoon,
    ACard,
    ACore,
    ADie,
    AFacet,
    AGnarl,
    AHexagram,
    Amount,
    AnEdge,
    AnIncarna,
    APairing,
    APersona,
    ASoak,
    Choices,
    Few,
    SomeCards,
    Terms,
)
from t13book.character.model.impression import ALevel, Impression
from t13book.character.model.laid_cards import LaidCard, LaidSpread
from t13book.character.model.ledger_lines import AStore, Balance, Lines
from t13book.core.documents import Place
from t13book.core.errors import T13Error
from t13book.core.models import Flag, Keyed, Many, Model, Name, Text, between, one_of
from t13book.core.names import fold, unknown
from t13book.core.signatures import passing_to
from t13book.rules.boons import LARGEST_BOON
from t13book.rules.facets import Facet
from t13book.rules.pairing import STANDARD, Pairing
from t13book.rules.wounds import Defence, Mode

FORMAT = 2


class Proficiency(Model):
    """Something known. A Lite character multiplies one by its `stack`.

    With `style`, it opens its Facet's Style Reserve, and its name may be a Sub-Style.
    """

    name: Name
    facet: AFacet
    stack: Annotated[int, between(1, 10)] = 1
    style: Flag = False
    paid: Flag = False
    notes: Text = ""


class Hitch(Model):
    """A drawback.

    Attributes:
        modifier: The Facet of the Umbral, Tangle, Nimbed or emotion that its Gnarls bring.
        proficiencies: Those knotted into it, which help nothing until copied to a slot.
        triggered: Its lasting Gnarls are in force.
        pending: Its Gnarls that have yet to make their attack.
        from_wound: A Wound or a Distress made it, so creation limits ignore it.
        mental: What made it befell the mind, so it stays with one self.
        distress: The card of the Distress that made it.
    """

    name: Name
    facet: AFacet
    bane: ABoon
    triggers: Many[Text] = ()
    gnarls: Terms[AGnarl] = ()
    modifier: AFacet | None = None
    proficiencies: Many[Proficiency] = ()
    resolved: Annotated[kinds.Resolution, one_of(kinds.Resolution)] | None = None
    triggered: Flag = False
    pending: Terms[AGnarl] = ()
    from_wound: Flag = False
    mental: Flag = False
    distress: ACard | None = None
    notes: Text = ""

    @property
    def brings(self) -> Facet:
        """The Facet of what its Gnarls bring: its own, unless it has a Gnarl Modifier."""
        return self.modifier or self.facet

    @property
    def bodily(self) -> bool:
        """Whether every self in the body has it."""
        return self.from_wound and not self.mental


class Annex(Model):
    """An ability. Each role is a Facet, or the name of one of the character's Proficiencies.

    Attributes:
        type: Needed only for a Super-Annex, Pact or Size; the others follow from the roles.
        boon: The Boon of a Pact or Size, or the Referee's override of any other.
        play: The Referee's override of how many cards it plays.
        mode: The mode it attacks in. Having one makes it a weapon, able to Parry.
        soak: What it Soaks as. Having one makes it a Soak-Layer, able to Block.
        defences: The defences it offers, in place of those two defaults.
        burnt: The Boons that Burning Gnarls have taken from it.
        lost: Its Crippling has healed, but it has yet to be bought back.
        regrowing: The seconds for which it has been regrowing, until it is back in full.
        free: It takes no slot, as with a Sensor's or Traveller's Annex.
        built_on: What filled its roles, while it is with a self who lacks those Proficiencies.
    """

    name: Name = "Master"
    root: Name | None = None
    channel: Name | None = None
    umbrals: Many[Name] = ()
    nimbeds: Many[Name] = ()
    tangle: Name | None = None
    type: Annotated[shapes.AnnexType, one_of(shapes.AnnexType)] | None = None
    boon: ABoon | None = None
    play: Few | None = None
    die: ADie | None = None
    mode: Annotated[Mode, one_of(Mode)] | None = None
    soak: ASoak | None = None
    defences: Terms[Annotated[Defence, one_of(Defence)]] = ()
    burnt: ABoon = 0
    lost: Flag = False
    regrowing: Amount | None = None
    free: Flag = False
    built_on: Many[Name] = ()
    paid: Flag = False
    notes: Text = ""

    def roles(self) -> Iterator[tuple[Place, str]]:
        """Yield where each role is written, and what fills it."""
        for key in ("root", "channel", "tangle"):
            if text := getattr(self, key):
                yield (key,), text
        for key in ("umbrals", "nimbeds"):
            yield from (((key, index), text) for index, text in enumerate(getattr(self, key)))


class Maker(Model):
    """Whoever made a Descendant, as they were then. A Facet left out is 13, before Scale."""

    name: Text = ""
    facets: Keyed[AFacet, ABoon] = {}  # noqa: RUF012
    scale: Annotated[int, between(-LARGEST_BOON, LARGEST_BOON)] = 0


class Descendant(Annex):
    """Something owned. The Annex fields describe its Master Annex.

    Attributes:
        maker: Whose Facets its Annexes are built on, if not its owner's.
    """

    size: Annotated[shapes.PropSize, one_of(shapes.PropSize)] | None = None
    grt: Few | None = None
    incarna: AnIncarna | None = None
    maker: Maker | None = None
    annexes: Many[Annex] = ()
    hitches: Many[Hitch] = ()
    grade: Annotated[shapes.Grade, one_of(shapes.Grade)] | None = None
    chi: Amount = 0
    edges: Terms[AnEdge] = ()
    glows: Terms[AnEdge] = ()
    borrowed: Flag = False
    pricing: Annotated[shapes.Pricing, one_of(shapes.Pricing)] = shapes.Pricing.STANDARD

    @property
    def edges_and_glows(self) -> tuple[int, int]:
        """How many of each it has. A Glow is an Edge that has grown, and counts as both."""
        return len({*self.edges, *self.glows}), len(self.glows)


class Enhancement(Model):
    """Nimbeds that an Annex has been lent, at most until the Scene ends.

    Attributes:
        by: What lent them.
        boon: The Boon that they work at, if not their Facet's.
    """

    annex: Name
    facet: AFacet
    by: Text = ""
    count: Annotated[int, between(1, 61)] = 1
    boon: ABoon | None = None


class Alternate(Model):
    """Another self in the same body.

    Attributes:
        time_left: The seconds for which it still has control, if that was only for a while.
        augments: It is Coalesced, and its Persona and Core count in place of two Hitches.
        gave_hitch: It is Subsumed, and the one Hitch that it can give has been taken.
    """

    kind: Annotated[kinds.AlternateKind, one_of(kinds.AlternateKind)] = kinds.AlternateKind.UNKNOWN
    similarity: Annotated[kinds.Similarity, one_of(kinds.Similarity)] = kinds.Similarity.UNRELATED
    integration: Annotated[kinds.Integration, one_of(kinds.Integration)] | None = None
    in_control: Flag = False
    time_left: Amount | None = None
    augments: Flag = False
    gave_hitch: Flag = False
    paid: Flag = False
    character: "Character"


class Save(Model):
    """The last moment that can be gone back to.

    Attributes:
        by: Who made it. Sheets share a Save if they agree on this and its `number`.
        chi: What it holds towards a Reload.
        was: The character at that moment.
    """

    by: Text = ""
    number: Amount = 0
    chi: Amount = 0
    was: "Character"


Crunched = Annotated[int, between(0, 13)]
MOST_IN_A_HORDE = 1_000_000


def _split(harmonics: tuple[int, ...]) -> tuple[int, ...]:
    """Each list must have enough numbers for two to be picked from it."""
    found = tuple(sorted(set(harmonics)))
    if found and not 2 <= len(found) <= 11:
        raise T13Error("Give from 2 to 11 Harmonics. The other numbers up to 13 are Dissonant.")
    return found


class Character(Model):
    """A T13 character. Anything left out takes its default.

    >>> import t13book as t13
    >>> t13.Character.of(name="Desi", type="Hero")
    Character(name='Desi', type='Hero')
    """

    model_config = ConfigDict(title="t13book character")

    format: Annotated[int, between(1, FORMAT), AfterValidator(lambda _: FORMAT)] = FORMAT
    name: Name = "Unnamed"
    full_name: Text = ""
    model: Annotated[kinds.CharacterModel, one_of(kinds.CharacterModel)] = (
        kinds.CharacterModel.DETAILED
    )
    type: Annotated[kinds.CharacterType, one_of(kinds.CharacterType)] = kinds.CharacterType.GRUNT
    experience: Annotated[kinds.Experience, one_of(kinds.Experience)] | None = None
    age: Annotated[kinds.Age, one_of(kinds.Age)] = kinds.Age.ADULT
    scale: Annotated[int, between(-LARGEST_BOON, LARGEST_BOON)] | None = None
    size: ABoon | None = None
    facets: Keyed[AFacet, ABoon] = {}  # noqa: RUF012
    pairs: APairing | None = None
    displaced: Keyed[AFacet, ABoon] = {}  # noqa: RUF012
    unjoined: Terms[AFacet] = ()
    incarna: AnIncarna = Facet.NATURE
    persona: Terms[APersona] = ()
    core: Terms[ACore] = ()
    chosen: Choices = {}  # noqa: RUF012
    personality: ABoon | None = None
    hitches: Many[Hitch] = ()
    proficiencies: Many[Proficiency] = ()
    master: Annex | None = None
    annexes: Many[Annex] = ()
    descendants: Many[Descendant] = ()
    alternates: Many[Alternate] = ()
    rating: Annotated[kinds.Rating, one_of(kinds.Rating)] | None = None
    stats: Keyed[Annotated[kinds.Stat, one_of(kinds.Stat)], ABoon] = {}  # noqa: RUF012
    level: Annotated[kinds.ArchetypeLevel, one_of(kinds.ArchetypeLevel)] | None = None
    conflict: ABoon | None = None
    lines: Keyed[AFacet, Annotated[kinds.Tao, one_of(kinds.Tao)]] = {}  # noqa: RUF012
    present: AHexagram | None = None
    future: AHexagram | None = None
    extra_hexagram: AHexagram | None = None
    extra_future: AHexagram | None = None
    iching_notes: Text = ""
    low_geometry: Flag = False
    common_dice: Flag = False
    harmony: Crunched | None = None
    nemesis: Crunched | None = None
    wolf: Crunched | None = None
    sustained: Crunched | None = None
    harmonics: Annotated[Many[Annotated[int, between(1, 13)]], AfterValidator(_split)] = ()
    fame: ALevel | None = None
    impressions: Many[Impression] = ()
    chi: Amount = 0
    yin: Amount = 0
    yang: Amount = 0
    twists: Amount = 0
    sway: Keyed[AFacet, Amount] = {}  # noqa: RUF012
    wounds: Many[Wound] = ()
    stress: Many[Stress] = ()
    distress: SomeCards = ()
    used: Keyed[Name, Annotated[kinds.Span, one_of(kinds.Span)]] = {}  # noqa: RUF012
    enhanced: Many[Enhancement] = ()
    coasting: Keyed[Name, Coasting] = {}  # noqa: RUF012
    kept: Many[Kept] = ()
    tarot: Many[LaidCard] = ()
    spreads: Many[LaidSpread] = ()
    hand: SomeCards = ()
    hand_dealt: Flag = False
    cards_for_scale: Few = 0
    doom_weaver: Flag = False
    pressed: Flag = False
    horde: Annotated[int, between(1, MOST_IN_A_HORDE)] = 1
    lore_spread: SomeCards = ()
    powers: Terms[Annotated[kinds.Power, one_of(kinds.Power)]] = ()
    form: ACard | None = None
    memories: Many[Memory] = ()
    death: Death | None = None
    save: Save | None = None
    waived: Many[Text] = ()
    notes: Text = ""
    opening_balance: Keyed[AStore, Balance] = {}  # noqa: RUF012
    ledger: Lines = ()

    @classmethod
    def of(cls, data: Any = None, /, **fields: Any) -> Self:
        """Make a character from the keys of a character file, as keywords or as one mapping.

        >>> import t13book as t13
        >>> desi = t13.Character.of(name="Desi", persona="Key", core="Craft", facets={"Key": 16})
        >>> t13.Sheet(desi).personality.boon
        23
        """
        return super().of(data, **fields)

    @property
    def pairing(self) -> Pairing:
        return self.pairs or STANDARD

    def joined(self, facet: Facet) -> bool:
        return not any(member in self.unjoined for member in self.pairing.pair(facet))

    def every_annex(self) -> Iterator[tuple[Place, Annex]]:
        """Yield the Master Annex, the Annexes, the Descendants and their lesser Annexes."""
        if self.master:
            yield ("master",), self.master
        yield from ((("annexes", index), annex) for index, annex in enumerate(self.annexes))
        for index, descendant in enumerate(self.descendants):
            yield ("descendants", index), descendant
            for lesser, annex in enumerate(descendant.annexes):
                yield ("descendants", index, "annexes", lesser), annex

    @model_validator(mode="after")
    def _roles_exist(self) -> Self:
        names = [*Facet, *(proficiency.name for proficiency in self.proficiencies)]
        known = set(map(fold, names))
        wrong = [
            ((*place, *role), text)
            for place, annex in self.every_annex()
            for role, text in annex.roles()
            if fold(text) not in known
        ]
        faults: list[Any] = [
            _fault(place, text, unknown(text, names, "Facet or Proficiency"))
            for place, text in wrong[:10]
        ]
        if faults:
            raise ValidationError.from_exception_data("Character", faults)
        return self


passing_to(Character)(Character.of)


def _fault(place: Place, text: str, error: T13Error) -> dict[str, Any]:
    return {"type": "value_error", "loc": place, "input": text, "ctx": {"error": error}}
