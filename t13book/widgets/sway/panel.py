"""The Sway panel itself."""

from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from t13book.rules import sway
from t13book.rules.house import Potency
from t13book.rules.sway.entries import row_of
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.dice.log import Log
from t13book.widgets.kit import action
from t13book.widgets.sway.drawing import TEMPLATES
from t13book.widgets.sway.pricing import Pricing
from t13book.widgets.sway.reference import Reference
from t13book.widgets.sway.trying import Trying

if TYPE_CHECKING:
    import pandas as pd


class SwayPanel(BookPanel):
    """Price an action in plain words, try it with a character, and look things up.

    Args:
        seed: Makes the panel's rolls repeatable.
    """

    def __init__(self, book: Book | None = None, seed: int | None = None) -> None:
        super().__init__(book)
        self.pricing, self.reference = Pricing(self.book), Reference(self.book)
        self.rolls = Log(self.book, seed)
        self.trying = Trying(self.book, self.pricing, self.rolls)
        self._name = f"sway-{self.model_id}"
        self.add_class(self._name)
        # Two surfaces, so that a keystroke in the box does not send the whole table again.
        self.show(
            self.surface(self._draw, self.pricing, self.trying, self.rolls),
            self.surface(self._draw_reference, self.reference, self.pricing),
        )

    def table(self) -> "pd.DataFrame":
        """Return the whole Sway Table as a DataFrame."""
        return sway.table()

    def changed(self) -> None:
        self.trying.changed()

    def follow(self, **params: str) -> None:
        """Take `q` (the action), `potency`, `character`, `view`, `search`, `chi` and `boon`."""
        if "q" in params:
            self.pricing.form.put("words", params["q"])
        if "potency" in params:
            self.pricing.form.put("potency", Potency.parse(params["potency"]).value)
        if "view" in params:
            self.reference.turn_to(params["view"])
        if "character" in params:
            self.trying.put("character", self.book.key(params["character"]))
        for field in params.keys() & {"search", "chi", "boon"}:
            self.reference.form.put(field, params[field])
        self.refresh()

    @action
    def put(self, form: str, field: str, value: Any) -> None:
        places = {"price": self.pricing.form, "try": self.trying, "look": self.reference.form}
        place: Any = places[form]
        place.put(field, value)

    def _draw(self) -> Markup:
        return TEMPLATES.render(
            "panel.html",
            name=self._name,
            shaded=[f"{entry.column} {row_of(entry.chi)}" for entry in self.pricing.entries],
            pricing=self.pricing.draw(),
            trying=self.trying.draw(),
            latest=self.rolls.latest(),
            history=self.rolls.history() if len(self.rolls.entries) > 1 else "",
        )

    def _draw_reference(self) -> Markup:
        return self.reference.draw(self.pricing.entries)
