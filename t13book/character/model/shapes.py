"""The kinds of Annex and Descendant, with the figures of each."""

from typing import Any, NamedTuple

from t13book.core.hooks import Family
from t13book.core.names import Term
from t13book.rules.facets import Facet


class Shape(NamedTuple):
    play: int
    passive: int
    grt: int
    least_rt: int
    price: int
    descendant_price: int


class AnnexType(Term):
    SKILL = "Skill"
    TALENT = "Talent"
    POWER = "Power"
    SUPER = "Super-Annex"
    PACT = "Pact"
    SIZE = "Size"
    PERSONALITY = "Personality"
    FACET = "Facet"
    PROFICIENCY = "Proficiency"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {"super-skill": "Super-Annex", "super-power": "Super-Annex", "location": "Size"}

    @property
    def shape(self) -> Shape:
        return _SHAPES[self]


_SHAPES = {
    AnnexType.SKILL: Shape(1, 0, 0, 0, 2, 2),
    AnnexType.TALENT: Shape(2, 1, 1, 5, 5, 5),
    AnnexType.POWER: Shape(3, 2, 2, 6, 8, 7),
    AnnexType.SUPER: Shape(4, 3, 3, 11, 12, 12),
    AnnexType.PACT: Shape(5, 4, 0, 0, 16, 16),
    AnnexType.SIZE: Shape(5, 4, 4, 16, 12, 12),
    AnnexType.PERSONALITY: Shape(3, 0, 0, 0, 0, 0),
    AnnexType.FACET: Shape(1, 0, 0, 0, 0, 0),
    AnnexType.PROFICIENCY: Shape(1, 0, 0, 0, 1, 1),
}
# The types that are built from a Root and a Channel, smallest first.
BUILT = (AnnexType.SKILL, AnnexType.TALENT, AnnexType.POWER, AnnexType.SUPER)
EXTRA_KINDS = dict(zip(BUILT, ("Vex", "Chorus", "Cast", "Force-of-Nature"), strict=True))


class Prop(NamedTuple):
    least_rt: int
    suggested_rt: int
    grt: int
    reach: int
    masters: tuple[AnnexType, ...] = BUILT


class PropSize(Term):
    TINY = "Tiny"
    QUICK = "Quick"
    SMALL = "Small"
    RESPONSIVE = "Responsive"
    HAND_HELD = "Hand-held"
    HANDFUL = "Handful"
    HEAVY = "Heavy"
    TWO_HANDED = "Two-handed"
    LONG = "Long"
    HEAVY_TWO_HANDED = "Heavy Two-handed"
    SHOULDER_MOUNTED = "Shoulder-mounted"
    EXTRA_LONG = "Extra-Long"
    CUMBERSOME = "Cumbersome"
    VERY_HEAVY = "Very Heavy"
    LARGE = "Large"
    HUGE = "Huge"
    ENORMOUS = "Enormous"

    @property
    def prop(self) -> Prop:
        return _PROPS[self]


_PROPS = {
    PropSize.TINY: Prop(0, 1, 0, 0, BUILT[:1]),
    PropSize.QUICK: Prop(0, 2, 0, 0, BUILT[:2]),
    PropSize.SMALL: Prop(0, 3, 0, 0, BUILT[:3]),
    PropSize.RESPONSIVE: Prop(0, 4, 0, 1, BUILT[1:3]),
    PropSize.HAND_HELD: Prop(1, 5, 1, 1),
    PropSize.HANDFUL: Prop(1, 6, 1, 1),
    PropSize.HEAVY: Prop(1, 7, 1, 2),
    PropSize.TWO_HANDED: Prop(2, 8, 1, 3),
    PropSize.LONG: Prop(3, 10, 2, 3),
    PropSize.HEAVY_TWO_HANDED: Prop(2, 10, 2, 3, BUILT[2:]),
    PropSize.SHOULDER_MOUNTED: Prop(2, 11, 2, 4),
    PropSize.EXTRA_LONG: Prop(4, 12, 2, 5),
    PropSize.CUMBERSOME: Prop(4, 13, 2, 2),
    PropSize.VERY_HEAVY: Prop(4, 14, 2, 6),
    PropSize.LARGE: Prop(4, 16, 3, 7),
    PropSize.HUGE: Prop(5, 21, 3, 8),
    PropSize.ENORMOUS: Prop(6, 26, 4, 9, BUILT[2:]),
}


class Grade(Term):
    """How much Chi a Descendant can store."""

    TROPHY = "Trophy"
    PRIZE = "Prize"
    ARTEFACT = "Artefact"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {"artifact": "Artefact", "monolith": "Prize"}


class Pricing(Term):
    """The one modifier for commonness, condition or age."""

    REDUCED = "Reduced"
    TWICE_REDUCED = "Reduced and doubled"
    STANDARD = "Standard"
    DOUBLE = "Double"
    TRIPLE = "Triple"
    VALUE = "Value"


# The Edges that only Descendants have. On an Annex, each is held as an `OwnEdge`.
OWN_EDGES = Family[Any]("own-edge", "Descendant Edge", "Descendant Edge", "{} Edge")
OWN_GLOWS = Family[Any]("own-glow", "Descendant Glow", "Descendant Edge", "{} Glow")


def edge_names() -> list[str]:
    """Return the Edges that a Descendant may take: its own kinds, and then the Facets'."""
    return [*sorted(map(str, OWN_EDGES.effects)), *(facet.value for facet in Facet)]
