"""Long runs on several cores, and on one where there is no other way."""

import subprocess
import sys
import threading
import time

import psutil
import pytest

from t13book.core.hooks import EFFECTS
from t13book.ordeal import ready_ordeal, simulate_fight
from t13book.ordeal.simulate import Simulation, batch, workers
from t13book.rules.house import DEFAULT_RULES

DUEL, GAMES = ready_ordeal("duel"), 12
RULES = DEFAULT_RULES.but(trump_raises_limit=True)


@pytest.fixture(scope="module")
def on_one_core():
    return simulate_fight(DUEL, GAMES, seed=3, rules=RULES, cores=1)


@pytest.fixture(autouse=True)
def eager_to_hire_and_tidy(monkeypatch):
    monkeypatch.setattr(batch, "WORTH_A_WORKER", 1e-6)
    before = set(psutil.Process().children())
    yield
    assert set(psutil.Process().children()) <= before


def hired(games=GAMES):
    """Return a batch that has just started two workers."""
    run = batch.Batch({"": Simulation.of(DUEL, seed=3, rules=RULES)}, games, cores=3)
    while not run._workers:
        run.advance(0.001)
    return run


def left_to_its_workers(run):
    for thread in run._workers.values():
        thread.join(120)
    return run


def test_workers_play_the_same_games(on_one_core):
    run = left_to_its_workers(hired())
    assert run._left == 0
    assert run.finish()[""] == on_one_core


def test_a_worker_that_dies_loses_no_game(on_one_core, monkeypatch):
    real, deaths = workers.Worker.play, []

    def dying(worker, *request):
        deaths.append(worker.end())
        return real(worker, *request)

    monkeypatch.setattr(workers.Worker, "play", dying)
    assert left_to_its_workers(hired()).finish()[""] == on_one_core
    assert deaths


def test_workers_that_lack_an_added_effect_play_nothing(monkeypatch):
    monkeypatch.setattr(workers, "EFFECTS", EFFECTS | {"incarna.clockwork": None})
    run = hired()
    left = run._left
    assert left_to_its_workers(run)._left == left > 0


@pytest.mark.parametrize(
    ("owner", "name", "error"),
    [(subprocess, "Popen", OSError), (threading.Thread, "start", RuntimeError)],
)
def test_one_core_is_used_where_there_are_no_processes_or_threads(
    on_one_core, monkeypatch, owner, name, error
):
    refused = []

    def refuse(*_, **__):
        refused.append(name)
        raise error

    monkeypatch.setattr(owner, name, refuse)
    run = batch.Batch({"": on_one_core.having(())}, GAMES, cores=2)
    while not run.done:
        run.advance(0.001)
    assert (run.simulations[""], refused) == (on_one_core, [name])


def test_an_interrupt_ends_the_workers(monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt

    run = hired(10_000)
    monkeypatch.setattr(run, "advance", interrupted)
    with pytest.raises(KeyboardInterrupt):
        run.finish()
    assert not run._workers


def test_a_script_needs_no_guard_and_its_workers_end_when_it_is_killed(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import multiprocessing\n"
        "from t13book.ordeal import ready_ordeal, simulate_fight\n"
        "multiprocessing.set_start_method('spawn')\n"
        "print('begun', flush=True)\n"
        "simulate_fight(ready_ordeal('duel'), 10_000, cores=2)\n"
    )
    with psutil.Popen([sys.executable, script], stdout=subprocess.PIPE, text=True) as running:
        while not (children := running.children()):
            assert running.poll() is None
            time.sleep(0.1)
        running.kill()
        assert running.stdout.read() == "begun\n"
    deadline = time.monotonic() + 60
    while any(map(is_working, children)):
        assert time.monotonic() < deadline
        time.sleep(0.1)


def is_working(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
