"""What the screens call the fields that files and code know by their keys."""

from collections.abc import Mapping, Sequence
from typing import Any

from t13book.core.errors import quoted
from t13book.core.names import fold

# Any other key reads well enough with a capital and spaces.
_LABELS = {
    "burnt": "Boons burnt",
    "conflict": "Conflict Boon",
    "extra_future": "What the extra hexagram changes to",
    "from_wound": "Made by a Wound",
    "free": "Takes no slot",
    "grt": "GRT",
    "harmony": "Perfect Harmony",
    "iching_notes": "What the hexagrams mean",
    "low_geometry": "Take 10 to 13 as 1 to 4",
    "master": "Master Annex",
    "modifier": "Gnarl Modifier",
    "pricing": "Priced as",
    "resolved": "Resolved as",
    "soak": "Soaks as",
}
_ONE_OF = {
    "annexes": "Annex",
    "distress": "Distress",
    "enhanced": "Enhancement",
    "hitches": "Hitch",
    "ledger": "Ledger line",
    "proficiencies": "Proficiency",
    "stress": "Stress",
}


def label(key: str) -> str:
    """Name a field as a screen would.

    >>> label("full_name"), label("harmony")
    ('Full name', 'Perfect Harmony')
    """
    words = _LABELS.get(key) or key[:40].replace("_", " ")
    return words[:1].upper() + words[1:]


def describe(place: Sequence[str | int], data: Any = None) -> str:
    """Name a place in a model, or in its plain `data`. An entry goes by its name, if it has one.

    >>> describe(("hitches", 0, "bane"), {"hitches": [{"name": "Debts"}]})
    'Hitch “Debts”, Bane'
    >>> describe(("wounds", 1))
    'Wound 2'
    """
    words: list[str] = []
    key = ""
    for part in place:
        data = inside(data, part)
        if isinstance(part, int):
            name = _name_of(data)
            entry = f"{_one_of(key)} {quoted(name) if name else part + 1}"
            words = [*words[:-1], entry] if key else [*words, entry]
            key = ""
        else:
            key = part
            # An Alternate has already been called by its character's name.
            if not (words and part == "character"):
                words.append(label(part))
    return ", ".join(words)


def inside(holder: Any, part: str | int) -> Any:
    """Return one part of some data, however its key was typed. None if there is no such part."""
    if isinstance(part, int):
        items = holder if isinstance(holder, list | tuple) else [holder]
        return items[part] if part < len(items) else None
    if isinstance(holder, Mapping):
        return next((value for key, value in holder.items() if fold(str(key)) == fold(part)), None)
    return getattr(holder, "__dict__", {}).get(part)


def _one_of(key: str) -> str:
    return _ONE_OF.get(key) or label(key).removesuffix("s") or "Entry"


def _name_of(entry: Any) -> str:
    name = inside(inside(entry, "character") or entry, "name")
    return name.strip() if isinstance(name, str) else ""
