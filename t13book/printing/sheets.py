"""Character sheets and Extras' cards, as pages that need nothing else to print."""

from collections.abc import Iterable

from t13book.character import Sheet, body, gains, hitches, social
from t13book.character.figures import alternates, gnarls
from t13book.character.stress import distresses, stress
from t13book.draw.html import Templates, cell_output, standalone
from t13book.printing import summary

_TEMPLATES = Templates(
    "t13book.printing",
    alternates=alternates,
    body=body,
    distresses=distresses,
    gains=gains,
    gnarls=gnarls,
    hitches=hitches,
    social=social,
    stress=stress,
    summary=summary,
)


def sheet_page(sheet: Sheet) -> str:
    """Return a character's whole sheet as HTML for A4 or Letter paper.

    >>> import t13book as t13
    >>> from t13book.printing.sheets import sheet_page
    >>> "<h1>Mara Quill</h1>" in sheet_page(t13.sample("Mara Quill"))
    True
    """
    return str(_TEMPLATES.render("sheet.html", sheet=sheet, layout="paper.html"))


@cell_output.register
def _sheet_in_a_cell(sheet: Sheet) -> str:
    return standalone(_TEMPLATES.render("sheet.html", sheet=sheet, layout="cell.html"), "paper")


def cards_page(sheets: Iterable[Sheet]) -> str:
    """Return a small card for each character, to cut out. It suits Extras best.

    >>> import t13book as t13
    >>> from t13book.printing.sheets import cards_page
    >>> cards_page([t13.sample("Midden Rat")] * 4).count("<article>")
    4
    """
    return str(_TEMPLATES.render("cards.html", sheets=list(sheets)))
