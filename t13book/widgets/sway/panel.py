"""The Sway panel itself."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from t13book.core.errors import T13Error, quoted
from t13book.draw.html import scope
from t13book.rules import sway
from t13book.rules.house import Potency
from t13book.rules.sway.entries import row_of
from t13book.widgets.book import Book, BookPanel, Who
from t13book.widgets.dice.log import Log
from t13book.widgets.kit import Input, Output, action, given
from t13book.widgets.sway.drawing import TEMPLATES
from t13book.widgets.sway.pricing import Pricing
from t13book.widgets.sway.reference import CONVERTING, Reference
from t13book.widgets.sway.trying import Trying

if TYPE_CHECKING:
    import pandas as pd


class SwayPanel(BookPanel):
    """Price an action in plain words, try it with a character, and look things up.

    Its `value` is the action's cost. `query`, `potency` and `character` are traits too.

    Args:
        book: The roster and house rules; by default those that the kernel's panels share.
        seed: Makes the panel's rolls repeatable.
        query: The action, in words.
        potency: Such as "Banal"; by default the house rules'.
        character: Who tries it: a Sheet, a key or a name.

    >>> from t13book.widgets import SwayPanel
    >>> panel = SwayPanel(query="300 people")
    >>> panel.value.chi
    15
    >>> panel.query = "flesh wound, 300 people, for 3 days"
    >>> panel.value.chi
    41
    """

    def __init__(
        self,
        book: Book | None = None,
        seed: int | None = None,
        *,
        query: str | None = None,
        potency: str | None = None,
        character: Who | None = None,
    ) -> None:
        super().__init__(book)
        self.pricing, self.reference = Pricing(self.book), Reference(self.book)
        self.rolls = Log(self.book, seed)
        self.trying = Trying(self.book, self.pricing, self.rolls)
        self._begin(given(query=query, potency=potency, character=character))
        self._name = f"sway-{self.model_id}"
        self.add_class(self._name)
        # Two surfaces, so that a keystroke in the box does not send the whole table again.
        self.show(
            self.surface(self._draw, self.pricing, self.trying, self.rolls),
            self.surface(self._draw_reference, self.reference, self.pricing),
        )

    @Output
    def value(self) -> sway.Cost | None:
        """The action's cost, or None while any part of it is not understood."""
        return self.pricing.cost

    @Input
    def query(self) -> str:
        """The action, in words."""
        return str(self.pricing.form["words"])

    @Input
    def potency(self) -> str:
        """The Potency that sets the Difficulty. A blank goes back to the house rules'."""
        return self.pricing.potency.value

    @Input
    def character(self) -> str:
        """The key of the character who tries it. Set it to a Sheet, a key or a name."""
        return str(self.trying.form["character"])

    def _take(self, inputs: Mapping[str, Any]) -> None:
        fields = {}
        if "query" in inputs:
            fields["words"] = inputs["query"]
            if fields["words"] != "":
                sway.cost(fields["words"])
        if "potency" in inputs:
            named = inputs["potency"]
            fields["potency"] = "" if named in ("", None) else Potency.parse(named).value
        if "character" in inputs:
            key = self._find(inputs, "character")
            if not key:
                raise T13Error("Give a character to try it: a Sheet, a key or a name.")
            if key != self.character:
                self.trying.put("character", key)
        for field, text in fields.items():
            self.pricing.form.put(field, text)

    def gist(self) -> str:
        if self.value is None:
            return "nothing priced yet"
        return f"{quoted(self.query)} costs {self.value.headline()}"

    def cast(self) -> list[str]:
        return [self.character]

    def table(self) -> "pd.DataFrame":
        """Return the whole Sway Table as a DataFrame."""
        return sway.table()

    def changed(self) -> None:
        self.trying.changed()

    def follow(self, **params: str) -> None:
        """Take `q` (the action), `potency`, `character`, `view`, `search`, `chi` and `boon`.

        `stages`, `source`, `method`, `proficiencies` and `currency` set the fields of those names.
        """
        if "q" in params:
            self.pricing.form.put("words", params["q"])
        if "potency" in params:
            self.pricing.form.put("potency", Potency.parse(params["potency"]).value)
        self.pricing.form.follow(params, "words", "potency", "column")
        if "view" in params:
            self.reference.turn_to(params["view"])
        self.trying.follow(params)
        self.reference.form.follow(params, *CONVERTING)
        self.refresh()

    def place(self) -> dict[str, str]:
        place = self.pricing.form.place("words", "column") | self.reference.form.place(*CONVERTING)
        # An address drops what is blank, and a blank box would come back as the example.
        place |= {"q": self.pricing.form["words"] or " ", "view": self.reference.view.name.lower()}
        if self.trying.form["character"]:
            place |= self.trying.form.place() | {"proficiencies": self.trying.form["proficiencies"]}
        return place

    @action
    def put(self, form: str, field: str, value: Any) -> None:
        places = {"price": self.pricing.form, "try": self.trying, "look": self.reference.form}
        place: Any = places[form]
        place.put(field, value)

    def _draw(self) -> Markup:
        return TEMPLATES.render(
            "panel.html",
            name=self._name,
            dice_styles=scope("dice"),
            shaded=[f"{entry.column} {row_of(entry.chi)}" for entry in self.pricing.entries],
            pricing=self.pricing.draw(),
            trying=self.trying.draw(),
            latest=self.rolls.latest(),
            history=self.rolls.history() if len(self.rolls.entries) > 1 else "",
        )

    def _draw_reference(self) -> Markup:
        return self.reference.draw(self.pricing.entries)
