import pytest

from t13book import T13Error
from t13book.rules.results import Result
from t13book.rules.testing import card_test, reroll, roll, value_test
from t13book.rules.testing.rerolls import rerollable


def test_the_better_roll_is_kept_and_each_is_told():
    first = roll("2d6, d8", 10, proficiencies=2, faces="1 2 3 4")
    second = reroll(first, "pool 2", faces="8")
    third = reroll(second, faces="1 1")
    assert [one.score for one in (first, second, third)] == [10, 14, 14]
    assert [str(step) for step in third.steps[:3]] == [
        "For 1 Chi, a re-roll of Pool 2 (1d8): 8, where it had 4. The new roll is kept.",
        "For 1 Chi, a re-roll of Pool 1 (2d6): 1 + 1 = 2, where it had 3. The first roll is kept.",
        "Pool 1 (2d6): 1 + 2 = 3.",
    ]


def test_the_opponents_dice_and_the_crisis_stay():
    first = roll("d8", against="d10", proficiencies=2, faces="1 6 9")
    second = reroll(first, faces="8")
    assert (first.result, second.target) == (Result.BORDERLINE, 9)
    assert second.result is Result.MODERATE_SUCCESS_REVERSAL


def test_a_higher_roll_that_would_make_a_stalemate_is_not_kept():
    first = roll("d8, d8, d8", 5, method="pools", faces="1 2 8")
    assert reroll(first, faces="5").pools == (1, 2, 8)


def test_only_facet_and_annex_dice_are_re_rolled():
    outcome = roll("d8 + d4", 5, proficiencies=3, seed=1)
    assert list(rerollable(outcome)) == ["The roll", "The roll (die 2)"]
    with pytest.raises(T13Error, match="not a known die"):
        reroll(outcome, "Proficiency Dice")
    for other in (card_test(28, 5, proficiencies=2), value_test(13, 3, percentile=True)):
        with pytest.raises(T13Error, match="in a Dice Test"):
            reroll(other.roll(seed=1))
