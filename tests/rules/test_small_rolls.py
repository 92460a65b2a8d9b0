"""The least that a roll or a Proficiency comes to: half cards, a Twist's 10, and no RT."""

import pytest

from t13book import Character, Sheet, cards, odds
from t13book.character import rolling
from t13book.ordeal import orders, referee
from t13book.rules.dice import die
from tests.character.testing.test_rolling import hero, said
from tests.ordeal.actions.test_actions import tense, with_a_die
from tests.ordeal.tables import Game

HALF_A_KING = (cards("KC")[0].halved(),)


def with_a_d6_less_one(**entrant):
    game = with_a_die()
    prepared = (die("d6-1"),)
    game.state = game.state.amended(game.state.start.playing("Ann", dice=prepared, **entrant))[0]
    return game


@pytest.mark.parametrize(("rolled", "drawn"), [(1, HALF_A_KING), (2, cards("KC"))])
def test_a_prepared_die_that_rolls_one_draws_a_half_card(rolled, drawn):
    assert with_a_d6_less_one().answer("roll:cards", rolled, "KC").who("Ann").prepared == drawn


def test_a_prepared_die_that_rolls_nothing_draws_nothing():
    game = with_a_d6_less_one().answer("roll:cards", 0)
    assert (game.who("Ann").prepared, game.asked) == ((), ("Ann", "moment"))


def test_with_no_proficiency_a_prepared_dies_one_card_is_halved():
    game = with_a_d6_less_one(proficiencies=0).answer("roll:cards", 4, "KC")
    assert game.who("Ann").prepared == HALF_A_KING


def test_a_strain_die_that_rolls_one_draws_a_half_card_which_may_be_played():
    game = Game("", "", sheets=tense(stress=6, strains=1)).rule(referee.set_figure, "Ann", "GRT", 1)
    # The Strain takes 1 from the 2 that is rolled.
    game.rule(orders.arrange, typed=True).answer("push", 6, 2, "KC")
    assert (game.who("Ann").pool, game.player("Ann").extra_plays) == (HALF_A_KING, 1)


def test_a_lites_stacks_take_the_rt_of_their_table():
    known = [{"name": f"P{stack}", "facet": "Key", "stack": stack} for stack in range(1, 11)]
    stacks = Sheet(Character.of(name="Lee", model="lite", proficiencies=known)).annexes
    assert [annex.rt for annex in stacks] == [0, 5, 7, 7, 8, 9, 10, 12, 16, 21]
    assert [annex.grt for annex in stacks] == [0, 0, 1, 1, 1, 2, 2, 3, 3, 3]
    assert [annex.draw for annex in stacks] == [1, 2, 2, 2, 3, 3, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("faces", "twists", "score", "working"),
    [
        ("1 2", 1, 13, "3 + 10 for 1 Twist = 13"),
        ("1 2", 2, 23, "3 + 20 for 2 Twists = 23"),
        ("5 5", 1, 20, "(10) × 2 = 20"),
        ("6 6", 2, 36, "(12) × 3 = 36"),
    ],
)
def test_a_twist_multiplies_a_score_and_adds_at_least_ten(faces, twists, score, working):
    rolled = rolling.roll(hero(twists=2), "Climb", 10, faces=faces, twists=twists)
    assert (rolled.outcome.score, working in said(rolled)) == (score, True)


def test_the_odds_count_a_twists_ten():
    # Of the 36 rolls of 2d6, a 2 makes 12 and fails, two 3s make 13, and the other 33 succeed.
    chances = odds.of(rolling.attempt(hero(twists=1), "Climb", 13, twists=1))
    assert (chances.failure * 36, chances.success * 36) == (1, 33)
