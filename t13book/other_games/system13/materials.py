"""Material strength, by substance and thickness."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from importlib.resources import files

from t13book.core.documents import read_document
from t13book.core.errors import T13Error, quoted
from t13book.core.names import look_up, whole
from t13book.core.steps import Step
from t13book.core.words import signed
from t13book.draw.html import Explained
from t13book.other_games.system13.intensities import HIGHEST

_RULE = "Material strength"
_INCHES_IN = {
    r'inch(?:es)?|ins?|"|″|”': Fraction(1),
    r"f(?:oo|ee)?t|'|′|’": Fraction(12),
    r"yards?|yds?": Fraction(36),
    r"mm|millimet(?:er|re)s?": Fraction(5, 127),
    r"cm|centimet(?:er|re)s?": Fraction(50, 127),
    r"met(?:er|re)s?|m": Fraction(5000, 127),
}
_AMOUNT = r"(?:\d{1,9} )?\d{1,9}/[1-9]\d{0,8}|\d{0,9}\.\d{1,9}|\d{1,9}"
_LENGTH = re.compile(rf"\s*({_AMOUNT})[\s-]*({'|'.join(_INCHES_IN)})(?![a-z])(?:\.(?!\d))?\s*")
# The least thickness in inches, what it adds, and how to say it.
_THICKNESSES = (
    (24, 2, "2 ft or more"),
    (12, 1, "from 1 ft up to 2 ft"),
    (2, 0, "from 2 in up to 1 ft"),
    (0, -1, "under 2 in"),
)


@dataclass(frozen=True)
class Band:
    low: int
    top: int | None
    materials: tuple[str, ...]

    def __str__(self) -> str:
        if self.top is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.top else f"{self.low}–{self.top}"


@dataclass(frozen=True)
class MaterialStrength(Explained):
    value: int
    steps: tuple[Step, ...]

    def __str__(self) -> str:
        return f"Material strength {self.value}"


@cache
def bands() -> tuple[Band, ...]:
    raw = (files(__package__) / "data" / "materials.yaml").read_bytes()
    return tuple(
        Band(int(row["from"]), int(row["to"]) if "to" in row else None, tuple(row["materials"]))
        for row in read_document(raw, "materials.yaml").data
    )


def find(material: object) -> tuple[str, Band]:
    """Return a material's proper name and its band."""
    table = {name: (name, band) for band in bands() for name in band.materials}
    return look_up(material, table, "material")


def inches(thickness: object) -> Fraction:
    """Read a length such as `2 ft`, `1 ft 6 in`, `1/2"` or `30 cm`.

    >>> inches("1 ft 6 in")
    Fraction(18, 1)
    """
    text = str(thickness).casefold()[:200]
    if not text.strip() or _LENGTH.sub("", text):
        raise T13Error(
            f"{quoted(thickness)} is not a thickness. Give a number and a unit, "
            "such as 3 in, 1 ft 6 in or 30 cm."
        )
    total = Fraction(0)
    for amount, unit in _LENGTH.findall(text):
        size = next(size for names, size in _INCHES_IN.items() if re.fullmatch(names, unit))
        total += sum(map(Fraction, amount.split())) * size
    if not total:
        raise T13Error("A thickness must be more than 0.")
    return total


def material_strength(material: str, thickness: str, listed: object = None) -> MaterialStrength:
    """Rate an object. `listed` is its value within its band, which is otherwise the top.

    >>> from t13book.other_games.system13 import material_strength
    >>> material_strength("granite", "2 ft").value, material_strength("asphalt", "1 in").value
    (12, 3)
    """
    name, band = find(material)
    depth = inches(thickness)
    if listed is not None:
        top = HIGHEST if band.top is None else band.top
        base = whole(listed, f"The listed value of {name.lower()}", band.low, top)
        steps = [Step(f"{name} is in the band {band}, and is given as {base}.", _RULE)]
    elif band.top is None:
        raise T13Error(f"The band {band} has no top. Give this material’s listed value.")
    else:
        base = band.top
        steps = [Step(f"{name} is in the band {band}, whose top is {base}.", _RULE)]
    change, span = next((add, span) for least, add, span in _THICKNESSES if depth >= least)
    effect = f"{signed(change)} makes {max(base + change, 0)}" if change else f"it stays {base}"
    if base + change < 0:
        effect = "it would lose 1, but cannot go below 0"
    steps.append(Step(f"A thickness of {thickness.strip()} is {span}: {effect}.", "Thickness"))
    return MaterialStrength(max(base + change, 0), tuple(steps))
