from collections import Counter

import pytest

from t13book import T13Error
from t13book.rules.cards import PACK, cards
from t13book.rules.deck import Deck


def test_a_seed_fixes_the_order_of_whole_packs():
    deck = Deck.shuffled(13, packs=3)
    assert Counter(deck.cards) == Counter(PACK * 3)
    assert deck == Deck.shuffled(13, packs=3) != Deck.shuffled(14, packs=3)


def test_drawing_leaves_the_old_deck_alone():
    deck = Deck.stacked("AS 3S 9H")
    hand, rest = deck.draw(2)
    assert (hand, rest.cards[0], len(deck.cards)) == (cards("AS 3S"), cards("9H")[0], 108)


def test_the_discards_are_turned_over_when_it_runs_out():
    hand, rest = Deck.shuffled(1, packs=1).draw(53)
    again, empty = rest.discard(hand[:3]).draw(10)
    assert (again[0], Counter(again[1:])) == (rest.cards[0], Counter(hand[:3]))
    assert empty.cards == empty.discards == ()


def test_a_card_that_the_packs_lack_is_a_copy_and_is_not_discarded():
    found, rest = Deck.shuffled(1, packs=1).fetch(cards("½AS AS"))
    assert [(one.half, one.copy) for one in found] == [(True, False), (False, True)]
    assert Counter(rest.discard(found).reshuffled().cards) == Counter(PACK)


@pytest.mark.parametrize("packs", [0, 21, "two"])
def test_the_number_of_packs_is_checked(packs):
    with pytest.raises(T13Error, match="number of packs"):
        Deck.shuffled(packs=packs)
