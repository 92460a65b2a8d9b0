"""Dice and cards as other rollers, keyboards and card players write them."""

import pytest

from t13book import T13Error, cards, roll
from t13book.rules.dice import Dice, dice


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2d6+-1", Dice(2, 6, -1)),
        ("1d6 + -1", Dice(1, 6, -1)),
        ("d6 - -2", Dice(1, 6, 2)),
        ("２ｄ６", Dice(2, 6)),
        ("2d6＋1", Dice(2, 6, 1)),
        ("/r 2d6", Dice(2, 6)),
        ("!roll 3d8+2", Dice(3, 8, 2)),
        ("roll d20", Dice(1, 20)),
        ("d00", Dice(1, 100)),
    ],
)
def test_dice_as_other_rollers_take_them(typed, meant):
    assert dice(typed) == (meant,)


def test_a_full_width_comma_parts_pools():
    assert roll("２ｄ６，ｄ８", 5, method="pools", faces="1 2 8").pools == (3, 8)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("4d6kh3", "keeps, explodes"),
        ("2d6!", "keeps, explodes"),
        ("2d6*2", "multiplies"),
        ("2d6+-d4", "subtracts dice"),
        ("2d6²", "not a roll"),
        ("d0", "at least one side"),
    ],
)
def test_what_t13_does_not_roll_is_refused_by_name(typed, cause):
    with pytest.raises(T13Error, match=cause):
        dice(typed)


@pytest.mark.parametrize(
    ("typed", "meant"), [("AsKd", "AS KD"), ("Th10c2d", "10H 10C 2D"), ("9h AsAs", "9H AS AS")]
)
def test_cards_with_no_spaces(typed, meant):
    assert cards(typed) == cards(meant)


@pytest.mark.parametrize("typed", ["ask", "asked", "ash", "AsK"])
def test_a_word_is_not_a_run_of_cards(typed):
    with pytest.raises(T13Error, match="not a card"):
        cards(typed)
