from collections import Counter

import pytest

from t13book.core.errors import T13Error
from t13book.other_games.system13 import Polarity, Suit, load_deck, read_deck, standard_deck
from t13book.other_games.system13.cards import pick


def test_our_deck_has_every_suit_value_and_polarity_once():
    cards = standard_deck().cards
    assert set(Counter(cards).values()) == {1}
    for suit in Suit:
        values = range(1, 11 if suit == "Ruin" else 10)
        found = {(card.value, card.polarity) for card in cards if card.suit is suit}
        assert found == {(value, polarity) for value in values for polarity in Polarity}


def test_suits_have_their_border_colours():
    assert {suit.value: suit.colour for suit in Suit} == {
        "Strength": "green",
        "Agility": "red",
        "Intellect": "blue",
        "Willpower": "purple",
        "Ruin": "black",
    }


def test_cards_are_read_generously():
    found = pick("s5, S5+ agility 3. RUIN10-", standard_deck().cards, "the deck")
    assert list(map(str, found)) == ["Strength 5•", "Strength 5+", "Agility 3•", "Ruin 10−"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("S10", "no Strength 10"),
        ("S5+ S5+", r"no Strength 5\+ left"),
        ("X4", "known Suit"),
        ("5", "not a card"),
    ],
)
def test_a_card_that_is_not_there_is_refused(text, reason):
    with pytest.raises(T13Error, match=reason):
        pick(text, standard_deck().cards, "the deck")


def test_a_deck_file_from_notepad(tmp_path):
    text = (
        "Format: 1\r\nname: Café\r\ncards:\r\n"
        "- {Suit: green, value: [1, 4–5], polarity: '-', copies: 2, event: Fire, calling: Spy}\r\n"
    )
    (tmp_path / "deck.yaml").write_text(text, encoding="utf-16")
    deck = load_deck(tmp_path / "deck.yaml")
    assert deck.name == "Café"
    assert Counter(map(str, deck.cards)) == {"Strength 1−": 2, "Strength 4−": 2, "Strength 5−": 2}
    assert (deck.cards[0].event, deck.cards[0].calling) == ("Fire", "Spy")


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("{suit: agility, value: 10, polarity: dot}", "line 3.*Only a ruin card"),
        ("{suit: ruin, value: 11, polarity: dot}", "line 3.*from 1 to 10"),
        ("{suit: ruin, value: 9-2, polarity: dot}", "backwards"),
        ("{suit: ruin, value: 2}", "line 3.*Polarity: This is needed"),
        ("{suit: ruin, value: [], polarity: dot}", "needs a value"),
        ("{suit: agilty, value: 2, polarity: dot}", "Did you mean Agility"),
        ("{suit: ruin, value: 2, polarity: dot, copys: 2}", "line 3.*Did you mean copies"),
        ("{suit: ruin, value: 1-10, polarity: dot, copies: 7}", "70 Ruin cards.*limit of 60"),
        ("{suit: ruin, value: 2, polarity: dot, copies: 0}", "holds no cards"),
    ],
)
def test_a_faulty_entry_is_named(entry, reason):
    with pytest.raises(T13Error, match=f"mine.yaml.*{reason}"):
        read_deck(f"format: 1\ncards:\n- {entry}", "mine.yaml")


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "not a deck"), ("cards: []", "no format number"), ("format: 2", "reads format 1")],
)
def test_a_file_that_is_not_a_deck_is_refused(text, reason):
    with pytest.raises(T13Error, match=reason):
        read_deck(text)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(T13Error, match=r"Cannot read .*gone\.yaml"):
        load_deck(tmp_path / "gone.yaml")
