"""Rows of figures as DataFrames and as CSV."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

Rows = Sequence[Mapping[str, object]]


def frame(rows: Rows) -> "pd.DataFrame":
    """Make a DataFrame. pandas is imported only now, as it doubles a kernel's memory."""
    import pandas as pd

    return pd.DataFrame([dict(row) for row in rows])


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
