"""Games a second, beside the release 8063685. Run with `pytest tests/benchmarks/test_games.py -s`.

The release is installed from git history in a second environment, unless T13BOOK_RELEASED names
the Python of one that has it. The two versions take turns, table by table, on the same characters.
The targets are put to a simulation as it runs by default, on every core. The release uses one.
"""

import json
import os
import random
import subprocess
import sys
import time
import venv
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from t13book.ordeal import Ordeal, compare_fights, computer
from t13book.ordeal.simulate.workers import usable_cores
from tests.benchmarks import game_timer

RELEASE = "8063685"
ROOT = Path(__file__).parents[2]
TABLES = 6
# This version has the time for more games at each table, and workers take a second to start.
ON_ONE_CORE, ON_EVERY_CORE = 3, 8
CROWD_MOVES = 5000


@dataclass
class Played:
    games: int = 0
    moves: int = 0
    seconds: float = 0

    def add(self, games, seconds, moves):
        self.games += games
        self.moves += moves
        self.seconds += seconds

    @property
    def games_a_second(self):
        return self.games / self.seconds

    @property
    def moves_a_second(self):
        return self.moves / self.seconds


def installed_release(folder):
    source, environment = folder / "source.zip", folder / "environment"
    subprocess.run(["git", "archive", "-o", source, RELEASE], cwd=ROOT, check=True)
    venv.create(environment, with_pip=True)
    python = environment / ("Scripts" if os.name == "nt" else "bin") / "python"
    subprocess.run([python, "-m", "pip", "install", "-q", source], check=True)
    return python


@contextmanager
def timer(python):
    """Yield a function that calls one of `game_timer`'s, in another environment."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([python, "-I", game_timer.__file__], **pipes) as process:

        def ask(*request):
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    python = os.environ.get("T13BOOK_RELEASED") or installed_release(tmp_path_factory.mktemp("old"))
    with timer(python) as ask:
        ask("simulated", [], 2, 0, {})
        yield ask


@pytest.fixture(scope="module")
def current():
    with timer(sys.executable) as ask:
        ask("simulated", [], 2, 0, {"cores": 1})
        yield ask


@pytest.fixture(scope="module")
def people(released):
    """The release makes the characters, so that both versions can read them."""
    return dict(zip(("samples", "random"), released("characters", 50), strict=True))


def picked(pool, count, seed):
    """Pick characters, none of them twice before all have been picked."""
    order = random.Random(seed).sample(pool, len(pool))
    return [order[place % len(order)] for place in range(count)]


def race(name, tables, games, released, current):
    """Play every table in both versions, print how they compare, and return the gain."""
    old, new, more, most = Played(), Played(), ON_ONE_CORE * games, ON_EVERY_CORE * games
    for table in tables:
        old.add(games, *released("simulated", table, games, 13, {}))
        new.add(more, *current("simulated", table, more, 13, {"cores": 1}))
    first, *others = map(game_timer.laid_out, tables)
    began = time.perf_counter()
    compare_fights(first, {str(n): setup for n, setup in enumerate(others)}, most, seed=13)
    shared = most * len(tables) / (time.perf_counter() - began)
    print(f"\n{name}")
    for version, run in ((RELEASE, old), ("One core", new)):
        print(
            f"  {version}: {run.games_a_second:.2f} games a second"
            f" ({run.games_a_second / old.games_a_second:.1f}×),"
            f" {run.moves_a_second:,.0f} moves a second"
            f" ({run.moves_a_second / old.moves_a_second:.1f}×),"
            f" over {run.games} games of {run.moves / run.games:,.0f} moves"
        )
    gain = shared / old.games_a_second
    print(f"  Every core ({usable_cores()}): {shared:.2f} games a second ({gain:.1f}×)")
    return gain


def test_the_ready_duel_plays_four_times_as_fast(released, current):
    assert race("The ready duel", [[]], 120, released, current) >= 4


@pytest.mark.parametrize("size", [3, 4])
@pytest.mark.parametrize("kind", ["samples", "random"])
def test_group_fights_play_ten_times_as_fast(released, current, people, kind, size):
    tables = [picked(people[kind], 2 * size, 100 * size + n) for n in range(TABLES)]
    assert race(f"{size} v {size}, {kind}", tables, 1, released, current) >= 10


def move_cost(setups):
    """Return the processor seconds that a move takes, sharing `CROWD_MOVES` among some tables."""
    run = Played()

    def choose(state):
        if run.moves >= limit:
            return None
        run.moves += 1
        return computer.choose(state)

    for place, setup in enumerate(setups, 1):
        limit, began = CROWD_MOVES * place // len(setups), time.process_time()
        while run.moves < limit:
            Ordeal.deal(setup, seed=run.moves)[0].play_out(choose)
        run.seconds += time.process_time() - began
    return run.seconds / run.moves


@pytest.mark.parametrize("kind", ["samples", "random"])
def test_a_move_at_25_v_25_costs_at_most_three_at_4_v_4(people, kind):
    crowd = picked(people[kind], 50, 25)
    small = move_cost([game_timer.laid_out(crowd[n : n + 8]) for n in range(0, 48, 8)])
    large = move_cost([game_timer.laid_out(crowd)])
    print(f"\nA move, {kind}: {large * 1e6:.0f} µs at 25 v 25 and {small * 1e6:.0f} µs at 4 v 4,")
    print(f"  {large / small:.2f}×")
    assert large / small <= 3
