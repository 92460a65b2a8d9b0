"""The registry as a table, and as the page docs/effects.md."""

import re
from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING, Any

from t13book.character.uses import use_hooks
from t13book.core import tables
from t13book.core.hooks import EFFECTS, Effect, Handling
from t13book.core.words import capitalised, listed

if TYPE_CHECKING:
    import pandas as pd

_PAGE = """\
# Effects

This page lists every effect that t13book knows, and how much of it t13book does for you.
In a notebook, `t13.effects.frame()` gives the same table.

| Handling | Meaning |
|---|---|
| computed | t13book applies the effect, or part of it, without being asked. |
| claimed | t13book applies the effect when a player or the Referee says that it applies. |
| story | t13book shows the effect's text to the Referee, who applies it. |

"With a prompt" means that t13book leaves part of the effect to the Referee, in some kinds of use.

A word in italics stands for a figure that the sheet fills in. *Boon*, *score*, *draw* and *value*
are those of the effect's Facet or, for an Unchanging Edge, of the Incarna. *Bane*, *marks* and
*ruins* are those of a Gnarl's Hitch. The [rulings](rulings/) say how each unclear effect is read.

<!-- Written by `python -m t13book.effects > docs/effects.md`. -->
"""


def rows() -> list[dict[str, str]]:
    """Return a row for each effect, family by family."""
    found = sorted(EFFECTS.values(), key=lambda effect: (effect.family.name, _order(effect)))
    return [
        {
            "family": effect.family.name,
            "name": effect.name,
            "handling": effect.handling.value,
            "source": str(effect.key),
            "text": effect.wording(),
            "id": effect.id,
        }
        for effect in found
    ]


def _order(effect: Effect[Any]) -> tuple[int, str]:
    return (effect.key, "") if isinstance(effect.key, int) else (0, effect.key)


def frame() -> "pd.DataFrame":
    """Return a DataFrame with a row for each effect.

    `handling` is "computed", "claimed" or "story". `source` is the Facet, hexagram or Geometry
    number that gives the effect, and `text` has its figures in braces.

    >>> import t13book as t13
    >>> sorted(set(t13.effects.frame()["handling"]))
    ['claimed', 'computed', 'story']
    """
    return tables.frame(rows())


def page() -> str:
    lines = [_PAGE]
    for family, group in groupby(rows(), key=lambda row: row["family"]):
        members = list(group)
        counts = Counter(row["handling"] for row in members)
        summary = listed(f"{counts[way]} {way}" for way in Handling if counts[way])
        heading = {"Wyrd Tarot": family, "Success": "Successes"}.get(family, f"{family}s")
        lines += [f"## {heading}\n", f"{capitalised(summary)}.\n"]
        lines += ["| Effect | Handling | What it does | Id |", "|---|---|---|---|"]
        for row in members:
            source = "" if row["source"] == row["name"] else f" ({row['source']})"
            text = re.sub(r"\{(\w+)\}", lambda word: f"*{word[1].replace('_', ' ')}*", row["text"])
            handling = row["handling"]
            if handling != Handling.STORY and use_hooks.reminders in EFFECTS[row["id"]].handlers:
                handling += ", with a prompt"
            lines.append(f"| {row['name']}{source} | {handling} | {text} | `{row['id']}` |")
        lines.append("")
    return "\n".join(lines)
