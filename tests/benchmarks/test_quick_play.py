"""Run with `pytest tests/benchmarks/test_quick_play.py -s`. It counts presses, not time."""

from collections import Counter

from t13book.ordeal import Ordeal, computer, orders
from t13book.widgets.ordeal.menus import action_menu
from tests.ordeal.boss_fight import boss_fight

FIGHTS = 20


def press(state, one_press_attacks):
    """Answer as the computer would, with one press: Attack with…, or else Choose for me."""
    asked, move = state.decision, computer.choose(state)
    if one_press_attacks and asked.topic == "moment":
        menu = action_menu(state.board, asked, asked.options, "")
        if move.option in dict(menu.attacks):
            return orders.attack_at_once(state, move.option, menu.target)[0]
    return state.apply(move)[0]


def presses(quick, one_press_attacks=True):
    """Count what everyone at the table is asked in some whole fights, the Referee included."""
    asked = Counter()
    for seed in range(FIGHTS):
        state, _ = orders.carry_on(Ordeal.deal(boss_fight(quick), seed=seed)[0])
        while state.decision:
            asked[state.decision.topic] += 1
            state, _ = orders.carry_on(press(state, one_press_attacks))
        assert state.outcome.winners
    print(f"\nquick={quick}: {asked.total() / FIGHTS:.0f} a fight, {asked.most_common(12)}")
    return asked.total()


def test_quick_play_takes_at_most_a_third_of_the_presses():
    quick, slow = presses(quick=True), presses(quick=False)
    print(f"Quick play takes {quick / slow:.2f} of the presses.")
    assert quick <= slow / 3
