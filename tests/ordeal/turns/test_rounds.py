"""Opening Pools, initiative, Phases, chips and the end of a Round."""

from dataclasses import replace

import pytest

from t13book import T13Error, cards
from t13book.character.stress import stress
from t13book.ordeal import Ordeal, referee
from tests.ordeal.tables import TASK, Game, person


def typed(**more):
    return Game(typed=True, **more)


@pytest.mark.parametrize(
    ("known", "rolled", "dice", "drawn"),
    [(2, 1, "1d6", 1), (2, 5, "1d6", 2), (3, 8, "2d6", 3), (4, 12, "3d6", 4), (9, 18, "3d6", 5)],
)
def test_the_opening_pool_is_the_proficiency_roll_reduced(known, rolled, dice, drawn):
    game = typed(entrants={"Ann": {"proficiencies": known}})
    assert game.state.decision.prompt.startswith(f"Roll {dice} ")
    assert game.answer(rolled).state.decision.most == drawn


def test_one_proficiency_draws_one_card_with_no_roll():
    asked = typed(entrants={"Ann": {"proficiencies": 1}}).state.decision
    assert (asked.kind, asked.most) == ("draw", 1)


def test_no_proficiency_misses_a_phase_and_halves_draws():
    game = Game(entrants={"Ann": {"proficiencies": 0}}, top="2C 9H 8S")
    assert game.asked == ("Bob", "moment")
    game.answer("wait", "wait")
    assert game.who("Ann").pool == cards("½9H")
    assert len(game.answer("wait", "full:Boxing").who("Ann").pool) == 2


def test_a_talent_with_3d6_draws_3_and_plays_2():
    talent = person("Ann").edit(
        annexes=[{"name": "Talent", "type": "talent", "boon": 50, "die": "3d6"}]
    )
    assert str(talent.annex("Talent").die) == "3d6"
    game = Game(sheets={"Ann": talent}).answer("full:Talent")
    assert (len(game.who("Ann").pool), game.state.decision.most) == (3, 2)


def test_without_the_proficiency_the_score_is_halved_first():
    game = Game("2C", entrants={"Ann": {"untrained": "sword"}}).answer("full:Sword")
    assert len(game.who("Ann").pool) == 1 + 1  # Score 7 halves to 3, which draws one card.


@pytest.mark.parametrize(
    ("stakes", "size"),
    [("low", 2), ("medium", 3), ("high", 4), ("extreme", 5), ("soul", 6), ("Low-Extreme", 5)],
)
def test_the_wild_pool_follows_the_stakes(stakes, size):
    game = typed(stakes=stakes, entrants={name: {"proficiencies": 0} for name in ("Ann", "Bob")})
    assert game.state.decision.most == size


def test_at_paradoxical_stakes_the_referee_picks_the_wild_pool():
    game = Game(stakes="paradoxical", unrefereed=False)
    assert game.asked == ("Referee", "pick wild")
    assert game.answer("AS 2D 7H").board.wild == cards("2D 7H AS")


def test_a_descendant_takes_the_grt_and_its_holder_none():
    game = Game("2C", top="9H KD").answer("full:Sword", "2C", "nothing", "wait")
    ann = game.who("Ann")
    assert (ann.rt, ann.descendant_grt, ann.grt) == ({"Sword": 7}, {"Sword": 1}, 0)
    assert game.asked == ("Ann", "moment")
    assert game.refusal("full:Sword") == "Sword has 1 GRT."
    game.answer("wait", "wait")
    assert game.refusal("full:Sword") == "Sword has 6 RT."


def test_an_annexs_grt_costs_a_moment_while_rt_wears_off():
    game = Game("2C", top="9H KD").answer("full:Boxing", "2C", "nothing", "wait")
    assert game.asked == ("Bob", "moment")
    assert (game.board.phase, game.who("Ann").grt, game.who("Ann").rt) == (2, 0, {"Boxing": 6})


def test_a_five_of_diamonds_takes_five_off_rt_with_no_trump():
    game = Game("5D", top="9H KC").answer("full:Sword", "5D", "rt:Sword")
    assert game.who("Ann").rt == {"Sword": 2}


def test_cards_are_split_between_an_attack_and_grt():
    game = Game("5H 9S", top="2C KC", stakes="high")
    game.answer("full:Boxing", "5H 9S", "split", "5H", "grt", "attack:Bob")
    assert (game.who("Ann").grt, game.wounds("Bob")) == (0, ["Maiming 11♠"])


def test_rt_can_be_overridden_or_replaced_by_stress():
    game = Game("2C", reaction="pushed").rule(referee.set_figure, "Ann", "RT", 3, "Boxing")
    assert stress.total(game.answer("full:Boxing", "spread").who("Ann").sheet) == 3
    game = Game("2C", top="9H KD", reaction="stress").answer(
        "full:Sword", "2C", "nothing", "spread"
    )
    assert (stress.total(game.who("Ann").sheet), game.who("Ann").rt) == (3, {})


def test_the_pool_limit_is_enforced_at_the_end_of_the_moment():
    game = Game("2C 5D", top="KH", sheets={"Ann": person("Ann", hitches=[])}).answer("wait")
    assert (game.asked, game.state.decision.least) == (("Ann", "discard"), 2)


def test_taking_the_last_wild_card_ends_the_round():
    game = Game("9C 2D 3D 5D 7D JD KD", "2H", wild="9H")
    game.rule(referee.set_figure, "Bob", "RT", 5, "Sword").answer("quick", "9C", "9H", "prepare:")
    # Ann's six cards Reduce to two, and her Reserve is emptied.
    assert (game.asked, game.state.decision.least) == (("Ann", "discard"), 4)
    game.answer("2D 3D 5D 7D")
    assert (game.board.round, game.who("Ann").prepared, game.who("Bob").rt) == (2, (), {})
    assert set(cards("JD KD")) < set(game.who("Ann").pool)
    assert cards("2H")[0] in game.who("Bob").pool


def test_taking_the_decks_last_card_ends_the_round():
    game = Game()
    deck = game.board.deck
    short = replace(deck, cards=deck.cards[:1], discards=deck.discards + deck.cards[1:])
    game.rule(Ordeal.amended, replace(game.board, deck=short)).answer("wait")
    assert game.board.round == 2
    assert "The last card of the deck is taken" in game.text


def test_wounds_are_applied_when_the_round_ends():
    game = Game("9S").answer("quick", "attack:Bob").rule(referee.end_round).answer()
    game.rule(Ordeal.apply, game.state.decision.default)
    (wound,) = game.who("Bob").sheet.wounds
    assert (wound.state, bool(wound.slot), game.board.round) == ("Untreated", True, 2)


def test_a_distract_and_a_flesh_wound_bite_on_the_next_action():
    game = Game("9S KH", top="2C 4D")
    game.rule(referee.add_wound, "Ann", "distract").rule(referee.add_wound, "Ann", "flesh")
    game.answer("full:Sword", "pips", "9S KH", "9S", "attack:Bob")
    assert (game.wounds("Ann"), game.wounds("Bob")) == ([], ["Maiming 10♥"])


def test_a_fight_at_medium_stakes_has_ten_rounds_for_each_combatant():
    fight = Game(stakes="medium").board.setup
    assert [fight.round_limit, fight.edit_entrant("Bob", copies=7).round_limit] == [20, 80]
    assert [fight.edit(rounds=rounds).round_limit for rounds in (3, 0)] == [3, None]


def test_stages_at_medium_stakes_stop_after_three_rounds():
    game = Game(**TASK | {"stakes": "medium"})
    for _ in range(3):
        assert game.state.outcome is None
        game.rule(referee.end_round)
        while game.asked and game.asked[1] == "discard":
            game.rule(Ordeal.apply, game.state.decision.default)
    assert (game.state.outcome.winners, game.board.round) == ((), 3)


def test_unseelie_stakes_allow_liberty_score_phases():
    game = Game(stakes="unseelie").answer(*["wait"] * 8)
    assert "limit of 4 Phases" in game.state.outcome.text


def test_a_duel_ends_at_the_wound_that_the_stakes_name():
    game = Game("AS", stakes="low", goal="duel").answer("quick", "attack:Bob")
    assert (game.wounds("Bob"), game.player("Bob").out) == (["Flesh 16♠"], "Beaten")
    assert game.state.outcome.winners == ("A",)


def test_an_old_wound_does_not_lose_a_duel():
    hurt = person("Bob", wounds=[{"level": "flesh", "pips": 6}])
    assert Game(stakes="low", goal="duel", sheets={"Bob": hurt}).answer("wait").asked[0] == "Bob"


@pytest.mark.parametrize(("stakes", "winners"), [("high", ("B",)), ("honour", ())])
def test_yielding_loses_except_at_honour_stakes(stakes, winners):
    assert Game(stakes=stakes).answer("yield").state.outcome.winners == winners


@pytest.mark.parametrize(("played", "wound"), [("3H 3D", "Flesh 10"), ("10H 10D 10C", "Mortal 36")])
def test_the_worked_examples_of_honour_stakes(played, wound):
    power = person("Ann", annexes=[{"name": "Power", "type": "power", "boon": 26}])
    game = Game(played, stakes="honour", sheets={"Ann": power}, facet="gossamer")
    game.answer("full:Power", played, "attack:Bob")
    assert game.wounds("Bob")[0].startswith(wound)


def order_after_a_phase(game):
    return game.answer(*["wait"] * len(game.board.order)).board.order


def test_the_spotlight_sweeps_either_way_and_surprise_lasts_one_phase():
    assert Game(backwards=True).board.order == ("Bob", "Ann")
    game = Game(surprise="b")
    assert (game.board.order, order_after_a_phase(game)) == (("Bob", "Ann"), ("Ann", "Bob"))


def test_the_largest_pool_goes_first_and_a_speedsters_reserve_counts():
    assert order_after_a_phase(Game("2C", "2D 3D", initiative="Ordeal Pool")) == ("Bob", "Ann")
    for style, first in (("speedster", "Ann"), ("tactical", "Bob")):
        game = Game("2C", "2D 3D", initiative="pool", entrants={"Ann": {"style": style}})
        game.rule(referee.set_cards, "Prepared cards", "5H 6H", "Ann")
        assert order_after_a_phase(game)[0] == first


def test_scored_initiative_breaks_ties_by_boon():
    quick = person("Bob", facets={"Zeal": 14})
    assert Game(initiative="scored", sheets={"Bob": quick}).board.order == ("Bob", "Ann")


def test_the_referee_can_direct_the_order():
    game = Game(initiative="directed", unrefereed=False)
    assert game.answer("Bob").asked == ("Bob", "moment")


def test_paying_sway_buys_the_lead_and_is_spent():
    game = Game(initiative="pay sway").answer(2, 3)
    assert game.board.order == ("Bob", "Ann")
    assert game.who("Bob").sheet.character.sway == {"Zeal": 10}


def test_cards_set_aside_give_the_order_and_can_be_swapped_on_a_draw():
    game = typed(initiative="card").answer(5, "2C KD", 5, "9H 8H", "4S 5S 6S 7S", "2C", "9H")
    assert (game.board.order, game.who("Ann").pool) == (("Bob", "Ann"), cards("KD"))
    game.answer("wait", "3D", "keep", "wait", "3H", "swap", "KD 2C")
    assert game.board.order == ("Ann", "Bob")


def test_a_table_with_real_cards_refuses_a_wrong_count():
    game = typed().answer(5)
    with pytest.raises(T13Error, match="takes 2 cards, not 1"):
        game.answer("7H")


def test_heroes_add_chi_and_yarn_tellers_add_yarn():
    sheets = {
        "Ann": person("Ann", type="hero", chi=20),
        "Bob": person("Bob", type="yarn-teller", chi=131),
    }
    game = Game(initiative="pay sway", with_chi=True, with_yarn=True, sheets=sheets)
    game.answer(2, 1, 0, 0, 1)
    # 2 Sway and 1 Chi count as 4, and a Yarn as 5. The top Yarn of 131 Chi is 10 Chi.
    assert "Bob (5) then Ann (4)" in game.text
    assert [game.who(name).sheet.chi for name in sheets] == [19, 121]


@pytest.mark.parametrize(
    ("levels", "spent", "drawn", "left"), [(2, 1, 4, 1), (-2, 2, 1, 0), (-5, 5, 0, -2)]
)
def test_levels_add_or_cost_opening_cards(levels, spent, drawn, left):
    game = typed(entrants={"Ann": {"levels": levels}}).answer(spent, 8)
    while game.asked[0] == "Ann":
        game.rule(Ordeal.apply, game.state.decision.default)
    assert (len(game.who("Ann").pool), game.player("Ann").levels) == (drawn, left)


def swapping(**more):
    game = typed(initiative="card", **more)
    game.answer(5, "2C KD", 5, "9H 8H", "4S 5S 6S 7S", "KD", "9H")
    return game.answer("wait", "10D", "swap")


@pytest.mark.parametrize(("cards", "waiting"), [("10D", ("Bob",)), ("2C", ("Ann",))])
def test_swapping_to_fewer_pips_acts_again_when_the_count_gets_there(cards, waiting):
    game = swapping(second_moments=True).answer(cards)
    assert (game.board.phase, game.board.waiting) == (1, waiting)


def test_there_is_no_third_moment_and_no_second_without_the_option():
    game = swapping(second_moments=True).answer("10D", "wait", "3D", "swap", "2C")
    for table in (game, swapping().answer("2C"), swapping(second_moments=True).answer("KD 2C")):
        assert (table.board.phase, table.board.acting, table.board.waiting) == (1, "Bob", ())
