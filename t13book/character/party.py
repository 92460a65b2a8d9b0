"""Characters side by side."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.core import tables
from t13book.rules.facets import Facet

if TYPE_CHECKING:
    import pandas as pd


def rows(sheets: Iterable[Sheet], names: Sequence[str] = ()) -> list[dict[str, object]]:
    """Return a row for each character. `names` stand in for their own, to tell namesakes apart."""
    found = [_row(sheet) for sheet in sheets]
    for row, name in zip(found, names, strict=False):
        row["Name"] = name
    return found


def _row(sheet: Sheet) -> dict[str, object]:
    sources = sheet.sources.values()
    weapon = max(
        (source for source in sources if source.weapon),
        key=lambda source: source.boon,
        default=None,
    )
    armour = (f"{source.name} {source.soak.span}" for source in sources if source.annex.soak)
    return {
        "Name": sheet.name,
        "Kind": sheet.kind,
        "Personality": int(sheet.personality.boon),
        "Chi": sheet.chi,
        "Most Chi": int(sheet.max_chi),
        "Chi Gain": int(sheet.chi_gain),
        "Pool limit": int(sheet.pool_limit),
        "Scale": sheet.block.scale,
        "Hitches": len(sheet.character.hitches),
        "Best weapon": f"{weapon.name} (Boon {weapon.boon})" if weapon else "",
        "Armour": ", ".join(armour),
        "Wounds": ", ".join(wound.label for wound in sheet.wounds),
        "Stress": stress.total(sheet),
        "Problems": len(sheet.problems()),
    } | {str(facet): sheet.block.effective(facet) for facet in Facet}


def table(sheets: Iterable[Sheet], names: Sequence[str] = ()) -> "pd.DataFrame":
    """Return a DataFrame with a row for each character.

    >>> import t13book as t13
    >>> from t13book.character import party
    >>> party.table([t13.sample("Mara Quill"), t13.sample("Ser Anwen")])["Kind"].tolist()
    ['Grunt', 'Hero']
    """
    return tables.frame(rows(sheets, names))


def csv(sheets: Iterable[Sheet], names: Sequence[str] = ()) -> str:
    """Return the same as CSV, in which no name can become a formula.

    >>> import t13book as t13
    >>> from t13book.character import party
    >>> party.csv([t13.sample("Mara Quill")]).startswith("Name,Kind,")
    True
    """
    return tables.csv_text(rows(sheets, names))
