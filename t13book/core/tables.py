"""Rows of figures as DataFrames and as CSV."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

Rows = Sequence[Mapping[str, object]]


@dataclass(frozen=True)
class Choice:
    """A column of game terms. Those that are `ordered` compare as they are listed."""

    terms: Iterable[object]
    ordered: bool = False


Columns = Mapping[str, type | Choice]
_DTYPES: dict[type, Any] = {int: "int64", float: "float64", bool: "bool", str: "string"}


def frame(rows: Rows) -> "pd.DataFrame":
    """Make a DataFrame. pandas is imported only now, as it doubles a kernel's memory."""
    import pandas as pd

    return pd.DataFrame([dict(row) for row in rows])


def typed_frame(rows: Iterable[Mapping[str, Any]], columns: Columns) -> "pd.DataFrame":
    """Make a DataFrame whose columns have their types even when it is empty. None is missing."""
    import pandas as pd

    listed, series = list(rows), {}
    for name, kind in columns.items():
        plain: type
        if isinstance(kind, Choice):
            plain, dtype = str, pd.CategoricalDtype(list(map(str, kind.terms)), kind.ordered)
        else:
            plain, dtype = kind, _DTYPES[kind]
        cells = [None if row[name] is None else plain(row[name]) for row in listed]
        series[name] = pd.Series(cells, dtype=dtype)
    return pd.DataFrame(series)


def csv_text(rows: Rows) -> str:
    """Write CSV in which no text can be taken for a spreadsheet formula.

    >>> csv_text([{"name": "=1+1", "scale": -2}]).split()
    ['name,scale', "'=1+1,-2"]
    """
    columns = list(dict.fromkeys(column for row in rows for column in row))
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(map(_inert, columns))
    writer.writerows([_inert(row.get(column, "")) for column in columns] for row in rows)
    return out.getvalue()


def _inert(cell: object) -> object:
    risky = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{cell}" if risky else cell
