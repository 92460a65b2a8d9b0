"""Wound levels and states, and the words for how an attack harms."""

from bisect import bisect_right
from collections.abc import Mapping
from enum import IntEnum
from typing import Self

from t13book.core.names import Term, look_up

_NAMES = ("Unwounded", "Distract", "Flesh", "Maiming", "Crippling", "Mortal", "Carnage", "Carnage+")
_BASE_PIPS = (0, 2, 5, 8, 12, 16, 21, 26)
_LIMIT_PIPS = (0, 2, 5, 8, 10, 12, 14, 15)
_OTHER_NAMES = {"Maim": 3, "Maimed": 3, "Cripple": 4, "Crippled": 4, "Carnage plus": 7}
_BY_NAME = {name: level for level, name in enumerate(_NAMES)} | _OTHER_NAMES


class WoundLevel(IntEnum):
    """How bad a Wound is. Levels compare in order.

    >>> from t13book import WoundLevel
    >>> str(WoundLevel.parse("carnage+")), WoundLevel.FLESH.base_pips
    ('Carnage+', 5)
    """

    UNWOUNDED = 0
    DISTRACT = 1
    FLESH = 2
    MAIMING = 3
    CRIPPLING = 4
    MORTAL = 5
    CARNAGE = 6
    CARNAGE_PLUS = 7

    @classmethod
    def parse(cls, text: object) -> Self:
        if isinstance(text, cls):
            return text
        bare = text.lower().strip().removesuffix(" wound") if isinstance(text, str) else text
        return cls(look_up(bare, _BY_NAME, "Wound level"))

    @classmethod
    def limit_of(cls, face: int) -> "WoundLevel":
        """Return the worst level that a Limit card with this face allows."""
        return _LEVELS[max(bisect_right(_LIMIT_PIPS, face) - 1, 0)]

    @property
    def base_pips(self) -> int:
        return _BASE_PIPS[self]

    @property
    def limit_pips(self) -> int:
        return _LIMIT_PIPS[self]

    def shifted(self, levels: int) -> "WoundLevel":
        return _LEVELS[min(max(self + levels, 0), len(_LEVELS) - 1)]

    def chi_to_lower(self, target: "WoundLevel") -> int:
        """Return the Chi that brings this level down to `target`.

        >>> WoundLevel.CARNAGE.chi_to_lower(WoundLevel.UNWOUNDED)
        64
        """
        return sum(_BASE_PIPS[target + 1 : self + 1])

    def __str__(self) -> str:
        return _NAMES[self]

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        return format(_NAMES[self], spec)


_LEVELS = tuple(WoundLevel)


class WoundState(Term):
    FRESH = "Fresh"
    UNTREATED = "Untreated"
    TREATED = "Treated"
    STABILISED = "Stabilised"
    REOPENED = "Re-opened"
    FESTERING = "Festering"

    @classmethod
    def aliases(cls) -> Mapping[str, str]:
        return {"stabilized": "Stabilised"}


class Mode(Term):
    PHYSICAL = "Physical"
    ENERGY = "Energy"
    MAGIC = "Magic"
    PSYCH = "Psych"
    RESOURCE = "Resource"

    @classmethod
    def aliases(cls) -> Mapping[str, str]:
        return {"economic": "Resource", "psyche": "Psych", "magical": "Magic"}


class DamageType(Term):
    NORMAL = "Normal"
    SPLASH = "Splash"
    DESTRUCTIVE = "Destructive"
    WANING = "Waning"
    PENETRATES = "Penetrates"
    SHOCKING = "Shocking"
    FESTERING = "Festering"
    STAGE = "Stage"


class Defence(Term):
    PARRY = "Parry"
    DODGE = "Dodge"
    BLOCK = "Block"
    FOCUS = "Focus"
    IGNORE = "Ignore"
    PREPARED = "Prepared Defence"
    PASSIVE_DODGE = "Passive Dodge"
    PASSIVE_PARRY = "Passive Parry"
    SOAK = "Soak"
    PSYCH_SOAK = "Psych Soak"

    def why_not(self, mode: Mode) -> str:
        """Say why this cannot meet an attack of `mode`; empty if it can."""
        if self in _MEETS[mode]:
            return ""
        if self in (Defence.FOCUS, Defence.IGNORE, Defence.PSYCH_SOAK):
            return f"{self} works only against Psych attacks."
        return f"{self} does not work against {mode} attacks."


_BODILY = {Defence.BLOCK, Defence.PREPARED, Defence.PASSIVE_DODGE, Defence.SOAK}
PARRIES = {Defence.PARRY, Defence.PASSIVE_PARRY}
_MEETS = {
    Mode.PHYSICAL: _BODILY | PARRIES | {Defence.DODGE},
    Mode.ENERGY: _BODILY | {Defence.DODGE},
    Mode.MAGIC: _BODILY | PARRIES,
    Mode.RESOURCE: _BODILY | {Defence.DODGE},
    Mode.PSYCH: {Defence.FOCUS, Defence.IGNORE, Defence.PREPARED, Defence.PSYCH_SOAK},
}
