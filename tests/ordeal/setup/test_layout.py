"""Stakes, Stages, spreads, Reach and the Tide: the parts that need no table."""

import pytest

from t13book import Character, Sheet, T13Error, cards, range_difficulty
from t13book.ordeal.setup.action_spaces import (
    Engagement,
    ReachAction,
    cramped,
    why_not_fire,
    zones_crossed,
)
from t13book.ordeal.setup.card_meanings import lore
from t13book.ordeal.setup.entrants import Entrant
from t13book.ordeal.setup.random_ordeals import draw_stages, random_ordeal
from t13book.ordeal.setup.setup import Setup
from t13book.ordeal.setup.spreads import FINISH, Spread, neighbour, routes
from t13book.ordeal.setup.stages import Obstacle, Stage, split_cost
from t13book.ordeal.setup.stakes_terms import CustomStakes, allowance, strands
from t13book.ordeal.state.tide import Tally, Tide, turn_of_tide
from t13book.rules.cards import PACK, Suit, card
from t13book.rules.facets import Facet
from t13book.rules.spaces import Firing, metres_moved
from t13book.rules.wounds import WoundLevel

ANN = Sheet(Character.of(name="Ann"))


def test_the_worked_examples_of_range_and_movement():
    assert metres_moved(card("JD").pips(Suit.DIAMONDS), "open") == 66
    assert [range_difficulty(105, "open", how).pips for how in ("braced", "hip-fire")] == [5, 17]
    assert range_difficulty(50, "closed", "braced").pips == 10
    assert range_difficulty(30, "confined", "prone").pips == 7
    assert metres_moved(card("Joker").pips(Suit.DIAMONDS), "confined", "crawl") == 1


def test_a_cost_of_242_over_11_stages():
    assert split_cost(242, 11) == (22,) * 11


@pytest.mark.parametrize(
    ("stakes", "plain", "court"),
    [
        ("low", None, None),
        ("medium", 13, 13),
        ("high", 4, 4),
        ("extreme", 1, 2),
        ("honour", 4, 4),
        ("seelie", 4, 4),
        ("unseelie", 1, 1),
    ],
)
def test_phases_for_a_stage_at_boon_13(stakes, plain, court):
    (terms,) = strands(stakes)
    assert [terms.phase_limit(ANN, Facet.ZEAL, c) for c in (False, True)] == [plain, court]


def test_limits_on_the_whole_ordeal_follow_the_best_figure_at_the_table():
    wise = ANN.edit(facets={"Wyrd": 20, "Orthodox": 20})
    assert allowance(strands("seelie")[0].all_phases, [ANN, wise], Facet.ZEAL) == 20
    assert allowance(strands("honour")[0].rounds, [ANN, wise], Facet.ZEAL) == 2


def test_blended_stakes_deal_the_higher_wild_pool_and_keep_each_strand():
    setup = Setup.of(stakes="Medium-Extreme")
    assert setup.wild_cards == 5
    assert [str(setup.terms(name).stakes) for name in ("", "extreme")] == ["Medium", "Extreme"]
    assert setup.edit(wild_pool=4).wild_cards == 4


def test_custom_stakes():
    custom = CustomStakes.of(name="Tavern", multiplier=3, limit_shift=-1, phases=2, wild_pool=7)
    setup = Setup.of(stakes="tavern", custom=custom)
    assert setup.terms().stakes.cost(WoundLevel.FLESH) == 15
    assert (setup.wild_cards, setup.terms().phase_limit(ANN, Facet.ZEAL)) == (7, 2)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"stakes": "Low-Hihg"}, "Did you mean High"),
        ({"stakes": "-"}, "names no Stakes"),
        ({"stages": [{"obstacles": [{"stakes": "vast"}]}]}, "not a known Stakes"),
        ({"entrants": [{"sheet": ANN, "copies": 30}] * 2}, "limit of 50 combatants"),
        ({"custom": {"multiplier": 4}}, "from 1 to 3"),
    ],
)
def test_a_bad_set_up_is_refused(fields, message):
    with pytest.raises(T13Error, match=message):
        Setup.of(fields)


def test_names_never_collide():
    assert list(Entrant.of(sheet=ANN, copies=2).names(["ann 1"])) == ["Ann 2", "Ann 3"]
    assert list(Entrant.of(sheet=ANN).names(["ANN"])) == ["Ann 2"]
    assert list(Entrant.of(sheet=ANN.edit(name="Referee")).names([])) == ["Referee 2"]


def test_an_extras_rating_counts_as_proficiencies():
    rated = (ANN.edit(model="extra", rating=name) for name in ("unsuited", "can", "expert"))
    assert [Entrant.of(sheet=sheet).applicable for sheet in rated] == [0, 2, 4]


def test_packs_grow_with_the_table():
    sizes = [Setup.of(entrants=[{"sheet": ANN, "copies": n}]).pack_count for n in (5, 6, 50)]
    assert sizes == [2, 3, 11]


def test_an_obstacle_is_equalled_only_with_its_suit():
    door = Obstacle.of(card="3S", difficulty=9)
    tries = [(9, "9S"), (9, "9H"), (10, "10H"), (8, "8S")]
    assert [door.passed_by(pips, cards(played))[0] for pips, played in tries] == [1, 0, 1, 0]
    assert door.why_not_disable(cards("AH"), None)
    assert not door.why_not_disable(cards("AH"), Suit.HEARTS)


def test_defences_double_and_bloody_is_extreme():
    assert Obstacle.of(card="5C", difficulty=9).needs == 18
    assert Obstacle.of(card="KS").own_stakes == "Extreme"


def test_a_pyramid_goes_right_on_a_pass_and_left_on_a_failure():
    laid = routes(Spread.PYRAMID, [Stage()] * 6)
    assert [(r.passed, r.failed) for r in laid[:3]] == [((2,), (1,)), ((4,), (3,)), ((5,), (4,))]
    assert {(r.passed, r.failed) for r in laid[3:]} == {((FINISH,), ())}


def test_a_blocks_d8():
    assert [neighbour(4, face, 9) for face in range(1, 9)] == [0, 1, 2, 3, 5, 6, 7, 8]
    assert neighbour(3, 4, 9) is None


def test_a_king_forks_into_a_short_way_and_a_long_one():
    stages = [Stage(), Stage.of(card="KS"), *[Stage()] * 4]
    passed = [route.passed for route in routes(Spread.FORKING, stages)]
    assert passed == [(1,), (2, 3), (5,), (4,), (5,), (FINISH,)]


def test_a_tree_of_life_has_three_columns():
    middle = routes(Spread.TREE_OF_LIFE, [Stage()] * 9)[4]
    assert (middle.passed, middle.across) == ((7,), (3, 5))


@pytest.mark.parametrize("spread", Spread)
@pytest.mark.parametrize("count", range(1, 14))
def test_passing_always_leads_to_the_finish(spread, count):
    laid = routes(spread, [Stage()] * count)
    for place in range(count):
        for _ in range(count):
            place = laid[place].passed[0] if place != FINISH else FINISH
        assert place == FINISH


def test_typed_cards_make_the_stages_and_obstacles():
    # 10♦ puts one Obstacle in a plain Stage and two in a Court Stage.
    typed = "10D  6D 9S 5C 4H  KS 2H 7S 3D 4D QH 2C 3C"
    curve, fork = draw_stages(Setup(), 2, typed=typed).setup.stages
    assert (curve.name, curve.difficulty, curve.trump) == ("Curve", 15, Suit.DIAMONDS)
    assert [(one.name, one.needs) for one in curve.obstacles] == [("Defences", 8)]
    assert (fork.name, fork.difficulty, fork.court) == ("Fork", 15, True)
    found = [(one.name, one.needs, one.trap, one.hidden) for one in fork.obstacles]
    assert found == [("Death-Trap", 7, True, True), ("Hidden", 5, False, True)]


def test_a_whole_ordeal_takes_a_card_for_each_field():
    sides = [Entrant.of(sheet=ANN, side=side) for side in "AB"]
    setup = random_ordeal(sides, typed="10H JD 3D 8D 7D 2S 2D", seed=1).setup
    assert (setup.name, setup.goal, setup.stakes) == ("Foot Race", "Race", "Low-Medium")
    assert (setup.facet, setup.spread, len(setup.stages)) == ("Inertia", "Pyramid", 6)
    assert [stage.stakes for stage in setup.stages] == ["Low"] * 3 + ["Medium"] * 3


def test_every_card_can_set_every_field():
    for one in PACK:
        setup = random_ordeal([Entrant.of(sheet=ANN)], typed=[one] * 7, seed=1).setup
        assert setup.problems() == []
        assert lore(one).tide in Tide("Us", "Them", one).describe().text


def test_reach_actions():
    assert ReachAction.STANDING.why_not(3, 3, 0) == ""
    assert "from 1 to 3 m" in ReachAction.STANDING.why_not(3, 5, 0)
    assert ReachAction.LUNGE.why_not(3, 5, 2) == ""
    assert "2 or more Proficiencies" in ReachAction.LUNGE.why_not(3, 5, 1)
    assert "from 2 to 5 m" in ReachAction.STANDING.why_not(5, 1, 0)
    assert ReachAction.PRESSED.why_not(5, 1, 2) == ""
    assert (cramped(3, 2), cramped(3, 1)) == (3, 8)


def test_firing_needs():
    assert not why_not_fire(Firing.HIP_FIRE, 0, moving=True, prepared=False)
    assert "still" in why_not_fire(Firing.BRACED, 2, moving=True, prepared=False)
    assert "Prepared" in why_not_fire(Firing.PRONE, 3, moving=False, prepared=False)


def test_leaving_shot_zones_costs_5_10_and_20():
    assert [zones_crossed(3, pips, False)[0] for pips in (4, 5, 15)] == [3, 20, 40]
    assert [zones_crossed(40, pips, True)[0] for pips in (19, 20, 30)] == [40, 20, 1]


def test_failure_levels_for_leaving_an_engagement():
    assert [one.failure_levels for one in Engagement] == [0, 0, 0, 1, 2, 5]


def test_tricks_outrank_wounds_in_deciding_the_tide():
    tallies = {"A": Tally(tricks=1), "B": Tally(worst_dealt=6, wounds_taken=1)}
    tallies["C"] = Tally(wounds_taken=3)
    assert turn_of_tide(tallies)[0] == Tide("A", "C")
    assert turn_of_tide(tallies | {"B": Tally(carnage_taken=1)})[0] == Tide("A", "B")
    assert turn_of_tide(tallies | {"A": Tally()})[0].flowing == "B"


def test_a_full_tie_leaves_no_tide():
    assert turn_of_tide({"A": Tally(avoided=4), "B": Tally(avoided=4)})[0] == Tide()


def test_a_tide_card_modifies_each_side():
    tide = Tide("A", "B", card("9S"))
    assert [tide.modifier(side, "attack") for side in "ABC"] == [2, 1, 0]
