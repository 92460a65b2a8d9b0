"""What a healer's Core or Unchanging Edge brings to a treatment."""

from collections.abc import Iterator

from t13book.character import Sheet
from t13book.combat.unchanging import Unchanging
from t13book.core.names import fold
from t13book.rules.facets import Facet

CHEATER = "the Cheater Core"


def levels(healer: Sheet, patient: Sheet) -> Iterator[tuple[str, str]]:
    """Yield the cause and rule of each Success Level that needs no claiming."""
    if (gram := Unchanging.WORKING_THROUGH).held(healer):
        yield f"By {gram.title}", "I-Ching"
    incarna = patient.character.incarna
    if fold(healer.chosen(Facet.PHOENIX)) in (fold(incarna), fold(incarna.lore.incarna)):
        yield f"For a Doctor of {incarna.lore.incarna}", "Core"


def cheats_at(healer: Sheet, method: str) -> bool:
    """Whether a method of treatment is the very effect that a Cheater has chosen."""
    return fold(healer.chosen(Facet.WYRD)) == fold(method)


def halver(healer: Sheet) -> str:
    """Name what could halve a treatment's Difficulty if the story fits; empty if nothing could."""
    if (gram := Unchanging.INFILTRATING).held(healer) and gram.key not in healer.character.used:
        return gram.title
    return CHEATER * (Facet.WYRD in healer.cores)
