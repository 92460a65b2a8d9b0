"""The Geometry of a name, and the lucky and unlucky numbers that follow from it."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from t13book.character.figures.harmonics import in_mode, other_than
from t13book.character.model.character import Character
from t13book.core.steps import Step
from t13book.draw.html import Explained
from t13book.rules import data
from t13book.rules.house import HouseRules
from t13book.rules.results import crunch

_GROUPS = ("aijqy", "bckr", "gl", "dmt", "en", "suvwx", "oz", "fhp")
_LETTERS = {letter: worth for worth, group in enumerate(_GROUPS, 1) for letter in group}
_DIGRAPHS = {"bh": 2, "gh": 3, "sh": 3, "ch": 8, "ph": 8, "th": 9, "ts": 9, "tz": 9}
_UNACCENTED = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ð": "d", "đ": "d", "þ": "th", "ł": "l"}
)
_VOWELS = "aeiouy"


class Shape(NamedTuple):
    """What a Geometry number brings: its triggers, and the numbers in tune with it."""

    name: str
    chi: str
    stress: str
    goal: str
    yang: str
    yin: str
    harmonic: tuple[int, ...]
    dissonant: tuple[int, ...]


def _shape(row: dict[str, str]) -> Shape:
    *words, harmonic, dissonant = row.values()
    lists = (tuple(map(int, text.split())) for text in (harmonic, dissonant))
    return Shape._make([*words, *lists])


SHAPES = tuple(map(_shape, data.records("geometry.csv")))


@dataclass(frozen=True)
class Geometry(Explained):
    """A name's numbers. The file may set its `harmonics`, and the four that are picked out."""

    number: int
    nascent: int
    facade: int
    soul: int
    harmony: int
    nemesis: int
    wolf: int
    sustained: int
    harmonics: tuple[int, ...]
    steps: tuple[Step, ...]

    @property
    def shape(self) -> Shape:
        return SHAPES[self.number]

    @property
    def dissonants(self) -> tuple[int, ...]:
        return other_than(self.harmonics)

    @property
    def masking(self) -> bool:
        """Whether its Facade is neither its Geometry nor its Soul."""
        return self.facade not in (self.number, self.soul)

    def headline(self) -> str:
        return f"Geometry {self.number}: {self.shape.name}"


def _letters(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.casefold()).translate(_UNACCENTED)
    return re.sub("[^a-z]", "", plain)


def _terms(letters: str, rules: HouseRules) -> list[tuple[str, int]]:
    pairs = "|".join(_DIGRAPHS)
    if rules.digraphs_add:
        found = [*letters, *re.findall(f"(?=({pairs}))", letters)]
    else:
        found = re.findall(f"{pairs}|.", letters)
    return [(term, _LETTERS.get(term) or _DIGRAPHS[term]) for term in found]


def geometry(character: Character, rules: HouseRules) -> Geometry:
    """Work out a character's numbers.

    >>> geometry(Character.of(name="Desi"), HouseRules()).number
    7
    """

    def worth(letters: str) -> int:
        return crunch(sum(amount for _, amount in _terms(letters, rules)))

    terms, number = _terms(_letters(character.name), rules), worth(_letters(character.name))
    total = sum(amount for _, amount in terms)
    spelled = " + ".join(f"{term.title()} {amount}" for term, amount in terms[:60]) or "No letters"
    paired = "digraphs_add" if any(len(term) > 1 for term, _ in terms) else ""
    text = f"{spelled} = {total}"
    if total != number:
        text += f", which crunches to {number}"
    steps = [Step(f"{text}.", "Geometry", paired)]
    if character.low_geometry and number >= 10:
        number -= 9
        steps.append(Step(f"The player takes that as {number}.", "Geometry"))
    full = character.full_name or character.name
    letters = _letters(full)
    nascent, facade = worth(letters[:1]), worth(re.sub(f"[{_VOWELS}]", "", letters))
    soul = worth(re.sub(f"[^{_VOWELS}]", "", letters))
    # A Mac may store an accent as a character of its own.
    length = len(unicodedata.normalize("NFC", full))
    numbers = (number, nascent, facade, soul)
    harmonics = character.harmonics or _harmonics(numbers, length)
    picked = _picked(numbers, length, harmonics)
    chosen = (character.harmony, character.nemesis, character.wolf, character.sustained)
    harmony, nemesis, wolf, sustained = (
        usual if own is None else own for usual, own in zip(picked, chosen, strict=True)
    )
    return Geometry(*numbers, harmony, nemesis, wolf, sustained, harmonics, tuple(steps))


def _harmonics(numbers: tuple[int, ...], length: int) -> tuple[int, ...]:
    total = sum(numbers) + length
    notes = frozenset((*numbers, crunch(total)))
    return in_mode(notes) or other_than({1 + total % 13, *SHAPES[min(notes) % 13].dissonant})


def _picked(numbers: tuple[int, ...], length: int, harmonic: tuple[int, ...]) -> tuple[int, ...]:
    """Return the Perfect Harmony, the Nemesis, the Wolf and the Sustained Dissonant."""
    number, _, facade, soul = numbers
    dissonant, ghost = other_than(harmonic), crunch(sum(numbers) + length)
    tries = (soul, soul - 9, ghost, ghost - 9, facade, facade - 9)
    perfect = next((n for n in tries if n in harmonic), harmonic[soul % len(harmonic)])
    sustained = next((n for n in tries if n in dissonant), dissonant[facade % len(dissonant)])
    others = [n for n in dissonant if n != sustained]
    rest = [n for n in harmonic if n != perfect]
    nemesis = others[(number + soul + facade + ghost) % len(others)]
    return perfect, nemesis, rest[sum(numbers) % len(rest)], sustained
