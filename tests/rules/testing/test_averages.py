from dataclasses import replace
from fractions import Fraction

import pytest

from t13book import T13Error, odds
from t13book.rules.boons import Boon
from t13book.rules.dice import Dice
from t13book.rules.results import Result
from t13book.rules.testing import dice_test, reroll


def test_each_source_counts_as_its_mean_rounded_down():
    outcome = dice_test("2d6+1, d8", 8, proficiencies=2).averaged(light=4).roll()
    assert [str(step) for step in outcome.steps] == [
        "Pool 1 (2d6+1) averages 8.",
        "Proficiency Dice (1d6) averages 3.5, and counts as 3.",
        "Pool 2 (1d8) averages 4.5, and counts as 4.",
        "Light, on taking the average: +4 Score.",
        "The Score is 8 + 3 + 4 + 4 = 19.",
        "19 is at least twice 8: Complete Success.",
    ]


def test_a_boons_usual_die_averages_its_score():
    for boon in range(2, 51):
        assert dice_test(boon, 0).averaged().roll().score == Boon(boon).score


def test_halving_pools_and_lost_dice_apply_as_to_a_roll():
    assert dice_test("2d6", 3, proficiencies=0).averaged().roll().result is Result.BORDERLINE
    assert dice_test("2d6, d4", 5, method="pools").averaged().roll().pools == (7, 2)
    hindered = replace(dice_test("3d6", 5), lost_dice=1, minus=(Dice(1, 4),))
    assert hindered.averaged().roll().score == 7 - 2


def test_there_is_no_luck_in_it_but_an_opponents():
    steady = dice_test("2d6", 9, proficiencies=2).averaged()
    assert (dict(odds.of(steady)), odds.of(steady).crisis) == ({Result.MODERATE_SUCCESS: 1}, 0)
    with pytest.raises(T13Error, match="can be re-rolled"):
        reroll(steady.roll())

    opposed = dice_test("2d6", against="d10").averaged()
    assert odds.of(opposed).success == Fraction(6, 10)
    assert opposed.roll(faces="8").result is Result.MODERATE_FAILURE
