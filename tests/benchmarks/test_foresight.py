"""The win chance and the stronger computer, on seeds and characters that were not fitted to."""

import random
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean, median, pvariance

import pytest

from t13book.ordeal import Ordeal, foresight, ready_ordeal, win_chance
from t13book.ordeal.simulate import play
from tests.benchmarks.matches import UNSEEN, played
from tests.ordeal.duels import mirror_duels

GAMES = {"Duel": 800, "Fight": 600}


def forecasts(seed, goal):
    """Return both sides' chances at one position of a game, each with whether they won."""
    positions, winners = played(seed, goal)
    state = random.Random(seed).choice(positions)
    return [(win_chance(state, side), side in winners) for side in state.board.setup.sides]


@pytest.mark.parametrize("goal", GAMES)
def test_the_win_chance_beats_a_constant_guess_and_means_what_it_says(goal):
    seeds = range(UNSEEN, UNSEEN + GAMES[goal])
    with ProcessPoolExecutor() as pool:
        each = pool.map(forecasts, seeds, [goal] * len(seeds), chunksize=20)
        found = [forecast for pair in each for forecast in pair]
    # The best constant guess is the share that won, and its Brier score is their variance.
    gain = 1 - fmean((p - won) ** 2 for p, won in found) / pvariance([int(w) for _, w in found])
    fifths = [[(p, won) for p, won in found if min(int(p * 5), 4) == n] for n in range(5)]
    errors = [100 * fmean(won - p for p, won in fifth) for fifth in fifths]
    shown = ", ".join(f"{e:+.1f} ({len(f)})" for e, f in zip(errors, fifths, strict=True))
    print(f"\n{goal}s: Brier score {gain:.0%} better. Each fifth is out by {shown}.")
    assert gain >= 0.15
    assert max(map(abs, errors)) <= 8


def test_a_win_chance_costs_at_most_ten_whole_duels():
    chances, games = [], []
    for seed in range(UNSEEN, UNSEEN + 40):
        state, _ = Ordeal.deal(ready_ordeal("duel"), seed=seed)
        began = time.perf_counter()
        win_chance(state, "Isolde")
        chances.append(time.perf_counter() - began)
        play(state)
        games.append(time.perf_counter() - began - chances[-1])
    print(f"\nA win chance: {median(chances) * 1000:.0f} ms against {fmean(games) * 1000:.0f} ms")
    assert median(chances) <= 10 * fmean(games)


def ten_duels(first):
    return mirror_duels("easier", deals=5, first=first, player=foresight.choose)


def test_the_stronger_computer_wins_60_percent_of_400_mirror_duels():
    with ProcessPoolExecutor() as pool:
        tally = sum(pool.map(ten_duels, range(UNSEEN, UNSEEN + 200, 5)), Counter())
    print(f"\nThe stronger computer against the easier: {dict(tally)}")
    assert tally.total() == 400
    assert tally["won"] >= 240
