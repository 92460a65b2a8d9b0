"""What cards can be put to: Tricks, Reserves, movement, Reach, healing, Stress and the Tide."""

import pytest

from t13book import T13Error, cards
from t13book.character.stress import stress
from t13book.ordeal import Ordeal, orders, referee
from t13book.ordeal.card_selection import preview
from tests.ordeal.tables import Game, person

CAT = {"Cat": {"side": "B"}}


def test_a_wild_card_joins_the_action_only_for_a_trick():
    game = Game("9C", wild="10S 9H 2D").answer("quick")
    with pytest.raises(T13Error, match="no one Trick"):
        game.answer("10S 9H")
    game.answer("10S", "attack:Bob")
    assert (game.wounds("Bob"), game.board.wild) == (["Crippling 21♠"], cards("9H 2D"))
    assert [step.rule for step in game.steps if step.prompt] == ["Wyrd Tarot"]


def test_picking_cards_up_names_the_trick_and_changes_nothing():
    game = Game("9C 2H", wild="10S JD 4D")
    alone = preview(game.state, cards("9C"), (), ())
    assert (alone.trick, alone.within_reach[0].name) == (None, "Trend")
    joined = preview(game.state, cards("9C"), (), cards("10S JD"))
    assert joined.trick.name == "Trend"
    assert "attack:Bob" in [option.key for option in joined.uses]
    assert "No one Trick" in preview(game.state, cards("9C"), (), cards("4D")).why_not


@pytest.mark.parametrize(("spent", "wound"), [("pips", "Flesh 22♣"), ("story", "Flesh 14♣")])
def test_advantage_is_a_success_level(spent, wound):
    game = Game("7C", wild="7C 2D").answer("quick", "7C", "attack:Bob", spent)
    assert game.wounds("Bob") == [wound]


def test_overtaking_buries_a_flush():
    game = Game("9H", "KH", wild="2H 5H 3C").answer("quick", "2H 5H", "attack:Bob", "0")
    assert (game.wounds("Bob"), game.who("Bob").pool) == ([], ())
    assert set(game.board.deck.discards[:4]) == set(cards("9H 2H 5H KH"))


def test_extending_by_as_many_cards_turns_an_attack_on_its_player():
    game = Game("9C", "JD QD", wild="10H 2D").answer("quick", "10H", "attack:Bob", "0")
    assert (game.wounds("Ann"), game.wounds("Bob")) == (["Crippling 19♥"], [])


def test_a_shorter_extending_cannot_pick_the_player():
    game = Game("9C", "QD KD", wild="10H JH 2D", entrants=CAT)
    game.answer("quick", "10H JH", "attack:Bob", "0")
    assert "as many cards" in game.refusal("Ann")
    assert game.answer("Cat").wounds("Cat") == ["Crippling 30♥"]


def test_matched_cards_hang_until_the_face_is_played_again():
    game = Game("9C", "9D 9S", wild="9H 2D").answer("quick", "9H", "attack:Bob", "0")
    assert (game.wounds("Bob"), set(game.board.hanging)) == ([], set(cards("9C 9H 9D")))
    game.answer("quick", "nothing")
    assert (game.board.hanging, len(game.who("Bob").prepared)) == ((), 3)


def test_grt_forbids_a_reply():
    game = Game("9C", "9D", wild="9H 2D").rule(referee.set_figure, "Bob", "GRT", 2)
    assert game.answer("quick", "9H", "attack:Bob").wounds("Bob")


def test_prepared_cards_join_on_top_of_play_and_a_diamond_brings_two_pips():
    game = Game("6D 10H").answer("quick", "6D", "prepare:", "wait", "quick", "6D", "attack:Bob")
    assert game.wounds("Bob") == ["Crippling 18♥"]


@pytest.mark.parametrize(
    ("style", "allowed"),
    [("aiming", {"attack:Bob"}), ("tactical", {"attack:Bob", "wall"}), ("enigmatic", set())],
)
def test_a_style_limits_what_its_reserve_can_do(style, allowed):
    game = Game("10C", entrants={"Ann": {"style": style}})
    game.rule(referee.set_cards, "Prepared cards", "6D", "Ann").answer("quick", "6D")
    assert {key for key in ("attack:Bob", "wall") if not game.refusal(key)} == allowed


def test_only_an_aiming_reserve_outlasts_the_round():
    game = Game(entrants={"Ann": {"style": "aiming"}})
    for name in ("Ann", "Bob"):
        game.rule(referee.set_cards, "Prepared cards", "6D", name)
    game.rule(referee.end_round)
    assert [game.who(name).prepared for name in ("Ann", "Bob")] == [cards("6D"), ()]


def test_an_enigmatic_reserve_is_face_down():
    game = Game("QH", entrants={"Ann": {"style": "enigmatic"}}).answer("quick", "prepare:")
    assert "Q♥" not in game.text.partition("Quick Action")[2]
    assert game.state.view("Bob").board.who("Ann").prepared == ()
    assert game.state.view("Ann").board.who("Ann").prepared == cards("QH")


def test_a_prepared_defence_takes_diamonds_and_clubs():
    assert "only ♦ and ♣" in Game("9H").answer("quick").refusal("wall")
    assert Game("AD").answer("quick", "wall").who("Ann").wall.pips == 16


def test_levels_buy_a_card_or_eight_pips():
    game = Game("9H 5C").rule(referee.set_figure, "Ann", "Success Levels", 2)
    assert game.answer("quick", "9H 5C", "attack:Bob").wounds("Bob") == ["Maiming 22♥"]
    game = Game("AH 2C").rule(referee.set_figure, "Ann", "Success Levels", -2)
    assert game.answer("quick", "2C", "attack:Bob").wounds("Bob") == ["Flesh 6♥"]


def test_a_jack_of_diamonds_moves_66_metres_in_the_open():
    game = Game("JD", space="measured", terrain="open", distance=100).answer("quick", "move:+Bob")
    assert game.board.metres("Ann", "Bob") == 34


def test_crawling_with_a_joker_moves_a_metre_and_prepares_it():
    game = Game("Joker", space="measured", terrain="confined").answer("quick", "gait")
    game.answer("move:+Bob", "Crawl")
    assert (game.board.metres("Ann", "Bob"), game.who("Ann").prepared) == (9, cards("Joker"))


def test_a_walk_leaves_half_its_pips_for_the_attack():
    game = Game("8H KH", top="2C 4C", space="measured", distance=7)
    game.answer("full:Sword", "8H KH", "split", "8H", "gait", "move:+Bob", "Walk")
    game.answer("attack:Bob")
    assert (game.board.metres("Ann", "Bob"), game.wounds("Bob")) == (3, ["Mortal 17♥"])


def test_an_attack_after_too_short_a_move_comes_to_nothing():
    game = Game("2H KH", top="2C 4C", space="measured", distance=20)
    game.answer("full:Sword", "2H KH", "split", "2H", "move:+Bob", "attack:Bob")
    assert (game.board.metres("Ann", "Bob"), game.wounds("Bob")) == (18, [])


def test_a_foe_out_of_reach_is_refused_with_the_reason():
    game = Game("9H", space="measured").answer("quick")
    assert game.refusal("attack:Bob").endswith("the target is at 10 m.")


def test_a_lunge_adds_reach_pips_and_rt():
    game = Game("9H", top="2C 4C", space="measured", distance=5)
    game.answer("full:Sword", "9H", "attack:Bob")
    assert (game.wounds("Bob"), game.who("Ann").rt) == (["Maiming 11♥"], {"Sword": 10})


@pytest.mark.parametrize(("known", "wound"), [(2, "Mortal 16♥"), (1, "Distract 4♥")])
def test_range_is_paid_from_the_attack(known, wound):
    # 105 m in the Open is 5 Braced and 17 Hip-Fired.
    shooter = {"Ann": {"shoots": True, "proficiencies": known}}
    game = Game(
        "AH 7D", top="3C 9C", entrants=shooter, space="measured", terrain="open", distance=105
    )
    game.answer("full:Sword", "AH 7D", "attack:Bob")
    assert game.wounds("Bob") == [wound]


def test_further_targets_cost_three_pips_each():
    game = Game("KH", top="2C 4C", entrants=CAT)
    game.answer("full:Sword", "KH", "aim", "Bob", "Physical", "Standing", "others:Cat")
    assert game.wounds("Bob") == game.wounds("Cat") == ["Maiming 10♥"]


def engaged(ann, bob, how="Engaged"):
    game = Game(ann, bob, engagement=True, space="measured", distance=1)
    return game.rule(referee.engage, "Ann", "Bob", how).answer("quick", "move:-Bob")


def test_disengaging_carries_a_failure_level():
    game = engaged("KD", "AH")
    assert (game.player("Ann").engagement, game.board.metres("Ann", "Bob")) == (None, 1 + 15 - 8)


def test_a_higher_card_stops_a_disengage_and_attacks():
    game = engaged("7D", "8S").answer("8S")
    assert (game.player("Ann").engagement, game.wounds("Ann")) == ("Engaged", ["Maiming 10♠"])


def test_an_attack_on_one_embraced_character_hits_both():
    game = Game("9H", entrants=CAT, engagement=True).rule(referee.engage, "Bob", "Cat", "Embraced")
    game.answer("quick", "attack:Bob")
    assert game.wounds("Bob") == game.wounds("Cat") == ["Maiming 9♥"]


def test_someone_threatening_strikes_when_their_target_draws():
    game = Game("3H 9H", engagement=True).answer("quick", "3H", "threaten", "wait")
    assert game.answer("9H").wounds("Bob") == ["Maiming 12♥"]


def test_cards_treat_an_allys_wound():
    hurt = person("Bob", wounds=[{"level": "maiming", "pips": 9, "suit": "clubs"}])
    game = Game("7H", entrants={"Bob": {"side": "A"}, **CAT}, sheets={"Bob": hurt})
    game.answer("quick", "heal", "First-Aid of Maiming 9♣ (Difficulty 9)")
    assert game.who("Bob").sheet.wounds[0].state == "Treated"


def tense(**load):
    return {"Ann": person("Ann", stress=[{"die": "Boxing", **load}])}


def test_a_point_of_stress_is_a_pip():
    game = Game("9H", sheets=tense(stress=4)).answer("stress", 1, "quick", "attack:Bob")
    assert (game.wounds("Bob"), stress.total(game.who("Ann").sheet)) == (["Maiming 10♥"], 3)


def test_a_strain_die_acts_through_grt_and_brings_no_more():
    game = Game("2C", "", sheets=tense(stress=6)).rule(referee.set_figure, "Ann", "GRT", 1)
    assert game.asked == ("Ann", "held up")
    game.answer("push", 6, "full:Boxing")
    assert game.state.decision.most > 2
    assert game.answer("2C", "nothing").who("Ann").grt == 1


def test_the_pips_on_an_action_count_towards_clearing_strains():
    game = Game("3H", sheets=tense(strains=2)).rule(referee.set_figure, "Ann", "Success Levels", -1)
    assert game.answer("quick").refusal("strains:Boxing") == "These cards are too few."


def test_hearts_clear_strains():
    game = Game("3H", sheets=tense(strains=2)).answer("quick", "strains:Boxing")
    assert stress.loads(game.who("Ann").sheet) == []


def test_in_shock_the_reserve_can_pay_for_relief():
    game = Game().rule(referee.set_cards, "Prepared cards", "5D 2C", "Ann")
    game.rule(referee.set_figure, "Ann", "Shocks", 1).answer("reserve:Personality")
    assert (game.asked, game.who("Ann").prepared) == (("Ann", "moment"), cards("2C"))


def test_the_tide_goes_to_the_side_with_a_trick_and_its_card_applies():
    game = Game("9C", wild="9H", top="9S", tide=True).answer("quick", "9H", "nothing")
    tide = game.board.tide
    assert (tide.flowing, tide.ebbing, game.board.terms().stakes.name) == ("A", "B", "Extreme")
    game.rule(referee.set_cards, "Pool", "5H", "Ann").rule(referee.set_cards, "Wild Pool", "")
    game.rule(referee.set_cards, "Pool", "", "Bob").rule(referee.give_turn, "Ann")
    assert game.answer("quick", "attack:Bob").wounds("Bob") == ["Flesh 7♥"]


def test_bullet_hell_strikes_everyone_each_phase():
    game = Game("9C", wild="9H", top="Joker", tide=True).answer("quick", "9H", "nothing")
    while game.board.strike:
        game.rule(Ordeal.apply, game.state.decision.default)
    assert game.text.count("Bullet Hell attacks") == 2


def test_an_enigmatic_threat_stays_face_down():
    game = Game("9H", entrants={"Ann": {"style": "Enigmatic"}}, engagement=True)
    assert "Prepares 1 card face down" in game.answer("quick", "threaten").text
    assert "9♥" not in game.text


def test_a_disengaging_card_stays_on_the_table_while_the_foe_chooses():
    game = Game("5D", "KS", engagement=True).rule(referee.engage, "Ann", "Bob", "Engaged")
    before = len(list(game.board.cards()))
    assert game.answer("quick", "move:-Bob").asked == ("Bob", "answer")
    assert len(list(game.board.cards())) == before


def test_a_healer_can_go_to_an_ally():
    people = {"Ann": {"at": 0}, "Bob": {"at": 30}, "Cy": {"side": "A", "at": -5}}
    game = Game("JD 9H", wild="KS", entrants=people, space="measured", terrain="open")
    game.answer("quick", "JD", "move:+Cy", "wait", "wait")
    game.rule(referee.add_wound, "Cy", "Crippling", 12, "hearts")
    assert (game.player("Ann").at, game.answer("quick").refusal("heal")) == (-4, "")


def test_the_reserve_clears_a_shock_even_when_unconscious():
    people = {"Cy": {"side": "B"}}
    game = Game(entrants=people).rule(referee.set_cards, "Prepared cards", "KD 4C 2C", "Bob")
    game.rule(referee.add_wound, "Bob", "Mortal").rule(referee.set_figure, "Bob", "Shocks", 2)
    assert game.answer("wait").state.decision.prompt == "Bob is unconscious, and in Shock."
    # Two Shocks cost 16 Pips, and the 2♣ that is left is short of the last one's 5.
    game.answer("reserve:Personality")
    assert [load.shocks for load in stress.loads(game.who("Bob").sheet)] == [1]
    assert (game.who("Bob").prepared, game.asked) == (cards("2C"), ("Cy", "moment"))


def with_a_die(**more):
    game = Game("2H", top="9C 9D 3S 4S", **more).answer("die", "Boxing", "wait", "wait")
    return game.rule(orders.arrange, typed=True)


def test_a_prepared_die_costs_a_full_actions_chips_and_draws_nothing():
    game = Game("2H").answer("die", "Boxing")
    ann = game.who("Ann")
    assert (ann.pool, ann.rt, ann.grt) == (cards("2H"), {"Boxing": 7}, 1)
    assert list(map(str, game.player("Ann").dice)) == ["2d6"]


def test_a_prepared_die_is_rolled_for_pips_or_for_cards():
    game = with_a_die().answer("roll:pips", 9, "quick", "attack:Bob")
    assert (game.wounds("Bob"), game.player("Ann").dice) == (["Distract 11♥"], ())
    game = with_a_die().answer("roll:cards", 9, "5C 6C 7C")
    assert (game.who("Ann").prepared, game.asked) == (cards("5C 6C 7C"), ("Ann", "moment"))


@pytest.mark.parametrize(("style", "left"), [("plain", 0), ("aiming", 1)])
def test_only_aiming_keeps_a_die_past_the_round(style, left):
    game = Game(entrants={"Ann": {"style": style}}).answer("die", "Boxing")
    assert len(game.rule(referee.end_round).player("Ann").dice) == left


def test_a_die_is_not_prepared_untrained_or_shocked():
    game = Game(entrants={"Ann": {"untrained": ["Boxing"]}}, sheets=tense(strains=1))
    game.rule(referee.set_figure, "Ann", "Shocks", 1, "Sword").answer("die")
    assert list(map(str, game.player("Ann").dice)) == [str(game.who("Ann").sheet.personality.die)]


def test_a_prepared_die_keeps_its_strains():
    game = Game(sheets=tense(strains=1)).answer("die", "Boxing")
    assert [(die.lowest, die.highest) for die in game.player("Ann").dice] == [(1, 11)]


def test_a_prepared_dies_pips_keep_to_the_reserves_style():
    game = with_a_die(entrants={"Ann": {"style": "aiming"}}).answer("roll:pips", 9, "quick")
    assert ("Aiming" in game.refusal("move:"), game.refusal("attack:Bob")) == (True, "")


def test_light_wounds_bite_on_a_prepared_die():
    game = Game("2H").rule(referee.add_wound, "Ann", "flesh").answer("die", "Boxing")
    assert (list(map(str, game.player("Ann").dice)), game.wounds("Ann")) == (["1d6"], [])


def test_a_prepared_dies_draw_is_halved_with_no_proficiency():
    game = with_a_die()
    game.state = game.state.amended(game.state.start.playing("Ann", proficiencies=0))[0]
    assert game.answer("roll:cards", 9, "5C").who("Ann").prepared == cards("5C")
