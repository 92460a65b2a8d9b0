"""Hitches triggered at the table. A Bane of 10 has 3 Marks and 1 Ruin; one of 26 has 7 and 2."""

import pytest

from t13book import T13Error, cards
from t13book.character import hitches
from t13book.ordeal import computer, orders, referee
from t13book.ordeal.referee.hitches import bring_trigger, missed
from t13book.ordeal.state.results import results
from t13book.store.merging.merge import replay
from tests.ordeal.tables import HITCHES, TASK, Game, person


def flawed(*gnarls, bane=10, modifier=None, **fields):
    flaw = {"name": "Flaw", "facet": "Awe", "bane": bane, "gnarls": gnarls, "modifier": modifier}
    return person("Ann", hitches=[flaw, *HITCHES[1:]], **fields)


def triggered(*gnarls, bane=10, sheet=None, **table):
    game = Game(sheets={"Ann": sheet or flawed(*gnarls, bane=bane)}, **table)
    return game.rule(referee.trigger_hitch, "Ann", "flaw")


def test_a_trigger_pays_a_grunt_its_ruins_and_the_moment_goes_on():
    game = triggered("Difficulties", ann="9H", **TASK)
    assert (game.who("Ann").sheet.chi, game.asked) == (1, ("Ann", "moment"))
    assert not any(step.prompt for step in game.steps)
    game.answer("quick", "stage")
    assert game.player("Ann").progress == 9 - 3
    assert "is in the grip of “Flaw”" in results(game.board)[0].changes
    game.rule(referee.subside, "Ann", "Flaw")
    assert not game.who("Ann").sheet.block.hindrance.pips
    with pytest.raises(T13Error, match="not triggered"):
        game.rule(referee.subside, "Ann", "Flaw")


def test_only_a_prevailer_skips_a_trigger():
    game = Game(sheets={"Ann": flawed("Time", core="Liberty", yin=5)})
    game.rule(referee.prevail, "Ann", "Flaw")
    assert (game.who("Ann").sheet.character.yin, game.who("Ann").rt) == (4, {})
    with pytest.raises(T13Error, match="Only a Prevailer"):
        game.rule(referee.prevail, "Bob", "Hitch 1")


def test_time_slows_their_own_annexes_and_a_second_gives_grt():
    game = triggered("Time", "Time")
    assert (game.who("Ann").rt, game.who("Ann").grt) == ({"Personality": 3 - 1, "Boxing": 3 - 1}, 0)
    assert "Ann loses the Moment to GRT" in game.text


def test_time_falls_on_the_descendant_in_use():
    game = Game("9H", sheets={"Ann": flawed("Time")}).answer("full:Sword")
    assert game.rule(referee.trigger_hitch, "Ann", "Flaw").who("Ann").rt["Sword"] == 3


def test_time_is_stress_where_there_are_no_chips():
    game = triggered("Time", reaction="Stress in place of chips").answer("spread")
    assert [one.stress for one in game.who("Ann").sheet.character.stress] == [3 // 2]


def test_three_time_gnarls_black_out_until_it_has_passed():
    game = triggered("Time", "Time", "Time", bane=26, **TASK)
    assert (game.player("Ann").out, game.asked) == ("Blacked out", ("Bob", "moment"))
    assert game.rule(referee.subside, "Ann", "Flaw").player("Ann").out is None


def test_noxious_strikes_at_once_and_only_once():
    game = triggered("Noxious", entrants={"Ann": {"standing": "No defence"}})
    game.carry_on()
    assert [wound.level.name for wound in game.who("Ann").sheet.wounds] == ["FLESH"]
    assert not game.who("Ann").sheet.character.hitches[0].pending


def test_an_attack_that_waits_on_a_sheet_is_made_at_their_first_moment():
    waiting = hitches.trigger(flawed("Berserk", bane=26), "Flaw").sheet
    game = Game(sheets={"Ann": waiting})
    game.carry_on()
    assert "Ann attacks Bob with Boxing" in game.text
    assert game.who("Ann").rt == {"Boxing": 2}


def test_prudence_takes_a_card_from_each_action_until_there_are_three():
    game = triggered("Prudence", ann="2H 5H 8H QH", **TASK)
    for one in ("2H", "5H", "8H"):
        game.answer("quick", one, *[""] * (one != "2H"), "wait")
    assert (game.who("Ann").prepared, game.player("Ann").progress) == (cards("2H 5H 8H"), 0)
    assert game.answer("quick", "", "stage").player("Ann").progress == 12


def test_testing_bars_actions_until_it_is_passed():
    game = triggered("Testing", ann="9H", **TASK)
    assert game.refusal("quick") == "Flaw's Test comes first."
    assert computer.choose(game.state).option == "test"
    game.rule(orders.arrange, typed=True)
    assert game.answer("test", "failed").asked == ("Bob", "moment")
    game.rule(referee.skip_turn, "Bob").answer("test", "passed")
    assert (game.asked, game.refusal("quick")) == (("Ann", "moment"), "")
    assert game.rule(referee.trigger_hitch, "Ann", "Flaw").refusal("quick")


@pytest.mark.parametrize(("bane", "next_up"), [(1, "Ann"), (40, "Bob")])
def test_the_test_is_rolled_against_the_bane(bane, next_up):
    # Three Proficiency Dice alone beat 1, and with Awe's die they cannot reach 40.
    game = triggered("Testing", bane=bane, entrants={"Ann": {"proficiencies": 4}}, **TASK)
    assert game.answer("test").asked == (next_up, "moment")


def test_an_instinct_is_chosen_once():
    game = triggered("Instinct").answer("flinch")
    assert game.who("Ann").wall.pips == 3
    assert game.rule(referee.trigger_hitch, "Ann", "Flaw").who("Ann").wall.pips == 6


def test_an_instinct_to_flee_is_flight():
    game = triggered("Instinct", space="measured", distance=4).answer("flee")
    assert game.board.metres("Ann", "Bob") == 4 + 2 * 3


@pytest.mark.parametrize(("reflex", "mode"), [("fight", "Physical"), ("flirt", "Psych")])
def test_an_instinct_to_attack_has_the_marks_as_pips(reflex, mode):
    text = triggered("Instinct", bane=26).answer(reflex).text
    assert "Ann attacks Bob" in text
    assert mode in text
    assert "its 7 Pips" in text


def test_displacement_is_the_authors_16_metres():
    game = triggered("Displacement", space="measured", terrain="open", distance=4, unrefereed=False)
    assert game.answer("-1").board.metres("Ann", "Bob") == 4 + 16


def test_displacement_offers_the_squares_in_range():
    places = {"Ann": {"place": "A1"}, "Bob": {"place": "B1"}}
    game = triggered("Displacement", space="battle-board", rows=1, entrants=places)
    # 5 m in Closed terrain is three squares, and Bob is on the first.
    assert [one.key for one in game.state.decision.options] == ["C1", "D1", "A1"]
    assert game.answer("D1").player("Ann").place == "D1"


def test_intensity_lends_a_nimbed_to_opposing_annexes():
    game = triggered(sheet=flawed("Intensity", modifier="Zeal"), unrefereed=False)
    game.answer("Bob: Sword", "none")
    # Speed at Boon 10 takes its Score of 3 off an RT of 7.
    assert [game.who("Bob").sheet.annex(one).rt for one in ("Sword", "Boxing")] == [4, 7]


def test_blockage_takes_proficiencies_until_it_has_passed():
    game = triggered("Blockage", bane=6)
    assert game.player("Ann").proficiencies == 3 - 2
    assert game.rule(referee.subside, "Ann", "Flaw").player("Ann").proficiencies == 3


def test_a_trigger_on_the_sheet_bites_here_and_is_paid_once():
    seated = flawed("Time", "Noxious")
    live = hitches.trigger(seated, "Flaw").sheet
    game = Game(sheets={"Ann": seated}, entrants={"Ann": {"key": "ann"}})
    assert (missed(game.board, {"ann": seated}), missed(game.board, {"ann": live})) == (
        [],
        [("Ann", "Flaw")],
    )
    game.rule(bring_trigger, "Ann", "Flaw", live)
    game.carry_on()
    assert (game.who("Ann").rt["Boxing"], missed(game.board, {"ann": live})) == (3, [])
    with pytest.raises(T13Error, match="has had every trigger"):
        game.rule(bring_trigger, "Ann", "Flaw", live)
    result = results(game.board)[0]
    merged = replay(result.before, result.after, live).character
    assert (merged.chi, len(merged.ledger), len(merged.wounds)) == (1, 1, 1)
    assert not merged.hitches[0].pending


def test_a_limit_holds_each_card_and_how_many_are_played():
    game = triggered("Limit", ann="AH KS 2D 7H", **TASK)
    game.rule(referee.set_figure, "Ann", "Success Levels", 3).answer("full:Boxing")
    assert game.state.decision.most == 4 - 1
    # Each card is held to 15 − 3, and two Levels are left over as Pips.
    assert game.answer("AH KS 2D", "stage").player("Ann").progress == 12 + 12 + 2 + 2 * 8


def test_chance_takes_its_die_off_the_action():
    game = triggered("Chance", ann="9H", **TASK).rule(orders.arrange, typed=True)
    assert game.answer("quick", "stage", 4).player("Ann").progress == 9 - 4


def test_suppression_cancels_every_second_level_wherever_it_came_from():
    game = triggered(sheet=flawed("Suppression", core="Nature"), ann="9H", **TASK)
    game.rule(referee.set_figure, "Ann", "Success Levels", 3)
    assert game.answer("quick", "claim", "Master", "stage").player("Ann").progress == 9 + 2 * 8


def test_exposed_is_claimed_when_hiding():
    game = triggered("Exposed", ann="9H", **TASK).answer("quick", "claim", "Exposed", "stage")
    assert game.player("Ann").progress == 9 - 3


def test_a_descendants_hitch_bites_and_pays_nothing():
    rust = {"name": "Rust", "facet": "Miasma", "bane": 10, "gnarls": "Difficulties"}
    seated = person("Ann", descendants=[{"name": "Key", "root": "Key", "hitches": [rust]}])
    game = Game("9H", sheets={"Ann": seated}, entrants={"Ann": {"key": "ann"}}, **TASK)
    live = hitches.trigger(seated, "Rust (Key)").sheet
    assert missed(game.board, {"ann": live}) == [("Ann", "Rust (Key)")]
    game.rule(bring_trigger, "Ann", "Rust (Key)", live).answer("quick", "stage")
    assert (game.player("Ann").progress, game.who("Ann").sheet.chi) == (9 - 3, 0)


def test_chance_comes_off_an_attack_too():
    game = triggered("Chance", ann="9H").rule(orders.arrange, typed=True)
    assert "its 5 Pips" in game.answer("quick", "attack:Bob", 4).text
