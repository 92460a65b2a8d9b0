import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from t13book import Boon, T13Error, combine_boons
from t13book.rules.boons import cards_for_score, reduce, reduce_to_half, round_up, value


@pytest.mark.parametrize(
    ("boon", "ladder"),
    [
        (1, (0.25, 0.5, 2, 5)),
        (4, (0.5, 1, 12, 59)),
        (13, (1, 4, 66, 1087)),
        (26, (2, 7, 203, 11931)),
        (0, (0, 0, 0, 0)),
        (-13, (-1, -4, -66, -1087)),
    ],
)
def test_the_printed_ladders(boon, ladder):
    made = Boon(boon)
    assert (made.draw, made.score, made.value, made.super_value) == ladder


def test_the_wounds_pages_figures():
    assert (Boon(40).score, Boon(40).draw) == (9, 3)
    assert (reduce(15), reduce(-19), reduce(reduce(12))) == (4, -5, 1)
    assert (reduce(152), reduce(153)) == (21, 22)


def test_halves_and_the_bottom_of_the_ladder():
    assert [value(boon) for boon in (0.5, 1.5, 2.5, 3.5)] == [1, 3, 6, 10]
    assert [reduce(amount) for amount in (0, 0.5, 1, 1.5, 2)] == [0, 0.25, 0.5, 0.5, 1]
    assert (reduce(10), reduce_to_half(10), reduce_to_half(-10)) == (3, 3.5, -3.5)
    # Half of 203 is 101.5, and Boon 17 has Value 101.
    assert Boon(26).half == 17


def test_boons_add_by_their_values():
    assert (combine_boons(13, 15), combine_boons(13, 15, rules={"round_values_up": False})) == (
        22,
        21,
    )
    assert "66 + 83 = 149, which rounds up to Boon 22." in map(str, combine_boons(13, 15).steps)
    assert (value(13 + 16), value(16), value(17), round_up(198 + 249)) == (244, 92, 101, 41)


def test_cards_from_a_rolled_score():
    bands = {1: (1, 4), 2: (5, 7), 3: (8, 11), 4: (12, 15), 5: (16, 20), 6: (21, 25), 7: (26, 31)}
    for cards, (low, high) in bands.items():
        assert {cards_for_score(score) for score in range(low, high + 1)} == {cards}


@given(st.integers(2, 10**9))
def test_reducing_and_rounding_up_bracket_a_value(amount):
    assert value(reduce(amount)) <= amount < value(reduce(amount) + 1)
    assert value(round_up(amount) - 1) < amount <= value(round_up(amount))


def test_a_boon_is_its_int_and_keeps_its_working():
    boon = pickle.loads(pickle.dumps(combine_boons("13", 15)))
    assert (boon, int(boon), {22: "found"}[boon], len(boon.steps)) == (22, 22, "found", 3)
    assert "Boon 22" in boon._repr_html_()


@pytest.mark.parametrize("bad", [1_000_001, 1.5, "many", None, True, float("inf")])
def test_what_is_no_boon_is_refused(bad):
    with pytest.raises(T13Error, match="A Boon must be"):
        Boon(bad)
