"""Levels, Advantage and Prepared Pips reach whatever an Action is first used for."""

import pytest

from t13book.ordeal import referee
from tests.ordeal.tables import Game, person


def levelled(levels, ann, **more):
    return Game(ann, wild="KS", **more).rule(referee.set_figure, "Ann", "Success Levels", levels)


@pytest.mark.parametrize(("levels", "said"), [(0, "11 Pips fall short"), (2, "27 Pips reach it")])
def test_levels_count_in_a_treatment(levels, said):
    game = levelled(levels, "9H").rule(referee.add_wound, "Ann", "Crippling", 12, "hearts")
    game.answer("quick", "heal")
    assert said in game.answer(game.state.decision.legal[0].key).text


@pytest.mark.parametrize(("levels", "pips"), [(2, 11 + 16), (-1, 11 - 8), (-2, None)])
def test_levels_count_in_a_pip_wall(levels, pips):
    wall = levelled(levels, "9D").answer("quick", "wall").who("Ann").wall
    assert (wall and wall.pips) == pips


def test_advantage_counts_in_a_pip_wall():
    game = Game("5D", wild="6D KS").answer("quick", "6D", "wall", "pips")
    assert game.who("Ann").wall.pips == 7 + 8 + 8


@pytest.mark.parametrize(("levels", "kept"), [(2, 26), (-2, -6)])
def test_preparing_keeps_the_pips_for_the_next_action(levels, kept):
    game = levelled(levels, "9H").rule(referee.set_figure, "Ann", "Prepared Pips", 10)
    assert game.answer("quick", "prepare:").player("Ann").banked == kept


def test_preparing_a_diamond_again_earns_nothing():
    game = Game("9H", wild="KS").rule(referee.set_cards, "Prepared cards", "3D", "Ann")
    assert game.answer("quick", "3D", "prepare:").player("Ann").banked == 0


def test_levels_pay_off_rt():
    game = levelled(1, "3H").rule(referee.set_figure, "Ann", "RT", 20, "Boxing")
    assert game.answer("quick", "rt:Boxing").who("Ann").rt == {"Boxing": 20 - (3 + 8) - 1}


def test_levels_pay_off_grt():
    game = levelled(1, "2H", top="9C 7S").answer("full:Boxing", "2H", "grt")
    assert "pays off 2 GRT" in game.text
    assert game.who("Ann").grt == 0


def test_only_the_first_use_is_offered_the_pips():
    game = levelled(1, "2H 4C", top="9C 7S").answer("full:Boxing", "2H 4C", "split", "4C", "wall")
    assert game.refusal("grt") == "A chip of GRT takes 5 Pips."


def test_a_crafters_diamond_counts_in_a_pip_wall():
    game = Game("9D", wild="KS", sheets={"Ann": person("Ann", core="Crafter")})
    assert game.answer("quick", "wall").who("Ann").wall.pips == 9 + 2 + 4


def test_a_crafters_diamond_counts_in_a_treatment():
    game = Game("9D", wild="KS", sheets={"Ann": person("Ann", core="Crafter")})
    game.rule(referee.add_wound, "Ann", "Crippling", 12, "diamonds").answer("quick", "heal")
    # Only ♥ is Trump for First-Aid.
    assert f"that makes {9 + 4}" in game.answer(game.state.decision.legal[0].key).text
