"""Sharing the games of some simulations among the cores.

A game's result depends only on its place in its simulation, and games are counted in order. So the
answer is the same on any number of cores, and an early one does not favour short games.
"""

import heapq
import logging
import pickle
import threading
import time
from collections.abc import Iterator, Mapping
from functools import cached_property

from t13book.ordeal.simulate.fates import Played
from t13book.ordeal.simulate.games import Game
from t13book.ordeal.simulate.simulation import Simulation
from t13book.ordeal.simulate.workers import Worker, usable_cores

# A worker takes about a second to start, so each must have this many seconds of play ahead of it.
WORTH_A_WORKER = 2.0
_TURN_SECONDS = 0.2
_log = logging.getLogger("t13book")


class _Series:
    """The games of one simulation: those counted, those that came early, and those to play."""

    def __init__(self, simulation: Simulation, games: int) -> None:
        self.plan, self._shown = simulation.having(()), simulation
        self.counted = list(simulation.played)
        self.early: dict[int, Played] = {}
        self.waiting = list(range(simulation.games, games))

    @cached_property
    def packed(self) -> bytes:
        return pickle.dumps(self.plan)

    def record(self, place: int, played: Played) -> None:
        self.early[place] = played
        while len(self.counted) in self.early:
            self.counted.append(self.early.pop(len(self.counted)))

    def simulation(self) -> Simulation:
        if self._shown.games != len(self.counted):
            self._shown = self.plan.having(self.counted)
        return self._shown


class Batch:
    """Plays each simulation up to `games`, whichever has the fewest first.

    This process plays during `advance`. Workers join it once that is worth their starting, and end
    when there is nothing left to play, or on `close`.
    """

    def __init__(
        self, simulations: Mapping[str, Simulation], games: int, cores: int | None = None
    ) -> None:
        self.games, self._cores = games, cores
        self._series = {name: _Series(run, games) for name, run in simulations.items()}
        self._changed = threading.Condition()
        self._in_hand: tuple[_Series, int, Game] | None = None
        self._seconds, self._played_here = 0.0, 0
        self._workers: dict[Worker, threading.Thread] = {}
        self._hired = False

    @property
    def simulations(self) -> dict[str, Simulation]:
        with self._changed:
            return {name: series.simulation() for name, series in self._series.items()}

    @property
    def done(self) -> bool:
        return all(len(series.counted) >= self.games for series in self._series.values())

    @property
    def round(self) -> int:
        """How far the game in hand has got."""
        return self._in_hand[2].state.board.round if self._in_hand else 0

    def finish(self) -> dict[str, Simulation]:
        try:
            while not self.done:
                self.advance(_TURN_SECONDS)
        finally:
            self.close()
        return self.simulations

    def advance(self, seconds: float) -> None:
        """Play for about this long, stopping in the middle of a game if need be."""
        until = time.monotonic() + seconds
        while not self.done and time.monotonic() < until:
            if not self._play_here(until):
                with self._changed:
                    self._changed.wait_for(
                        lambda: self.done or self._left, until - time.monotonic()
                    )
        if self.done:
            self.close()
        elif not self._hired:
            self._hire()

    def close(self) -> None:
        """End the workers. The games that they had in hand go back to be played."""
        while self._workers:
            worker, thread = self._workers.popitem()
            worker.end()
            thread.join()
        self._hired = False

    @property
    def _left(self) -> int:
        return sum(len(series.waiting) for series in self._series.values())

    @property
    def _pace(self) -> float:
        """The seconds that a game takes."""
        return self._seconds / max(self._played_here, 1)

    def _take(self, most: int) -> tuple[_Series, list[int]] | None:
        with self._changed:
            unplayed = [series for series in self._series.values() if series.waiting]
            if not unplayed:
                return None
            series = min(unplayed, key=lambda series: series.waiting[0])
            count = min(most, len(series.waiting))
            return series, [heapq.heappop(series.waiting) for _ in range(count)]

    def _play_here(self, until: float) -> bool:
        """Play on with one game, and say whether there was any to play."""
        began = time.monotonic()
        if self._in_hand is None:
            taken = self._take(1)
            if taken is None:
                return False
            series, (place,) = taken
            self._in_hand = series, place, series.plan.deal(place)
        series, place, game = self._in_hand
        if game.play(until).over:
            with self._changed:
                series.record(place, Played.of(game))
            self._in_hand = None
            self._played_here += 1
        self._seconds += time.monotonic() - began
        return True

    def _hire(self) -> None:
        wanted = int(self._pace * self._left / WORTH_A_WORKER)
        # The first game is slow, and says little of the rest, unless it is very slow.
        if not wanted or (self._played_here < 2 and self._seconds < 1):
            return
        self._hired = True
        try:
            for _ in range(min(wanted, self._left, (self._cores or usable_cores()) - 1)):
                self._start(Worker())
        except (OSError, RuntimeError) as error:
            _log.info("No more processes are to be had for simulating: %s", error)

    def _start(self, worker: Worker) -> None:
        thread = threading.Thread(target=self._keep_busy, args=(worker,), daemon=True)
        try:
            thread.start()
        except RuntimeError:
            worker.close()
            raise
        self._workers[worker] = thread

    def _turns(self) -> Iterator[tuple[_Series, list[int]]]:
        while taken := self._take(max(int(_TURN_SECONDS / self._pace), 1)):
            yield taken

    def _keep_busy(self, worker: Worker) -> None:
        try:
            for series, places in self._turns() if worker.plays_alike() else ():
                self._hand_over(worker, series, places)
        except Exception as error:
            # This process plays its games instead, so a fault in one is raised where it is seen.
            _log.info("A process stopped simulating: %r", error)
        finally:
            worker.close()

    def _hand_over(self, worker: Worker, series: _Series, places: list[int]) -> None:
        played: list[Played] = []
        try:
            played = worker.play(series.packed, places)
        finally:
            with self._changed:
                for place, game in zip(places, played, strict=False):
                    series.record(place, game)
                for place in places[len(played) :]:
                    heapq.heappush(series.waiting, place)
                self._changed.notify()
