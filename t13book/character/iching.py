"""The two hexagrams that a statblock spells."""

from dataclasses import dataclass

from t13book.character.kinds import Tao
from t13book.character.statblock import Statblock
from t13book.core.steps import Step
from t13book.core.words import listed
from t13book.rules.facets import PAIRS, Facet

# King Wen numbers by line pattern, with the bottom line as the lowest bit and Yang as 1.
_KING_WEN = (
    *(2, 24, 7, 19, 15, 36, 46, 11, 16, 51, 40, 54, 62, 55, 32, 34),
    *(8, 3, 29, 60, 39, 63, 48, 5, 45, 17, 47, 58, 31, 49, 28, 43),
    *(23, 27, 4, 41, 52, 22, 18, 26, 35, 21, 64, 38, 56, 30, 50, 14),
    *(20, 42, 59, 61, 53, 37, 57, 9, 12, 25, 6, 10, 33, 13, 44, 1),
)


@dataclass(frozen=True)
class Hexagram:
    """Six lines from the bottom up; True is Yang."""

    lines: tuple[bool, ...]

    @property
    def number(self) -> int:
        return _KING_WEN[sum(yang << place for place, yang in enumerate(self.lines))]

    @property
    def glyph(self) -> str:
        return chr(0x4DC0 + self.number - 1)


@dataclass(frozen=True)
class IChing:
    """`ties` names, by its Yang Facet, each pair whose line the player chooses."""

    present: Hexagram
    future: Hexagram
    ties: tuple[Facet, ...]

    @property
    def changing(self) -> tuple[tuple[int, Tao], ...]:
        """Each line that differs, with the Tao whose trigger it gives."""
        both = enumerate(zip(self.present.lines, self.future.lines, strict=True), 1)
        return tuple((n, Tao.YANG if now else Tao.YIN) for n, (now, then) in both if now != then)

    @property
    def steps(self) -> tuple[Step, ...]:
        texts = [
            f"Pairs {pairs} give, from the bottom, "
            f"{listed('Yang' if line else 'Yin' for line in gram.lines)}: hexagram {gram.number}."
            for pairs, gram in (("1 to 6", self.present), ("7 to 12", self.future))
        ]
        lines = listed(f"{line} ({tao})" for line, tao in self.changing)
        unchanging = "No line changes, so the character has this hexagram's Unchanging Edge."
        texts.append(f"Each changing line is a trigger: {lines}." if lines else unchanging)
        return tuple(Step(text, "I-Ching") for text in texts)


def iching(block: Statblock) -> IChing:
    """Read the lines. A tie that the file does not settle is Yang."""
    lead = {yang: block.base(yang) - block.base(yin) for yang, yin in PAIRS}
    chosen = block.character.lines
    lines = tuple(
        by > 0 if by else chosen.get(yang, chosen.get(yang.opposite)) is not Tao.YIN
        for yang, by in lead.items()
    )
    ties = tuple(yang for yang, by in lead.items() if not by)
    return IChing(Hexagram(lines[:6]), Hexagram(lines[6:]), ties)
