"""A character's Annexes and ledger as DataFrames."""

from typing import TYPE_CHECKING

from t13book.character.figures.annexes import AnnexSheet
from t13book.character.model.ledger_lines import STORES, LedgerLine, Reason
from t13book.character.model.shapes import AnnexType
from t13book.core import tables
from t13book.core.reprs import clipped
from t13book.core.words import counted

if TYPE_CHECKING:
    import pandas as pd

_ANNEX_COLUMNS: tables.Columns = {
    "name": str,
    "type": tables.Choice(AnnexType),
    "descendant": str,
    "facet": str,
    "boon": int,
    "value": int,
    "score": int,
    "die": str,
    "mean_roll": float,
    "draw": float,
    "play": int,
    "rt": int,
    "grt": int,
    "mode": str,
    "soak": str,
    "wounds": int,
    "crippled": bool,
}
_LEDGER_COLUMNS: tables.Columns = {
    "date": str,
    "what": str,
    "reason": tables.Choice(Reason),
    "about": str,
    **dict.fromkeys(STORES, int),
    "facet": str,
    "sway": int,
}


class Annexes(tuple[AnnexSheet, ...]):
    """Some of a sheet's Annexes."""

    __slots__ = ()

    def frame(self) -> "pd.DataFrame":
        """Return a DataFrame with a row for each Annex."""
        return tables.typed_frame(map(_annex_row, self), _ANNEX_COLUMNS)


def _annex_row(annex: AnnexSheet) -> dict[str, object]:
    return {
        "name": annex.name,
        "type": annex.type,
        "descendant": annex.holder.name if annex.holder else None,
        "facet": annex.channel,
        "boon": annex.boon,
        "value": annex.boon.value,
        "score": annex.boon.score,
        "die": annex.die,
        "mean_roll": annex.die.mean,
        "draw": annex.draw,
        "play": annex.play,
        "rt": annex.rt,
        "grt": annex.grt,
        "mode": annex.annex.mode,
        "soak": annex.soak.span if annex.annex.soak else None,
        "wounds": len(annex.wounds),
        "crippled": annex.crippled,
    }


class Ledger(tuple[LedgerLine, ...]):
    """The lines of a character's ledger, oldest first."""

    __slots__ = ()

    def frame(self) -> "pd.DataFrame":
        """Return a DataFrame with a row for each line, and a column for each store.

        >>> import t13book as t13
        >>> from t13book.character import ledger
        >>> rook = ledger.spend(t13.sample("Rook the Red"), 5, "A bribe").sheet
        >>> rook.ledger.frame()["chi"].tolist()
        [-5]
        """
        import pandas as pd

        rows = (dict(line) | {"about": line.about or None} for line in self)
        frame = tables.typed_frame(rows, _LEDGER_COLUMNS)
        # A line may be dated in anyone's own words, such as “Session 3”, which `when` keeps.
        frame.insert(1, "when", frame["date"])
        dates = pd.to_datetime(frame["when"], format="%Y-%m-%d", errors="coerce")
        return frame.assign(date=dates.astype("datetime64[s]"))

    def __repr__(self) -> str:
        latest = f", ending with {self[-1].what}" if self else ""
        return clipped(f"<Ledger of {counted(len(self), 'line')}{latest}>")
