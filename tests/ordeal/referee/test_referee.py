"""Overrides, standing orders, and people coming and going."""

import pytest

from t13book import T13Error, cards
from t13book.ordeal import Entrant, orders, referee
from t13book.ordeal.setup.kinds import Initiative
from t13book.ordeal.state.results import Result, results
from tests.ordeal.tables import Game, person

ASKED = {"Bob": {"standing": "ask me"}}


def test_an_override_is_logged_without_naming_pool_cards():
    game = Game().rule(referee.set_cards, "pool", "AS KS", "bob")
    assert (game.who("Bob").pool, game.steps[-1].rule) == (cards("AS KS"), "Override")
    assert game.steps[-1].text == "The Referee sets Bob's Pool, to 2 cards."


def test_an_override_in_the_middle_of_an_attack_keeps_its_place():
    game = Game("9H", entrants=ASKED).answer("quick", "attack:Bob")
    game.rule(referee.set_figure, "Bob", "Chi", 12).rule(referee.set_cards, "Pool", "KC", "Bob")
    assert (game.asked, game.who("Bob").sheet.chi) == (("Bob", "defence"), 12)
    assert game.text.count("Ann attacks Bob") == 1


def test_an_answer_that_an_override_makes_illegal_is_asked_again():
    game = Game("9H 2C").rule(referee.set_cards, "Prepared cards", "3D", "Ann")
    game.answer("quick", "9H").rule(referee.set_cards, "Pool", "4S 5S", "Ann")
    assert (game.asked, game.state.decision.cards) == (("Ann", "play"), cards("4S 5S"))


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (("Zed", "Chi", 1), "not a known combatant"),
        (("Ann", "Luck", 1), "not a known figure"),
        (("Ann", "GRT", "lots"), "whole number"),
        (("Ann", "RT", 2), "which Annex"),
        (("Ann", "Stage", 1), "no Stages"),
    ],
)
def test_a_bad_override_is_refused(args, message):
    with pytest.raises(T13Error, match=message):
        Game().rule(referee.set_figure, *args)


def test_giving_a_moment_comes_back_to_whoever_had_it():
    game = Game().rule(referee.give_turn, "Bob")
    assert [game.asked[0], game.answer("wait").asked[0], game.board.phase] == ["Bob", "Ann", 1]
    assert game.answer("wait").board.phase == 2


def test_skipping_a_moment():
    assert Game().rule(referee.skip_turn, "Ann").asked == ("Bob", "moment")
    assert Game().rule(referee.skip_turn, "Bob").answer("wait").board.phase == 2


def test_a_newcomer_draws_a_pool_and_acts_last():
    late = Entrant.of(sheet=person("Bob"), side="C", proficiencies=1)
    game = Game().rule(referee.join, late)
    assert (game.asked[0], len(game.who("Bob 2").pool)) == ("Ann", 1)
    assert game.answer("wait", "wait").asked == ("Bob 2", "moment")


def test_leaving_in_the_middle_of_an_attack_waits_for_it_to_end():
    game = Game("9H", entrants=ASKED | {"Cat": {"side": "B"}}).answer("quick", "attack:Bob")
    assert game.rule(referee.leave, "Bob").asked == ("Bob", "defence")
    game.answer("none")
    assert (game.player("Bob").out, game.wounds("Bob"), game.asked[0]) == (
        "Left",
        ["Maiming 9♥"],
        "Cat",
    )
    assert game.rule(referee.leave, "Bob").player("Bob").out is None


def test_the_last_foe_leaving_ends_it():
    assert Game().rule(referee.leave, "Bob").state.outcome.winners == ("A",)


def test_the_referee_can_end_it_and_then_only_figures_change():
    game = Game().rule(referee.end_ordeal, "b").rule(referee.set_figure, "Ann", "Chi", 4)
    assert (game.state.outcome.winners, game.who("Ann").sheet.chi) == (("B",), 4)
    with pytest.raises(T13Error, match="is over"):
        game.rule(referee.give_turn, "Ann")


def test_a_test_midway_can_be_prepared_as_pips():
    test = {"proficiencies": 1, "faces": "3 4", "use": "The Score is Prepared"}
    game = Game("9H").rule(referee.call_test, "Ann", "Boxing", 2, **test)
    assert game.answer("quick", "attack:Bob").wounds("Bob") == ["Maiming 16♥"]


def test_a_failed_test_midway_can_give_failure_levels():
    test = {"proficiencies": 1, "faces": "3 4", "use": "Levels go to the next Action"}
    assert Game().rule(referee.call_test, "Ann", "Boxing", 9, **test).player("Ann").levels == -1


@pytest.mark.parametrize(
    ("standing", "said"),
    [
        ("No defence", "makes no active defence"),
        ("Armour only", "to Soak"),
        ("Best defence", "draws"),
    ],
)
def test_a_standing_defence_answers_without_asking(standing, said):
    game = Game("9H", "KC", entrants=ASKED).answer("quick", "attack:Bob")
    assert orders.automatic(game.state) is None
    game.steps.clear()
    game.rule(orders.stand, "Bob", standing).rule(orders.carry_on)
    assert said in game.text
    assert game.board.strike is None or game.asked[0] == "Referee"


def test_a_one_click_attack_stops_at_the_defence():
    game = Game("KS 2D", top="QS 3H", entrants=ASKED | {"Cat": {"side": "B"}})
    game.rule(orders.attack_at_once, "full:Sword", "bob").rule(orders.carry_on)
    assert game.asked == ("Bob", "defence")
    assert {hit.card for hit in game.board.strike.opening} == set(cards("KS QS"))


def test_all_extras_wait_for_one_phase():
    rat = person("Rat", model="extra", master={"root": "Trial", "channel": "Key"})
    game = Game(entrants={"Bob": {"copies": 3}}, sheets={"Bob": rat}).rule(orders.rest_extras)
    game.answer("wait").rule(orders.carry_on)
    assert (game.text.count("by Waiting"), game.board.phase) == (4, 2)
    assert game.answer("wait").rule(orders.carry_on).asked == ("Rat 1", "moment")


def test_results_say_what_changed_and_copies_never_write_back():
    keyed = {"Ann": {"key": "ann"}, "Bob": {"key": "bob", "copies": 2}}
    game = Game(entrants=keyed).rule(referee.add_wound, "Ann", "maiming", 9, "hearts")
    ann, bob, _ = results(game.rule(referee.set_figure, "Ann", "Chi", 4).board)
    assert ann.key == "ann"
    assert ann.told == ["Ann takes a Maiming Wound (9♥).", "Ann gains 4 Chi (now 4)."]
    assert (bob.key, bob.changes) == ("", [])


def test_results_name_a_lost_facet_and_scale():
    before = person("Ann", model="full", unjoined=["Nature"])
    result = Result("Ann", "ann", before, before.edit(facets={"Nature": 9}, scale=-1))
    assert {"loses 4 Nature Boon (now 9)", "loses 1 Scale (now −1)"} <= set(result.changes)


def task(*stages, **more):
    fields = {"goal": "task", "stakes": "High", "phases": 3, "wild": "KS"}
    return Game(stages=list(stages), **fields | more)


def test_a_second_moment_moves_neither_the_clock_nor_rt():
    game = task({"difficulty": 40}).rule(referee.set_figure, "Ann", "RT", 3, "Boxing")
    game.answer("wait").rule(referee.give_turn, "Ann").answer("wait")
    assert (game.player("Ann").spent, game.who("Ann").rt) == (1, {"Boxing": 2})


@pytest.mark.parametrize("name", ["Ann", "Bob"])
def test_a_skipped_moment_moves_the_clock_and_rt(name):
    game = task({"difficulty": 40}).rule(referee.set_figure, name, "RT", 3, "Boxing")
    game.rule(referee.skip_turn, name).answer("wait")
    assert (game.board.phase, game.player(name).spent, game.who(name).rt) == (2, 1, {"Boxing": 2})


@pytest.mark.parametrize(
    ("figure", "topic", "grt"), [("GRT", "held up", 1), ("Shocks", "shock", 0)]
)
def test_a_moment_can_be_skipped_in_grt_or_shock(figure, topic, grt):
    game = Game(wild="KS").rule(referee.set_figure, "Ann", "Chi", 500)
    game.rule(referee.set_figure, "Ann", "Stress", 9, "Boxing")
    game.rule(referee.set_figure, "Ann", figure, 2)
    assert game.asked == ("Ann", topic)
    game.rule(referee.skip_turn, "Ann")
    assert (game.asked, game.who("Ann").grt) == (("Bob", "moment"), grt)


def test_an_override_while_picking_who_acts_repeats_no_moment():
    more = {"Cat": {"side": "B"}, "Dan": {"side": "B"}}
    game = Game(entrants=more, initiative=Initiative.DIRECTED, unrefereed=False)
    game.answer("Ann", "wait").rule(referee.skip_turn, "Bob")
    assert (game.asked, game.board.waiting) == (("Referee", "next"), ("Cat", "Dan"))


def test_an_override_at_the_discard_prompt_stands():
    game = Game("2H 3H 4H 5H 6H 7H 8H 9H", wild="KS").answer("wait")
    game.rule(referee.set_figure, "Ann", "RT", 4, "Boxing")
    assert game.asked == ("Ann", "discard")
    assert game.answer("2H").who("Ann").rt == {"Boxing": 4}


def test_an_override_when_time_is_called_stands():
    game = task({"difficulty": 40}, phases=1, unrefereed=False).answer("wait")
    assert game.asked == ("Referee", "recover")
    game.rule(referee.set_figure, "Ann", "Phases on the Stage", 0)
    assert (game.asked, game.player("Ann").spent) == (("Bob", "moment"), 0)


def test_pips_set_past_the_difficulty_start_the_next_clock_at_nothing():
    game = task({"difficulty": 5}, {"difficulty": 50}).rule(
        referee.set_figure, "Ann", "Pips on the Stage", 9
    )
    assert (game.player("Ann").stage, game.player("Ann").spent) == (1, 0)
    assert game.answer("wait").player("Ann").spent == 1


def test_lowering_a_difficulty_moves_someone_on():
    game = task({"difficulty": 40}, {"difficulty": 50}).rule(
        referee.set_figure, "Bob", "Pips on the Stage", 9
    )
    game.rule(referee.set_difficulty, 1, 8)
    assert (game.player("Ann").stage, game.player("Bob").stage, game.asked[0]) == (0, 1, "Ann")


def test_clearing_the_last_obstacle_can_win_a_race():
    game = task({"difficulty": 5, "obstacles": [{"difficulty": 9}]}, goal="race")
    assert game.rule(referee.set_figure, "Bob", "Pips on the Stage", 9).state.outcome is None
    assert game.rule(referee.clear_obstacle, 0, 0).state.outcome.winners == ("B",)
