from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from t13book import T13Error
from t13book.rules.cards import PACK, Card, Suit, by_rank, card, cards, spelled


@pytest.mark.parametrize(
    "typed",
    [
        "10d",
        "10D",
        "Td",
        "tD",
        "10♦",
        "10♦\ufe0f",
        "10♢",
        "♦10",
        "ten of diamonds",
        " Ten Of Diamonds ",
    ],
)
def test_a_card_as_people_type_it(typed):
    assert card(typed) == Card(10, Suit.DIAMONDS)
    assert str(card(typed)) == "10♦"


@pytest.mark.parametrize(
    "typed",
    [
        "AS 10d joker",
        "as,td,Joker",
        "A♠\ufe0f, 10♦\ufe0f,  JOKER",
        "the ace of spades, ten of diamonds and black joker",
        "A♠10♦🃏",
        ["as", "10d jk"],
    ],
)
def test_several_cards(typed):
    assert spelled(cards(typed)) == "A♠ 10♦ Joker"


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("1d", r"Did you mean the Ace \(A♦\) or the ten \(10♦\)"),
        ("10", "needs a suit: 10d, 10h, 10c or 10s"),
        ("4c 10", "“10” needs a suit"),
        ("12h", "Did you mean Q♥"),
        ("zz", "Type a rank"),
        (7, "not a card"),
        ("2d " * 61, "limit of 60 cards"),
    ],
)
def test_a_refusal_says_what_to_type(typed, advice):
    with pytest.raises(T13Error, match=advice):
        cards(typed)


def test_pips():
    assert [one.pips() for one in cards("2d 10h jc qs kd ah joker")] == [2, 10, 11, 12, 13, 14, 15]
    assert [one.pips(Suit.SPADES) for one in cards("js jd joker ½9s")] == [13, 11, 15, 6]


def test_every_card_reads_back():
    assert len(PACK) == 54
    for hand in (PACK, [one.halved() for one in PACK]):
        assert cards(spelled(hand)) == tuple(hand)
    assert spelled(by_rank(cards("ks 2d joker 9h"))) == "2♦ 9♥ K♠ Joker"


PIECES = [
    *"0123456789tjqkadhcs,;+ ½♦♥♣♠\ufe0fſİ",
    "10",
    "of ",
    "ten",
    "joker",
    "half ",
    "the",
    "red",
]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_cards_or_a_refusal(typed):
    with suppress(T13Error):
        read = cards(typed)
        assert cards(spelled(read)) == read
