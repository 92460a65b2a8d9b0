"""The two hexagrams that a statblock spells."""

from dataclasses import dataclass

from t13book.character.figures.statblock import Statblock
from t13book.character.model.character import Character
from t13book.character.model.hexagrams import HEXAGRAMS, Hexagram, Line
from t13book.character.model.kinds import Tao
from t13book.core.chance import Chance
from t13book.core.steps import Step
from t13book.core.words import listed
from t13book.rules.facets import Facet


@dataclass(frozen=True)
class IChing:
    """A character's hexagrams.

    Attributes:
        ties: Each pair whose line the player chooses, by its Yang Facet.
        assigned: Whether the Present, and the Future, was set rather than read from the Facets.
    """

    present: Hexagram
    future: Hexagram
    ties: tuple[Facet, ...]
    assigned: tuple[bool, bool]

    @property
    def changing(self) -> dict[int, Line]:
        """The trigger of each line that differs, by its place from the bottom."""
        lines = zip(self.present.lines, self.future.lines, strict=True)
        places = (n for n, (now, then) in enumerate(lines) if now != then)
        return {n + 1: self.present.reading.lines[n] for n in places}

    @property
    def steps(self) -> tuple[Step, ...]:
        texts = []
        halves = (("Present", "1 to 6", self.present), ("Future", "7 to 12", self.future))
        for (name, pairs, gram), assigned in zip(halves, self.assigned, strict=True):
            lines = listed("Yang" if line else "Yin" for line in gram.lines)
            read = f"Pairs {pairs} give, from the bottom, {lines}: hexagram {gram}."
            texts.append(f"The {name} is set as hexagram {gram}." if assigned else read)
        lines = listed(f"{place} ({line.tao})" for place, line in self.changing.items())
        unchanging = "No line changes, so the character has this hexagram's Unchanging Edge."
        texts.append(f"Each changing line is a trigger: {lines}." if lines else unchanging)
        return tuple(Step(text, "I-Ching") for text in texts)


def iching(block: Statblock) -> IChing:
    """Read the lines. A tie that the file does not settle is Yang."""
    character, lines, ties = block.character, [], []
    for place, (yang, yin) in enumerate(character.pairing.pairs):
        lead = block.base(yang) - block.base(yin)
        lines.append(
            lead > 0 if lead else character.lines.get(yang, character.lines.get(yin)) is not Tao.YIN
        )
        if not lead and not (character.present, character.future)[place // 6]:
            ties.append(yang)
    return IChing(
        Hexagram(character.present) if character.present else Hexagram.of(lines[:6]),
        Hexagram(character.future) if character.future else Hexagram.of(lines[6:]),
        tuple(ties),
        (bool(character.present), bool(character.future)),
    )


def extra_iching(character: Character) -> IChing | None:
    """Return a Philosopher's extra I-Ching, if both of its hexagrams are chosen."""
    present, future = character.extra_hexagram, character.extra_future
    if not (present and future):
        return None
    return IChing(Hexagram(present), Hexagram(future), (), (True, True))


def cast(character: Character, seed: int | None = None) -> Character:
    """Roll both hexagrams, in place of reading them from the Facets."""
    present, chance = Chance.seeded(seed).roll(len(HEXAGRAMS))
    return character.but(present=present, future=chance.roll(len(HEXAGRAMS))[0])
