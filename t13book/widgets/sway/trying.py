"""A character's chance at the action that has been priced, and rolling or paying for it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup

from t13book import odds
from t13book.character import rolling
from t13book.character.paying import pay, price_in
from t13book.character.rolling import Attempt
from t13book.character.sheet import Sheet
from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.core.words import listed, number
from t13book.rules.facets import Facet
from t13book.rules.house import Potency
from t13book.rules.sway import Cost, Currency, Method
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
            self.book.current = value
            self.put("source", drawing.usual_source(self.sheet))
        elif field == "source":
            apt = len(drawing.built_from(self.sheet, value))
            self.form.put("proficiencies", str(min(apt or 1, 4)))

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
        claimed: dict[str, Any] = {"situations": ["Cheater"] * self._cheats}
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
            WayIn(f"Rule it {one}", ("price", "potency", one.value), chance(potency=one))
            for one in list(Potency)[list(Potency).index(potency) + 1 : -1]
        )
        best = [max(ways, key=lambda way: way.chance, default=None) for ways in (alone, methods)]
        best.append(next((way for way in stronger if way.chance >= _LONG_SHOT), None))
        return [way for way in best if way and way.chance >= _LONG_SHOT]

    def _title(self, what: str) -> str:
        return f"{what} for {listed(entry.label for entry in self._cost().parts)}"

    @action
    def roll_it(self) -> None:
        self.book.poll()
        sheet, rolled = self.sheet, self._attempt().roll(seed=self.log.seed())
        title = self._title(f"{sheet.name}’s {self.form['source']}")
        key = self.form["character"]
        changes = {key: (sheet, rolled.sheet)}
        self.log.add(title, (rolled.outcome,), rolled.steps, changes, rolled.fusable, key)

    @action
    def pay_it(self) -> None:
        sheet, currency = self.sheet, self.form["currency"]
        price = price_in(self._cost(), currency, self._cheats)
        title = self._title(f"{sheet.name} pays {number(price)} {currency}")
        facet, what = sheet.annex(self.form["source"]).channel, self.pricing.form["words"]
        paid = pay(sheet, price, currency, facet, what)
        halved = [Step("A Cheater pays half, rounded up.", "Core")] * self._cheats
        steps = (*self._cost().steps[:-1], *halved, *paid.steps)
        self.log.add(title, (), steps, {self.form["character"]: (sheet, paid.sheet)})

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
            characters=[(key, sheet.name) for key, sheet in self.book.sheets().items()],
            sources=drawing.source_options(self.sheet),
            methods=_METHODS,
            tried=tried,
            chances=chances,
            even=attempted(lambda: odds.difficulty_for(easier, 0.5)).value if easier else None,
            ways=self._ways_in() if easier else [],
            chart=drawing.chart("The chance of each result", shown) if shown else "",
            prices=[(c.value, f"{number(price_in(cost, c, self._cheats))} {c}") for c in Currency]
            if cost
            else [],
            linked=bool(self.book.navigator),
        )
