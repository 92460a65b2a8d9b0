"""Setting an Ordeal up."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from markupsafe import Markup

from t13book.character import Sheet
from t13book.core.errors import T13Error
from t13book.core.models import Model
from t13book.core.names import whole
from t13book.core.steps import Step
from t13book.core.words import listed
from t13book.ordeal.setup.action_spaces import Space
from t13book.ordeal.setup.entrants import Entrant
from t13book.ordeal.setup.kinds import Goal
from t13book.ordeal.setup.maps import Colour, Map, empathic_map, usual_path
from t13book.ordeal.setup.random_ordeals import Drawn, draw_obstacle, draw_stages, random_ordeal
from t13book.ordeal.setup.setup import Setup
from t13book.ordeal.setup.stages import MOST_STAGES, Obstacle, Stage, split_cost
from t13book.ordeal.setup.wagers import Wager
from t13book.rules.cards import cards
from t13book.store.adventures.plans import Company, Part, Plan
from t13book.store.adventures.setups import Setups
from t13book.store.evenings.campaign import party_of
from t13book.widgets.book import Book
from t13book.widgets.kit import action
from t13book.widgets.ordeal.foes import FOES
from t13book.widgets.ordeal.handles import Handles
from t13book.widgets.ordeal.kept_plan import ByItself, Home, InScene
from t13book.widgets.ordeal.pages import PAGES

M = TypeVar("M", bound=Model)

TABS = ("Who", "Stakes", "Stages", "Table")
_BLANK = Setup(quick=True)
_SIDES = ("Heroes", "Foes")
# What the cards settle. How the table plays is left as it was set.
_DRAWN = ("name", "story", "entrants", "goal", "stakes", "facet", "spread", "stages")


@contextmanager
def _beside_its_field() -> Iterator[None]:
    """A refusal is shown by the field that was changed, so it need not say which that is."""
    try:
        yield
    except T13Error as error:
        raise T13Error(error.reason) from None


def _with(model: M, **changes: Any) -> M:
    """Replace fields with what was typed. A blank puts a field back to its default."""
    kept = {name: getattr(model, name) for name in type(model).model_fields}
    with _beside_its_field():
        return type(model).of(kept | changes)


def _put(items: tuple[M, ...], place: int, item: M | None) -> tuple[M, ...]:
    return (*items[:place], *([item] if item else []), *items[place + 1 :])


def annexes_named(sheet: Sheet, typed: str) -> list[str]:
    """Read a list of a sheet's Annexes and Descendants, with commas between them."""
    return [sheet.annex(name).name for name in filter(None, map(str.strip, typed.split(",")))]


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

    def draw(self, trials: Markup) -> Markup:
        cast = self.scene.company().cast if self.scene else ()
        return PAGES.render(
            "setup.html",
            plan=self,
            setup=self.setup,
            people=list(self.book.labels().items()),
            foes=[*((member.name, f"Cast: {member.name}") for member in cast), *FOES],
            absent=self._absent(),
            tabs=TABS,
            trials=trials,
        )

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
            self._seat(setup.entrants)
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
        self._take_anew(Drawn(setup, drawn.steps))

    def _take_anew(self, drawn: Drawn) -> None:
        self.stages.clear()
        self._take(drawn)

    def _take(self, drawn: Drawn) -> None:
        goal = drawn.setup.goal
        if not goal.staged:
            self.was, goal = goal, Goal.TASK
        self.setup, self.drawn = drawn.setup.edit(goal=goal), drawn.steps
        self.tab, self.opened = "Stages", ""

    @action(repeats=True)
    def plan_tab(self, tab: str) -> None:
        self.tab, self.opened = tab, ""

    @action(repeats=True)
    def plan_details(self, handle: str) -> None:
        self.opened = "" if self.opened == handle else handle

    @action
    def plan(self, field: str, value: Any) -> None:
        with _beside_its_field():
            self.setup = self.setup.edit(**{field: value})
        if field == "goal":
            self.was = None
        blank = self.setup.space is Space.PSYCHOSOCIAL and not self.setup.nodes.lines
        if field == "space" and blank:
            self.plan_empathy("Temperaments")
        ground = self.setup.map if field in ("space", "nodes", "columns", "rows") else None
        if ground:
            # A place that has left the map could be neither seen nor cleared.
            self._seat(tuple(_placed_on(ground, entrant) for entrant in self.setup.entrants))

    @action
    def plan_empathy(self, name: str) -> None:
        lines = empathic_map(name, usual_path(self.setup.terrain)).lines
        self.plan("nodes", _with(self.setup.nodes, lines=lines))

    @action
    def plan_line(self, start: str, end: str, colour: str = "") -> None:
        if not (start.strip() and end.strip()):
            raise T13Error("Name the place at each end of the line.")
        self.plan("nodes", self.setup.nodes.joining(start, end, colour))

    @action
    def plan_going(self, colour: str, field: str, value: Any) -> None:
        nodes, kind = self.setup.nodes, Colour.parse(colour)
        self.plan(
            "nodes", _with(nodes, **{kind.lower(): _with(nodes.going(kind), **{field: value})})
        )

    @action
    def plan_blend(self, name: str, wanted: bool) -> None:
        names = [str(terms.stakes) for terms in self.setup.strands if str(terms.stakes) != name]
        self.plan("stakes", "-".join([*names, name] if wanted else names))

    @action
    def plan_custom(self, field: str, value: Any) -> None:
        self.plan("custom", _with(self.setup.custom, **{field: value}))

    @action
    def plan_ante(self, field: str, value: str) -> None:
        ante = self.setup.ante
        if field == "stake":
            self.plan("ante", Wager.of(stake=value, amount=1) if value else None)
        elif ante:
            self.plan("ante", _with(ante, **{field: value}))

    @action
    def plan_computer(self, side: str, wanted: bool) -> None:
        others = [played for played in self.setup.computer if self.setup.side(played) != side]
        self.setup = self.setup.edit(computer=[*others, side] if wanted else others)

    @action
    def enter(self, who: str = "", side: str = "", copies: str = "1") -> None:
        if not who:
            raise T13Error("The roster is empty. Make a character first.")
        side = self.setup.side(side.strip()) or self.next_side
        entrant = Entrant.of(sheet=self.book.sheet(who), key=who, side=side, copies=copies)
        self._seat((*self.setup.entrants, entrant))

    def _absent(self) -> list[Entrant]:
        """Return those of the party who have not been entered."""
        party = self.scene.company().party if self.scene else party_of(self.book)
        entered = {entrant.key or entrant.sheet.name for entrant in self.setup.entrants}
        return [hero for hero in party if (hero.key or hero.sheet.name) not in entered]

    @action
    def enter_party(self) -> None:
        """They come first, as it is the first side that asks in a Parley and flees in a Chase."""
        entrants = self.setup.entrants
        sides = (entrant.side for entrant in entrants if entrant.key in self.book.party)
        side = next(sides, self.setup.side(_SIDES[0]))
        self.entrants.clear()
        self._seat((*(hero.but(side=side) for hero in self._absent()), *entrants))

    @action
    def enter_foes(self, who: str, name: str = "", copies: str = "1") -> None:
        """Add a ready Extra, or one of the cast, to a side that the computer plays."""
        company = self.scene.company() if self.scene else Company()
        side = self.other_side(self.setup.sides[0] if self.setup.sides else _SIDES[0])
        if self.setup.computer:
            side = self.setup.side(self.setup.computer[0])
        with _beside_its_field():
            part = Part.of(who=who, name=name, side=side, copies=copies)
        is_new = side not in self.setup.sides
        self._seat((*self.setup.entrants, *company.staged(Plan.of(entrants=[part]))[0].entrants))
        if is_new:
            self.plan_computer(side, True)

    @property
    def next_side(self) -> str:
        """The side last joined, so that it never changes unasked."""
        entrants = self.setup.entrants
        return entrants[-1].side if entrants else _SIDES[0]

    def other_side(self, side: str) -> str:
        sides = (*self.setup.sides, *_SIDES)
        return next(rival for rival in sides if rival != self.setup.side(side))

    @action
    def plan_entrant(self, handle: str, field: str, value: Any) -> None:
        entrants, place = self.setup.entrants, self.entrants.place_of(handle)
        if field == "untrained":
            value = annexes_named(entrants[place].sheet, value)
        self._seat(_put(entrants, place, _with(entrants[place], **{field: value})))

    @action
    def change_side(self, handle: str, side: str) -> None:
        self.plan_entrant(handle, "side", side)

    @action
    def drop_entrant(self, handle: str) -> None:
        self._seat(_put(self.setup.entrants, self.entrants.remove(handle), None))

    def _seat(self, entrants: tuple[Entrant, ...]) -> None:
        """Change who takes part, forgetting what was said of a side that nobody is left on."""
        with _beside_its_field():
            setup = self.setup.edit(entrants=entrants)
        computer = [side for side in setup.computer if setup.side(side) in setup.sides]
        surprise = setup.surprise if setup.side(setup.surprise) in setup.sides else ""
        self.setup = setup.edit(computer=computer, surprise=surprise)
        self.warning = ""

    @action
    def deal_stages(self, length: str, depth: str, obstacles: bool, typed: str) -> None:
        count, summed = whole(length, "Length", 1, 12), whole(depth, "Cards each", 1, 3)
        drawn = draw_stages(self.setup, count, depth=summed, obstacles=obstacles, typed=typed)
        self._take_anew(drawn)

    @action
    def deal_everything(self) -> None:
        self.at_random()

    @action
    def share_cost(self, cost: str, stages: str) -> None:
        count = whole(stages, "The number of Stages", 1, MOST_STAGES)
        shares = split_cost(whole(cost, "Cost in Pips"), count)
        made = [Stage.of(name=f"Step {n}", difficulty=pips) for n, pips in enumerate(shares, 1)]
        self._take_anew(Drawn(self.setup.edit(stages=made), ()))

    @action
    def add_stage(self) -> None:
        stages = self.setup.stages
        added = Stage.of(name=f"Stage {len(stages) + 1}")
        self._take(Drawn(self.setup.edit(stages=(*stages, added)), self.drawn))
        self.opened = self.stages.at(len(stages))

    @action
    def plan_stage(self, handle: str, field: str, value: Any) -> None:
        value = value.replace(",", " ").split() if field == "leads_to" else value
        self._restage(handle, _with(self._stage(handle), **{field: value}))

    @action
    def drop_stage(self, handle: str) -> None:
        place = self.stages.remove(handle)

        def renumbered(number: int) -> int:
            return number - 1 if number > place + 1 else number

        stages = [
            stage.but(leads_to=tuple(map(renumbered, stage.leads_to)))
            for stage in _put(self.setup.stages, place, None)
        ]
        entrants = [
            entrant.but(
                stage=renumbered(entrant.stage), goal=entrant.goal and renumbered(entrant.goal)
            )
            for entrant in self.setup.entrants
        ]
        self.setup = self.setup.edit(stages=stages, entrants=entrants)
        if self.was and not stages:
            self.plan("goal", self.was)

    @action
    def add_obstacle(self, handle: str, drawn: bool) -> None:
        stage, added = self._stage(handle), draw_obstacle() if drawn else Obstacle()
        self._restage(handle, stage.but(obstacles=(*stage.obstacles, added)))

    @action
    def plan_obstacle(self, handle: str, obstacle: str, field: str, value: Any) -> None:
        stage, place = self._stage(handle), self.obstacles[handle].place_of(obstacle)
        value = cards(value) if field == "cards" else value
        changed = _with(stage.obstacles[place], **{field: value})
        self._restage(handle, stage.but(obstacles=_put(stage.obstacles, place, changed)))

    @action
    def drop_obstacle(self, handle: str, obstacle: str) -> None:
        stage, place = self._stage(handle), self.obstacles[handle].remove(obstacle)
        self._restage(handle, stage.but(obstacles=_put(stage.obstacles, place, None)))

    def _stage(self, handle: str) -> Stage:
        return self.setup.stages[self.stages.place_of(handle)]

    def _restage(self, handle: str, stage: Stage) -> None:
        self.plan("stages", _put(self.setup.stages, self.stages.place_of(handle), stage))


def _placed_on(ground: Map, entrant: Entrant) -> Entrant:
    with suppress(T13Error):
        ground.find(entrant.place)
        return entrant
    return entrant.but(place="")
