"""A character's chance at the action that has been priced, and rolling or paying for it."""

from typing import Any

from markupsafe import Markup

from t13book import odds
from t13book.character import rolling
from t13book.character.paying import pay, price_in
from t13book.character.rolling import Attempt
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.words import listed, number
from t13book.rules.sway import Cost, Currency, Method
from t13book.widgets.book import Book
from t13book.widgets.dice import drawing
from t13book.widgets.dice.form import Form, attempted
from t13book.widgets.dice.log import Log
from t13book.widgets.kit import action
from t13book.widgets.sway.drawing import TEMPLATES
from t13book.widgets.sway.pricing import Pricing

_METHODS = [method for method in Method if method is not Method.ORDEAL]


class Trying:
    def __init__(self, book: Book, pricing: Pricing, log: Log) -> None:
        self.book, self.pricing, self.log = book, pricing, log
        fields = {"character": "", "source": "", "proficiencies": "1"}
        self.form = Form("try", **fields, method=Method.SINGLE_ROLL.value, currency="Chi")
        self.changed()

    @property
    def sheet(self) -> Sheet:
        return self.book.sheet(self.form["character"])

    def put(self, field: str, value: Any) -> None:
        self.form.put(field, value)
        if field == "character" and value:
            self.book.current = value
            self.put("source", drawing.usual_source(self.sheet))
        elif field == "source":
            apt = len(drawing.built_from(self.sheet, value))
            self.form.put("proficiencies", str(min(apt or 1, 4)))

    def changed(self) -> None:
        if self.form["character"] not in self.book.sheets():
            self.put("character", self.book.current)
        elif not drawing.has_source(self.sheet, self.form["source"]):
            self.put("source", drawing.usual_source(self.sheet))

    def _cost(self) -> Cost:
        if cost := self.pricing.cost:
            return cost
        raise T13Error("Price an action first: every part of it has to be understood.")

    def _difficulty(self) -> float:
        """The figure that the Test starts from. Card Draw and Value Tests convert it themselves."""
        pooled = self.form["method"] == Method.POOLS
        method = Method.POOLS if pooled else Method.SINGLE_ROLL
        return self._cost().difficulty(self.pricing.potency, method)

    def _attempt(self) -> Attempt:
        form, difficulty = self.form, self._difficulty()
        if form["method"] == Method.VALUE:
            return rolling.attempt_value(self.sheet, form["source"], difficulty)
        skill = {"proficiencies": form["proficiencies"]}
        if form["method"] == Method.CARD_DRAW:
            return rolling.attempt_cards(self.sheet, form["source"], difficulty, **skill)
        return rolling.attempt(
            self.sheet, form["source"], difficulty, method=form["method"], **skill
        )

    def _title(self, what: str) -> str:
        return f"{what} for {listed(entry.label for entry in self._cost().parts)}"

    @action
    def roll_it(self) -> None:
        sheet, rolled = self.sheet, self._attempt().roll(seed=self.log.seed())
        title = self._title(f"{sheet.name}’s {self.form['source']}")
        changes = {self.form["character"]: (sheet, rolled.sheet)}
        self.log.add(title, (rolled.outcome,), rolled.steps, changes, rolled.fusable)

    @action
    def pay_it(self) -> None:
        sheet, currency = self.sheet, self.form["currency"]
        price = price_in(self._cost(), currency)
        title = self._title(f"{sheet.name} pays {number(price)} {currency}")
        facet, what = sheet.annex(self.form["source"]).channel, self.pricing.form["words"]
        paid = pay(sheet, price, currency, facet, what)
        steps = (*self._cost().steps[:-1], *paid.steps)
        self.log.add(title, (), steps, {self.form["character"]: (sheet, paid.sheet)})

    @action
    def to_dice(self) -> None:
        params = {name: self.form[name] for name in ("character", "source", "proficiencies")}
        self.book.go(
            "Dice",
            kind=self.form["method"],
            difficulty=f"{self._difficulty():.2f}".removesuffix(".00"),
            **params,
        )

    def draw(self) -> Markup:
        if not self.form["character"]:
            return TEMPLATES.render("trying.html", sheet=None)
        tried, cost = attempted(self._attempt), self.pricing.cost
        chances = attempted(lambda: odds.of(self._attempt())) if tried.value else None
        shown = [drawing.Kept("Chance", chances.value)] if chances and chances.value else []
        easier = tried.value if chances and chances.value and not chances.value.success else None
        return TEMPLATES.render(
            "trying.html",
            form=self.form,
            sheet=self.sheet,
            characters=[(key, sheet.name) for key, sheet in self.book.sheets().items()],
            sources=drawing.source_options(self.sheet),
            methods=_METHODS,
            tried=tried,
            chances=chances,
            even=attempted(lambda: odds.difficulty_for(easier, 0.5)).value if easier else None,
            chart=drawing.chart("The chance of each result", shown) if shown else "",
            prices=[(c.value, f"{number(price_in(cost, c))} {c}") for c in Currency]
            if cost
            else [],
            linked=bool(self.book.navigator),
        )
