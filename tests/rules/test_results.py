import pytest

from t13book.rules.results import (
    Result,
    crunch,
    doubles,
    multiples,
    pools,
    single_roll,
    spend_levels,
)


def test_the_bands_of_a_single_roll():
    scores = (-1, 0, 4, 5, 9, 10, 11, 19, 20, 30, 31)
    assert [single_roll(s, 10).grade for s in scores] == [-3, -2, -2, -1, -1, 0, 1, 1, 2, 2, 3]
    assert [single_roll(s, 0).grade for s in (-1, 0, 1)] == [-3, 0, 3]


@pytest.mark.parametrize(
    ("tally", "grade"),
    [
        ((3, 0, 0), 3),
        ((1, 0, 2), 1),
        ((1, 1, 1), 0),
        ((0, 2, 0), 0),
        ((0, 1, 1), -1),
        ((0, 0, 4), -3),
    ],
)
def test_pools(tally, grade):
    assert pools(*tally).grade == grade


def test_multiples():
    assert (multiples(14, 2), multiples(10, 60)) == (5, -4)
    assert (multiples(30, 10), multiples(31, 10), multiples(5, 10), multiples(4, 10)) == (
        0,
        1,
        0,
        -1,
    )
    assert (multiples(5, 0), multiples(0, 4)) == (3, -2)


def test_bonus_levels():
    assert spend_levels(Result.MODERATE_SUCCESS, 1) == (Result.COMPLETE_SUCCESS, 0)
    assert spend_levels(Result.MODERATE_SUCCESS, 6) == (Result.SUPERIOR_SUCCESS, 5)
    assert spend_levels(Result.MODERATE_FAILURE, 6) == (Result.MODERATE_FAILURE, 0)
    assert spend_levels(Result.MODERATE_SUCCESS_REVERSAL, 1)[0] == "Complete Success (Reversal)"


def test_digits():
    assert [crunch(number) for number in (13, 14, 17, 48, 99)] == [13, 5, 8, 12, 9]
    assert [doubles(number) for number in (0, 7, 22, 23, 122)] == [False, False, True, False, True]
