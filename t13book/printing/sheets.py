"""Character sheets and Extras' cards, as pages that need nothing else to print."""

from collections.abc import Iterable

from t13book.character import (
    Sheet,
    alternates,
    body,
    distresses,
    gains,
    gnarls,
    hitches,
    stress,
    summary,
)
from t13book.draw.html import Templates

_TEMPLATES = Templates(
    "t13book.printing",
    alternates=alternates,
    body=body,
    distresses=distresses,
    gains=gains,
    gnarls=gnarls,
    hitches=hitches,
    stress=stress,
    summary=summary,
)


def sheet_page(sheet: Sheet) -> str:
    """Return a character's whole sheet as HTML for A4 or Letter paper."""
    return str(_TEMPLATES.render("sheet.html", sheet=sheet))


def cards_page(sheets: Iterable[Sheet]) -> str:
    """Return a small card for each character, to cut out. It suits Extras best."""
    return str(_TEMPLATES.render("cards.html", sheets=list(sheets)))
