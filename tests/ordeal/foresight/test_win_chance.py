"""The win chance: what it may know, and which way it moves."""

import random
from dataclasses import replace

import pytest

import t13book as t13
from t13book.core.decisions import Move
from t13book.ordeal import Ordeal, Setup, computer, foresight, ready_ordeal, weigh, win_chance
from t13book.ordeal.foresight import chances, weighing
from tests.ordeal.tables import Game, random_setup, redealt

DUEL = {"goal": "duel", "stakes": "Medium", "rounds": 0}


def duel(seed=1):
    return Ordeal.deal(ready_ordeal("duel"), seed=seed)[0]


def test_an_ended_ordeal_is_certain():
    game = Game(**DUEL)
    ended, _ = game.state.apply(Move(option="yield"))
    assert (win_chance(ended, "A"), win_chance(ended, "B")) == (0, 1)


def test_a_blow_that_nothing_can_stop_is_a_certain_loss():
    game = Game(ann="KH QD", **DUEL)
    state, _ = game.state.amended(game.state.start.having("Bob", grt=3))
    assert win_chance(state, "A") > 0.9


def test_better_cards_and_more_friends_raise_it():
    poor, rich = (win_chance(Game(ann=pool, **DUEL).state, "A") for pool in ("", "AS KS QH"))
    assert poor < rich
    alone = win_chance(Game(rounds=0).state, "A")
    helped = Game(rounds=0, entrants={"Cat": {"side": "A"}, "Dot": {"side": "A"}}).state
    assert win_chance(helped, "B") < alone - 0.1 and alone + 0.2 < win_chance(helped, "A")


def test_it_cannot_tell_what_the_side_cannot_see():
    state = duel()
    other = redealt(state.board, "Isolde Marsh")
    assert other.who("Corvin Ash").pool != state.board.who("Corvin Ash").pool
    swapped = replace(state, board=other, start=other)
    assert win_chance(swapped, "Isolde") == win_chance(state, "Isolde")
    assert win_chance(state.view("Isolde"), "Isolde") == win_chance(state, "Isolde")
    assert weigh(swapped) == weigh(state)


def test_a_side_is_named_as_people_type_it():
    assert win_chance(duel(), "isolde") == win_chance(duel(), "Isolde Marsh")


@pytest.mark.parametrize(
    ("state", "side", "cause"),
    [
        (duel, "Isolda", "Isolde"),
        (lambda: duel().view("Corvin"), "Isolde", "This is Corvin's view"),
        (lambda: ready_ordeal("duel"), "Isolde", "Ordeal.deal"),
        (lambda: Ordeal.deal(ready_ordeal("chase"), seed=1)[0], "x", "This is a Chase"),
    ],
)
def test_a_refusal_names_its_cause(state, side, cause):
    with pytest.raises(t13.T13Error, match=cause):
        win_chance(state(), side)


def test_a_round_limit_leaves_room_for_nobody_to_win():
    endless, short = (Game(**DUEL | {"rounds": rounds}).state for rounds in (0, 1))
    both = [sum(win_chance(state, side) for side in "AB") for state in (endless, short)]
    assert both[1] < both[0] - 0.1


def test_every_position_of_random_tables_can_be_judged(monkeypatch):
    monkeypatch.setattr(chances, "_DEALS_SHARED", 1)
    monkeypatch.setattr(chances, "_FEWEST_DEALS", 1)
    monkeypatch.setattr(weighing, "_HEATS", ((2, 0),))
    monkeypatch.setattr(weighing, "_QUICK_HEATS", ((2, 0),))
    setups = (random_setup(seed) for seed in range(24))
    fights: list[Setup] = [setup for setup in setups if not setup.goal.staged]
    assert len(fights) > 4
    for seed, setup in enumerate(fights):
        state, _ = Ordeal.deal(setup, seed=seed)
        pick = random.Random(seed)
        for _ in range(30):
            if state.decision is None:
                break
            assert 0 <= win_chance(state, pick.choice(setup.sides)) <= 1
            player = foresight.choose if pick.random() < 0.1 else computer.choose
            state, _ = state.apply(player(state))
