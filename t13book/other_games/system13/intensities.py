"""Intensities and their classes, ability codes, and the ladder of difficulties."""

from dataclasses import dataclass

from t13book.core.errors import T13Error
from t13book.core.names import fold, whole
from t13book.core.steps import Step
from t13book.core.words import counted
from t13book.draw.html import Explained

HIGHEST = 30
CLASSES = {"Human": range(1, 11), "Super human": range(11, 21), "Abstract": range(21, 31)}
CODES = ("X", "D", "C", "B", "A", "A+")
DIFFICULTIES = tuple(range(0, 41, 4))
_NAMED = {"automatic": 0, "impossible": 40}


@dataclass(frozen=True)
class Rating(Explained):
    """A class or a code, and why."""

    name: str
    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return self.name


def intensity(value: object, what: str = "An intensity") -> int:
    return whole(value, what, 0, HIGHEST)


def intensity_class(value: object) -> Rating:
    """Name the class of power that an intensity falls in.

    >>> intensity_class(11).name
    'Super human'
    """
    score = intensity(value)
    for name, span in CLASSES.items():
        if score in span:
            text = f"{score} lies in {span[0]}–{span[-1]}, the {name.lower()} class."
            return Rating(name, (Step(text, "Intensities"),))
    text = "0 is below every class. An action can still be tried, on the cards alone."
    return Rating("Zero", (Step(text, "Intensities"),))


def ability_code(skills: object) -> Rating:
    """Give the code of an ability that this many skills rely on.

    >>> ability_code(2).name, ability_code(7).name
    ('C', 'A+')
    """
    count = whole(skills, "The number of skills", 0, 99)
    code = CODES[min(count, len(CODES) - 1)]
    text = f"An ability with {counted(count, 'skill')} has the code {code}."
    return Rating(code, (Step(text, "Ability codes"),))


def difficulty(value: object) -> int:
    """Read one of the eleven difficulties, by number or by name."""
    if isinstance(value, str) and fold(value) in _NAMED:
        return _NAMED[fold(value)]
    found = whole(value, "The difficulty", 0, DIFFICULTIES[-1])
    if found not in DIFFICULTIES:
        below = found - found % 4
        raise T13Error(f"Difficulties rise in fours. Use {below} or {below + 4}, not {found}.")
    return found


def difficulty_name(value: int) -> str:
    return next((f"{value} ({name})" for name, at in _NAMED.items() if at == value), str(value))
