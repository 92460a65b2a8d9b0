"""The Sway Table itself."""

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from t13book.core import tables
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.rules import data
from t13book.rules.boons import value
from t13book.rules.house import Potency
from t13book.rules.sway.currencies import at_potency

if TYPE_CHECKING:
    import pandas as pd

ROWS = (*range(53), 54, 58, 59, 63, 64, 66, 74, 78, 83, 90, *map(value, range(16, 35)))
COLUMNS = {
    "wound": "Wound",
    "group_size": "Group Size",
    "extend_duration": "Extend Duration",
    "limit_duration": "Limit Duration",
    "range": "Range",
    "location_size": "Location Size",
    "vehicle_size": "Vehicle Size",
    "small_size": "Small Size",
    "character": "Character",
    "activity": "Activity",
    "change": "Change",
    "effect": "Effect",
    "modifier": "Modifier",
    "magic": "Magic",
    "technology": "Technology",
    "rule": "Rule",
    "remove_wound": "Remove Wound",
    "annex": "Annex",
    "descendant": "Descendant",
    "descendant_location": "Location Descendant",
    "event": "Event",
    "hitch": "Hitch",
    "pact": "Pact",
    "pact_membership": "Pact Membership",
    "plot": "Plot",
    "score": "Score",
    "spot": "Spot",
    "stress": "Stress",
    "sway": "Sway",
    "wyrd_tarot": "Wyrd Tarot",
}
# In these columns a smaller quantity costs more.
_SHRINKING = ("limit_duration", "small_size")


@dataclass(frozen=True, slots=True)
class Entry:
    """One cell's item. `bound` is in seconds, people or metres; an `estimate` is ours."""

    chi: int
    column: str
    label: str
    bound: float | None = None
    estimate: bool = False

    @property
    def heading(self) -> str:
        return COLUMNS.get(self.column, self.column)

    @property
    def words(self) -> str:
        """Text that `cost` reads as this entry and no other."""
        return f"{self.heading}: {self.label}"

    def __str__(self) -> str:
        return f"{self.label} (estimate)" if self.estimate else self.label


@cache
def columns() -> dict[str, tuple[Entry, ...]]:
    """Return every column's entries, cheapest first."""
    found: dict[str, list[Entry]] = {name: [] for name in COLUMNS}
    for row in data.records("sway.csv"):
        bound = float(row["bound"]) if row["bound"] else None
        entry = Entry(int(row["chi"]), row["column"], row["label"], bound, bool(row["estimate"]))
        found[entry.column].append(entry)
    return {name: tuple(sorted(found[name], key=lambda entry: entry.chi)) for name in COLUMNS}


def covering(column: str, quantity: float) -> Entry:
    """Return the cheapest entry that covers a number of seconds, people or metres."""
    bounded = [(entry, entry.bound) for entry in columns()[column] if entry.bound is not None]
    for entry, bound in bounded:
        # The margin absorbs float error in unit conversions, as in 0.1 mm.
        over = bound - quantity if column in _SHRINKING else quantity - bound
        if over <= abs(bound) * 1e-15:
            return entry
    last = bounded[-1][0]
    if column in ("range", "group_size"):
        return last
    raise T13Error(f"That is beyond “{last.label}”, the last measured row of {last.heading}.")


def at(column: str, chi: float) -> tuple[Entry, ...]:
    """Return the nearest filled cell at or below `chi`."""
    within = [entry for entry in columns()[column] if entry.chi <= chi]
    return tuple(entry for entry in within if entry.chi == within[-1].chi)


def buys(chi: int | str) -> dict[str, tuple[Entry, ...]]:
    """Return the most that some Chi buys in each column.

    >>> from t13book.rules.sway import buys
    >>> buys(15)["group_size"][0].label
    'Up to 374'
    """
    amount = whole(chi, "Chi")
    row = {name: at(name, amount) for name in COLUMNS}
    return {name: cell for name, cell in row.items() if cell}


def row_of(chi: int) -> int:
    """Return the row that shows an item. Only the Wormhole, at 120, is off the rows."""
    return next((row for row in ROWS if row >= chi), ROWS[-1])


@cache
def cells() -> dict[int, dict[str, list[Entry]]]:
    """Return the table by row and then by column."""
    rows: dict[int, dict[str, list[Entry]]] = {chi: {name: [] for name in COLUMNS} for chi in ROWS}
    for name, entries in columns().items():
        for entry in entries:
            rows[row_of(entry.chi)][name].append(entry)
    return rows


def _rows() -> tables.Rows:
    return [
        {"chi": chi}
        | {p.lower(): at_potency(chi, p) for p in Potency if p is not Potency.BOLD}
        | {
            name: "; ".join(str(e) if e.chi == chi else f"{e} ({e.chi} Chi)" for e in entries)
            for name, entries in row.items()
        }
        for chi, row in cells().items()
    ]


def table() -> "pd.DataFrame":
    """Return the whole table as a DataFrame, with one row for each Chi.

    >>> import t13book as t13
    >>> t13.sway.table().loc[15, "group_size"]
    'Up to 374'
    """
    return tables.frame(_rows()).set_axis(list(ROWS))


def csv() -> str:
    """Return the whole table as CSV.

    >>> import t13book as t13
    >>> t13.sway.csv().startswith("chi,")
    True
    """
    return tables.csv_text(_rows())
