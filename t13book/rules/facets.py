"""The 24 Facets, and everything that the game names after each."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from t13book.core.names import Term, fold
from t13book.rules import data
from t13book.rules.cards import Suit
from t13book.rules.wounds import DamageType, Mode

AVERAGE_BOON = 13
PAIR_TOTAL = 26


class Named(NamedTuple):
    """An effect that a Facet gives. What it does is in `t13book.effects`."""

    name: str


@dataclass(frozen=True)
class Lore:
    """One Facet's row in each of the game's tables."""

    suit: Suit
    tao: str
    opposite: "Facet"
    incarna: str
    sway: str
    success: str
    failure: str
    monster: str
    tests: str
    attack: str
    modes: tuple[Mode, ...]
    damage: tuple[DamageType, ...]
    persona: str
    hitch: str
    core: Named
    resolved: Named
    gnarl: Named
    umbral: Named
    tangle: Named
    nimbed: Named
    edge: Named
    glow: Named
    positive: tuple[str, str, str]
    negative: tuple[str, str, str]
    may_wane: bool = False
    destroys: str = ""


class Facet(Term):
    """One of the 24 aspects that everything in T13 is made from.

    >>> from t13book import Facet
    >>> Facet.parse("key").opposite.value, Facet.KEY.lore.attack
    ('Enigma', 'Jab')
    """

    AWE = "Awe"
    BURDEN = "Burden"
    CRAFT = "Craft"
    DOMINION = "Dominion"
    ENIGMA = "Enigma"
    FURY = "Fury"
    GOSSAMER = "Gossamer"
    HERESY = "Heresy"
    INERTIA = "Inertia"
    JEER = "Jeer"
    KEY = "Key"
    LIBERTY = "Liberty"
    MIASMA = "Miasma"
    NATURE = "Nature"
    ORTHODOX = "Orthodox"
    PHOENIX = "Phoenix"
    QUIET = "Quiet"
    ROOK = "Rook"
    SIN = "Sin"
    TRIAL = "Trial"
    VIRTUE = "Virtue"
    WYRD = "Wyrd"
    YONDER = "Yonder"
    ZEAL = "Zeal"

    @classmethod
    def named(cls, text: object, column: str) -> "Facet":
        """Read a Facet by its own name or by its name in a column: Sleuth is Key's `persona`."""
        return _by(column).get(fold(str(text))) or cls.parse(text)

    @classmethod
    def called(cls, text: str) -> "Facet | None":
        return _BY_NAME.get(fold(text))

    @property
    def lore(self) -> Lore:
        return _LORE[self]

    @property
    def suit(self) -> Suit:
        return self.lore.suit

    @property
    def opposite(self) -> "Facet":
        return self.lore.opposite

    @property
    def yang(self) -> bool:
        return self.lore.tao == "Yang"

    def emotion(self, cards: int, positive: bool = False) -> str:
        """Name the emotion that an attack of this many cards stirs."""
        return (self.lore.positive if positive else self.lore.negative)[min(max(cards, 1), 3) - 1]


def _lore(row: dict[str, Any]) -> Lore:
    effects = ("core", "resolved", "gnarl", "umbral", "tangle", "nimbed", "edge", "glow")
    read: dict[str, Any] = {key: Named(row[key]) for key in effects}
    read |= {key: tuple(row[key]) for key in ("positive", "negative")}
    read |= {"suit": Suit.parse(row["suit"]), "opposite": Facet(row["opposite"])}
    read |= {"modes": tuple(map(Mode, row["modes"])), "may_wane": "may_wane" in row}
    read["damage"] = tuple(map(DamageType, row["damage"]))
    return Lore(**(row | read))


@cache
def _by(column: str) -> dict[str, Facet]:
    names = {facet: getattr(facet.lore, column) for facet in Facet}
    return {fold(getattr(name, "name", name)): facet for facet, name in names.items()}


_BY_NAME = {fold(facet): facet for facet in Facet}
_LORE = {Facet(name): _lore(row) for name, row in data.document("facets.yaml").items()}

# Yang first. The order gives the lines of the I-Ching.
PAIRS = tuple((facet, facet.opposite) for facet in Facet if facet.yang)
