from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from t13book import T13Error
from t13book.rules.boons import reduce_to_half
from t13book.rules.dice import Dice, Roller, dice, dice_of, dice_up_to, die


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2D8+1", Dice(2, 8, 1)),
        ("2d8 + 1", Dice(2, 8, 1)),
        ("d8", Dice(1, 8)),
        ("2d8−1", Dice(2, 8, -1)),
        (" 2 d 8 – 1 ", Dice(2, 8, -1)),
        ("3+d%-1", Dice(1, 100, 2)),
        ("200d1000", Dice(200, 1000)),
    ],
)
def test_notation(typed, meant):
    assert die(typed) == meant


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("2d", "how many sides"),
        ("5000000d12", "limit of 200 dice"),
        ("150d6 + 51d4", "limit of 200 dice"),
        ("d1001", "limit of 1,000 sides"),
        ("0d6", "at least one die"),
        ("d0", "at least one side"),
        ("d6 - d4", "subtracts dice"),
        ("2d6 3", "not a roll"),
        ("7", "not a roll"),
        ("", "not a roll"),
        ("9" * 5000 + "d6", "limit"),
    ],
)
def test_bad_notation_is_refused(typed, reason):
    with pytest.raises(T13Error, match=reason):
        dice(typed)


@given(st.text() | st.text("0123456789dD+-− %,²٣"))
def test_any_text_is_dice_or_a_refusal(typed):
    with suppress(T13Error):
        read = dice(typed)
        assert dice(" + ".join(map(str, read))) == read
    with suppress(T13Error):
        assert all(1 <= face <= 6 for face in Roller(0, typed).roll(Dice(2, 6)))


@pytest.mark.parametrize("boon", range(1, 51))
def test_a_boons_dice_have_its_mean_and_never_roll_below_zero(boon):
    assert {one.mean for one in dice_of(boon)} == {reduce_to_half(boon)}
    assert min(one.lowest for one in dice_of(boon)) >= 0
    assert set(dice_up_to(boon)) == {one for rung in range(1, boon + 1) for one in dice_of(rung)}


def test_the_printed_and_plain_dice():
    usual = {1: "1d2-1", 13: "2d2+1", 28: "6d2-2", 40: "6d2", 52: "2d10", 67: "2d12", 71: "3d8"}
    usual |= {77: "4d6", 96: "3d10", 109: "5d6", 113: "4d8", 129: "3d12", 144: "2d20"}
    usual |= {146: "6d6", 158: "4d10", 160: "5d8", 655: "1d100"}
    assert {boon: str(dice_of(boon)[0]) for boon in usual} == usual
    assert max(one.mean for one in dice_up_to(77)) == 14


def test_dice_step_through_the_usual_sizes():
    assert [die("2d6").resized(steps).sides for steps in (-9, -1, 1, 9)] == [2, 4, 8, 20]


def test_seeded_rolls_are_even():
    roller = Roller(13)
    seen = Counter(face for _ in range(30) for face in roller.roll(Dice(200, 6)))
    assert sorted(seen) == [1, 2, 3, 4, 5, 6]
    assert all(880 < count < 1120 for count in seen.values())


def test_real_dice_are_read_in_order():
    roller = Roller(faces="3, 0 + 00")
    assert [roller.roll(die(typed)) for typed in ("d6", "d10", "d100")] == [(3,), (10,), (100,)]
    with pytest.raises(T13Error, match="cannot show 0"):
        Roller(faces="0").roll(die("d6"))
    with pytest.raises(T13Error, match="as text"):
        Roller(faces=3)
