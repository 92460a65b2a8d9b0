"""A character's chance at the action that has been priced, and rolling or paying for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup

from t13book import odds
from t13book.character import rolling
from t13book.character.change import Change
from t13book.character.paying import pay, price_in
from t13book.character.rolling import Attempt
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.core.steps import Step
from t13book.core.words import counted, number
from t13book.rules.facets import Facet
from t13book.rules.house import Potency
from t13book.rules.sway import Cost, Currency, Method
from t13book.rules.testing import AnyTest, CardContest, CardTest, ValueTest
from t13book.rules.testing.modifiers import halved
from t13book.widgets.book import Book
from t13book.widgets.dice import drawing
from t13book.widgets.dice.form import Form, attempted
from t13book.widgets.dice.log import Log
from t13book.widgets.kit import action
from t13book.widgets.sway.drawing import TEMPLATES
from t13book.widgets.sway.pricing import Pricing

_METHODS = [method for method in Method if method is not Method.ORDEAL]
_LONG_SHOT = Fraction(1, 20)


@dataclass(frozen=True)
class WayIn:
    """A change that gives a better chance. `setting` is the form, its field and the new value."""

    label: str
    setting: tuple[str, str, str]
    chance: Fraction


class Trying:
    def __init__(self, book: Book, pricing: Pricing, log: Log) -> None:
        self.book, self.pricing, self.log = book, pricing, log
        fields = {"character": "", "source": "", "proficiencies": "1", "cheating": False}
        self.form = Form("try", **fields, method=Method.SINGLE_ROLL.value, currency="Chi")
        # Most keystrokes leave most Difficulties as they were.
        self._chance = lru_cache(maxsize=256)(self._chance_against)
        self.changed()

    @property
    def sheet(self) -> Sheet:
        return self.book.sheet(self.form["character"])

    def put(self, field: str, value: Any) -> None:
        self._chance.cache_clear()
        self.form.put(field, value)
        if field == "character" and value:
            self.book.choose(value)
            self.put("source", drawing.usual_source(self.sheet))
        elif field == "source":
            apt = len(drawing.built_from(self.sheet, value))
            self.form.put("proficiencies", str(min(apt or 1, 4)))

    def follow(self, params: Mapping[str, str]) -> None:
        if "character" in params:
            self.put("character", self.book.key(params["character"]))
        if "source" in params and self.form["character"]:
            self.put("source", self.sheet.annex(params["source"]).name)
        if "method" in params:
            methods = {method.value: method.value for method in _METHODS}
            self.put("method", look_up(params["method"], methods, "method"))
        if "currency" in params:
            self.put("currency", Currency.parse(params["currency"]).value)
        self.form.follow(params, "character", "source", "method", "currency")

    def changed(self) -> None:
        self._chance.cache_clear()
        if self.form["character"] not in self.book.sheets():
            self.put("character", self.book.current)
        elif not drawing.has_source(self.sheet, self.form["source"]):
            self.put("source", drawing.usual_source(self.sheet))

    @property
    def _cheats(self) -> bool:
        return bool(self.form["cheating"]) and Facet.WYRD in self.sheet.cores

    def _cost(self) -> Cost:
        if cost := self.pricing.cost:
            return cost
        raise T13Error("Price an action first: every part of it has to be understood.")

    def _difficulty(self, cost: Cost, potency: Potency, method: str) -> float:
        """The figure that the Test starts from. Card Draw and Value Tests convert it themselves."""
        return cost.difficulty(potency, method if method == Method.POOLS else Method.SINGLE_ROLL)

    def _attempt(self) -> Attempt:
        method = self.form["method"]
        return self._attempt_at(
            self._difficulty(self._cost(), self.pricing.potency, method), method
        )

    def _chance_against(self, difficulty: float, method: str) -> Fraction:
        return odds.of(self._attempt_at(difficulty, method)).success

    def _attempt_at(self, difficulty: float, method: str) -> Attempt:
        form = self.form
        claimed: dict[str, Any] = {"situations": ["Cheater"] if self._cheats else []}
        if method == Method.VALUE:
            return rolling.attempt_value(self.sheet, form["source"], difficulty, **claimed)
        skill = claimed | {"proficiencies": form["proficiencies"]}
        if method == Method.CARD_DRAW:
            return rolling.attempt_cards(self.sheet, form["source"], difficulty, **skill)
        return rolling.attempt(self.sheet, form["source"], difficulty, method=method, **skill)

    def _ways_in(self) -> list[WayIn]:
        """Find changes that bring a hopeless action within reach, the best of each sort."""
        cost, potency, method = self._cost(), self.pricing.potency, self.form["method"]

        def chance(cost: Cost = cost, potency: Potency = potency, way: str = method) -> Fraction:
            found = attempted(lambda: self._chance(self._difficulty(cost, potency, way), way))
            return found.value or Fraction(0)

        parts = self.pricing.parts.value or ()
        alone = (
            WayIn(
                f"Try only “{part.typed}”",
                ("price", "words", part.typed),
                chance(Cost((entry,), cost.rules)),
            )
            for part, entry in zip(parts, cost.parts, strict=True)
            if len(parts) > 1
        )
        methods = (
            WayIn(f"Test it by {way}", ("try", "method", way.value), chance(way=way))
            for way in (Method.SINGLE_ROLL, Method.POOLS, Method.CARD_DRAW)
        )
        stronger = (
            WayIn(f"Rule it {easier}", ("price", "potency", easier.value), chance(potency=easier))
            for easier in list(Potency)[list(Potency).index(potency) + 1 : -1]
        )
        best = [max(ways, key=lambda way: way.chance, default=None) for ways in (alone, methods)]
        best.append(next((way for way in stronger if way.chance >= _LONG_SHOT), None))
        return [way for way in best if way and way.chance >= _LONG_SHOT]

    def _title(self, what: str) -> str:
        return f"{what} for “{self.pricing.form['words'].strip()}”"

    @action
    def roll_it(self, key: str) -> None:
        self.book.poll()
        # If the look at the roster has found them gone, nobody rolls in their place.
        sheet, rolled = self.book.sheet(key), self._attempt().roll(seed=self.log.seed())
        title = self._title(f"{sheet.name}’s {self.form['source']}")
        changes = {key: (sheet, rolled.sheet)}
        self.log.add(title, (rolled.outcome,), rolled.steps, changes, rolled.fusable, key)

    def _paying(self, sheet: Sheet, price: int, currency: str) -> Change:
        facet = sheet.annex(self.form["source"]).channel
        return pay(sheet, price, currency, facet, self.pricing.form["words"])

    def _offer(self, cost: Cost) -> dict[str, Any]:
        """Return the price in each currency, and what the chosen one would really take."""
        sheet, chosen = self.sheet, Currency.parse(self.form["currency"])
        prices = {currency: price_in(cost, currency, self._cheats) for currency in Currency}
        labels = {currency: f"{number(price)} {currency}" for currency, price in prices.items()}
        in_yarn = attempted(lambda: self._paying(sheet, prices[Currency.YARN], Currency.YARN)).value
        if in_yarn:
            labels[Currency.YARN] += f" (takes {number(sheet.chi - in_yarn.sheet.chi)} Chi)"
        return {
            "prices": [(currency.value, label) for currency, label in labels.items()],
            "price": prices[chosen],
            "paid": attempted(lambda: self._paying(sheet, prices[chosen], chosen)),
        }

    @action
    def pay_it(self, key: str, price: int, currency: str) -> None:
        """Pay what the button was drawn for, which is what the person saw."""
        sheet = self.book.sheet(key)
        cost, title = self._cost(), self._title(f"{sheet.name} pays {number(price)} {currency}")
        paid = self._paying(sheet, price, currency)
        half = [Step("A Cheater pays half, rounded up.", "Core")] if self._cheats else []
        steps = (*cost.steps[:-1], *half, *paid.steps)
        self.log.add(title, (), steps, {key: (sheet, paid.sheet)})

    @action
    def to_dice(self) -> None:
        params = {name: self.form[name] for name in ("character", "source", "proficiencies")}
        params |= {"claim": "Cheater"} if self._cheats else {}
        difficulty = self._difficulty(self._cost(), self.pricing.potency, self.form["method"])
        self.book.go(
            "Dice",
            kind=self.form["method"],
            difficulty=f"{difficulty:.2f}".removesuffix(".00"),
            **params,
        )

    def draw(self) -> Markup:
        if not self.form["character"]:
            return TEMPLATES.render("trying.html", sheet=None)
        tried, cost = attempted(self._attempt), self.pricing.cost
        chances = attempted(partial(odds.of, tried.value)) if tried.value else None
        found = chances.value if chances else None
        shown = [drawing.Kept("Chance", found)] if found and found.success else []
        easier = tried.value if found and found.success < _LONG_SHOT else None
        return TEMPLATES.render(
            "trying.html",
            form=self.form,
            sheet=self.sheet,
            characters=list(self.book.labels().items()),
            sources=drawing.source_options(self.sheet),
            methods=_METHODS,
            tried=tried,
            chances=chances,
            even=attempted(lambda: odds.difficulty_for(easier, 0.5)).value if easier else None,
            ways=self._ways_in() if easier else [],
            chart=drawing.chart("The chance of each result", shown) if shown else "",
            caption=_caption(tried.value.test) if tried.value else "",
            linked=bool(self.book.navigator),
            **(self._offer(cost) if cost else {"prices": []}),
        )


def _caption(test: AnyTest) -> str:
    """Say what is compared with what. Card Draw and Value Tests convert their Difficulty."""
    assert not isinstance(test, CardContest)
    if isinstance(test, ValueTest):
        against = f"{number(test.other)}, the Super-Value of Difficulty {number(test.target)}"
        return f"Value {number(test.own)} against {against}"
    difficulty = halved(test.difficulty, test.modifiers)
    named = f"Difficulty {number(test.difficulty)}"
    if difficulty != test.difficulty:
        named += f", halved to {number(difficulty)}"
    penalties = f", plus {test.harder} in penalties" if test.harder else ""
    if isinstance(test, CardTest):
        return f"Cards against {counted(test.target, 'Pip')}, Reduced from {named}{penalties}"
    return f"{test.notation} against {named}{penalties}"
