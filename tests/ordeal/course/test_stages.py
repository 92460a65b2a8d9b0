"""Getting through Stages and Obstacles at the table."""

import pytest

from t13book.ordeal import referee
from tests.ordeal.tables import Game, person

ALONE = {"Bob": None}


def task(pool="", stages=({"difficulty": 9},) * 2, **more):
    return Game(pool, goal="task", stages=list(stages), **{"entrants": ALONE} | more)


def test_a_tie_is_not_enough_and_the_surplus_is_lost():
    game = task("9H KC").answer("quick", "9H", "stage")
    assert (game.player("Ann").stage, game.player("Ann").progress) == (0, 9)
    game.answer("quick", "stage")
    assert (game.player("Ann").stage, game.player("Ann").progress) == (1, 0)


def test_the_stages_trump_adds_two():
    game = task("8D", [{"difficulty": 9, "trump": "diamonds"}]).answer("quick", "stage")
    assert game.state.outcome.winners == ("A",)


def test_at_extreme_stakes_one_phase_is_all_there_is():
    game = task(stakes="extreme").answer("wait")
    assert (game.player("Ann").out, game.state.outcome.winners) == ("Failed", ())
    assert task(stages=[{"card": "KS"}], stakes="extreme").answer("wait").asked == ("Ann", "moment")


def test_a_stage_just_entered_gets_all_its_phases():
    game = task("KH", stakes="extreme").answer("quick", "stage")
    assert (game.player("Ann").stage, game.asked) == (1, ("Ann", "moment"))


def test_at_high_stakes_the_referee_says_if_a_failure_can_be_recovered():
    game = task("2H", unrefereed=False).answer("quick", "stage", "wait", "wait", "wait")
    assert game.asked == ("Referee", "recover")
    player = game.answer("retry").player("Ann")
    assert (player.stage, player.progress, player.failures) == (0, 0, 1)


def test_at_soul_stakes_failures_pile_up_to_the_end():
    game = task(stakes="soul", phases=1).answer("wait", "wait")
    assert (game.player("Ann").out, game.player("Ann").failures) == ("Finished", 2)


def test_a_stage_keeps_its_own_stakes_in_a_blend():
    game = task("KH", [{"difficulty": 9}, {"stakes": "extreme"}], stakes="Low-Extreme")
    assert game.board.phase_limit("Ann") is None
    assert game.answer("quick", "stage").board.phase_limit("Ann") == 1


@pytest.mark.parametrize(("answers", "stage"), [(("quick", "stage"), 2), (("wait",), 1)])
def test_a_pyramid_sends_a_pass_right_and_a_failure_left(answers, stage):
    game = task("KH", [{"difficulty": 9}] * 3, spread="pyramid", phases=1).answer(*answers)
    assert game.player("Ann").stage == stage


def test_failing_in_a_block_lets_the_referee_choose():
    game = task("", [{"name": "Cell"}] * 6, spread="block", phases=1, unrefereed=False)
    assert game.answer("wait", "4").player("Ann").stage == 4


def test_a_tree_of_life_changes_column_for_nothing():
    game = task("", [{"name": "Cell"}] * 6, spread="tree of life").answer("across:2")
    assert (game.player("Ann").stage, game.board.phase, game.asked[1]) == (2, 1, "moment")


def guarded(pool, top="", entrants=ALONE, **obstacle):
    lock = {"name": "Lock", "card": "3S", "difficulty": 6} | obstacle
    stages = [{"difficulty": 4, "obstacles": [lock]}, {"name": "Beyond"}]
    return task(pool, stages, top=top, entrants=entrants, stakes="low")


def test_an_obstacle_bars_the_way_until_it_is_passed():
    game = guarded("KH 6H 6S").answer("quick", "KH", "stage", "quick", "6H", "pass:0")
    assert game.player("Ann").stage == 0
    assert game.answer("quick", "pass:0").player("Ann").stage == 1


def test_one_between_stages_waits_until_the_stage_is_beaten():
    assert "beyond the Stage" in guarded("KH", after=True).answer("quick").refusal("pass:0")


@pytest.mark.parametrize(("played", "left"), [("QS", 1), ("KS", 0)])
def test_disabling_must_beat_twice_the_difficulty_and_helps_everyone(played, left):
    game = guarded(played, entrants={"Bob": {"side": "A"}}).answer("quick", "disable:0")
    assert len(game.board.obstacles("Bob")) == left


def test_a_trap_attacks_with_its_cards_at_its_own_stakes():
    game = guarded("2H", card="KS", trap=True, cards=["10D"]).answer("quick", "pass:0")
    assert game.wounds("Ann") == ["Crippling 10♦"]


@pytest.mark.parametrize(("hiding", "seen"), [("10C", True), ("9H", False)])
def test_spotting_is_spades_against_hearts(hiding, seen):
    game = guarded("9S", top=hiding, hidden=True).answer("quick")
    assert "pass:0" not in [option.key for option in game.state.decision.options]
    assert game.answer("spot").board.seen(0, 0) is seen


def test_an_unseen_trap_springs_on_whoever_presses_on():
    game = guarded("KH", hidden=True, trap=True, cards=["KD"]).answer("quick", "stage")
    assert (game.wounds("Ann"), game.board.seen(0, 0)) == (["Distract 13♦"], True)


def test_a_hidden_stage_is_not_named_until_it_is_reached():
    stages = [{"difficulty": 2}, {"name": "Short way"}, {"name": "Long way"}]
    game = task("KH", stages, spread="forking", secret=True).answer("quick", "stage")
    assert [option.label for option in game.state.decision.options] == ["Stage 2", "Stage 3"]


def test_a_race_ends_with_the_first_through_their_own_goal():
    game = Game("KH", goal="race", stages=[{"difficulty": 9}] * 3, entrants={"Ann": {"goal": 1}})
    assert game.answer("quick", "stage").state.outcome.winners == ("A",)


def test_in_a_chase_being_overtaken_is_being_caught():
    stages, ahead = [{"difficulty": 9}] * 3, {"Ann": {"stage": 2}}
    game = Game("", "KH 2H", goal="chase", stages=stages, entrants=ahead)
    assert game.answer("wait", "quick", "KH", "stage").state.outcome is None
    assert game.answer("wait", "quick", "stage").state.outcome.winners == ("B",)


def test_in_step_a_new_stage_is_a_new_round():
    game = task("KH", in_step=True).answer("quick", "stage")
    assert (game.board.round, len(game.board.wild)) == (2, 2)


def test_the_referee_can_move_someone_and_clear_their_way():
    game = guarded("").rule(referee.clear_obstacle, 0, 0).rule(referee.set_difficulty, 1, 2)
    assert game.rule(referee.set_figure, "Ann", "Pips on the Stage", 3).player("Ann").stage == 1
    assert game.rule(referee.set_figure, "Ann", "Stage", 1).player("Ann").stage == 0


def test_a_search_does_not_show_whether_anything_is_hidden():
    empty, missed = (guarded("2C", top="KH", hidden=hidden) for hidden in (False, True))
    for game in (empty, missed):
        game.answer("quick", "spot")
    assert (empty.text, empty.board.deck) == (missed.text, missed.board.deck)


def hiding(pool, count, **more):
    pits = [{"name": f"Pit {n}", "hidden": True} for n in range(count)]
    return task(pool, [{"difficulty": 30, "obstacles": pits}], **more)


def test_a_search_turns_one_card_however_much_is_hidden():
    one, three = (hiding("2C", n, top="KH").answer("quick", "spot") for n in (1, 3))
    assert (one.text, one.board.deck) == (three.text, three.board.deck)
    assert len(hiding("KS", 3, top="2H").answer("quick", "spot").board.spotted) == 3


@pytest.mark.parametrize("use", ["prepare:", "wall"])
@pytest.mark.parametrize("careful", [False, True])
def test_preparing_may_find_what_is_hidden(use, careful):
    game = hiding("2C", 1, careful_spotting=careful).answer("quick", use)
    assert game.board.seen(0, 0) is careful


def test_walking_finds_it_for_half_the_pips_at_lower_stakes_only():
    game = hiding("9C", 1, careful_spotting=True, stakes="medium").answer("quick", "stage:walk")
    assert (game.board.seen(0, 0), game.player("Ann").progress) == (True, 4)
    game = hiding("9C", 1, careful_spotting=True, stakes="high").answer("quick")
    assert "stage:walk" not in [option.key for option in game.state.decision.options]


@pytest.mark.parametrize(("top", "seen"), [("9S 10C", True), ("9S 9H", False)])
def test_a_passive_key_test_is_drawn_on_coming_to_a_stage(top, seen):
    stages = [{"difficulty": 2}, {"obstacles": [{"hidden": True}]}]
    game = task("KH", stages, top=top, passive_spotting=True).answer("quick", "stage")
    assert (game.board.seen(1, 0), game.text.count("For a passive Test")) == (seen, 2)
    assert game.rule(referee.set_figure, "Ann", "Stage", 2).text.count("For a passive Test") == 2


def test_a_crafter_gains_on_diamonds_and_a_distress_takes_from_every_use():
    # An eight of the Ordeal's own suit costs the Stress as Chi, here 3. The Craft Score is 4.
    stressed = {"stress": [{"die": "Boxing", "stress": 3}], "distress": ["8s"]}
    ann = person("Ann", core="Craft", **stressed)
    game = task("9D", [{"difficulty": 40}], sheets={"Ann": ann}, facet="Trial").answer("quick")
    assert any(one.label.startswith("Stage: 10 Pips") for one in game.state.decision.options)
    assert game.answer("stage").player("Ann").progress == 9 + 4 - 3


def test_a_full_action_pays_for_its_umbrals():
    # With no Yang or Chi to burn, Fuel is a Failure Level.
    forge = {"name": "Forge", "root": "Key", "channel": "Key", "umbrals": ["Phoenix"]}
    for yang, bonus, left in ((2, 0, 1), (0, -8, 0)):
        ann = person("Ann", annexes=[forge], yang=yang)
        game = task("9H 8H 7C", sheets={"Ann": ann}).answer("full:Forge")
        assert (game.board.action.bonus, game.who("Ann").sheet.character.yang) == (bonus, left)
