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


@pytest.mark.parametrize("seed", [1, 70])
def test_a_game_played_quietly_is_the_same_game(seed):
    def opening(state):
        return computer.choose(state) if state.board.phases <= 6 else None

    dealt = brawl(seed)
    heard, steps = dealt.play_out(opening)
    quiet, none = dealt.play_out(opening, quietly=True)
    assert (quiet.board, quiet.decision) == (heard.board, heard.decision)
    assert (len(steps) > 100, none, quiet.log) == (True, (), dealt.log)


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


def figures(sheet):
    """Everything that a later sheet may take over from an earlier one."""

    def effects(holder):
        return [(held.effect.id, held.boon, held.count) for held in holder.held]

    annexes = {
        name: (a.boon.steps, a.draw, a.play, a.rt, a.crippled, a.wounds, a.die, effects(a))
        for name, a in sheet.sources.items()
    }
    own = (sheet.unconscious, sheet.own_wounds, sheet.max_chi, sheet.chi_gain, sheet.pool_limit)
    return annexes, own, sheet.block.hindrance, effects(sheet)


@pytest.mark.parametrize("seed", [50, 60])
def test_the_figures_that_a_sheet_carries_over_are_those_of_a_fresh_one(seed):
    checked = {}

    def choose(state):
        for combatant in state.board.combatants.values():
            sheet = combatant.sheet
            if id(sheet) not in checked:
                checked[id(sheet)] = sheet
                assert figures(sheet) == figures(t13.Sheet(sheet.character, sheet.rules))
        return computer.choose(state) if len(checked) < 150 else None

    brawl(seed).play_out(choose)
    assert any(wound.struck for sheet in checked.values() for wound in sheet.wounds)
    assert any(sheet.character.tarot for sheet in checked.values())
