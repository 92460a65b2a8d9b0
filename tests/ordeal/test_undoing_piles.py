"""Undo over Monster Pools and Reserves: an earlier table is untouched, and plays on the same."""

import random
from contextlib import suppress

import pytest

import t13book as t13
from t13book.ordeal import Ordeal, Setup, computer
from t13book.rules.facets import Facet
from t13book.store.ordeals import read_ordeal, write_ordeal
from tests.ordeal.computer.test_self_play import packs
from tests.ordeal.tables import HITCHES, person, use_an_effect


def monstrous_stylist(name, facets):
    curses = [
        one | {"facet": facet, "resolved": "monster"}
        for one, facet in zip(HITCHES[3:], facets, strict=False)
    ]
    known = [{"name": f"{facet} way", "facet": facet, "style": True} for facet in facets]
    return person(name, hitches=[*HITCHES[:3], *curses], proficiencies=known, chi=5)


def piles(state):
    return repr(
        [
            (seat.monster_pools, seat.prepared, seat.reserve, seat.put_by, seat.ignored)
            for seat in state.board.combatants.values()
        ]
    )


# Between them, the four tables have every Monster and every Style.
@pytest.mark.parametrize("table", range(4))
def test_going_back_restores_every_pile_and_the_same_move_has_the_same_result(table):
    facets, pick = sorted(Facet)[table::4], random.Random(table)
    sides = {"Ann": facets[:3], "Bob": facets[3:]}
    entrants = [
        {"sheet": monstrous_stylist(name, own), "side": name} for name, own in sides.items()
    ]
    state, _ = Ordeal.deal(Setup.of(entrants=entrants, stakes="Low"), seed=table)
    full, wild, history = packs(state.board), computer.at_random(pick), []
    while state.decision and len(history) < 120:
        if pick.random() < 0.3:
            with suppress(t13.T13Error):
                state, _ = use_an_effect(state, pick)
            continue
        move = pick.choice([computer.choose, wild])(state)
        before = piles(state)
        after, _ = state.apply(move)
        assert packs(after.board) == full
        history.append((state, before, move, after))
        state = after
    assert len({before for _, before, _, _ in history}) > 5
    for place, (earlier, before, move, after) in reversed(list(enumerate(history))):
        assert piles(earlier) == before
        again = earlier if place % 20 else read_ordeal(write_ordeal(earlier, ()))[0]
        assert again.apply(move)[0] == after
