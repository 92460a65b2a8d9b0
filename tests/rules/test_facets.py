from collections import Counter

import pytest

from t13book import Facet, T13Error
from t13book.rules.facets import PAIRS

OPPOSITES = """Awe Jeer, Craft Nature, Dominion Yonder, Fury Quiet, Gossamer Burden,
Heresy Orthodox,
Key Enigma, Liberty Wyrd, Phoenix Miasma, Sin Virtue, Trial Rook, Zeal Inertia"""
SWAY = """Splendour Wealth Knacks Support Covers Surges Breath Guises Endurance Cheers Insight Hopes
Taint Health Facts Fevers Serenity Securities Lapses Plays Merits Axioms Scopes Verve"""
SUITS = "♦♣♦♣♥♣♠♥♠♥♠♥♠♥♦♥♦♣♣♠♦♣♠♦"


def test_the_twelve_pairs_yang_first():
    assert [list(pair) for pair in PAIRS] == [pair.split() for pair in OPPOSITES.split(",")]
    assert all(
        facet.opposite.opposite is facet and facet.yang != facet.opposite.yang for facet in Facet
    )


def test_each_has_its_suit_and_its_sway():
    assert "".join(facet.suit.symbol for facet in Facet) == SUITS
    assert set(Counter(SUITS).values()) == {6}
    assert [facet.lore.sway for facet in Facet] == SWAY.split()


def test_names_are_read_generously():
    assert Facet.parse(" kEY ") is Facet.named("sleuth", "persona") is Facet.KEY
    with pytest.raises(T13Error, match="Did you mean Zeal"):
        Facet.parse("Zeel")


def test_more_cards_stir_stronger_emotions():
    assert [Facet.AWE.emotion(count) for count in (1, 2, 9)] == ["Fear", "Terror", "Horror"]
