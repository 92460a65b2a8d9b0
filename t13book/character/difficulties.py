"""The Difficulties that one character's Annexes set for other people."""

from collections.abc import Iterator
from dataclasses import dataclass

from t13book.character.annexes import EDGE, GLOW, AnnexSheet
from t13book.character.sheet import Sheet
from t13book.core.steps import Step
from t13book.core.words import number
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet
from t13book.rules.testing.modifiers import read_difficulty

_TRACELESS = 27


@dataclass(frozen=True)
class Ready:
    """A Difficulty that is set by `why` or, if it is `added`, raised by it."""

    task: str
    why: str
    rule: str
    amount: int
    added: bool = False

    @property
    def name(self) -> str:
        return f"{self.task} ({self.why})"

    def difficulty(self, usual: float | str = 0) -> tuple[float, Step]:
        """Return the Difficulty, given what it would otherwise have been, and the reason."""
        base = read_difficulty(usual) if self.added else 0
        how = f"{number(base)} + {self.amount} = " * self.added + number(base + self.amount)
        return base + self.amount, Step(f"{self.name} has Difficulty {how}.", self.rule)


def set_by(sheet: Sheet) -> list[Ready]:
    """Return the Difficulties of noticing, understanding and undoing what a character does.

    >>> from t13book.character import Character
    >>> veil = {"name": "Veil", "root": "Awe", "umbrals": "Sin", "nimbeds": "Enigma"}
    >>> [(one.name, one.amount) for one in set_by(Sheet(Character.of(name="Desi", annexes=veil)))]
    [('Spotting Desi’s Veil (Hidden)', 13)]
    """
    sources = sheet.sources.values()
    return [one for source in sources for one in _set_by(source, f"{sheet.name}’s {source.name}")]


def _set_by(source: AnnexSheet, it: str) -> Iterator[Ready]:
    def size(facet: Facet) -> int:
        return source.gift_boon(facet) if source.has(facet, GLOW) else source.gift(facet)

    if source.has(Facet.ENIGMA):
        yield Ready(f"Spotting {it}", "Hidden", "Nimbed", source.gift_boon(Facet.ENIGMA))
    if source.has(Facet.ENIGMA, EDGE):
        why = "Occult, on top of the Score that it rolled"
        yield Ready(f"Understanding {it}", why, "Edge", source.gift_boon(Facet.ENIGMA), added=True)
    if source.has(Facet.QUIET, EDGE):
        task = f"Hearing {'anything near ' * source.has(Facet.QUIET, GLOW)}{it}"
        yield Ready(task, "Muted", "Edge", size(Facet.QUIET))
    if source.has(Facet.HERESY, EDGE):
        yield Ready(f"Seeing through {it}", "Beguiling", "Edge", source.gift(Facet.HERESY))
    lasting = {"Material": source.gift(Facet.BURDEN)}
    lasting["Living"] = size(Facet.NATURE) if source.has(Facet.NATURE, EDGE) else 0
    if names := [name for name, amount in lasting.items() if amount]:
        task = f"Dispelling, healing or undoing {it}"
        yield Ready(task, " and ".join(names), "Nimbed", sum(lasting.values()), added=True)
    if source.umbrals[Facet.KEY]:
        faint = reduce_whole(max(_TRACELESS - source.umbral_boon(Facet.KEY), 0))
        yield Ready(f"Spotting the traces of {it}", "Abstract", "Umbral", faint)
