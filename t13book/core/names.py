"""Reading names and numbers generously, and refusing helpfully."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache, lru_cache
from typing import Self, TypeVar

from t13book.core.errors import T13Error, quoted
from t13book.core.words import listed, number

T = TypeVar("T")

_MUTE = re.compile(r"[-_\s\ufe0e\ufe0f]")
_DIGITS = re.compile(r"\d+")
_MOST_CHOICES = 30
# A limit this high only guards the arithmetic, and means nothing to a player.
_BOUNDLESS = 10**12
_GROUPED = re.compile(r"[+-]?\d{1,3}(,\d{3})+")
_WHOLE = re.compile(r"[+-]?\d{1,30}(\.0*)?")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Reduce a name to what tells it apart: no case, accents, spaces or hyphens.

    >>> fold(" Yarn-Teller ") == fold("yarn_teller"), fold("Bulmäs")
    (True, 'bulmas')
    """
    plain = unicodedata.normalize("NFKD", text.casefold()).replace("æ", "ae")
    if not plain.isascii():
        plain = "".join(c for c in plain if not unicodedata.combining(c))
    return _MUTE.sub("", plain)


def nearest(text: str, names: Iterable[str], most: int = 3) -> list[str]:
    """Return the names that `text` may be a slip for, likeliest first.

    A slip is a letter or two astray, or only the start of a name. Another word is no slip.

    >>> nearest("Kye", ["Key"]), nearest("Mara", ["Mara Quill"]), nearest("colour", ["core"])
    (['Key'], ['Mara Quill'], [])
    """
    typed = fold(text[:60])
    by_fold = {fold(name): name for name in names}
    slips = {key: _slips(typed, key) for key in by_fold if _could_be(typed, key)}
    close = sorted((key for key in slips if slips[key] <= _allowed(key)), key=slips.__getitem__)
    begun = [key for key, name in by_fold.items() if _begins(typed, name)]
    return [by_fold[key] for key in dict.fromkeys([*close, *begun])][:most]


def _allowed(name: str) -> int:
    """The most slips that still leave a name recognisable."""
    return min((len(name) + 2) // 4, 3)


def _could_be(typed: str, name: str) -> bool:
    # A different number is a different thing: Guard 3 is no slip for Guard 2.
    numbers = _DIGITS.findall(typed), _DIGITS.findall(name)
    if all(numbers) and numbers[0] != numbers[1]:
        return False
    return abs(len(typed) - len(name)) <= _allowed(name)


def _slips(typed: str, name: str) -> int:
    """Count the letters that were added, dropped, changed, or swapped with their neighbour."""
    rows = [list(range(len(name) + 1))]
    for i, letter in enumerate(typed, 1):
        row = [i]
        for j, wanted in enumerate(name, 1):
            changed = 0 if letter == wanted else 1
            costs = [rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + changed]
            if i > 1 and j > 1 and (typed[i - 2], letter) == (wanted, name[j - 2]):
                costs.append(rows[-2][j - 2] + 1)
            row.append(min(costs))
        rows.append(row)
    return rows[-1][-1]


def _begins(typed: str, name: str) -> bool:
    """Whether what was typed is the start of a name, or one whole word of it."""
    if len(typed) < 3:
        return False
    if fold(name).startswith(typed):
        return True
    return len(typed) > 3 and typed in map(fold, _MUTE.split(name))


def unknown(text: object, names: Iterable[str], what: str) -> T13Error:
    """Build the refusal for a name that is not among `names`."""
    choices = list(names)
    close = nearest(text, choices, 1) if isinstance(text, str) else []
    if close:
        advice = f"Did you mean {close[0]}?"
    elif len(choices) > _MOST_CHOICES:
        advice = f"Choose from {', '.join(choices[:_MOST_CHOICES])} or others."
    elif choices:
        advice = f"Choose from {listed(choices, 'or')}."
    else:
        advice = "There are none."
    return T13Error(f"{quoted(text)} is not a known {what}. {advice}")


def look_up(text: object, table: Mapping[str, T], what: str) -> T:
    """Find a name in any letter case or spacing; an exact spelling wins."""
    if isinstance(text, str):
        if text in table:
            return table[text]
        key = fold(text)
        for name, value in table.items():
            if fold(name) == key:
                return value
    raise unknown(text, table, what)


def whole(value: object, what: str, low: int = 0, high: int = 1_000_000) -> int:
    """Read a whole number from a number or typed text, within limits.

    >>> whole(" 1,200 ", "Chi")
    1200
    """
    found: int | None = None
    if isinstance(value, str):
        text = value.strip().replace("−", "-")
        if _GROUPED.fullmatch(text):
            text = text.replace(",", "")
        if _WHOLE.fullmatch(text):
            found = int(text.partition(".")[0])
    elif isinstance(value, float):
        found = int(value) if value.is_integer() else None
    elif hasattr(value, "__index__") and not isinstance(value, bool):
        found = int(value.__index__())
    if found is None:
        raise T13Error(f"{what} must be a whole number, not {quoted(value)}.")
    if low <= found <= high:
        return found
    if high < _BOUNDLESS:
        limits = f"from {number(low)} to {number(high)}"
    elif low > -_BOUNDLESS and found < low:
        limits = f"{number(low)} or more"
    else:
        raise T13Error(f"{what} is too large: {quoted(found)}.")
    raise T13Error(f"{what} must be {limits}, not {quoted(found)}.")


class Term(StrEnum):
    """One of a fixed set of game words. Its value is how it is shown."""

    def __repr__(self) -> str:
        return repr(self.value)

    @classmethod
    def parse(cls, text: object) -> Self:
        """Read the term in any letter case or spacing."""
        if isinstance(text, cls):
            return text
        if isinstance(text, str) and fold(text) in _spellings(cls):
            return cls(_spellings(cls)[fold(text)])
        raise unknown(text, [term.value for term in cls], cls.noun())

    @classmethod
    def noun(cls) -> str:
        """Say what kind of word this is, for refusals."""
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cls.__name__)

    @classmethod
    def aliases(cls) -> Mapping[str, str]:
        """Map other accepted spellings to values."""
        return {}


@cache
def _spellings(kind: type[Term]) -> dict[str, str]:
    spellings = {fold(alias): value for alias, value in kind.aliases().items()}
    spellings |= {fold(term.name): term.value for term in kind}
    return spellings | {fold(term.value): term.value for term in kind}
