"""A set-up's Stages and their Obstacles."""

from typing import Any

from t13book.core.names import whole
from t13book.ordeal.setup.random_ordeals import Drawn, draw_obstacle, draw_stages
from t13book.ordeal.setup.stages import MOST_STAGES, Obstacle, Stage, split_cost
from t13book.rules.cards import cards
from t13book.widgets.kit import action
from t13book.widgets.ordeal.planner import Planner
from t13book.widgets.ordeal.typed_edits import replaced, with_typed


class Staging:
    def __init__(self, planner: Planner) -> None:
        self._planner = planner

    @action
    def deal_stages(self, length: str, depth: str, obstacles: bool, typed: str) -> None:
        count, summed = whole(length, "Length", 1, 12), whole(depth, "Cards each", 1, 3)
        drawn = draw_stages(
            self._planner.setup, count, depth=summed, obstacles=obstacles, typed=typed
        )
        self._planner.take_anew(drawn)

    @action
    def share_cost(self, cost: str, stages: str) -> None:
        count = whole(stages, "The number of Stages", 1, MOST_STAGES)
        shares = split_cost(whole(cost, "Cost in Pips"), count)
        made = [Stage.of(name=f"Step {n}", difficulty=pips) for n, pips in enumerate(shares, 1)]
        self._planner.take_anew(Drawn(self._planner.setup.edit(stages=made), ()))

    @action
    def add_stage(self) -> None:
        stages = self._planner.setup.stages
        added = Stage.of(name=f"Stage {len(stages) + 1}")
        self._planner.take(
            Drawn(self._planner.setup.edit(stages=(*stages, added)), self._planner.drawn)
        )
        self._planner.opened = self._planner.stages.at(len(stages))

    @action
    def plan_stage(self, handle: str, field: str, value: Any) -> None:
        value = value.replace(",", " ").split() if field == "leads_to" else value
        self._restage(handle, with_typed(self._stage(handle), **{field: value}))

    @action
    def drop_stage(self, handle: str) -> None:
        place = self._planner.stages.remove(handle)

        def renumbered(number: int) -> int:
            return number - 1 if number > place + 1 else number

        stages = [
            stage.but(leads_to=tuple(map(renumbered, stage.leads_to)))
            for stage in replaced(self._planner.setup.stages, place, None)
        ]
        entrants = [
            entrant.but(
                stage=renumbered(entrant.stage), goal=entrant.goal and renumbered(entrant.goal)
            )
            for entrant in self._planner.setup.entrants
        ]
        self._planner.setup = self._planner.setup.edit(stages=stages, entrants=entrants)
        if self._planner.was and not stages:
            self._planner.plan("goal", self._planner.was)

    @action
    def add_obstacle(self, handle: str, drawn: bool) -> None:
        stage, added = self._stage(handle), draw_obstacle() if drawn else Obstacle()
        self._restage(handle, stage.but(obstacles=(*stage.obstacles, added)))

    @action
    def plan_obstacle(self, handle: str, obstacle: str, field: str, value: Any) -> None:
        stage, place = self._stage(handle), self._planner.obstacles[handle].place_of(obstacle)
        value = cards(value) if field == "cards" else value
        changed = with_typed(stage.obstacles[place], **{field: value})
        self._restage(handle, stage.but(obstacles=replaced(stage.obstacles, place, changed)))

    @action
    def drop_obstacle(self, handle: str, obstacle: str) -> None:
        stage, place = self._stage(handle), self._planner.obstacles[handle].remove(obstacle)
        self._restage(handle, stage.but(obstacles=replaced(stage.obstacles, place, None)))

    def _stage(self, handle: str) -> Stage:
        return self._planner.setup.stages[self._planner.stages.place_of(handle)]

    def _restage(self, handle: str, stage: Stage) -> None:
        self._planner.plan(
            "stages",
            replaced(self._planner.setup.stages, self._planner.stages.place_of(handle), stage),
        )
