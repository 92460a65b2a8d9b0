"""The form that sets an Ordeal up, and the simulation that is shown beside it."""

from typing import Any

from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.ordeal.setup.maps import Colour
from t13book.ordeal.setup.setup import Setup
from t13book.ordeal.setup.wagers import Wager
from t13book.widgets.kit import action
from t13book.widgets.ordeal.casting import Casting
from t13book.widgets.ordeal.foes import FOES
from t13book.widgets.ordeal.pages import PAGES
from t13book.widgets.ordeal.planner import TABS, Planner
from t13book.widgets.ordeal.staging import Staging
from t13book.widgets.ordeal.trials import Trials
from t13book.widgets.ordeal.typed_edits import with_typed


class SetupForm:
    """`owners` have the actions of its controls."""

    def __init__(self, planner: Planner, trials: Trials) -> None:
        self._planner, self._trials, self.book = planner, trials, planner.book
        self._casting = Casting(planner)
        self.owners = (self, planner, self._casting, Staging(planner))
        self._simulated: Setup | None = None
        self._simulated_in: object = None

    def note_simulated(self) -> None:
        """The simulation on show is of the set-up as it now is."""
        self._simulated, self._simulated_in = self._planner.setup, self._circumstances()

    def _circumstances(self) -> object:
        """Return all that a simulation of the set-up depends on, and that others can change."""
        setup, sheets = self._planner.setup, self.book.sheets()
        cast = [
            sheets[entrant.key].character for entrant in setup.entrants if entrant.key in sheets
        ]
        return cast, setup.tension or self.book.drama.tension, self.book.rules

    def draw(self) -> Markup:
        planner, trials = self._planner, self._trials
        if planner.setup is not self._simulated:
            trials.outdate()
        elif trials.batch and self._circumstances() != self._simulated_in:
            trials.outdate(overtaken=True)
        cast = planner.scene.company().cast if planner.scene else ()
        return PAGES.render(
            "setup.html",
            plan=planner,
            casting=self._casting,
            setup=planner.setup,
            people=list(self.book.labels().items()),
            foes=[*((member.name, f"Cast: {member.name}") for member in cast), *FOES],
            absent=self._casting.absent(),
            tabs=TABS,
            trials=trials.draw(),
        )

    @action(repeats=True)
    def plan_tab(self, tab: str) -> None:
        self._planner.tab, self._planner.opened = tab, ""

    @action(repeats=True)
    def plan_details(self, handle: str) -> None:
        self._planner.opened = "" if self._planner.opened == handle else handle

    @action
    def deal_everything(self) -> None:
        self._planner.at_random()

    @action
    def plan_line(self, start: str, end: str, colour: str = "") -> None:
        if not (start.strip() and end.strip()):
            raise T13Error("Name the place at each end of the line.")
        self._planner.plan("nodes", self._planner.setup.nodes.joining(start, end, colour))

    @action
    def plan_going(self, colour: str, field: str, value: Any) -> None:
        nodes, kind = self._planner.setup.nodes, Colour.parse(colour)
        self._planner.plan(
            "nodes",
            with_typed(nodes, **{kind.lower(): with_typed(nodes.going(kind), **{field: value})}),
        )

    @action
    def plan_blend(self, name: str, wanted: bool) -> None:
        names = [
            str(terms.stakes) for terms in self._planner.setup.strands if str(terms.stakes) != name
        ]
        self._planner.plan("stakes", "-".join([*names, name] if wanted else names))

    @action
    def plan_custom(self, field: str, value: Any) -> None:
        self._planner.plan("custom", with_typed(self._planner.setup.custom, **{field: value}))

    @action
    def plan_ante(self, field: str, value: str) -> None:
        ante = self._planner.setup.ante
        if field == "stake":
            self._planner.plan("ante", Wager.of(stake=value, amount=1) if value else None)
        elif ante:
            self._planner.plan("ante", with_typed(ante, **{field: value}))
