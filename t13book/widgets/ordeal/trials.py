"""Simulating a fight a little at a time, so that it shows progress and can be cancelled."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace

from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.core.words import counted
from t13book.ordeal.foresight import win_chance
from t13book.ordeal.setup.setup import Setup
from t13book.ordeal.simulate import MOST_GAMES, USUAL_VARIANTS, Comparison, Simulation
from t13book.ordeal.simulate.batch import Batch
from t13book.ordeal.simulate.comparison import AS_IT_IS
from t13book.ordeal.simulate.variants import fight_variants
from t13book.rules.house import HouseRules
from t13book.store.host import is_rationed
from t13book.widgets.kit import action
from t13book.widgets.ordeal.pages import PAGES
from t13book.widgets.ordeal.ration import MOST_SECONDS, Ration

GAMES = 200
AS_IT_WAS = "As it was"
_SLICE = 0.2
_OVERTAKEN = Markup(
    '<p class="note" role="status">A sheet, the Tension or a house rule has changed since this '
    "fight was simulated. Simulate it again.</p>"
)
# A page has a kernel to itself, so every panel on the page draws on this.
_RATION = Ration()


class Trials:
    """The set-up's simulation, and those of the variants that it is compared with.

    Attributes:
        batch: Their games. With none, nothing is shown.
        going: More are being played.
        guess: The players' chance in a Duel or Fight, for until the first game is over.
        overtaken: It was put away for a change that was made outside the set-up.
        spent: It stopped because the page has had its share of the server.
    """

    def __init__(self, adopt: Callable[[Setup], None], seed: int | None = None) -> None:
        self._adopt, self._seed = adopt, seed
        self.batch: Batch | None = None
        self.going = self.spent = self.overtaken = False
        self.guess: float | None = None
        self._offered: dict[str, Setup] = {}
        self._earlier: Simulation | None = None
        self._starts = 0

    def start(self, setup: Setup, rules: HouseRules) -> None:
        self._check_ration()
        first, earlier = Simulation.of(setup, seed=self._seed, rules=rules), self._earlier
        runs = {AS_IT_IS: first}
        comparable = earlier and earlier.rules == rules and earlier.side in setup.sides
        if earlier and comparable and earlier.setup != setup:
            runs = {AS_IT_IS: earlier.varied(setup), AS_IT_WAS: earlier}
        self._starts += 1
        self._begin(runs, GAMES)

    def outdate(self, overtaken: bool = False) -> None:
        """Put it away, as the set-up has changed, but keep its games to compare the next with."""
        if self.batch:
            first = self.batch.simulations[AS_IT_IS]
            self.put_simulation_away()
            self._earlier, self.overtaken = first, overtaken

    def draw(self, at_table: bool = False) -> Markup:
        if self.batch is None:
            return _OVERTAKEN if self.overtaken else Markup()
        runs, games = Comparison(self.batch.simulations), self.batch.games
        untried = [name for name in self._offered if name not in runs]
        return PAGES.render(
            "trials.html",
            as_it_was=AS_IT_WAS,
            trials=self,
            runs=runs,
            run=runs[AS_IT_IS],
            played=sum(min(run.games, games) for run in runs.values()),
            planned=games * len(runs),
            more=min(GAMES, MOST_GAMES - games),
            likely=[name for name in list(self._offered)[:USUAL_VARIANTS] if name in untried],
            others=[name for name in list(self._offered)[USUAL_VARIANTS:] if name in untried],
            at_table=at_table,
            starts=self._starts,
            most_seconds=MOST_SECONDS,
        )

    def _shown(self) -> Batch:
        if self.batch is None:
            raise T13Error("There is no simulation any more. Simulate the fight again.")
        return self.batch

    def _check_ration(self) -> None:
        if is_rationed() and _RATION.wait:
            wait = counted(math.ceil(_RATION.wait), "second")
            raise T13Error(f"This page has had its share of the server. Try again in {wait}.")

    def _begin(self, runs: Mapping[str, Simulation], games: int) -> None:
        first = runs[AS_IT_IS]
        self._offered, self._earlier = fight_variants(first.setup, first.side), None
        self.guess, self.overtaken = None, False
        if first.setup.goal.fought and not first.games:
            self.guess = win_chance(first.deal(0).state, first.side)
        self._play(runs, games)

    def _play(self, runs: Mapping[str, Simulation], games: int) -> None:
        self.cancel_simulation()
        self.batch = Batch(runs, games, cores=1 if is_rationed() else None)
        self.going, self.spent = not self.batch.done, False

    def _rearrange(self, runs: Mapping[str, Simulation]) -> None:
        """Show the games another way, without setting going what has been stopped."""
        going = self.going
        self._begin(runs, self._shown().games)
        self.going = self.going and going

    @action(repeats=True)
    def simulate_more(self) -> None:
        if not (self.batch and self.going):
            return
        try:
            with _RATION.spending():
                self.batch.advance(_SLICE)
        except Exception:
            self.cancel_simulation()
            raise
        self.spent = is_rationed() and _RATION.left <= 0 and not self.batch.done
        if self.batch.done or self.spent:
            self.cancel_simulation()

    @action
    def sharpen_simulation(self) -> None:
        self._check_ration()
        batch = self._shown()
        games = min(batch.games + GAMES, MOST_GAMES) if batch.done else batch.games
        self._play(batch.simulations, games)

    @action
    def try_variant(self, name: str) -> None:
        self._check_ration()
        batch = self._shown()
        runs = batch.simulations
        variant = runs[AS_IT_IS].varied(look_up(name, self._offered, "variant"))
        self._play(runs | {name: variant}, batch.games)

    @action
    def drop_variant(self, name: str) -> None:
        runs = self._shown().simulations
        if name != AS_IT_IS:
            runs.pop(name, None)
        self._rearrange(runs)

    @action
    def adopt_variant(self, name: str) -> None:
        batch, going = self._shown(), self.going
        runs = batch.simulations
        chosen = look_up(name, runs, "variant")
        self._adopt(chosen.setup)
        # Leaving a table puts its simulation away.
        self.batch, self.going = batch, going
        self._rearrange({AS_IT_IS: chosen, AS_IT_WAS: runs[AS_IT_IS]})

    @action
    def simulate_for(self, side: str) -> None:
        runs = self._shown().simulations.items()
        self._rearrange(
            {name: replace(run, side=side) for name, run in runs if side in run.setup.sides}
        )

    @action
    def cancel_simulation(self) -> None:
        self.going = False
        if self.batch:
            self.batch.close()

    @action
    def put_simulation_away(self) -> None:
        self.cancel_simulation()
        self.batch = self._earlier = None
        self.overtaken = False
