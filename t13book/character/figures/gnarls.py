"""What a Hitch's Gnarls come to, in figures."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from t13book.character.model import edits
from t13book.character.model.character import Character, Descendant, Hitch
from t13book.character.model.held import Held, own_edges
from t13book.core.hooks import Family, Handling, Holdings, Hook, Mark
from t13book.rules.boons import reduce_whole
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.house import Potency
from t13book.rules.sway.currencies import as_chi


def marks(hitch: Hitch) -> int:
    return reduce_whole(hitch.bane)


def ruins(hitch: Hitch) -> int:
    return reduce_whole(marks(hitch))


def knots(hitch: Hitch) -> int:
    """Return how many Proficiencies a Hitch holds: its Marks, and always one for its type."""
    return max(marks(hitch), 1)


@dataclass(eq=False)
class Knot(Held):
    """The Gnarls of one kind on a Hitch. Their Boon is its Bane: Score is Marks, and Draw Ruins."""

    hitch: Hitch = field(kw_only=True)
    potency: Potency = field(kw_only=True, default=Potency.INTREPID)
    called: str = field(kw_only=True, default="")

    @property
    def address(self) -> str:
        return self.called or self.hitch.name

    @property
    def on(self) -> str:
        return self.hitch.name

    @property
    def prompts(self) -> bool:
        """A Gnarl that happens once was put to the Referee as its Hitch was triggered."""
        return self.hitch.triggered and lasts.has(self.effect)

    @property
    def chi(self) -> int:
        """What its Bane is worth as Sway, which a Twisted game reads as Monstrous."""
        twisted = self.potency is Potency.TWISTED
        return as_chi(self.boon, Potency.MONSTROUS if twisted else self.potency)

    @property
    def text(self) -> str:
        return wording.first(Holdings([self])) or self.repeated(super().text)

    def repeated(self, text: str) -> str:
        return f"{text} (×{self.count})" if self.count > 1 else text

    def figures(self) -> dict[str, object]:
        rungs = super().figures()
        named = {"bane": self.boon, "marks": rungs["score"], "ruins": rungs["draw"]}
        return rungs | named | {"half_bane": self.boon // 2}


GNARLS = Family[Knot]("gnarl", "Gnarl", "Gnarl", "{} Gnarl")


def knotted(hitch: Hitch, potency: Potency = Potency.INTREPID, called: str = "") -> Iterator[Knot]:
    """Yield a Hitch's Gnarls. It is `called` something else if it is a Descendant's."""
    if not hitch.resolved:
        for facet, count in Counter(hitch.gnarls).items():
            yield Knot(
                GNARLS[facet], hitch.bane, count, hitch=hitch, potency=potency, called=called
            )


def effects(hitch: Hitch, potency: Potency = Potency.INTREPID) -> dict[Facet, str]:
    """Say what each of a Hitch's Gnarls does.

    >>> effects(Hitch.of(name="Rust", facet="Craft", bane=10, gnarls="Blockage"))
    {'Rook': '3 of your Proficiencies cannot be used.'}
    """
    return {Facet(str(knot.effect.key)): knot.text for knot in knotted(hitch, potency)}


def modified(hitch: Hitch) -> bool:
    """Whether any of its Gnarls has a use for a Gnarl Modifier."""
    return any(takes_modifier.has(GNARLS[facet]) for facet in hitch.gnarls)


class Shade(NamedTuple):
    """An Umbral or a Tangle that comes from a Hitch."""

    hitch: str
    facet: Facet
    bane: int


@dataclass(frozen=True)
class Hindrance:
    """The lasting Gnarls of every Hitch that is triggered now, added together.

    Attributes:
        difficulty: Added to each Difficulty that is a Score; `pips` is added to those in Pips.
        minus: Dice to subtract from each roll. `minus_for` names the Gnarl behind each.
        blocked: How many Proficiencies cannot be used.
        exposed: Added to the Difficulty of hiding.
        shadows: The Umbral that each Hitch puts on every action.
        tangles: The Tangle that each Hitch puts on every action.
        tests: The Hitches whose own Test must be passed before any action.
    """

    difficulty: int = 0
    pips: int = 0
    minus: tuple[Dice, ...] = ()
    minus_for: tuple[str, ...] = ()
    blocked: int = 0
    exposed: int = 0
    most_score: int | None = None
    most_pips: int | None = None
    most_played: int | None = None
    shadows: tuple[Shade, ...] = ()
    tangles: tuple[Shade, ...] = ()
    tests: tuple[Hitch, ...] = ()

    @property
    def subtracted(self) -> list[tuple[str, Dice]]:
        return list(zip(self.minus_for, self.minus, strict=True))

    def __add__(self, other: "Hindrance") -> "Hindrance":
        """Keep the lower of each cap, and add up the rest."""
        summed = {}
        for name, mine in vars(self).items():
            theirs = getattr(other, name)
            if name in _CAPS:
                summed[name] = min((cap for cap in (mine, theirs) if cap is not None), default=None)
            else:
                summed[name] = mine + theirs
        return Hindrance(**summed)  # type: ignore[arg-type]


UNHINDERED = Hindrance()
_CAPS = ("most_score", "most_pips", "most_played")

wording: Hook[[], str] = Hook(
    "A Gnarl's text, where that needs more than its figures.", Handling.STORY
)
takes_modifier = Mark("What the Gnarl brings is of the Gnarl Modifier's Facet.", Handling.STORY)
lasts = Mark("The Gnarl goes on until its Hitch has passed.", Handling.STORY)
attacks = Mark("The Gnarl makes an attack, which waits on its Hitch until there is a table.")
outward = Mark("That attack is on someone other than the Hitch's holder.")
lifted_hitches: Hook[[Descendant], int] = Hook("How many of a Descendant's Hitches do nothing.")
hinders: Hook[[], Hindrance] = Hook("What the Gnarl does to every action, while it lasts.")


def in_play(character: Character) -> Iterator[Hitch]:
    """Yield each Hitch that can be triggered: the character's own, then their Descendants'."""
    yield from (hitch for hitch in character.hitches if not hitch.resolved)
    for owned in character.descendants:
        yield from (hitch for hitch in unpaid(owned) if not hitch.resolved)


def unpaid(owned: Descendant) -> tuple[Hitch, ...]:
    """Return a Descendant's Hitches, less those, listed last, that its Edges lift."""
    if not owned.hitches:
        return ()
    edges = Holdings(Held(effect, 0) for effect in own_edges(owned))
    lifted = sum(lifted_hitches.each(edges, owned))
    return owned.hitches[: max(len(owned.hitches) - lifted, 0)]


def _in_force(character: Character) -> Holdings:
    triggered = (hitch for hitch in in_play(character) if hitch.triggered)
    return Holdings(knot for hitch in triggered for knot in knotted(hitch))


def hindrance(character: Character) -> Hindrance:
    return sum(hinders.each(_in_force(character)), UNHINDERED)


def unseen(character: Character) -> Iterator[tuple[str, str]]:
    """Yield each Hitch, with its Gnarl, that changes a roll's odds without being a modifier."""
    for knot, hindering in hinders.named(_in_force(character)):
        if hindering.difficulty or hindering.blocked or hindering.most_score is not None:
            yield knot.on, knot.text


def every_knot(character: Character, potency: Potency) -> Iterator[Knot]:
    """Yield the Gnarls of each Hitch that can be triggered."""
    for hitch in character.hitches:
        yield from knotted(hitch, potency)
    for owned in character.descendants:
        for hitch in unpaid(owned):
            yield from knotted(hitch, potency, called(character, hitch, owned))


def called(character: Character, hitch: Hitch, owned: Descendant) -> str:
    """Name a Descendant's Hitch, as in “Rusty (Stiletto)”."""
    return edits.unused(f"{hitch.name} ({owned.name})", (own.name for own in character.hitches))
