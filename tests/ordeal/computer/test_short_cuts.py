"""What makes games quick must never change them."""

import pytest

import t13book as t13
from t13book.character.generator import random_character
from t13book.core.decisions import Move
from t13book.core.errors import T13Error
from t13book.ordeal import Ordeal, Setup, computer, ready_ordeal
from t13book.rules.cards import JOKER, Card


def brawl(seed):
    sheets = [random_character(kind, seed + n) for n, kind in enumerate(["Hero", "Grunt"] * 2)]
    entrants = [{"sheet": sheet, "side": side} for sheet, side in zip(sheets, "AABB", strict=True)]
    return Ordeal.deal(Setup.of(entrants=entrants, unrefereed=True), seed=seed)[0]


def test_playing_out_passes_through_the_states_that_single_moves_reach():
    dealt, met = brawl(40), []

    def choose(state):
        met.append(state)
        return computer.choose(state) if len(met) <= 250 else None

    ended, steps = dealt.play_out(choose)
    state, told = dealt, ()
    for passed in met:
        assert passed == state
        if state.decision and state != ended:
            state, more = state.apply(computer.choose(state))
            told += more
    assert len(met) > 100
    assert (ended, ended.log, steps) == (state, state.log, told)


def test_playing_out_refuses_an_illegal_move_at_any_point():
    dealt, _ = Ordeal.deal(ready_ordeal("duel"), seed=1)
    with pytest.raises(T13Error, match="needs an option"):
        dealt.play_out(lambda state: Move(option="wait") if state is dealt else Move(number=3))


def test_tricks_hold_the_very_cards_given_though_equal_ones_were_seen_before():
    (nine,) = t13.cards("9C")
    for joker in (Card(JOKER), Card(JOKER, black=True), Card(JOKER, copy=True)):
        found = t13.tricks([nine, joker])[0].cards
        assert [(card.black, card.copy) for card in found if card.joker] == [
            (joker.black, joker.copy)
        ]
