"""Random tables and random moves: none gets stuck, loses or shows a card, or minds being saved."""

import os
import random
from collections import Counter
from contextlib import suppress

import pytest

import t13book as t13
from t13book.core.bundled import bundled
from t13book.core.decisions import Move
from t13book.ordeal import Ordeal, computer
from t13book.ordeal.setup.action_spaces import Space
from t13book.rules.cards import PACK
from t13book.store.ordeals import read_ordeal, write_ordeal
from tests.ordeal.tables import meddle, oddity, random_setup, redealt, use_an_effect

TABLES = int(os.getenv("T13BOOK_TABLES", "200"))
CLAIM = Move(option="claim")
SAMPLES = [t13.load(path) for path in sorted(bundled("characters").glob("*.yaml"))]


def packs(board):
    return Counter((one.rank, one.suit, one.black) for one in board.cards() if not one.copy)


def check_the_hands(board):
    """The Wyrd Tarot pack is whole, wherever its cards lie."""
    if board.tarot:
        held = (card for one in board.combatants.values() for card in one.hand)
        found = (*board.tarot.cards, *board.tarot.discards, *held)
        assert sorted(card.code for card in found) == sorted(card.code for card in PACK)


def check_the_seats(state):
    """No seat can tell this table from one whose hidden cards were dealt differently."""
    for name in state.board.players:
        seen, other = state.view(name), redealt(state.board, name)
        assert seen.decision.who == name or not (seen.decision.cards or seen.decision.options)
        assert seen.board == other.view(name)


def check_the_map(board):
    if board.setup.space is Space.BATTLE_BOARD:
        assert len(board.taken()) == len(board.present())


def play_table(seed, effects=False, **changes):
    setup, pick = random_setup(seed, SAMPLES), random.Random(seed)
    setup = setup.edit(**changes)
    if effects:
        setup = setup.edit(entrants=[one.but(sheet=oddity(pick)) for one in setup.entrants])
    full = Counter((one.rank, one.suit, one.black) for one in PACK * setup.pack_count)
    state, _ = Ordeal.deal(setup, seed=seed)
    wild, saving_at = computer.at_random(pick), pick.randrange(40)
    for count in range(3000):
        if state.decision is None:
            assert state.outcome.text
            return
        if seed % 3 == 0 and pick.random() < 0.05:
            with suppress(t13.T13Error):
                state, _ = meddle(state, pick)
            continue
        if effects and pick.random() < 0.06:
            with suppress(t13.T13Error):
                state, _ = use_an_effect(state, pick)
            continue
        move = (computer.choose if pick.random() < 0.25 else wild)(state)
        if effects and pick.random() < 0.3 and not state.decision.why_not(CLAIM):
            move = CLAIM
        after, steps = state.apply(move)
        assert packs(after.start) == packs(after.board) == full
        check_the_hands(after.board)
        if count % 40 == saving_at:
            check_the_seats(state)
            check_the_map(state.board)
            loaded, _, _ = read_ordeal(write_ordeal(state, ()))
            assert loaded == state
            assert loaded.apply(move) == (after, steps)
        state = after
    pytest.fail(f"Table {seed} never ended.")


@pytest.mark.parametrize("first", range(0, TABLES, 50))
def test_random_tables_are_played_to_their_end(first):
    for seed in range(first, min(first + 50, TABLES)):
        play_table(seed)


def test_tables_full_of_effects_are_played_to_their_end():
    for seed in range(TABLES // 4):
        play_table(seed, effects=True)


def test_parleys_are_played_to_their_end():
    for seed in range(TABLES // 4):
        play_table(seed, effects=seed % 2, goal="parley", stages=(), needs=seed % 11)


def test_snap_fire_tables_are_played_to_their_end():
    for seed in range(TABLES // 5):
        harsh, blind = seed % 4 == 1, seed % 5 < 2
        play_table(seed, seed % 2, snap_fire=True, late_matches=harsh, snap_blind=blind)
