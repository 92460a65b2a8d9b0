"""The coach names the card, the weapon or the Chi that a move gains."""

import pytest

from t13book.ordeal import Ordeal, ready_ordeal, referee
from t13book.ordeal.foresight.futures import Future
from t13book.ordeal.foresight.gains import gain
from t13book.ordeal.foresight.strengths import strengths

ISOLDE, CORVIN = "Isolde Marsh", "Corvin Ash"


def holding(state, cards):
    return referee.set_cards(state, "Pool", cards, ISOLDE)[0]


def figure(state, *change, **more):
    return referee.set_figure(state, *change, **more)[0]


def future(state):
    return [Future(state.board, 0.5, strengths(state.board)["Isolde"])]


@pytest.fixture
def duel():
    state = holding(Ordeal.deal(ready_ordeal("duel"), seed=1)[0], "AH 2D 3D")
    return figure(state, ISOLDE, "Chi", 20)


def why(better, worse):
    return gain(better.board, ISOLDE, future(better), future(worse))


def test_each_gain_is_named(duel):
    assert why(duel, holding(duel, "4H 2D 3D")) == "It keeps A♥ for later."
    assert "3 cards to defend with, rather than 0" in why(duel, holding(duel, ""))
    assert "20 Chi for softening a Wound, rather than 2" in why(
        duel, figure(duel, ISOLDE, "Chi", 2)
    )
    assert "leave Corvin Ash reeling" in why(figure(duel, CORVIN, "GRT", 2), duel)


def test_the_weapon_that_stays_ready_is_named():
    fight, _ = Ordeal.deal(ready_ordeal("duel").edit(goal="fight"), seed=1)
    tired = figure(fight, ISOLDE, "RT", 3, of="Sabre")
    tired = figure(tired, ISOLDE, "RT", 3, of="Personality")
    assert "Sabre" in why(fight, tired)
    assert why(fight, tired).endswith("ready for your next turn.")


def test_no_gain_is_claimed_for_an_equal_or_a_worse_move(duel):
    assert why(duel, duel) == ""
    assert why(figure(duel, ISOLDE, "Chi", 2), duel) == ""
