"""A set-up in the making, which is saved as it is edited."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.core.words import listed
from t13book.ordeal.setup.action_spaces import Space
from t13book.ordeal.setup.entrants import Entrant
from t13book.ordeal.setup.kinds import Goal
from t13book.ordeal.setup.maps import Map, empathic_map, usual_path
from t13book.ordeal.setup.random_ordeals import Drawn, random_ordeal
from t13book.ordeal.setup.setup import Setup
from t13book.store.adventures.plans import Plan
from t13book.store.adventures.setups import Setups
from t13book.widgets.book import Book
from t13book.widgets.kit import action
from t13book.widgets.ordeal.handles import Handles
from t13book.widgets.ordeal.kept_plan import ByItself, Home, InScene
from t13book.widgets.ordeal.typed_edits import beside_its_field, with_typed

TABS = ("Who", "Stakes", "Stages", "Table")
_BLANK = Setup(quick=True)
# What the cards settle. How the table plays is left as it was set.
_DRAWN = ("name", "story", "entrants", "goal", "stakes", "facet", "spread", "stages")


class Planner:
    """A set-up in the making.

    Attributes:
        opened: The handle of the entrant or Stage whose details are showing.
        was: The kind of Ordeal that it was until Stages made it a Task.
        home: Where it is saved. A blank one has nowhere yet.
        unsaved: Why it could not be saved, if it could not.
        warning: Why this set-up needs another look, until it is next changed.
    """

    def __init__(self, book: Book) -> None:
        self.book = book
        self.setup = _BLANK
        self.tab = TABS[0]
        self.opened = self.warning = self.unsaved = ""
        self.entrants, self.stages = Handles("character"), Handles("Stage")
        self.obstacles: dict[str, Handles] = defaultdict(lambda: Handles("Obstacle"))
        self.setups = Setups(book.roster.folder)
        self.home: Home | None = None
        # The set-up as it was last saved, and the plan as it was last read.
        self._kept, self._seen = self.setup, Plan()
        self.was: Goal | None = None
        self.drawn: tuple[Step, ...] = ()

    @property
    def scene(self) -> InScene | None:
        """The scene of an adventure that this is the Ordeal of, if it is one."""
        return self.home if isinstance(self.home, InScene) else None

    def place(self) -> dict[str, str]:
        return {"setup": self.tab} | (self.home.place() if self.home else {})

    def keep(self) -> None:
        """Save the set-up, if it has changed. If that fails, it is tried again at the next edit."""
        if self.setup is self._kept:
            return
        home = self.home or ByItself(self.book, self.setups)
        try:
            company = home.company()
            was, plan = company.planned(self._kept), company.planned(self.setup)
            changes = {name: new for name, new in plan if new != getattr(was, name)}
            if changes:
                home.save(plan, changes)
                self.home = home
        except T13Error as error:
            self.unsaved = f"This set-up is not saved. {error}"
        else:
            self._kept, self.unsaved = self.setup, ""

    def look(self) -> bool:
        """Take in what another page has saved, and say whether there was anything."""
        if self.home is None or self.setup is not self._kept:
            return False
        try:
            plan = self.home.read()
        except T13Error:
            # What is on the screen stands, and saving it will say what is wrong.
            return False
        if plan == self._seen:
            return False
        company, self._seen = self.home.company(), plan
        if plan == company.planned(self.setup) or company.staged(plan)[0] == self.ready():
            return False
        self._open(self.home, self.tab)
        return True

    def stop_keeping(self) -> None:
        """Remove a set-up that has become an Ordeal."""
        if isinstance(self.home, ByItself):
            self.home.record.delete()
        self.home, self._kept = None, _BLANK

    def bring_back(self, params: Mapping[str, str]) -> None:
        """Open what `place` said."""
        tab = params["setup"]
        if "adventure" in params:
            self._open(InScene(self.book, params["adventure"], params.get("scene", "")), tab)
        elif params.get("plan"):
            self._open(ByItself(self.book, self.setups, params["plan"]), tab)
        self.tab = tab

    def _open(self, home: Home, tab: str) -> None:
        plan = home.read()
        setup, gone = home.company().staged(plan)
        self.begin_with(setup)
        if gone:
            self.seat(setup.entrants)
            self.warning = f"The roster has no sheet for {listed(gone)} any more."
        self.home, self._kept, self._seen, self.tab = home, self.setup, plan, tab

    def leave_scene(self) -> None:
        """Make sure that a new set-up is not written over an adventure's."""
        if self.scene:
            self.begin_with(_BLANK)

    def ready(self) -> Setup:
        """Return the set-up with everyone's sheet as it is now."""
        live = self.book.sheets()
        entrants = [
            entrant.but(sheet=live.get(entrant.key, entrant.sheet))
            for entrant in self.setup.entrants
        ]
        return self.setup.edit(entrants=entrants)

    def begin_with(self, setup: Setup) -> None:
        self.setup, self.tab, self.opened, self.drawn = setup, TABS[0], "", ()
        self.was, self.warning = None, ""
        self.home, self._kept = None, _BLANK
        self.entrants.clear()
        self.stages.clear()

    def adopt(self, simulated: Setup) -> None:
        """Take on a variant that has been simulated, and stay on the same tab."""
        before = self.tab, self.home, self._kept
        if self.setup.tension is None and simulated.tension == self.book.drama.tension:
            # It had the roster's Tension only for the simulation.
            simulated = simulated.edit(tension=None)
        self.begin_with(simulated)
        self.tab, self.home, self._kept = before

    def at_random(self) -> None:
        """Draw everything, for those already chosen or else the character last looked at."""
        entrants = list(self.setup.entrants)
        key = self.book.current
        if key and not entrants:
            entrants = [Entrant.of(sheet=self.book.sheet(key), key=key)]
        drawn = random_ordeal(entrants)
        setup = self.setup.edit(**{field: getattr(drawn.setup, field) for field in _DRAWN})
        self.was = None
        self.entrants.clear()
        self.take_anew(Drawn(setup, drawn.steps))

    def take_anew(self, drawn: Drawn) -> None:
        self.stages.clear()
        self.take(drawn)

    def take(self, drawn: Drawn) -> None:
        goal = drawn.setup.goal
        if not goal.staged:
            self.was, goal = goal, Goal.TASK
        self.setup, self.drawn = drawn.setup.edit(goal=goal), drawn.steps
        self.tab, self.opened = "Stages", ""

    @action
    def plan(self, field: str, value: Any) -> None:
        with beside_its_field():
            self.setup = self.setup.edit(**{field: value})
        if field == "goal":
            self.was = None
        blank = self.setup.space is Space.PSYCHOSOCIAL and not self.setup.nodes.lines
        if field == "space" and blank:
            self.plan_empathy("Temperaments")
        ground = self.setup.map if field in ("space", "nodes", "columns", "rows") else None
        if ground:
            # A place that has left the map could be neither seen nor cleared.
            self.seat(tuple(_placed_on(ground, entrant) for entrant in self.setup.entrants))

    @action
    def plan_empathy(self, name: str) -> None:
        lines = empathic_map(name, usual_path(self.setup.terrain)).lines
        self.plan("nodes", with_typed(self.setup.nodes, lines=lines))

    def seat(self, entrants: tuple[Entrant, ...]) -> None:
        """Change who takes part, forgetting what was said of a side that nobody is left on."""
        with beside_its_field():
            setup = self.setup.edit(entrants=entrants)
        computer = [side for side in setup.computer if setup.side(side) in setup.sides]
        surprise = setup.surprise if setup.side(setup.surprise) in setup.sides else ""
        self.setup = setup.edit(computer=computer, surprise=surprise)
        self.warning = ""


def _placed_on(ground: Map, entrant: Entrant) -> Entrant:
    with suppress(T13Error):
        ground.find(entrant.place)
        return entrant
    return entrant.but(place="")
