import pytest

from t13book import T13Error
from t13book.rules.results import Result
from t13book.rules.testing import Luck, dice_test, roll
from t13book.rules.testing.pools import DieKind


def test_single_roll_adds_every_pool():
    outcome = roll("2d6+1, d8", 8, proficiencies=2, faces="3 4 2 6")
    assert (outcome.score, outcome.result) == (16, Result.COMPLETE_SUCCESS)
    assert [str(step) for step in outcome.steps] == [
        "Pool 1 (2d6+1): 3 + 4 + 1 = 8.",
        "Proficiency Dice (1d6): 2.",
        "Pool 2 (1d8): 6.",
        "The Score is 8 + 2 + 6 = 16.",
        "16 is at least twice 8: Complete Success.",
    ]


@pytest.mark.parametrize(
    ("count", "notation"),
    [(0, "1d8"), (1, "1d8"), (2, "1d8, 1d6"), (3, "1d8, 2d6"), (4, "1d8, 3d6"), (9, "1d8, 3d6")],
)
def test_proficiencies_bring_dice(count, notation):
    assert dice_test("d8", 5, proficiencies=count).notation == notation


def test_no_proficiency_halves_before_bonuses():
    assert roll("2d6", 5, proficiencies=0, chi=1, faces="3 4").score == 3 + 2
    pools = roll("d8, d8", 3, proficiencies=0, method="pools", faces="7 8")
    assert pools.result is Result.MODERATE_SUCCESS


def test_a_boon_rolls_its_usual_die():
    assert dice_test(28, 14).notation == "6d2-2"


def test_the_tao_sway_pages_pools():
    pools = roll("d10, d10", 8, method="pools", faces="4 9")
    assert (pools.headline(), pools.failure_levels) == ("Moderate Success: 4 and 9 against 8", 1)
    assert roll("d10, d10", 8, faces="4 9").result is Result.MODERATE_SUCCESS
    assert roll("d10, d10", 8, bonus=3, faces="4 9").result is Result.COMPLETE_SUCCESS


@pytest.mark.parametrize(
    ("faces", "result", "multiples"),
    [
        ("6 6 6 6", "Superior Success", 1),
        ("6 6 1 1", "Complete Success", 0),
        ("6 4 4 1", "Borderline/Stalemate", 0),
        ("4 4 4 1", "Moderate Failure", 0),
        ("4 4 1 1", "Complete Failure", 0),
        ("1 1 1 1", "Serious Failure", -1),
    ],
)
def test_pools_are_counted(faces, result, multiples):
    outcome = roll("d6, d6, d6, d6", 4, method="pools", faces=faces)
    assert (outcome.result, outcome.multiples) == (result, multiples)


def test_flat_bonuses_go_to_the_first_pool():
    outcome = roll("d6, d6", 6, method="pools", facet="key", tested="key", faces="2 2")
    assert (outcome.result, outcome.failure_levels) == (Result.MODERATE_SUCCESS, 1)


def test_a_kind_referee_sums_pools_that_all_fail():
    def judged(faces):
        return roll("d6, d6", 5, method="pools", may_sum=True, faces=faces).result

    assert judged("4 4") is Result.MODERATE_SUCCESS
    assert judged("5 4") is Result.MODERATE_FAILURE


def test_an_opponents_score_is_the_difficulty():
    outcome = roll("2d6", against=dice_test("d8", 0, proficiencies=2), faces="6 4 3 2")
    assert (outcome.score, outcome.target, outcome.result) == (10, 5, Result.COMPLETE_SUCCESS)
    assert roll("d6", against="d6", faces="3 3").result is Result.BORDERLINE


@pytest.mark.parametrize(
    ("difficulty", "faces", "result"),
    [
        (3, "4 1 1", "Borderline/Stalemate"),
        (3, "4 6 6", "Superior Success (Reversal)"),
        (30, "4 1 1", "Complete Failure (Reversal)"),
        (30, "4 6 6", "Borderline/Stalemate"),
        (3, "4 1 6", "Superior Success"),
    ],
)
def test_a_proficiency_crisis(difficulty, faces, result):
    outcome = roll("d6", difficulty, proficiencies=3, faces=faces)
    assert outcome.result == result
    assert bool(outcome.crisis) == (faces != "4 1 6")


def test_boxcars_on_a_superior_success_is_also_a_serious_failure():
    steps = roll("d6", 2, proficiencies=2, faces="4 6").steps
    assert any("a Serious Failure comes with it" in step.text for step in steps)


@pytest.mark.parametrize(
    ("facet", "waive", "score", "gained", "lost"),
    [
        ("key", False, 8, 1, 0),
        ("trial", False, 3, 0, 0),
        ("awe", False, 3, 0, 1),
        ("jeer", False, 3, 0, 2),
        ("jeer", True, 3, 0, 1),
        ("enigma", True, 3, 0, 3),
    ],
)
def test_trump_and_misfit(facet, waive, score, gained, lost):
    outcome = roll("d6", 20, facet=facet, tested="key", waive_tao=waive, faces="3")
    assert (outcome.score, outcome.success_levels, outcome.failure_levels) == (score, gained, lost)


def test_bonus_levels_raise_a_success_without_changing_its_band():
    outcome = roll("d6", 4, levels=6, faces="5")
    assert (outcome.result, outcome.raised) == ("Moderate Success", "Superior Success")
    assert outcome.effects == 5


def test_multiples_are_reported_apart():
    assert roll("d20", 2, faces="14").multiples == 5
    failure = roll("d20", 60, faces="10")
    assert (failure.result, failure.multiples, failure.failure_levels) == (
        "Complete Failure",
        -4,
        0,
    )


def test_the_optional_rules_are_off_until_chosen():
    luck = Luck(geometry=8, harmony=8, nemesis=4)
    every = {"criticals": True, "numerology": True, "doubles": True}
    plain = roll("d100", 10, luck=luck, faces="17")
    lucky = roll("d100", 10, luck=luck, rules=every, faces="17")
    unlucky = roll("d100", 30, luck=luck, rules=every, faces="22")
    assert (plain.critical, plain.success_levels) == (False, 0)
    assert (lucky.critical, lucky.fumble, lucky.success_levels) == (True, False, 1)
    assert (unlucky.critical, unlucky.fumble, unlucky.failure_levels) == (False, True, 2)


def test_the_price_of_extra_dice():
    prices = [[kind.price(c) for c in ("facet sway", "chi", "yarn")] for kind in DieKind]
    assert prices == [
        *([2, 1, 1], [4, 2, 1], [10, 5, 2], [14, 7, 2]),
        *([16, 8, 3], [24, 12, 4], [32, 16, 5], [42, 21, 6]),
    ]


def test_a_seed_repeats_a_roll():
    scores = [roll("3d20", 9, seed=seed).score for seed in (*range(20), 0)]
    assert scores[0] == scores[-1]
    assert len(set(scores)) > 5


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"difficulty": None}, "either a Difficulty"),
        ({"against": "d6"}, "either a Difficulty"),
        ({"difficulty": "hard"}, "whole number"),
        ({"difficulty": float("nan")}, "from 0 to"),
        ({"difficulty": -1}, "from 0 to"),
        ({"method": "value"}, "Single Roll or as Pools"),
        ({"dice": "150d6, 51d6"}, "limit of 200 dice"),
        ({"dice": "200d6", "proficiencies": 2}, "limit of 200 dice"),
        ({"dice": []}, "some dice"),
        ({"dice": None}, "not a roll"),
        ({"faces": "3"}, "still needs one"),
        ({"faces": "3 4 5"}, "has 2 dice"),
        ({"faces": "3 7"}, "cannot show 7"),
    ],
)
def test_bad_input_is_refused(given, reason):
    with pytest.raises(T13Error, match=reason):
        roll(**({"dice": "2d6", "difficulty": 7} | given))
