"""What makes games quick must never change them."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

import t13book as t13
from t13book.character.generator import random_character
from t13book.core.decisions import Move
from t13book.core.errors import T13Error
from t13book.ordeal import Ordeal, Setup, computer, ready_ordeal
from t13book.ordeal.computer import plans
from t13book.rules.cards import PACK
from t13book.rules.tricks import near, takings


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


def test_a_glance_hides_all_that_a_view_does():
    looked = 0

    def choose(state):
        nonlocal looked
        looked += 1
        for name in state.board.players:
            seen = state.board.view(name)
            no_deck = replace(seen.deck, cards=())
            assert state.board.glance(name) == replace(seen, deck=no_deck)
        return computer.choose(state) if looked < 80 else None

    brawl(80).play_out(choose)
    assert looked == 80


def dealt_at_random(source, count):
    close = [card for card in PACK if card.rank < 9 or card.joker]
    cards = (source.choice(close) for _ in range(count))
    return tuple(card.halved() if source.random() < 0.1 else card for card in cards)


@pytest.mark.parametrize("trump_sets", [False, True])
def test_the_computers_play_is_the_best_of_every_play_weighed_in_full(trump_sets):
    source, trump = random.Random(13), "Spades" if trump_sets else None
    duel, _ = Ordeal.deal(ready_ordeal("duel").edit(trump_sets=trump_sets), seed=1)
    name = duel.decision.who
    judge = plans._judge(duel.board, name)

    def worth(play, wild):
        worths = [judge(play, 0)]
        for trick in t13.tricks(play, wild, trump=trump):
            if not trick.wild or takings(play, trick.wild, trump=trump):
                worths.append(judge(play + trick.wild, 8 if "Advantage" in trick.effects else 0))
        return max(worths)

    for _ in range(150):
        pool, wild = dealt_at_random(source, 5), dealt_at_random(source, 3)
        most = source.randint(1, 3)
        best, play = plans._best_play(replace(duel.board, wild=wild), name, pool, most)
        assert best == worth(play, wild) == max(worth(p, wild) for p in combinations(pool, most))


def test_a_wild_card_that_is_not_near_can_never_be_taken():
    source, left_out = random.Random(13), 0
    for _ in range(400):
        hand, wild = dealt_at_random(source, source.randint(1, 3)), dealt_at_random(source, 3)
        far = set(wild) - set(near(hand, wild, None, 3))
        left_out += len(far)
        for taken in (taken for size in (1, 2, 3) for taken in combinations(wild, size)):
            assert far.isdisjoint(taken) or takings(hand, taken) is None
    assert left_out > 100
