"""Run with `pytest tests/benchmarks/test_simulation.py -s`."""

import random
import time

import pytest

import t13book as t13
from t13book.character.generator import random_character
from t13book.character.ready_extras import READY_EXTRAS
from t13book.core.bundled import bundled
from t13book.ordeal import Setup, simulate_fight
from t13book.ordeal.simulate import Simulation
from t13book.ordeal.simulate.batch import Batch
from t13book.ordeal.simulate.estimates import Amount, Share
from t13book.ordeal.simulate.workers import usable_cores

SAMPLES = [path.stem for path in sorted(bundled("characters").glob("*.yaml"))]
EXTRAS = [name for kind in ("Vex", "Chorus", "Cast") for name in READY_EXTRAS[kind]]
CASTS = {
    "mixed samples": lambda luck: t13.sample(luck.choice(SAMPLES)),
    "random characters": lambda luck: random_character(
        luck.choice(("Grunt", "Hero")), luck.randrange(10**6)
    ),
    "ready Extras": lambda luck: t13.ready_extra(luck.choice(EXTRAS)),
}
STAKES = ("High", "High", "Medium", "Low", "Extreme")
FIGHTS = 30


def fight(cast, each, seed):
    luck = random.Random(seed)
    entrants = [{"sheet": CASTS[cast](luck), "side": side} for side in "AB" * each]
    return Setup.of(entrants=entrants, stakes=STAKES[seed % len(STAKES)])


@pytest.mark.parametrize("each", [1, 4, 8])
@pytest.mark.parametrize("cast", CASTS)
def test_at_most_one_fight_in_ten_is_undecided(cast, each):
    plans = {seed: Simulation.of(fight(cast, each, seed), seed=seed) for seed in range(FIGHTS)}
    runs = Batch(plans, games=1).finish().values()
    undecided = [run for run in runs if run.undecided.count]
    share, rounds = Share(len(undecided), FIGHTS), Amount.of([run.rounds[0] for run in runs])
    print(f"\n{each} v {each} of {cast}: {share.count} of {FIGHTS} undecided, {rounds!r} Rounds")
    for run in undecided:
        print(f"  seed {run.seed}, at {run.setup.stakes} Stakes: {run.played[0]!r}")
    assert share.chance <= 0.1


def test_every_core_gives_the_same_games_sooner():
    setup, seconds, runs = fight("mixed samples", 4, 0), [], []
    for cores in (1, None):
        began = time.perf_counter()
        runs.append(simulate_fight(setup, 100, seed=1, cores=cores))
        seconds.append(time.perf_counter() - began)
    gain = seconds[0] / seconds[1]
    print(f"\n{usable_cores()} cores against one: {seconds[1]:.1f} s, {gain:.2f}× as fast")
    assert runs[0] == runs[1]
    assert gain >= 0.7 * min(usable_cores(), 2)
