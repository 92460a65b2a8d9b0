"""The Pips that each kind of Soak-Layer can stop."""

import re
from dataclasses import dataclass

from t13book.core.errors import T13Error
from t13book.core.names import fold, look_up, unknown
from t13book.rules.cards import cards

_RANGES: dict[str, tuple[int, int | None]] = {
    "Facet": (5, 10),
    "Skill": (5, 11),
    "Talent": (5, 13),
    "Power": (5, 15),
    "Super-Annex": (2, None),
    "Mud, clay, foam": (8, 10),
    "Cloth, wool, fur": (3, 7),
    "Silk, padding": (2, 8),
    "Leather": (4, 9),
    "Foam plastic": (3, 8),
    "Hard plastic": (7, 11),
    "Advanced polymer": (3, 14),
    "Chainmail": (9, 13),
    "Thin wood": (4, 7),
    "Thick wood": (3, 11),
    "Laminated wood": (3, 12),
    "Turtle shell": (7, 11),
    "Stone": (9, 12),
    "Bronze plate": (8, 12),
    "Steel plate": (6, 14),
    "Orichalcum plate": (5, 15),
    "Vibro-field": (4, 10),
    "Power field": (12, 15),
    "Force-field": (8, 15),
    "Toon, Femite": (6, 16),
    "Nullite": (4, 16),
}
_ENCHANTMENT = 2


@dataclass(frozen=True, slots=True)
class SoakRange:
    """The lowest and highest Pips that a layer can Soak. `highest` is None for no limit."""

    name: str
    lowest: int
    highest: int | None

    @classmethod
    def parse(cls, typed: "str | SoakRange") -> "SoakRange":
        """Read a name from the Soak table, a range, or the two cards that a crafter assigned.

        >>> [SoakRange.parse(text).span for text in ("enchanted steel plate", "3-14", "4d qs")]
        ['4–16', '3–14', '4–12']
        """
        if isinstance(typed, SoakRange):
            return typed
        text = " ".join(str(typed).lower().split())
        if text.startswith("enchanted "):
            plain = cls._plain(text.removeprefix("enchanted "))
            highest = plain.highest and plain.highest + _ENCHANTMENT
            name = f"Enchanted {plain.name.lower()}"
            return cls(name, max(plain.lowest - _ENCHANTMENT, 0), highest)
        return cls._plain(text)

    @classmethod
    def _plain(cls, text: str) -> "SoakRange":
        if span := re.fullmatch(r"(\d{1,3}) ?(?:[-–]|to) ?(\d{1,3})", text):
            return cls.crafted(int(span[1]), int(span[2]))
        try:
            pair = cards(text)
        except T13Error:
            pair = ()
        if len(pair) == 2:
            return cls.crafted(pair[0].face, pair[1].face)
        if fold(text) not in map(fold, _BY_NAME):
            raise unknown(text, (name for name in _BY_NAME if "," not in name), "armour")
        return look_up(text, _BY_NAME, "armour")

    @classmethod
    def crafted(cls, first: int, second: int) -> "SoakRange":
        lowest, highest = sorted((first, second))
        return cls(f"{lowest}–{highest}", lowest, highest)

    @property
    def span(self) -> str:
        return f"{self.lowest}–{'any' if self.highest is None else self.highest}"

    def covers(self, pips: int) -> bool:
        return self.lowest <= pips and (self.highest is None or pips <= self.highest)

    def __str__(self) -> str:
        return self.name


_BY_NAME = {
    name: SoakRange(name.capitalize() if name.islower() else name, *span)
    for row, span in _RANGES.items()
    for name in (*row.split(", "), row)
}
SOAK_TABLE = tuple(_BY_NAME[row] for row in _RANGES)
