"""The odds of Wounds, against counting every hand, and against the engine that summons."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import t13book as t13
from t13book import Stakes, T13Error, odds
from t13book.rules.cards import PACK, cards
from t13book.rules.deck import Deck
from t13book.rules.stakes import NAMED_STAKES

BASE, LIMITS = (2, 5, 8, 12, 16, 21, 26), (2, 5, 8, 10, 12, 14, 15)
TIMES = {"low": 3, "medium": 2, "high": 1}
EVERY_STAKES = [*NAMED_STAKES.values(), Stakes("Custom", 0, 1, 1, -1, 3, paradox=True)]


def by_hand(play, stakes, die, trump):
    """The level of one play, from the printed tables alone."""
    pips = [card.rank + 2 * (card.suit == "Spades") + die for card in play]
    face, most = max((card.rank + die, worth) for card, worth in zip(play, pips, strict=True))
    costs = [TIMES[stakes] * base for base in BASE] if stakes in TIMES else LIMITS
    pairs = zip(costs, LIMITS, strict=True)
    level = sum(sum(pips) >= cost and (most if trump else face) >= limit for cost, limit in pairs)
    return min(level + (stakes == "paradoxical" and level > 0), 7)


def plays(hand, most):
    return [play for size in range(1, most + 1) for play in combinations(hand, size)]


def shares(levels):
    counts = Counter(levels)
    return {level: Fraction(n, counts.total()) for level, n in counts.items()}


@pytest.mark.parametrize("trump", [False, True])
@pytest.mark.parametrize("stakes", ["low", "medium", "high", "extreme", "soul", "paradoxical"])
def test_odds_match_counting_every_hand(stakes, trump):
    held = cards("9s")
    rest = [card for card in PACK if card not in held]
    expected = shares(
        max(by_hand(play, stakes, die, trump) for play in plays((*held, *hand), 2))
        for hand in combinations(rest, 2)
        for die in (range(1, 7) if stakes == "soul" else [0])
    )
    rules = {"trump_raises_limit": trump}
    assert odds.summon(2, 2, stakes, packs=1, held=held, rules=rules) == expected


def test_two_packs_match_counting():
    expected = shares(by_hand(hand, "high", 0, False) for hand in combinations(PACK * 2, 2))
    assert odds.summon(draw=2, play=2, stakes="high", packs=2) == expected


def by_the_engine(hand, most, stakes, die, rules):
    return max(t13.summon(play, stakes, die=die, rules=rules).level for play in plays(hand, most))


@settings(max_examples=250)
@given(
    st.lists(st.sampled_from([*PACK, *cards("½2d ½9s ½ks ½joker")]), min_size=1, max_size=5),
    st.integers(1, 4),
    st.sampled_from(EVERY_STAKES),
    st.fixed_dictionaries(
        {
            "trump_raises_limit": st.booleans(),
            "wounds_per_card": st.sampled_from([False] * 4 + [True]),
        }
    ),
)
def test_held_cards_agree_with_the_engine(hand, most, stakes, rules):
    dice = range(1, 7) if stakes.pip_die else [None]
    expected = shares(by_the_engine(hand, most, stakes, die, rules) for die in dice)
    assert odds.summon(held=hand, play=most, stakes=stakes, rules=rules) == expected


@pytest.mark.parametrize("stakes", ["medium", "high", "soul"])
def test_odds_match_seeded_deals_through_the_engine(stakes):
    runs, levels = 500, []
    for seed in range(runs):
        hand, deck = Deck.shuffled(seed).draw(4)
        levels.append(
            by_the_engine(hand, 2, stakes, deck.roll(6)[0] if stakes == "soul" else None, None)
        )
    exact, seen = odds.summon(4, 2, stakes), shares(levels)
    for level in t13.WoundLevel:
        spread = (exact[level] * (1 - exact[level]) / runs) ** 0.5
        assert abs(seen.get(level, 0) - exact[level]) <= 4 * spread


def test_the_best_play_is_not_always_the_most_pips():
    assert odds.summon(held="4S 4S 5D", play=2) == {t13.WoundLevel.FLESH: 1}
    # Q♠ allows Carnage when a Trump raises the Limit, but only if the higher K♦ stays in hand.
    ruled = odds.summon(held="QS KD 9H", play=2, rules={"trump_raises_limit": True})
    assert ruled == {t13.WoundLevel.CARNAGE: 1}


def test_a_half_card():
    expected = shares(t13.summon([card.halved()]).level for card in PACK)
    assert odds.summon(draw=0.5) == expected


def test_the_largest_draw_sums_to_one_and_is_cached():
    found = odds.summon(draw=16, play=5, stakes="low", packs=4)
    assert sum(found.values()) == 1
    assert odds.summon(draw="16", play=5, stakes="LOW", packs=4) is found
    assert found.frame()["chance"].sum() == pytest.approx(1)


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"draw": 17}, "limit of 16 cards"),
        ({}, "Draw from 1 to 16"),
        ({"draw": 2.5}, "whole number"),
        ({"draw": 3, "play": 0}, "The Play must be from 1"),
        ({"draw": 3, "packs": 0}, "number of packs"),
        ({"held": "1d"}, "Did you mean the Ace"),
        ({"held": PACK[:50], "draw": 5, "packs": 1}, "Only 4 cards are left"),
    ],
)
def test_bad_questions_are_refused(asked, reason):
    with pytest.raises(T13Error, match=reason):
        odds.summon(**asked)
