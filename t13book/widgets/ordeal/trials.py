"""Simulating a fight a little at a time, so that it shows progress and can be cancelled."""

import time

from markupsafe import Markup

from t13book.ordeal.game import Ordeal
from t13book.ordeal.setup.setup import Setup
from t13book.ordeal.simulate import LONGEST, Simulation, done, play
from t13book.rules.house import HouseRules
from t13book.widgets.kit import action
from t13book.widgets.ordeal.pages import PAGES

GAMES = 200
_SLICE = 0.25


class Trials:
    def __init__(self) -> None:
        self.simulation: Simulation | None = None
        self._game: Ordeal | None = None

    def start(self, setup: Setup, rules: HouseRules) -> None:
        simulation = Simulation.of(setup, rules=rules)
        self._game, self.simulation = simulation.deal(), simulation

    def draw(self) -> Markup:
        if self.simulation is None:
            return Markup()
        return PAGES.render(
            "trials.html", run=self.simulation, going=bool(self._game), games=GAMES, longest=LONGEST
        )

    @action(repeats=True)
    def simulate_more(self) -> None:
        until = time.monotonic() + _SLICE
        while self.simulation and self._game and time.monotonic() < until:
            self._game = play(self._game, until=until)
            if done(self._game):
                self.simulation = self.simulation.counting(self._game)
                self._game = self.simulation.deal() if self.simulation.games < GAMES else None

    @action
    def cancel_simulation(self) -> None:
        self._game = None

    @action
    def put_simulation_away(self) -> None:
        self.simulation = self._game = None
