"""Finding entries of the Sway Table by name."""

import re
from collections import defaultdict
from functools import cache

from t13book.core.names import fold
from t13book.rules.sway.entries import Entry, columns


def named(text: str) -> dict[str, Entry]:
    """Return the entries that go by a name, each under words that mean only that entry."""
    key = fold(text)
    found = _labels().get(key) or nicknames().get(key) or _labels().get(key.removesuffix("s"), {})
    if key == "forever":
        # As a limit it is free, but someone who says "for ever" usually means the opposite.
        found = found | _labels()["eternity"]
    return {entry.words: entry for entry in found.values()}


def pieces(entry: Entry) -> list[str]:
    """Return the names within a label: "Large building (farmhouse)" has three."""
    found = re.split(r" / |[,;:] (?:or )?| or |[()]", entry.label)
    if bracketed := re.fullmatch(r"(.+) \((.+)\)", entry.label):
        found.append(f"{bracketed[2]} {bracketed[1]}")
    return [
        re.sub(r"^(an?|the) ", "", piece.strip(), flags=re.IGNORECASE)
        for piece in found
        if piece.strip()
    ]


@cache
def nicknames() -> dict[str, dict[str, Entry]]:
    """Index entries by the pieces of their labels."""
    index: dict[str, dict[str, Entry]] = defaultdict(dict)
    for entries in columns().values():
        for entry in entries:
            for piece in pieces(entry):
                for name in _with_heading(piece, entry.heading):
                    index[fold(name)].setdefault(entry.words, entry)
    return dict(index)


@cache
def _labels() -> dict[str, dict[str, Entry]]:
    """Index entries by label, alone or with the column's name. The cheapest in a column wins."""
    index: dict[str, dict[str, Entry]] = defaultdict(dict)
    for column, entries in columns().items():
        for entry in entries:
            for name in _with_heading(entry.label, entry.heading):
                index[fold(name)].setdefault(column, entry)
    return dict(index)


def _with_heading(label: str, heading: str) -> tuple[str, ...]:
    return label, f"{heading}: {label}", f"{heading} {label}", f"{label} {heading}"
