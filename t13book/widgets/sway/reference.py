"""The tables to look things up in: the Sway Table, its reverse, the ladder and the currencies."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from t13book.core.names import Term, fold, whole
from t13book.rules import sway
from t13book.rules.boons import Boon
from t13book.rules.dice import dice_of
from t13book.rules.facets import Facet
from t13book.rules.house import Potency
from t13book.rules.pairing import STANDARD
from t13book.rules.sway import Currency, Entry
from t13book.rules.sway.currencies import at_potency
from t13book.rules.sway.entries import COLUMNS, cells
from t13book.widgets.book import Book
from t13book.widgets.dice.form import Form, Values, attempted
from t13book.widgets.kit import action
from t13book.widgets.sway.drawing import TEMPLATES

USUAL_COLUMNS: tuple[str, ...] = ("wound", "group_size", "extend_duration", "range")
CONVERTING = {"amount": "15", "source": "Chi", "potency": "", "score": "14", "points": "10"}
CONVERTING |= {"giver": "Key", "taker": "Trial", "mode": "Transferable"}
_LADDER = 50
# Far above this, a Super-Value is too large to count.
_HIGHEST = 1000
_CURRENCY_COLUMNS = [potency for potency in Potency if potency is not Potency.BOLD]


class View(Term):
    TABLE = "Sway Table"
    BUYS = "What Chi buys"
    LADDER = "Boon ladder"
    CONVERT = "Convert"


class Reference:
    def __init__(self, book: Book) -> None:
        self.book, self.view, self.columns = book, View.TABLE, USUAL_COLUMNS
        looking: dict[str, Any] = {"search": "", "chi": "15", "boon": "13"}
        self.form = Form("look", **looking, **CONVERTING)

    @action(repeats=True)
    def turn_to(self, view: str) -> None:
        self.view = View.parse(view)

    @action
    def show_column(self, name: str, shown: bool) -> None:
        chosen = {*self.columns, name} if shown else {*self.columns} - {name}
        self.columns = tuple(column for column in COLUMNS if column in chosen)

    @action(repeats=True)
    def show_columns(self, every: bool) -> None:
        self.columns = tuple(COLUMNS) if every else USUAL_COLUMNS

    @action
    def download_table(self) -> None:
        # The mark at the start tells Excel that the file is UTF-8.
        self.book.browser.download("sway-table.csv", sway.csv().encode("utf-8-sig"))

    def draw(self, priced: Iterable[Entry]) -> Markup:
        form = self.form
        if self.view is View.TABLE:
            wanted = frozenset(entry.column for entry in priced)
            table = _table(form["search"].strip(), self.columns, wanted)
            data: dict[str, Any] = {"table": table, "columns": COLUMNS, "shown": self.columns}
        elif self.view is View.BUYS:
            data = {"bought": attempted(lambda: sway.buys(form["chi"])), "columns": COLUMNS}
        elif self.view is View.LADDER:
            found = attempted(lambda: Boon(whole(form["boon"], "A Boon", 0, _HIGHEST)))
            dice = dice_of(int(found.value)) if found.value is not None else ()
            data = {"found": found, "dice": dice, "ladder": _ladder(found.value)}
        else:
            data = self._conversions(form.values)
        body = TEMPLATES.render(f"{self.view.name.lower()}.html", form=form, **data)
        return TEMPLATES.render("reference.html", views=list(View), view=self.view, body=body)

    def _conversions(self, values: Values) -> dict[str, Any]:
        ruled, game = values["potency"] or None, self.book.rules.potency
        level = ruled or (Potency.INTREPID if game is Potency.TWISTED else game)
        old, new = Facet.parse(values["giver"]), Facet.parse(values["taker"])
        shown = self.book.current
        pairing = self.book.sheet(shown).character.pairing if shown else STANDARD
        alike = pairing.yang(old) == pairing.yang(new)
        return {
            "currencies": list(Currency),
            "potencies": list(Potency)[:-1],
            "facets": list(Facet),
            "modes": list(sway.SwayMode),
            "level": level,
            "changed": attempted(
                lambda: [
                    sway.convert(values["amount"], values["source"], c, ruled) for c in Currency
                ]
            ),
            "raised": attempted(
                lambda: (
                    sway.roll_for_chi(values["score"], level),
                    sway.roll_for_tao(values["score"]),
                )
            ),
            "moved": attempted(
                lambda: sway.move_sway(values["points"], old, new, values["mode"], level, pairing)
            ),
            "difficulty": sway.sway_difficulty(values["mode"], level, alike),
        }


def _matches(entry: Entry, words: list[str]) -> bool:
    text = fold(f"{entry.heading} {entry}")
    return all(word in text for word in words)


@lru_cache(maxsize=8)
def _table(search: str, chosen: tuple[str, ...], priced: frozenset[str]) -> Markup:
    """Draw the chosen columns or, for a search, every match in any column."""
    words = [fold(word) for word in search[:200].split()]
    rows: dict[int, dict[str, list[Entry]]] = {}
    for chi, row in cells().items():
        exact = search == str(chi)
        found = {}
        for name, entries in row.items():
            if kept := [entry for entry in entries if exact or _matches(entry, words)]:
                found[name] = kept
        if found or not words:
            rows[chi] = found
    filled = {name for row in rows.values() for name in row} if words else set(chosen)
    shown = [name for name in COLUMNS if name in filled or (name in priced and not words)]
    return TEMPLATES.render(
        "rows.html",
        rows=[
            (chi, [at_potency(chi, p) for p in _CURRENCY_COLUMNS], row) for chi, row in rows.items()
        ],
        potencies=_CURRENCY_COLUMNS,
        shown=[(name, COLUMNS[name]) for name in shown],
        search=search,
    )


@lru_cache(maxsize=8)
def _ladder(marked: int | None) -> Markup:
    rungs = [(Boon(boon), dice_of(boon)) for boon in range(1, _LADDER + 1)]
    return TEMPLATES.render("rungs.html", rungs=rungs, marked=marked)
