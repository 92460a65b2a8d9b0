"""How often the ready duel is won by always pressing the highlighted button."""

from concurrent.futures import ProcessPoolExecutor
from statistics import fmean, median

import pytest

from t13book.ordeal import computer, orders, ready_ordeal
from t13book.rules.house import DEFAULT_RULES
from t13book.widgets import Book, OrdealPanel
from tests.benchmarks.matches import UNSEEN
from tests.user import User, label_of

SEEDS = range(UNSEEN, UNSEEN + 50)


def pressed(folder, view, seed):
    """Return whether Isolde won, and in how many presses."""
    user = User(OrdealPanel(Book(folder / str(seed)), seed=seed)).arrive(f"?ready=duel&view={view}")
    presses = 0
    while not user.panel.sitting.state.outcome:
        (button,) = user.wait().select(".btn.go")
        assert not user.press(label_of(button)).error
        presses += 1
    return "Isolde" in user.panel.sitting.state.outcome.winners, presses


def won_by_the_computer(seed):
    duel, _ = orders.start(ready_ordeal("duel"), seed, DEFAULT_RULES)
    while duel.decision:
        duel, _ = orders.carry_on(duel.apply(computer.choose(duel))[0])
    return "Isolde" in duel.outcome.winners


@pytest.mark.parametrize("view", ["simple", "full"])
def test_the_highlighted_button_wins_as_often_as_the_computers_choices(tmp_path, view):
    with ProcessPoolExecutor() as pool:
        games = pool.map(pressed, [tmp_path] * len(SEEDS), [view] * len(SEEDS), SEEDS)
        wins, presses = zip(*games, strict=True)
    usual = fmean(map(won_by_the_computer, SEEDS))
    print(f"\nThe {view} view: {fmean(wins):.0%} won, in a median of {median(presses)} presses.")
    print(f"The computer's own choices: {usual:.0%}.")
    assert fmean(wins) >= usual
