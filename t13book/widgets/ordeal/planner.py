"""Setting an Ordeal up."""

from contextlib import suppress
from typing import Any, TypeVar

from markupsafe import Markup

from t13book.character import Sheet
from t13book.core.errors import T13Error
from t13book.core.models import Model
from t13book.core.names import whole
from t13book.core.steps import Step
from t13book.ordeal.drawing import Drawn, draw_obstacle, draw_stages, random_ordeal
from t13book.ordeal.entrants import Entrant
from t13book.ordeal.ground import Space
from t13book.ordeal.kinds import Goal
from t13book.ordeal.maps import Colour, Map, empathic_map, usual_path
from t13book.ordeal.setup import Setup
from t13book.ordeal.stages import Obstacle, Stage, split_cost
from t13book.ordeal.wagers import Wager
from t13book.rules.cards import cards
from t13book.widgets.book import Book
from t13book.widgets.kit import action
from t13book.widgets.ordeal.pages import PAGES

M = TypeVar("M", bound=Model)

TABS = ("Who", "Stakes", "Stages", "Table")
_SIDES = ("Heroes", "Foes")
# What the cards settle. How the table plays is left as it was set.
_DRAWN = ("name", "story", "entrants", "goal", "stakes", "facet", "spread", "stages")


def _with(model: M, **changes: Any) -> M:
    """Replace fields with what was typed. A blank puts a field back to its default."""
    kept = {name: getattr(model, name) for name in type(model).model_fields}
    return type(model).of(kept | changes)


def _put(items: tuple[M, ...], place: int, item: M | None) -> tuple[M, ...]:
    return (*items[:place], *([item] if item else []), *items[place + 1 :])


def annexes_named(sheet: Sheet, typed: str) -> list[str]:
    """Read a list of a sheet's Annexes and Descendants, with commas between them."""
    return [sheet.annex(name).name for name in filter(None, map(str.strip, typed.split(",")))]


class Planner:
    """A set-up in the making.

    Attributes:
        opened: The entrant or Stage whose details are showing.
        was: The kind of Ordeal that it was until Stages made it a Task.
    """

    def __init__(self, book: Book) -> None:
        self.book = book
        self.setup = Setup()
        self.tab = TABS[0]
        self.opened: int | None = None
        self.was: Goal | None = None
        self.drawn: tuple[Step, ...] = ()

    def draw(self, trials: Markup) -> Markup:
        people = [(key, sheet.name) for key, sheet in self.book.sheets().items()]
        return PAGES.render(
            "setup.html", plan=self, setup=self.setup, people=people, tabs=TABS, trials=trials
        )

    def ready(self) -> Setup:
        """Return the set-up with everyone's sheet as it is now."""
        live = self.book.sheets()
        entrants = [one.but(sheet=live.get(one.key, one.sheet)) for one in self.setup.entrants]
        return self.setup.edit(entrants=entrants)

    def begin_with(self, setup: Setup) -> None:
        self.setup, self.tab, self.opened, self.drawn = setup, TABS[0], None, ()
        self.was = None

    def at_random(self) -> None:
        """Draw everything, for those already chosen or else the character last looked at."""
        entrants = list(self.setup.entrants)
        if not entrants and (key := self.book.current):
            entrants = [Entrant.of(sheet=self.book.sheet(key), key=key)]
        drawn = random_ordeal(entrants)
        setup = self.setup.edit(**{field: getattr(drawn.setup, field) for field in _DRAWN})
        self.was = None
        self._take(Drawn(setup, drawn.steps))

    def _take(self, drawn: Drawn) -> None:
        if not (goal := drawn.setup.goal).staged:
            self.was, goal = goal, Goal.TASK
        self.setup, self.drawn = drawn.setup.edit(goal=goal), drawn.steps
        self.tab, self.opened = "Stages", None

    @action
    def plan_tab(self, tab: str) -> None:
        self.tab, self.opened = tab, None

    @action
    def plan_details(self, place: int) -> None:
        self.opened = None if self.opened == place else place

    @action
    def plan(self, field: str, value: Any) -> None:
        self.setup = self.setup.edit(**{field: value})
        if field == "goal":
            self.was = None
        blank = self.setup.space is Space.PSYCHOSOCIAL and not self.setup.nodes.lines
        if field == "space" and blank:
            self.plan_empathy("Temperaments")
        if field in ("space", "nodes", "columns", "rows") and (ground := self.setup.map):
            # A place that has left the map could be neither seen nor cleared.
            self._seat(tuple(_placed_on(ground, one) for one in self.setup.entrants))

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
        self.setup = self.setup.edit(stakes="-".join([*names, *[name] * wanted]))

    @action
    def plan_custom(self, field: str, value: Any) -> None:
        custom = _with(self.setup.custom, **{field: value})
        self.setup = self.setup.edit(custom=custom)

    @action
    def plan_ante(self, field: str, value: str) -> None:
        ante = self.setup.ante
        if field == "stake":
            self.plan("ante", Wager.of(stake=value, amount=1) if value else None)
        elif ante:
            self.plan("ante", _with(ante, **{field: value}))

    @action
    def plan_computer(self, side: str, wanted: bool) -> None:
        others = [one for one in self.setup.computer if self.setup.side(one) != side]
        self.setup = self.setup.edit(computer=[*others, *[side] * wanted])

    @action
    def enter(self, who: str = "", side: str = "", copies: str = "1") -> None:
        if not who:
            raise T13Error("The roster is empty. Make a character first.")
        side = side.strip() or self.next_side
        entrant = Entrant.of(sheet=self.book.sheet(who), key=who, side=side, copies=copies)
        self._seat((*self.setup.entrants, entrant))

    @property
    def next_side(self) -> str:
        sides = self.setup.sides
        if len(sides) == 1 and not self.setup.goal.staged:
            return next(side for side in _SIDES if side != sides[0])
        return sides[-1] if sides else _SIDES[0]

    @action
    def plan_entrant(self, place: int, field: str, value: Any) -> None:
        entrants = self.setup.entrants
        if field == "untrained":
            value = annexes_named(entrants[place].sheet, value)
        self._seat(_put(entrants, place, _with(entrants[place], **{field: value})))

    @action
    def drop_entrant(self, place: int) -> None:
        self._seat(_put(self.setup.entrants, place, None))
        self.opened = None

    def _seat(self, entrants: tuple[Entrant, ...]) -> None:
        """Change who takes part, forgetting what was said of a side that nobody is left on."""
        setup = self.setup.edit(entrants=entrants)
        computer = [side for side in setup.computer if setup.side(side) in setup.sides]
        surprise = setup.surprise * (setup.side(setup.surprise) in setup.sides)
        self.setup = setup.edit(computer=computer, surprise=surprise)

    @action
    def deal_stages(self, length: str, depth: str, obstacles: bool, typed: str) -> None:
        count, summed = whole(length, "The length"), whole(depth, "The cards in a Difficulty")
        self._take(draw_stages(self.setup, count, depth=summed, obstacles=obstacles, typed=typed))

    @action
    def deal_everything(self) -> None:
        self.at_random()

    @action
    def share_cost(self, cost: str, stages: str) -> None:
        shares = split_cost(whole(cost, "The cost"), whole(stages, "The number of Stages"))
        made = [Stage.of(name=f"Step {n}", difficulty=pips) for n, pips in enumerate(shares, 1)]
        self._take(Drawn(self.setup.edit(stages=made), ()))

    @action
    def add_stage(self) -> None:
        stages = self.setup.stages
        added = Stage.of(name=f"Stage {len(stages) + 1}")
        self._take(Drawn(self.setup.edit(stages=(*stages, added)), self.drawn))
        self.opened = len(stages)

    @action
    def plan_stage(self, place: int, field: str, value: Any) -> None:
        value = value.replace(",", " ").split() if field == "leads_to" else value
        self._restage(place, _with(self.setup.stages[place], **{field: value}))

    @action
    def drop_stage(self, place: int) -> None:
        kept = [
            stage.but(leads_to=tuple(n - (n > place + 1) for n in stage.leads_to))
            for stage in _put(self.setup.stages, place, None)
        ]
        self.setup, self.opened = self.setup.edit(stages=kept), None
        if self.was and not kept:
            self.plan("goal", self.was)

    @action
    def add_obstacle(self, place: int, drawn: bool) -> None:
        stage, added = self.setup.stages[place], draw_obstacle() if drawn else Obstacle()
        self._restage(place, stage.but(obstacles=(*stage.obstacles, added)))

    @action
    def plan_obstacle(self, place: int, index: int, field: str, value: Any) -> None:
        stage = self.setup.stages[place]
        value = cards(value) if field == "cards" else value
        changed = _with(stage.obstacles[index], **{field: value})
        self._restage(place, stage.but(obstacles=_put(stage.obstacles, index, changed)))

    @action
    def drop_obstacle(self, place: int, index: int) -> None:
        stage = self.setup.stages[place]
        self._restage(place, stage.but(obstacles=_put(stage.obstacles, index, None)))

    def _restage(self, place: int, stage: Stage) -> None:
        self.setup = self.setup.edit(stages=_put(self.setup.stages, place, stage))


def _placed_on(ground: Map, entrant: Entrant) -> Entrant:
    with suppress(T13Error):
        ground.find(entrant.place)
        return entrant
    return entrant.but(place="")
