"""The view of what gets through a defender's layers."""

from typing import Any

from markupsafe import Markup

from t13book import odds
from t13book.odds.bouts import Bout
from t13book.rules.armour import SOAK_TABLE
from t13book.widgets.book import Book
from t13book.widgets.dice import summoning
from t13book.widgets.dice.drawing import TEMPLATES, Kept, chart
from t13book.widgets.dice.form import Answer, Form, Values, amount
from t13book.widgets.kit import action

# What `defender` holds when it is not a character's key, which can have no slash.
WEARING = "/"
# Few enough that a click on Cancel is answered at once.
_RUNS_AT_A_TIME = 20
# One seed throughout, so that two set-ups are compared on much the same deals.
_SEED = 13


class ArmourView:
    def __init__(self, book: Book) -> None:
        self.book, self.stopped = book, False
        defence = {"defender": WEARING + "Steel plate", "enchanted": False, "pool": ""}
        self.form = Form("armour", **summoning.ATTACK, **defence, active=False, runs="1000")
        self.kept: Kept | None = None
        self.simulation: odds.Simulation | None = None

    def put(self, field: str, value: Any) -> None:
        summoning.put_attack(self.book, self.form, field, value)

    def changed(self) -> None:
        defender = self.form["defender"]
        if not defender.startswith(WEARING) and defender not in self.book.sheets():
            self.form.reset("defender")
        if not summoning.weapon(self.book, self.form["attacker"]):
            self.form.reset("attacker")

    def _defender(self, values: Values) -> Any:
        if not values["defender"].startswith(WEARING):
            return self.book.sheet(values["defender"])
        worn = values["defender"].removeprefix(WEARING)
        return "Enchanted " * values["enchanted"] + worn if worn else None

    def _bout(self, values: Values) -> Bout:
        key, _, using = values["attacker"].partition("/")
        return odds.bout(
            self._defender(values),
            amount(values["draw"]),
            values["play"],
            summoning.stakes_of(values),
            values["packs"],
            held=values["held"],
            pool=values["pool"],
            attacker=self.book.sheet(key) if key else None,
            using=using,
            active=values["active"] and not values["defender"].startswith(WEARING),
            rules=self.book.rules,
        )

    def _current(self) -> Answer[odds.Simulation]:
        """Return the simulation of what is set up now, starting afresh if that has changed."""
        answer = self.form.answer(self._bout, "stakes", "defender", "attacker")
        if answer.value is None:
            return Answer(None, answer.problem, answer.about)
        if self.simulation is None or self.simulation.bout != answer.value:
            self.simulation, self.stopped = odds.Simulation(answer.value, seed=_SEED), False
        self.simulation.total = int(self.form["runs"])
        return Answer(self.simulation)

    def _named(self, simulation: odds.Simulation) -> Kept:
        bout, worn = simulation.bout, self._defender(self.form.values)
        attack = f"{bout.attacker.name}’s {bout.using} at {bout.stakes} Stakes"
        attack = attack if bout.using else summoning.describe(self.form.values)
        return Kept(f"{getattr(worn, 'name', worn) or 'No armour'}: {attack}", simulation.odds)

    @action(repeats=True)
    def simulate(self) -> None:
        simulation = self._current().value
        if simulation and not self.stopped:
            simulation.advance(_RUNS_AT_A_TIME)

    @action
    def halt(self, stopped: bool) -> None:
        self.stopped = stopped

    @action
    def keep_armour(self) -> None:
        if simulation := self._current().value:
            self.kept = self._named(simulation)

    @action
    def drop_armour(self) -> None:
        self.kept = None

    def draw(self) -> Markup:
        answer = self._current()
        simulation = answer.value
        if simulation and not simulation.done:
            simulation.advance(_RUNS_AT_A_TIME // 2)
        shown = [
            answered for answered in (simulation and self._named(simulation), self.kept) if answered
        ]
        worn = [(WEARING + row.name, f"{row.name} ({row.span})") for row in SOAK_TABLE]
        people = self.book.labels().items()
        return TEMPLATES.render(
            "armour.html",
            form=self.form,
            answer=answer,
            simulation=simulation,
            stopped=self.stopped,
            defenders=[*people, (WEARING, "No armour"), *worn],
            worn=self.form["defender"].startswith(WEARING),
            kept=self.kept,
            chart=chart("The chance of each Wound level", shown) if shown else "",
            **summoning.attack_choices(self.book),
        )
