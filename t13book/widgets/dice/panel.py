"""The Dice panel itself: its views, and the way in from other panels."""

from typing import Any

from markupsafe import Markup

from t13book.core.names import Term
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.dice.armour import ArmourView
from t13book.widgets.dice.drawing import TEMPLATES
from t13book.widgets.dice.form import is_on
from t13book.widgets.dice.log import Log
from t13book.widgets.dice.setups import Kind
from t13book.widgets.dice.summoning import SummoningView
from t13book.widgets.dice.testing import ONE_ROLL_ONLY, TestingView
from t13book.widgets.kit import action


class View(Term):
    TEST = "Roll a Test"
    WOUNDS = "Wound odds"
    ARMOUR = "Armour"


class DicePanel(BookPanel):
    """Roll any Test, from a sheet or without one, and know the exact odds first.

    Args:
        seed: Makes the panel's rolls repeatable.
    """

    def __init__(self, book: Book | None = None, seed: int | None = None) -> None:
        super().__init__(book)
        self.view, self.rolls = View.TEST, Log(self.book, seed)
        self.testing, self.summoning = TestingView(self.book, self.rolls), SummoningView(self.book)
        self.armour = ArmourView(self.book)
        views = (self.testing, self.summoning, self.armour)
        self._views: dict[View, Any] = dict(zip(View, views, strict=True))
        self.show(self.surface(self._draw, self.rolls, self.testing.claiming, *views))

    def changed(self) -> None:
        self.testing.changed()
        self.armour.changed()

    def follow(self, **params: str) -> None:
        """Take `view` and that view's fields, such as `character`, `source` and `difficulty`.

        `claim` names one to make. With `roll`, the Test is rolled at once.
        """
        self.browser.forget_parameter("roll")
        self.view = View.parse(params.get("view", View.TEST))
        try:
            if self.view is not View.TEST:
                self._views[self.view].form.follow(params, "runs")
                self.changed()
            self._follow_test(params)
        finally:
            self.refresh()

    def place(self) -> dict[str, str]:
        if self.view is not View.TEST:
            fields: dict[str, str] = self._views[self.view].form.place("runs")
            return {"view": self.view.name.lower()} | fields
        form = self.testing.form
        # These have no fixed default: without them, `follow` would choose afresh.
        named = ("proficiencies", "difficulty", "source" if form["character"] else "dice")
        return form.place(*ONE_ROLL_ONLY) | {field: form[field] for field in named}

    def _follow_test(self, params: dict[str, str]) -> None:
        testing, rolls = self.testing, is_on(params.get("roll", ""))
        if params.keys() & {"character", "dice", "boon"}:
            named = params.get("character")
            testing.put("character", self.book.key(named) if named else "")
        if "source" in params and (sheet := testing.sheet):
            testing.put("source", sheet.annex(params["source"]).name)
        if "kind" in params:
            testing.put("kind", Kind.parse(params["kind"]).value)
        elif rolls and not Kind.parse(testing.form["kind"]).rolled:
            testing.form.reset("kind")
        if rolls or "difficulty" in params:
            # What was set for one Test must not bear unseen on a roll made from elsewhere.
            testing.form.reset("against", "ready", "tested", "bonus", "levels", "average")
        if "boon" in params and "dice" not in params:
            testing.put("dice", f"Boon {params['boon']}")
        if self.view is View.TEST:
            testing.form.follow(params, "character", "source", "kind", *ONE_ROLL_ONLY)
        for field in params.keys() & {"dice", "boon", "difficulty", "proficiencies"}:
            testing.put(field, params[field])
        testing.changed()
        if claim := params.get("claim"):
            testing.claiming.make(claim)
        testing.suit_difficulty()
        if rolls:
            testing.roll(testing.form["character"])
            testing.result_first = True

    @action(repeats=True)
    def turn_to(self, view: str) -> None:
        self.view = View.parse(view)

    @action
    def put(self, form: str, field: str, value: Any) -> None:
        places = {"test": self.testing, "ask": self.testing.questions, "wound": self.summoning}
        place: Any = (places | {"armour": self.armour})[form]
        place.put(field, value)

    def _draw(self) -> Markup:
        body = self._views[self.view].draw()
        return TEMPLATES.render("panel.html", views=list(View), view=self.view, body=body)
