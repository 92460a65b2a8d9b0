"""Overrides and standing orders that come in the middle of something."""

import random

import pytest

from t13book import T13Error, cards
from t13book.core.decisions import Move
from t13book.ordeal import Ordeal, computer, orders, ready_ordeal, referee
from tests.ordeal.computer.test_self_play import packs
from tests.ordeal.tables import Game, random_setup


@pytest.mark.parametrize("answered", range(5))
def test_a_wild_pool_that_is_set_before_it_is_dealt_stands(answered):
    state = Ordeal.deal(ready_ordeal("duel").edit(typed=True), seed=1)[0]
    for _ in range(answered):
        state = state.apply(state.decision.default)[0]
    assert state.board.wild == ()
    state = referee.set_cards(state, "Wild Pool", "4d 5d 6d")[0]
    while state.decision.topic != "moment":
        state = state.apply(state.decision.default)[0]
    assert (state.board.wild, packs(state.board).total()) == (cards("4D 5D 6D"), 2 * 54)


def test_ending_it_during_an_attack_ends_it_at_once_and_nobody_is_hit():
    game = Game("KS", "9H", entrants={"Bob": {"standing": "Ask me"}}).answer("quick", "attack:Bob")
    assert game.asked == ("Bob", "defence")
    game.rule(referee.end_ordeal, "B")
    assert (game.state.outcome.winners, game.wounds("Bob"), game.board.strike) == (("B",), [], None)
    assert "calls off the attack on Bob" in game.text
    with pytest.raises(T13Error, match="is over"):
        game.rule(referee.end_ordeal, "A")


@pytest.mark.parametrize("seed", range(8))
def test_ending_it_at_any_choice_loses_no_card(seed):
    state = Ordeal.deal(random_setup(seed), seed=seed)[0]
    full, choose = packs(state.board), computer.at_random(random.Random(seed))
    for _ in range(40):
        if state.board.outcome:
            break
        ended = referee.end_ordeal(state)[0].play_out(computer.choose)[0]
        assert (ended.outcome.text, packs(ended.board)) == ("It ends undecided.", full)
        state = state.apply(choose(state))[0]


def test_a_standing_defence_picks_where_its_reply_sends_an_attack():
    game = Game("9C", "JD QD", wild="10H 2D", entrants={"Cy": {"side": "B"}})
    game.answer("quick", "10H", "attack:Bob", "0")
    assert game.asked == ("Bob", "new target")
    assert orders.automatic(orders.stand(game.state, "Bob", "Ask me")[0]) is None
    assert orders.automatic(orders.stand(game.state, "Bob", "Best defence")[0]) == Move(
        option="Ann"
    )
