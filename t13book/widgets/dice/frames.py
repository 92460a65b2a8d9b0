"""The history of rolls as a DataFrame."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from t13book.core import tables
from t13book.rules.results import Result
from t13book.rules.testing import Outcome
from t13book.widgets.dice.log import Entry

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS: tables.Columns = {
    "roll": int,
    "test": str,
    "entrant": str,
    "result": tables.Choice(Result, ordered=True),
    "success": bool,
    "score": float,
    "target": float,
    "success_levels": int,
    "failure_levels": int,
    "crisis": bool,
    "undone": bool,
}


def history_frame(entries: Iterable[Entry]) -> "pd.DataFrame":
    """Return a row for each roll, or in a contest for each entrant."""
    rows = (_row(entry, outcome) for entry in entries for outcome in entry.outcomes)
    return tables.typed_frame(rows, _COLUMNS)


def _row(entry: Entry, outcome: Outcome) -> dict[str, object]:
    return {
        "roll": entry.number,
        "test": entry.title,
        "entrant": outcome.name or None,
        "result": outcome.result,
        "success": outcome.success,
        "score": None if outcome.unrolled else outcome.score,
        "target": None if outcome.unrolled else outcome.target,
        "success_levels": outcome.success_levels,
        "failure_levels": outcome.failure_levels,
        "crisis": outcome.crisis is not None,
        "undone": entry.undone,
    }
