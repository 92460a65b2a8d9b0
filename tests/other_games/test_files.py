"""However a deck file is damaged, it is read or refused with a message."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from t13book.core.errors import T13Error
from t13book.other_games import system13, thirteen
from t13book.other_games.system13.deck import standard_text


def use_fate_deck(content):
    hero = system13.Hero.of("Ada", 5, 5, 5, 5)
    table, _ = system13.Table.deal(hero, deck=system13.read_deck(content, "mine.yaml"), seed=1)
    assert system13.Action.declare(table, "Ada", "strength")[1]


def use_thirteen_deck(content):
    deck = thirteen.read_deck(content, "mine.yaml")
    assert all(text.endswith(".") for card in deck.cards for text in card.rules_text)
    assert thirteen.Game.deal(deck, deck, seed=1)[0].decision


FILES = pytest.mark.parametrize(
    ("text", "use"),
    [(standard_text(), use_fate_deck), (thirteen.our_decks()[1].source, use_thirteen_deck)],
    ids=["system13", "thirteen"],
)
WORDS = st.sampled_from(["name", "copies", "do", "draw", "price", "Sexton", "1-9", "", " ", "0"])
VALUES = st.recursive(
    st.none() | st.integers(-1, 300) | st.text(max_size=5) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=4,
)


def survives(use, content):
    try:
        use(content)
    except T13Error as error:
        assert "mine.yaml" in str(error)


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@FILES
@settings(max_examples=120)
@given(st.integers(0, 10_000), VALUES)
def test_any_value_anywhere(text, use, at, value):
    data = yaml.load(text, yaml.CBaseLoader)
    node, key = (found := list(places(data)))[at % len(found)]
    node[key] = value
    survives(use, json.dumps(data))


@FILES
@settings(max_examples=120)
@given(st.integers(0, 10_000), st.integers(0, 40), st.binary(max_size=3))
def test_any_bytes_anywhere(text, use, at, cut, junk):
    raw = text.encode()
    survives(use, raw[: at % len(raw)] + junk + raw[at % len(raw) + cut :])
