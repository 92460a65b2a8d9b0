"""Claims, and what an Annex's Umbrals and Nimbeds do outside an attack."""

from datetime import date

import pytest

from t13book import T13Error, cards
from t13book.core.decisions import Move
from t13book.ordeal import computer, orders, referee
from t13book.ordeal.setup.kinds import Standing
from tests.ordeal.tables import DOOR, TASK, Game, gifted, person, unchanging

TOP = "2C 3C 2D 3D 4C 4D 5C 5D"


def keys(game):
    return [one.key for one in game.state.decision.legal]


def label(game, key):
    return next(one.label for one in game.state.decision.options if one.key == key)


def test_a_worker_pays_only_when_the_claim_counts():
    game = Game("9H", sheets={"Ann": person("Ann", core="Inertia", chi=3)}, **TASK)
    game.answer("quick", "claim", "Worker")
    assert (game.who("Ann").sheet.chi, label(game, "stage")) == (3, "Stage: 25 Pips, of 91 needed")
    game.answer("stage")
    assert (game.who("Ann").sheet.chi, game.player("Ann").progress) == (2, 9 + 2 * 8)


def test_a_claim_is_made_once_and_goes_to_the_first_use():
    game = Game("9H 7H", top=TOP, sheets=gifted("Enigma"), **TASK)
    game.answer("full:Knack", "9H 7H", "claim", "Hidden", "claim")
    assert "Hidden" not in keys(game)
    assert game.answer("", "split", "9H", "stage", "stage").player("Ann").progress == 9 + 8 + 7


def test_a_claim_goes_to_an_attack_once():
    game = Game("2H", sheets={"Ann": person("Ann", core="Nature")})
    assert "its 10 Pips" in game.answer("quick", "claim", "Master", "attack:Bob").text


def test_an_umbrals_failure_level_is_claimed():
    game = Game("QH", top=TOP, sheets=gifted(umbrals=["Enigma"]), **TASK)
    game.answer("full:Knack", "QH", "claim", "Mysterious", "stage")
    assert game.player("Ann").progress == 12 - 8


def test_a_cheater_halves_an_obstacle():
    game = Game("7H", sheets={"Ann": person("Ann", core="Wyrd")}, **DOOR)
    assert label(game.answer("quick", "claim", "Cheater"), "pass:0") == "Pass Door: 14 against 12"
    assert game.answer("pass:0").player("Ann").cleared == (0,)


def test_an_allys_edge_is_used_up_on_their_sheet():
    game = Game("9H", sheets=unchanging(58, "Cy"), entrants={"Cy": {"side": "A"}}, **TASK)
    game.answer("quick", "claim", "Cy’s Delighted", "stage")
    assert (game.player("Ann").progress, len(game.who("Cy").sheet.character.used)) == (9 + 8, 1)


def test_a_foe_gives_no_help():
    game = Game("9H", sheets=unchanging(58, "Bob"), **TASK).answer("quick", "claim")
    assert "Bob’s Delighted" not in keys(game)


def test_a_wielder_and_a_potent_edge_need_no_claim():
    wielder = person("Ann", core="Burden", chosen={"Burden": "Sword"})
    game = Game("9H", top=TOP, sheets={"Ann": wielder}, **TASK).answer("full:Sword", "9H", "stage")
    assert game.player("Ann").progress == 9 + 8
    game = Game("9H", top=TOP, sheets=gifted("Zeal", "Zeal"), **TASK)
    assert game.answer("full:Knack", "9H", "stage").player("Ann").progress == 9 + 1


def test_a_significator_pays_the_chosen_cards_face():
    seer = person("Ann", core="Enigma", chosen={"Enigma": "7H"}, chi=9)
    game = Game("2S 3S", sheets={"Ann": seer}).answer("quick", "2S", "tarot:Significator")
    assert game.who("Ann").sheet.chi == 2
    assert game.answer("wait", "quick").refusal("tarot:Significator")


def test_preparation_needs_a_reserve_and_only_adds_to_one():
    game = Game("9H", top=TOP, sheets=gifted(umbrals=["Craft"]))
    assert game.refusal("full:Knack") == "Its Preparation Umbral needs 1 card in the Reserve."
    game.rule(referee.set_cards, "Prepared cards", "2H", "Ann")
    assert computer.choose(game.state).option != "full:Knack"
    game.answer("full:Knack", "9H", "")
    assert "only on Reserves" in game.refusal("attack:Bob") == game.refusal("move:")
    assert game.answer("prepare:").who("Ann").prepared == cards("2H 9H")


def test_following_needs_anothers_full_action_and_then_a_move():
    game = Game("4H", "9H", top=TOP, sheets=gifted(umbrals=["Zeal"] * 3), space="measured")
    assert "someone else" in game.refusal("full:Knack")
    game.answer("wait", "full:Boxing", "9H", "nothing")
    assert "a move of 4 m" in game.refusal("full:Knack")
    assert not game.answer("quick", "4H", "move:+Bob").carry_on().refusal("full:Knack")
    assert game.rule(referee.end_round).carry_on().board.acted == ()


def test_a_reprehensible_annex_needs_wounds_in_the_scene():
    game = Game("4H", sheets=gifted(umbrals=["Sin"] * 2))
    assert "4 Pips of Wounds" in game.refusal("full:Knack")
    assert not game.rule(referee.add_wound, "Bob", "flesh").refusal("full:Knack")


def test_a_prepared_die_coasts_and_then_spends_what_it_saved():
    knack = {"name": "Knack", "root": "Key", "channel": "Key", "umbrals": ["Inertia"], "die": "2d6"}
    game = Game(sheets={"Ann": person("Ann", annexes=[knack])}).answer("die", "Knack")
    game.rule(referee.set_figure, "Ann", "RT", 0, "Knack").rule(referee.set_figure, "Ann", "GRT", 0)
    game.answer("wait", "die", "Knack")
    # 2d6 is held to 2, which saves the 5 that it falls short of its average.
    assert [(die.lowest, die.highest) for die in game.player("Ann").dice] == [(2, 2), (7, 17)]


def test_momentum_turns_movement_into_penetration():
    game = Game("9H 7H", top=TOP, sheets=gifted("Inertia"))
    game.answer("full:Knack", "9H 7H", "split", "9H", "move:", "attack:Bob")
    assert "adds 9 Penetration" in game.text


def test_a_pulse_takes_no_moment_and_no_grt():
    game = Game("9H 7H", top=TOP, sheets=gifted("Inertia", "Inertia"), **TASK)
    game.answer("full:Knack", "9H", "stage")
    game.rule(referee.set_figure, "Ann", "GRT", 0).answer("wait")
    assert "pulse:Knack" not in keys(game)
    game.rule(referee.set_figure, "Ann", "RT", 0, "Knack")
    assert computer.choose(game.state).option == "pulse:Knack"
    game.answer("pulse:Knack", "7H", "stage")
    assert (game.asked, game.player("Ann").progress) == (("Ann", "moment"), 9 + 7)
    one = game.answer("wait").who("Ann")
    assert (one.grt, one.rt) == (0, {"Knack": 7})


def test_a_listening_annex_acts_out_of_turn():
    game = Game("9H", top=TOP, sheets=gifted("Quiet"), **TASK).answer("listen:Knack")
    assert (game.asked, len(game.who("Ann").pool)) == (("Bob", "moment"), 1)
    game.rule(referee.set_off_annex, "Ann", "Knack").answer("9H", "stage")
    assert (game.asked, game.player("Ann").progress) == (("Bob", "moment"), 9)
    with pytest.raises(T13Error, match="not waiting for a trigger"):
        game.rule(referee.set_off_annex, "Ann", "Knack")


def test_a_pointed_glow_ignores_obstacles_once_a_scene():
    game = Game("9H", top=TOP, sheets=gifted("Key", "Key", "Key"), **DOOR)
    assert game.answer("full:Knack", "9H", "pointed").player("Ann").stage == 1
    assert list(game.who("Ann").sheet.character.used.values()) == ["Scene"]


@pytest.mark.parametrize(("drawn", "cleared"), [("2S", ()), ("3S", (0,))])
def test_an_inevitable_action_draws_again_at_an_obstacle(drawn, cleared):
    # 6, with the new card and 4 more, must beat 12.
    game = Game("6H", top=f"2C 3C {drawn}", sheets=gifted("Wyrd"), **DOOR)
    assert game.answer("full:Knack", "6H", "pass:0").player("Ann").cleared == cleared


def test_destiny_plays_a_card_as_tarot_and_its_glow_draws_another():
    game = Game("9H 7H", top="2C 3C KS", sheets=gifted("Wyrd", "Wyrd", "Wyrd"))
    game.answer("full:Knack", "9H 7H")
    assert "one card" in game.refusal("tarot:Destiny")
    assert "tarot:Destiny" not in keys(game.answer("split", "9H", "tarot:Destiny"))
    prompts = [step.text for step in game.answer("nothing").steps if step.prompt]
    assert ["Fear (K♠" in prompts[-2], "Safe Passage (9♥" in prompts[-1]] == [True, True]


@pytest.mark.parametrize(("metres", "reaches"), [(1, True), (4, True), (5, False)])
def test_a_grappling_glow_adds_its_score_to_reach(metres, reaches):
    game = Game("9H", top=TOP, sheets=gifted(*["Gossamer"] * 3), space="measured", distance=metres)
    assert ("attack:Bob" in keys(game.answer("full:Knack", "9H"))) == reaches


def test_a_war_edge_brings_stress_on_a_stage_too():
    game = Game("9H 7S", top=TOP, sheets=gifted("Trial", "Trial"), **TASK)
    game.answer("full:Knack", "9H 7S", "stage")
    assert game.player("Ann").progress == 9 + 7 + 2 * 4
    assert sum(one.stress for one in game.who("Ann").sheet.character.stress) == 1


def test_an_enhancer_adds_a_nimbed_at_the_table():
    enhancer = person("Ann", core="Awe", chosen={"Awe": "Speed"}, chi=2)
    sheet = (
        Game(sheets={"Ann": enhancer})
        .rule(referee.lend_nimbed, "Ann", "Sword", "Chi")
        .who("Ann")
        .sheet
    )
    assert (sheet.chi, sheet.annex("Sword").rt) == (2 - 1, 7 - 4)


def test_the_luck_gifts_die_is_rolled_when_it_counts():
    names = (
        "Al",
        "Bo",
        "Cy",
        "Di",
        "Ed",
        "Flo",
        "Gus",
        "Hal",
        "Ida",
        "Jo",
        "Kit",
        "Lee",
        "Mo",
        "Ned",
    )
    lucky = next(s for s in map(person, names) if s.geometry.number == 13)
    game = Game(sheets={"Ann": lucky}, **TASK).rule(referee.set_cards, "Pool", "9H", lucky.name)
    game.rule(orders.arrange, typed=True).answer("quick", "claim", "Luck Gift", "stage", 6)
    assert game.player(lucky.name).progress == 9 + 2 * 8


def test_an_enhancers_nimbed_lasts_one_action():
    enhancer = person("Ann", core="Awe", chosen={"Awe": "Speed"}, chi=2)
    game = Game("9H", top=TOP, sheets={"Ann": enhancer}, **TASK)
    one = (
        game.rule(referee.lend_nimbed, "Ann", "Boxing", "Chi")
        .answer("full:Boxing", "9H", "stage")
        .who("Ann")
    )
    assert (one.rt, one.sheet.character.enhanced) == ({"Boxing": 7 - 4}, ())


def test_a_stressful_descendant_costs_its_roll_on_a_stage():
    tool = {"name": "Tool", "root": "Key", "channel": "Key", "edges": ["Stressful"]}
    game = Game("9H", sheets={"Ann": person("Ann", descendants=[tool])}, **TASK)
    game.rule(orders.arrange, typed=True).answer("full:Tool", "2C 3D", "9H", "stage")
    rolled = game.state.decision.most
    assert (
        sum(one.stress for one in game.answer(rolled).who("Ann").sheet.character.stress) == rolled
    )


@pytest.mark.parametrize(
    ("nimbeds", "known", "chosen", "dice"),
    [(2, 3, "", "2d6"), (2, 1, "Knack", "1d6"), (2, 4, "Knack", "4d6"), (3, 3, "Knack", "3d8")],
)
def test_a_proficient_edge_that_suits_adds_to_the_opening_roll(nimbeds, known, chosen, dice):
    sheets = gifted(*["Craft"] * nimbeds)
    game = Game(sheets=sheets, entrants={"Ann": {"proficiencies": known}}, **TASK)
    assert game.asked == ("Ann", "proficient")
    drawn = next(one.text for one in game.answer(chosen).steps if "Ann draws" in one.text)
    assert f"{dice} rolled" in drawn


def test_a_crafter_may_roll_their_die_in_place_of_their_score():
    game = Game("9D", sheets={"Ann": person("Ann", core="Craft")}, **TASK)
    game.rule(orders.arrange, typed=True).answer("quick", "claim", "Crafter’s die", "stage", 5)
    assert game.player("Ann").progress == 9 + 5


def test_a_fourth_nimbed_is_one_success_level():
    game = Game("9H", top=TOP, sheets=gifted(*["Awe"] * 4), **TASK).answer("full:Knack", "9H")
    assert label(game, "stage") == "Stage: 17 Pips, of 91 needed"
    assert game.answer("stage").player("Ann").progress == 9 + 8


@pytest.mark.parametrize("uses", [("stage", "attack:Bob"), ("attack:Bob", "stage")])
def test_a_standing_bonus_counts_once_in_an_action_that_also_attacks(uses):
    wielder = person("Ann", core="Burden", chosen={"Burden": "Sword"})
    game = Game("2H 6D", top="JC KC", sheets={"Ann": wielder}, **TASK)
    game.answer("full:Sword", "2H 6D", "split")
    game.answer("2H" if uses[0] == "attack:Bob" else "6D", *uses)
    assert (game.player("Ann").progress, "its 10 Pips" in game.text) == (6, True)


def test_a_special_move_waits_to_be_claimed():
    sheets = {"Ann": person("Ann", core="Attacker", chosen={"Attacker": "the hook"})}
    table = {"sheets": sheets, "entrants": {"Ann": {"standing": Standing.ASK}}}
    assert Game("3H", **table).answer("quick", "attack:Bob").asked == ("Bob", "moment")
    game = Game("3H", **table).answer("quick", "claim", "Attacker", "attack:Bob")
    assert [label(game, key).partition(": ")[2] for key in keys(game)] == [
        "draw and play 2 more cards",
        "raise the Limit 2 levels",
    ]


def test_each_use_takes_its_own_claims_and_none_is_made_twice():
    master = person("Ann", core=["Nature", "Inertia"], chi=3)
    game = Game("9H 2H", top=TOP, sheets={"Ann": master}, **TASK).answer("full:Boxing", "9H 2H")
    game.answer("split", "9H", "claim", "Worker", "stage", "claim")
    assert "Worker" not in keys(game)
    game.answer("Master", "attack:Bob")
    assert (game.player("Ann").progress, game.who("Ann").sheet.chi) == (9 + 2 * 8, 3 - 1)
    assert "its 10 Pips" in game.text


def test_persistence_helps_an_attack_unasked():
    game = Game("2H 3H", sheets=unchanging(32), **DOOR).answer("quick", "3H", "pass:0", "wait")
    assert "its 10 Pips" in game.answer("quick", "attack:Bob").text


def test_no_failure_level_touches_humility():
    sheets = gifted(umbrals=["Enigma"], present=15, future=15)
    game = Game("QH", top=TOP, sheets=sheets, **TASK)
    game.rule(referee.set_figure, "Ann", "Success Levels", -2)
    game.answer("full:Knack", "QH", "claim", "Mysterious")
    assert label(game, "stage") == "Stage: 12 Pips, of 91 needed"
    assert (game.answer("stage").player("Ann").progress, game.player("Ann").levels) == (12, 0)


@pytest.mark.parametrize(("held", "pips", "left"), [(0, 9, 1), (1, 9 + 4, 0)])
def test_a_war_glow_needs_stress_on_a_stage_too(held, pips, left):
    game = Game("9H", top=TOP, sheets=gifted(*["Trial"] * 3), **TASK)
    game.rule(referee.set_figure, "Ann", "Stress", held, "Knack")
    assert game.answer("full:Knack", "9H", "stage").player("Ann").progress == pips
    assert sum(one.stress for one in game.who("Ann").sheet.character.stress) == left


@pytest.mark.parametrize(("use", "reminded"), [("attack:Bob", False), ("stage", True)])
def test_the_referee_is_reminded_only_of_umbrals_that_nothing_applies(use, reminded):
    sheets = gifted(umbrals=["Rook", "Trial", "Yonder", "Gossamer"])
    game = Game("9H", top=TOP, sheets=sheets, **TASK).answer("full:Knack", "9H", use)
    prompts = " ".join(one.text for one in game.steps if one.prompt)
    shown = [prompts.count(f"{name} Umbral") for name in ("Words", "Safety", "Strife", "Distant")]
    assert shown == [1, *[reminded] * 3]


@pytest.mark.parametrize("umbrals", [["Craft"], ["Miasma"] * 2, ["Sin"] * 2, ["Zeal"] * 2])
def test_the_referee_can_allow_an_annex_that_an_umbral_bars(umbrals):
    game = Game("9H", top=TOP, sheets=gifted(umbrals=umbrals))
    assert game.refusal("full:Knack")
    assert not game.rule(referee.waive_umbrals, "Ann", "Knack").refusal("full:Knack")
    allowed = game.state
    assert game.rule(referee.waive_umbrals, "Ann", "Knack").refusal("full:Knack")
    moves = [Move(option="full:Knack"), Move(cards=cards("9H")), Move(option="attack:Bob")]
    assert orders.carry_on(allowed.applying(moves)[0])[0].board.who("Bob").sheet.wounds


def test_a_claim_that_is_paid_for_is_in_the_ledger():
    game = Game("9H", sheets={"Ann": person("Ann", core="Inertia", chi=3)}, **TASK)
    (line,) = game.answer("quick", "claim", "Worker", "stage").who("Ann").sheet.character.ledger
    assert (line.what, line.chi, date.fromisoformat(line.date) <= date.today()) == (
        "Worker",
        -1,
        True,
    )
