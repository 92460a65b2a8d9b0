"""What each of several characters thinks of each other."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from t13book.character.sheet import Sheet
from t13book.character.social.impressions import RULE, noted, zeroth
from t13book.core import tables
from t13book.core.errors import T13Error, quoted
from t13book.core.reprs import clipped
from t13book.core.steps import Step
from t13book.core.words import listed
from t13book.draw.html import Templates, standalone
from t13book.rules.social import Level, level

if TYPE_CHECKING:
    import pandas as pd

MOST_IN_A_GRID = 50


class Cell(NamedTuple):
    """One view. Until the two have `met`, it is the Zeroth Impression."""

    level: Level
    met: bool
    steps: tuple[Step, ...]

    def __repr__(self) -> str:
        return f"<{self.level}>"


@dataclass(frozen=True, repr=False)
class Grid:
    """A row for each holder, with a cell for each of `names`. Their own cell is None."""

    names: tuple[str, ...]
    rows: tuple[tuple[Cell | None, ...], ...]

    def frame(self) -> "pd.DataFrame":
        """Return a DataFrame with a row for each view.

        >>> import t13book as t13
        >>> views = t13.social.grid([t13.sample("Mara Quill"), t13.sample("Ser Anwen")])
        >>> list(views.frame().columns)
        ['holder', 'of', 'level', 'name', 'met']
        """
        views = (
            {"holder": holder, "of": other, "met": cell.met}
            | {"level": cell.level.number, "name": cell.level.name}
            for holder, row in zip(self.names, self.rows, strict=True)
            for other, cell in zip(self.names, row, strict=True)
            if cell
        )
        columns: tables.Columns = {"holder": str, "of": str, "level": int, "name": str, "met": bool}
        return tables.typed_frame(views, columns)

    def __repr__(self) -> str:
        return clipped(f"<Impressions among {listed(self.names) or 'nobody'}>")

    def _repr_html_(self) -> str:
        return standalone(Templates("t13book.character.social").render("grid.html", grid=self))


def _cell(holder: Sheet, other: Sheet) -> Cell:
    view = noted(holder, other.name)
    if view is None:
        start = zeroth(holder, other)
        return Cell(level(int(start)), False, start.steps)
    now = level(view.current)
    texts = [f"{holder.name}'s view of {other.name} is {now}: {holder.name} {now.conduct}."]
    if view.first is not None:
        texts.append(f"The First Impression is {level(view.first)}.")
    return Cell(now, True, tuple(Step(text, RULE) for text in texts))


def grid(sheets: Iterable[Sheet]) -> Grid:
    """Lay out what some characters think of each other, or would on meeting.

    >>> import t13book as t13
    >>> t13.social.grid([t13.sample("Mara Quill"), t13.sample("Ser Anwen")])
    <Impressions among Mara Quill and Ser Anwen>
    """
    people = [sheets] if isinstance(sheets, Sheet) else list(sheets)
    for person in people:
        if not isinstance(person, Sheet):
            raise T13Error(f"A grid takes a list of Sheets, and {quoted(person)} is not one.")
    if len(people) > MOST_IN_A_GRID:
        raise T13Error(f"A grid has a limit of {MOST_IN_A_GRID} characters.")
    rows = (
        tuple(
            None if row == column else _cell(holder, other) for column, other in enumerate(people)
        )
        for row, holder in enumerate(people)
    )
    return Grid(tuple(person.name for person in people), tuple(rows))
