"""The Unchanging Edges that bear on a fight."""

from enum import IntEnum

from t13book.character import Sheet, claims
from t13book.character.hexagrams import Hexagram
from t13book.rules.results import LEVEL_PIPS

RULE = "I-Ching"


class Unchanging(IntEnum):
    HUMILITY = 15
    WORKING_THROUGH = 18
    SPLITTING_ASUNDER = 23
    RETURNING = 24
    INNOCENCE = 25
    NOURISHMENT = 27
    THE_DEEP = 29
    COURTSHIP = 31
    WITHDRAWAL = 33
    SHUTTERING = 36
    OPPOSITION = 38
    DISPLACING = 43
    ASCENDING = 46
    THUNDER = 51
    INFILTRATING = 53
    PENETRATING_WIND = 57
    DISPERSAL = 59

    @property
    def title(self) -> str:
        """What it is called in a step."""
        return f"the Unchanging Edge of {Hexagram(self).reading.name}"

    def key(self, sheet: Sheet) -> str:
        """Return what it is used up as. Thunder has a second use, in Tests, with its own limit."""
        return self.title if self is Unchanging.THUNDER else claims.edge_name(sheet, self)

    def held(self, sheet: Sheet) -> bool:
        return sheet.unchanging_is(self)

    def rung(self, sheet: Sheet, rung: str = "draw") -> int:
        """Return a rung of the Incarna's Boon for someone who has this Edge, else 0."""
        return claims.rung(sheet, rung) if self.held(sheet) else 0


def level_pips(sheet: Sheet) -> int:
    """Return the Pips that a Success or Failure Level is worth to someone. None touch Humility."""
    return 0 if Unchanging.HUMILITY.held(sheet) else LEVEL_PIPS
