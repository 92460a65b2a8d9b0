from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from t13book.core.errors import T13Error
from t13book.rules.cards import PACK, cards
from t13book.rules.replies import replies
from t13book.rules.tricks import takings, tricks


@pytest.mark.parametrize(
    ("played", "title", "effects", "instead"),
    [
        ("10S JD", "Neighbours", "Promise", None),
        ("4D 4H 4C", "Set", "Karmic Shift", None),
        ("4d 5s 6h", "Trend", "Karmic Shift", None),
        ("2H 9H KH", "Flush", "Advantage", None),
        ("KS AS", "Suited Neighbours", "Promise+Advantage", None),
        ("7C 7D", "Pair", "Promise", None),
        ("7C 7C", "Exact Pair", "Promise+Advantage", None),
        ("4D 5D 6D", "Suited Trend", "Karmic Shift+Advantage", "Plight"),
        ("4D 5S 6H 7C", "Run", "Plight", None),
        ("4D 5D 6D 7D 8D", "Suited Run", "Discord", None),
        ("9D 9D 9H 9C", "N-of-a-kind", "Plight", None),
        ("9D 9S 9H Joker", "N-of-a-kind", "Plight", None),
        ("9D 9S 9H 9C", "True N-of-a-kind", "Plight", "Discord"),
        ("9D 9S 9H 9C Joker", "True N-of-a-kind", "Plight", "Discord"),
        ("2D 3S 4H 5C 6D 7D", "Sequence", "Geas", "Discord"),
        ("9D 9D 9H 9H 9C Joker", "Wildset", "Geas", None),
        ("9D 9D 9H 9S 9C Joker", "True Wildset", "Geas+Advantage", None),
        ("2D 3S 4H 5C 6D 7D 8D 9D 10D", "Long", "Schism", None),
        ("2D 3D 4D 5D 6D 7D 8D 9D 10D", "True Long", "Schism+Advantage", None),
        ("9D 9D 9H 9S 9C 9C 9H 9S Joker", "Long", "Schism", None),
        ("4D Joker 6H", "Trend", "Karmic Shift", None),
        ("KD KH Joker", "Set", "Karmic Shift", None),
        ("½8D 4H", "Pair", "Promise", None),
    ],
)
def test_the_best_trick_comes_first(played, title, effects, instead):
    best = tricks(played)[0]
    assert (best.title, "+".join(best.effects), best.instead) == (title, effects, instead)


@pytest.mark.parametrize("played", ["", "7H", "AS 2D", "4D 9D", "2H 9H KH 5S"])
def test_no_trick(played):
    assert tricks(played) == []


def test_a_joker_is_never_a_court_card_in_a_run():
    assert {trick.name for trick in tricks("JD Joker KH")} == {"Pair", "Neighbours"}


def test_the_smallest_flush_is_a_house_rule():
    (flush,) = tricks("4D 9D", rules={"smallest_flush": 2})
    assert (flush.name, flush.steps[0].ruling) == ("Flush", "smallest_flush")


def test_a_trump_may_count_two_faces_higher_but_no_higher_than_an_ace():
    assert tricks("5S 7H") == []
    assert tricks("5S 7H", trump="spades")[0].name == "Pair"
    assert "Pair" in [trick.name for trick in tricks("KS AH", trump="spades")]


def test_wild_pool_cards_need_a_played_card():
    assert tricks("2C", wild="9H 9S 10D") == []
    best = tricks("8C", wild="9H 2S 10D")[0]
    assert (best.name, best.wild) == ("Trend", cards("9H 10D"))


def test_every_card_taken_must_be_in_the_one_trick():
    assert takings("8C", "9H").name == "Neighbours"
    assert takings("8C", "9H 8D") is None
    assert takings("8C", "10D") is None
    assert takings("8C", "8C").title == "Exact Pair"


def test_a_wild_card_may_be_taken_in_place_of_a_played_one_of_its_face():
    assert takings("8C 9D", "9H").wild == cards("9H")
    assert takings("8C 9D", "9D").wild == cards("9D")


def test_bad_cards_are_refused():
    with pytest.raises(T13Error, match="needs a suit"):
        tricks("4D 5")


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PACK[:52]), max_size=8))
def test_the_longest_run_and_set_agree_with_counting(hand):
    faces = sorted({one.rank for one in hand})
    longest = run = 1
    for low, high in pairwise(faces):
        run = run + 1 if high == low + 1 else 1
        longest = max(longest, run)
    alike = max((sum(one.rank == face for one in hand) for face in faces), default=1)
    for pattern, size in (("Consecutive", longest), ("Alike", alike)):
        sizes = [len(trick.cards) for trick in tricks(hand) if trick.pattern == pattern]
        assert max(sizes, default=1) == size


def answers(played, held):
    return [(one.name, one.cards) for one in replies(tricks(played)[0], held)]


def test_only_a_higher_face_of_the_suit_overtakes():
    assert answers("2H 6H 9H", "10H 8H KS Joker") == [("Overtake", cards("10H"))]


def test_a_suited_run_is_extended_only_in_its_suit():
    assert answers("4D 5D", "6H 3D") == [("Extending", cards("3D"))]
    assert answers("4D 5S", "7H 9C") == []


def test_the_length_of_an_extending_sets_who_it_can_strike():
    found = {len(one.cards): one for one in replies(tricks("4D 5S 6H")[0], "3C 7C 8C")}
    reach = {size: (one.chooses, one.turns_back) for size, one in found.items()}
    assert reach == {1: (False, False), 2: (True, False), 3: (True, True)}


def test_a_joker_extends_but_never_matches():
    assert answers("4D 5S", "Joker") == [("Extending", cards("Joker"))]
    assert answers("4D 4S", "Joker 4H") == [("Matching", cards("4H"))]
