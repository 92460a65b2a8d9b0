"""Lengths of time: those that Sway buys, and saying them in words."""

from functools import lru_cache

from t13book.core.words import counted
from t13book.rules.boons import value
from t13book.rules.sway.entries import Entry, at, covering

MINUTE, HOUR, DAY = 60, 3600, 86_400
WEEK, YEAR = 7 * DAY, int(365.25 * DAY)
MONTH = YEAR // 12
UNITS = {"year": YEAR, "month": MONTH, "week": WEEK, "day": DAY, "hour": HOUR, "minute": MINUTE}
_LONGEST_MEASURED = 259


def lasting(chi: float) -> Entry:
    """Return the Extend Duration that some Chi buys."""
    return at("extend_duration", max(chi, 0))[0]


def seconds_for_yarn(yarn: float) -> int:
    """Return the Extend Duration that some Yarn buys, in seconds.

    >>> in_words(seconds_for_yarn(5)), in_words(seconds_for_yarn(7))
    ('2 days', '4 weeks')
    """
    return int(lasting(min(value(max(yarn, 0)), _LONGEST_MEASURED)).bound or 0)


@lru_cache(maxsize=64)
def chi_for_age(seconds: float) -> int:
    """Return the Chi that has lasted this long."""
    longest = lasting(_LONGEST_MEASURED).bound or 0
    return covering("extend_duration", min(seconds, longest)).chi


def in_words(seconds: float) -> str:
    """Say a length of time in the largest unit that suits it."""
    for unit, size in UNITS.items():
        if seconds >= size and (seconds % size == 0 or seconds >= 2 * size):
            return counted(round(seconds / size, 1), unit)
    return counted(round(seconds), "second") if seconds else "no time"
