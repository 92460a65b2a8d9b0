"""The Unchanging Edges that bear on an Ordeal's cards, time, Stages and Obstacles."""

from collections import Counter

import pytest

from t13book import cards
from t13book.ordeal import referee
from tests.ordeal.tables import DOOR, TASK, Game, unchanging

ALLIES = {"Cy": {"side": "A"}, "Di": {"side": "A"}}


def table(number, *piles, sheet=None, **fields):
    return Game(*piles, sheets=unchanging(number, **sheet or {}), **fields)


def test_nourished_waiting_pays_grt_and_then_rt():
    game = table(5, top="2C QH").rule(referee.set_figure, "Ann", "RT", 9, "Boxing")
    game.answer("wait")
    assert game.who("Ann").rt == {}
    game.rule(referee.set_figure, "Ann", "RT", 9, "Boxing").rule(
        referee.set_figure, "Ann", "GRT", 3
    )
    game.rule(referee.set_cards, "Top of the deck", "2D KH").answer("wait")
    # One GRT goes with the Moment, 10 of the 13 Pips pay two more, and one RT wears off.
    assert (game.who("Ann").grt, game.who("Ann").rt) == (0, {"Boxing": 9 - 3 - 1})


def test_taming_power_sells_a_drawn_card_or_a_level():
    game = table(9, "9H", top="2C").answer("wait")
    assert game.state.decision.cards == cards("2C")
    game.answer("2C", "wait").rule(referee.set_figure, "Ann", "Success Levels", 1).answer(
        "power:hexagram.9"
    )
    assert (game.who("Ann").sheet.chi, game.who("Ann").pool) == (2 * 4, cards("9H"))
    assert game.refusal("power:hexagram.9") == "They have none."


def test_stepping_draws_with_the_personality_when_waiting_or_in_grt():
    game = table(10).answer("wait")
    assert len(game.who("Ann").pool) == 2
    assert len(game.rule(referee.set_figure, "Ann", "GRT", 1).answer("wait").who("Ann").pool) == 4


def test_tranquillity_draws_and_plays_one_more_until_the_scene_ends():
    game = table(11, "9H", top="7H", sheet={"chi": 1}, **TASK).answer("power:hexagram.11", "quick")
    game.answer("9H 7H", "stage", "wait")
    assert (game.player("Ann").progress, game.who("Ann").sheet.chi) == (16, 0)
    game.rule(referee.new_scene).rule(referee.set_cards, "Pool", "2H 3H", "Ann").answer("quick")
    assert (game.state.decision.most, len(game.who("Ann").pool)) == (1, 2)


@pytest.mark.parametrize(("drawn", "tao"), [("9H", (9, 0)), ("KS", (0, 13))])
def test_stagnation_trades_a_drawn_card_for_tao(drawn, tao):
    one = table(12, top=drawn).answer("wait", drawn).who("Ann").sheet.character
    assert (one.yang, one.yin) == tao


def test_humility_has_no_use_for_success_levels():
    game = table(15, "9H", **TASK).rule(referee.set_figure, "Ann", "Success Levels", 2)
    assert game.answer("quick", "stage").player("Ann").progress == 9


def test_advance_takes_others_past_an_obstacle_and_a_stage():
    game = table(19, "KH 9H", sheet={"chi": 3}, entrants=ALLIES, **DOOR)
    game.answer("quick", "KH", "pass:0", "Cy", "Di")
    assert [game.player(one).cleared for one in ("Cy", "Di", "Bob")] == [(0,), (0,), ()]
    # A group of three costs 2 Chi and a pair 1, which leaves nothing for Di.
    game.rule(referee.give_turn, "Ann").answer("quick", "stage", "Cy")
    assert [game.player(one).stage for one in ("Ann", "Cy", "Di")] == [1, 1, 0]
    assert game.who("Ann").sheet.chi == 0


@pytest.mark.parametrize(("number", "shown"), [(21, 9 + 4), (39, 9 + 8), (1, 9)])
def test_the_edges_that_help_against_every_obstacle(number, shown):
    game = table(number, "9H", **DOOR).answer("quick")
    labels = {one.key: one.label for one in game.state.decision.options}
    assert (labels["pass:0"], labels["stage"][:13]) == (
        f"Pass Door: {shown} against 12",
        "Stage: 9 Pips",
    )
    assert bool(game.answer("pass:0").player("Ann").cleared) == (shown > 12)


def test_persistence_gains_a_level_for_each_failure():
    game = table(32, "5H 5S", **DOOR).answer("quick", "5H", "pass:0", "wait", "quick", "pass:0")
    assert game.player("Ann").cleared == (0,)


def test_prospering_draws_for_a_talent_with_the_personality_once():
    game = table(35, sheet={"personality": 45}).answer("full:Boxing", "yes")
    assert (len(game.who("Ann").pool), len(game.who("Ann").sheet.character.used)) == (3, 1)


def test_any_card_is_an_obstacle_for_a_foe_once_a_stage():
    game = table(39, "9H 2H", **TASK).answer("quick", "9H", "hinder")
    assert (
        [one.needs for one in game.board.obstacles("Bob").values()],
        game.board.obstacles("Ann"),
    ) == ([9], {})
    assert "this Stage" in game.answer("wait", "quick").refusal("hinder")


@pytest.mark.parametrize(("number", "added"), [(40, 4), (46, 13)])
def test_the_edges_that_give_their_own_pips_once(number, added):
    game = table(number, "9H 2H", **DOOR).answer(
        "quick", "9H", "claim", "Unchanging Edge", "pass:0"
    )
    assert f"{9 + added} Pips pass" in game.text
    game.answer("wait", "quick", "claim")
    assert "Unchanging Edge" not in [one.key for one in game.state.decision.options]


def test_reduction_doubles_chi_once_a_story():
    game = table(41, sheet={"chi": 5}).answer("power:hexagram.41")
    assert (game.who("Ann").sheet.chi, "this Story" in game.refusal("power:hexagram.41")) == (
        10,
        True,
    )


def test_exhaustion_plays_tarot_once_a_stage():
    game = table(47, "9H 2H").answer("quick", "9H", "tarot:Exhaustion")
    assert "plays 9♥ as Wyrd Tarot" in game.text
    assert game.answer("wait", "quick").refusal("tarot:Exhaustion")


def test_the_well_draws_the_score_and_keeps_the_moment():
    game = table(48).answer("power:hexagram.48")
    assert (len(game.who("Ann").pool), game.asked) == (4, ("Ann", "moment"))
    assert "this session" in game.refusal("power:hexagram.48")


def test_across_the_stream_adds_to_each_prepared_card():
    game = table(63, "9H 2H", top="5C 7S").answer("full:Boxing", "9H 2H", "stream")
    assert (game.who("Ann").prepared, game.player("Ann").banked) == (cards("9H 2H"), 2 * 4)


def test_waiting_to_cross_deals_as_many_again():
    game = table(64, "2H 3H 4H", "AS KS", "9D").rule(
        referee.set_cards, "Prepared cards", "5H", "Bob"
    )
    before = Counter(game.board.cards())
    ann, bob = game.answer("power:hexagram.64").who("Ann"), game.who("Bob")
    assert [*map(len, (ann.pool, bob.pool, bob.prepared, game.board.wild))] == [3, 2, 1, 1]
    assert (bob.pool != cards("AS KS"), Counter(game.board.cards())) == (True, before)


def test_a_philosopher_has_both_edges():
    game = table(48, sheet={"core": "Orthodox", "extra_hexagram": 64, "extra_future": 64})
    assert {"power:hexagram.48", "power:hexagram.64"} <= {
        one.key for one in game.state.decision.legal
    }


def test_a_played_obstacle_never_hinders_its_player_and_is_not_played_again():
    stages = [{"difficulty": 5}, {"difficulty": 90, "obstacles": [{"name": "Door"}]}]
    game = Game(
        "9H 7H", sheets=unchanging(39), entrants={"Bob": {"stage": 2}}, **TASK | {"stages": stages}
    )
    planned = game.board.setup
    game.answer("quick", "9H", "hinder", "wait", "quick", "stage")
    assert game.player("Ann").stage == 1
    assert ([*game.board.obstacles("Ann")], [*game.board.obstacles("Bob")]) == ([0], [0, 1])
    assert game.board.planned == planned
