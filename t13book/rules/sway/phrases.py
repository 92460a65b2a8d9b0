"""Parting plain words into entries of the Sway Table. What is unclear is never guessed."""

import re
from dataclasses import dataclass
from itertools import islice

from t13book.core.errors import T13Error, quoted
from t13book.core.words import listed
from t13book.rules.sway import suggestions
from t13book.rules.sway.aspects import by_name, by_rule
from t13book.rules.sway.entries import Entry
from t13book.rules.sway.measures import (
    GROUP,
    SMALL,
    Measure,
    UnclearError,
    check_hours_and_m,
    measures,
)
from t13book.rules.sway.units import in_one_unit

LONGEST_QUERY = 1000
MOST_PARTS = 40

_LONGEST_LABEL = 6
_MOST_PRICES = 8
_SEPARATOR = re.compile(
    r"(?:(?<!\d),|,(?!\d{1,3}(?!\d))|[;\n&]|(?<=\s)[+/](?!\d*\s*$)|(?<=[a-z])(?:\+(?=\d)|\.\s))\s*"
    r"|(?<!\b(?:up|on|to|at|it))(?<!\b(?:for|and|out))(?<!\b(?:once|that|last))"
    r"(?<!\b(?:twice|times|lasts))(?<!\blasting)"
    r"\s(?=(?:and|on|(?:up )?to|for|at|with|within|against|lasting|(?:that )?lasts|every|until"
    r"|once|twice|affecting|targeting)\s)"
    r"|(?<=wound)\s(?=\d)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Part:
    """One aspect of a cost. With no `entry` it has a `problem`, and perhaps `choices` instead.

    Attributes:
        measure: The amount that was looked up, if it was not found by name.
        understood: It is on the table, even if in more than one place.
        unknown: It is nothing that the table measures, so it may be an everyday task.
    """

    typed: str
    entry: Entry | None = None
    problem: str = ""
    choices: tuple[str, ...] = ()
    measure: Measure | None = None
    understood: bool = False
    unknown: bool = False

    @property
    def refusal(self) -> str:
        if self.unknown and not self.choices:
            return f"{self.problem} For an everyday task, say how hard it is, such as “Tricky”."
        if not self.choices:
            return self.problem
        return f"{self.problem} Try {listed((f'“{choice}”' for choice in self.choices), 'or')}."


def read_parts(query: str) -> tuple[Part, ...]:
    """Split a query into parts, and look each one up."""
    if len(query) > LONGEST_QUERY:
        raise T13Error(f"That is longer than the limit of {LONGEST_QUERY:,} characters.")
    gaps = [(0, 0), *(gap.span() for gap in _SEPARATOR.finditer(query)), (len(query), 0)]
    _check_count(len(gaps) - 1)
    parts, first = [], 0
    while first < len(gaps) - 1:
        # A label may itself hold commas or "and", so the longest run that means something wins.
        for last in range(min(first + _LONGEST_LABEL, len(gaps) - 1), first, -1):
            typed = query[gaps[first][1] : gaps[last][0]].strip()
            alone = last == first + 1
            part = _read(typed, alone)
            if typed and (alone or part.understood or part.choices):
                parts += _run_together(part)
                break
        first = last
    _check_count(len(parts))
    return tuple(_each_amount_once([_explained(part) for part in parts]))


def _check_count(parts: int) -> None:
    if parts > MOST_PARTS:
        raise T13Error(f"That is more than the limit of {MOST_PARTS} parts.")


def _plain(typed: str) -> str:
    text = " ".join(typed.lower().split()).lstrip('"“”').rstrip(".!?")
    # After a figure, a closing quotation mark is inches.
    return re.sub(r'(?<!\d)["“”]+$', "", text).rstrip(".!?")


def _read(typed: str, alone: bool = True) -> Part:
    """Read some words as one aspect. Unless `alone`, they run over what may part two of them."""
    text = _plain(typed)
    measured: dict[str, Measure] = {}
    try:
        check_hours_and_m(text)
        suggestions.check_span(text)
        found = by_rule(text)
        # The "and" of "an hour and a half" does not part two aspects.
        if not found and (alone or not _SEPARATOR.search(in_one_unit(text))):
            measured = measures(text)
            found = {words: measure.entry for words, measure in measured.items()}
    except T13Error as error:
        found = by_name(text)
        if not found:
            return _refused(typed, error)
    found = found or by_name(text)
    if not found:
        return Part(typed)
    words, entry = next(iter(found.items()))
    if all(rival.chi == entry.chi for rival in found.values()):
        return Part(typed, entry, measure=measured.get(words), understood=True)
    problem = f"{quoted(typed)} has more than one price."
    return Part(typed, None, problem, tuple(found)[:_MOST_PRICES], understood=True)


def _refused(typed: str, error: T13Error) -> Part:
    choices = error.choices if isinstance(error, UnclearError) else ()
    return Part(typed, problem=f"{quoted(typed)}: {error}", choices=choices)


def _explained(part: Part) -> Part:
    """Give words that meant nothing a cause, and any choices."""
    if part.entry or part.problem:
        return part
    text = _plain(part.typed)
    if cause := suggestions.explain(text):
        return _refused(part.typed, cause)
    unknown = f"{quoted(part.typed)} is not on the Sway Table."
    return Part(part.typed, problem=unknown, choices=suggestions.near(text), unknown=True)


def _run_together(part: Part) -> list[Part]:
    """Part what has no commas, as in "300 people 2 km", if each piece then means something."""
    if part.understood or part.problem:
        return [part]
    for gap in islice(re.finditer(r"(?<=[A-Za-z])\s+(?=\d)", part.typed), _LONGEST_LABEL):
        first, rest = _read(part.typed[: gap.start()]), part.typed[gap.end() :]
        if first.understood:
            others = _run_together(_read(rest))
            return [first, *others] if others[0].understood else [part]
    return [part]


def _each_amount_once(parts: list[Part]) -> list[Part]:
    """Join neighbours that measure the same thing, since an action has one of each aspect."""
    joined: list[Part] = []
    for part in parts:
        before = joined[-1].measure if joined else None
        if before and part.measure and before.column == part.measure.column:
            both = Measure(before.column, before.amount + part.measure.amount)
            joined[-1] = _joined(joined[-1], part, both)
        else:
            joined.append(part)
    return joined


def _joined(first: Part, second: Part, both: Measure) -> Part:
    gap = " " if second.typed.lower().startswith("and ") else ", "
    typed = f"{first.typed}{gap}{second.typed}"
    if both.column == GROUP:
        return Part(typed, both.entry, measure=both, understood=True)
    assert second.entry
    problem = (
        f"{quoted(typed)} gives {second.entry.heading} twice. To pay for both, name the second "
        f"by its row: “{second.entry.words}”."
    )
    halves = (first.typed, second.typed.removeprefix("and "))
    return Part(typed, None, problem, halves if both.column == SMALL else (both.words, *halves))
