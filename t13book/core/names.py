"""Reading names and numbers generously, and refusing helpfully."""

import difflib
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
    """Return the names that `text` may be a slip for, likeliest first."""
    by_fold = {fold(name): name for name in names}
    return [by_fold[key] for key in difflib.get_close_matches(fold(text[:60]), by_fold, most, 0.6)]


def unknown(text: object, names: Iterable[str], what: str) -> T13Error:
    """Build the refusal for a name that is not among `names`."""
    choices = list(names)
    if close := nearest(text, choices, 1) if isinstance(text, str) else []:
        advice = f"Did you mean {close[0]}?"
    elif choices:
        advice = f"Choose from {listed([*choices[:30], *['others'][: len(choices) > 30]], 'or')}."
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
    if not low <= found <= high:
        limits = f"from {number(low)} to {number(high)}"
        raise T13Error(f"{what} must be {limits}, not {quoted(found)}.")
    return found


class Term(StrEnum):
    """One of a fixed set of game words. Its value is how it is shown."""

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
