"""The odds of a character's Test, checked by taking it in every way that it can go."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from t13book import odds, rolling
from t13book.rules.cards import PACK
from tests.character.people import annex, grunt, triggered, unchanging, using

EDGE = "Unchanging Edge"
PAIR, D6 = [2, 2], [6]


def counted(outcomes):
    """Return the odds as rolled, and as raised."""
    outcomes = list(outcomes)
    counts = (Counter(getattr(one, name) for one in outcomes) for name in ("result", "raised"))
    return [{key: Fraction(n, len(outcomes)) for key, n in count.items()} for count in counts]


def exact(tried):
    found = odds.of(tried)
    return [dict(found), dict(found.raised)]


def faces(sides):
    return product(*(range(1, count + 1) for count in sides))


@pytest.mark.parametrize("method", ["single roll", "pools"])
@pytest.mark.parametrize(
    ("one", "choices", "more"),
    [
        (grunt(name="Pat"), {"situations": "Luck Gift"}, D6),
        (triggered("Suppression", name="Pat"), {"situations": "Luck Gift", "levels": 1}, D6),
        (unchanging(15), {"levels": 2, "bonus": 9}, []),
        (unchanging(15), {"bonus": -7}, []),
        (unchanging(53), {"situations": EDGE}, []),
        (unchanging(26, chi=1), {"situations": EDGE}, []),
        (unchanging(9), {"situations": EDGE, "levels": 2}, []),
    ],
)
def test_dice(one, choices, more, method):
    tried = rolling.attempt(one, "Zeal", 5, method=method, proficiencies=2, **choices)
    assert exact(tried) == counted(tried.roll(faces=f).outcome for f in faces(PAIR + D6 + more))


def test_a_halved_opponent():
    tried = rolling.attempt(grunt(core="Cheater"), "Zeal", against="d12", situations="Cheater")
    assert exact(tried) == counted(tried.roll(faces=f).outcome for f in faces([*PAIR, 12]))


def test_a_testing_gnarl():
    tried = rolling.attempt(triggered("Testing", 4), "Zeal", 6, proficiencies=2, levels=1)
    assert exact(tried) == counted(tried.roll(faces=f).outcome for f in faces(PAIR + PAIR + D6))
    # Only the three rolls in four that get past it can bring a Crisis.
    assert odds.of(tried).crisis == Fraction(3, 4) * Fraction(1, 3)


@pytest.mark.parametrize("attempt", [rolling.attempt_cards, rolling.attempt_contest])
@pytest.mark.parametrize(
    ("one", "claimed", "sides"),
    [
        (triggered("Chance", 13), [], PAIR),
        (triggered("Limit", 20, core="Craft"), ["Crafter’s die"], PAIR),
        (grunt(name="Pat", core="Cheater"), ["Luck Gift", "Cheater"], D6),
    ],
)
def test_cards(attempt, one, claimed, sides):
    hard = 45 if attempt is rolling.attempt_cards else 11
    tried = attempt(one, "Zeal", hard, tested="Awe", situations=claimed)
    every = product(PACK, faces(sides))
    assert exact(tried) == counted(tried.roll(cards=[c], faces=f).outcome for c, f in every)


def test_inevitable():
    one = grunt(annexes=annex(nimbeds="Wyrd", boon=13, play=1), core="Key")
    tried = rolling.attempt_cards(one, "It", 12, in_full=True)
    hands = ([a, b] if a.face < 12 else [a] for a, b in product(PACK, PACK))
    assert exact(tried) == counted(tried.roll(cards=hand).outcome for hand in hands)


def test_a_percentile_test_with_luck():
    tried = rolling.attempt_value(
        grunt(name="Pat"), "Zeal", against=15, percentile=True, situations="Luck Gift"
    )
    assert exact(tried) == counted(tried.roll(faces=f).outcome for f in faces([100, 6]))


def test_a_coasting_die_is_certain():
    assert odds.of(rolling.attempt(using("Inertia"), "It", 99)) == {"Complete Failure": 1}


@pytest.mark.parametrize("method", ["single roll", "pools"])
def test_the_difficulty_for_a_chance_allows_for_halving(method):
    """2d2+1 beats 3 three times in four, and 6 is the most that halves to 3."""
    tried = rolling.attempt(unchanging(53), "Zeal", 0, method=method, situations=EDGE)
    assert odds.difficulty_for(tried, "75%").difficulty == 6


def test_the_difficulty_for_a_value_test_leaves_a_gnarl_to_add_its_own():
    """Value 66 beats the Super-Value of 4, which is 61, but not that of 5."""
    tried = rolling.attempt_value(triggered("Difficulties", 3), "Zeal", 9)
    assert odds.difficulty_for(tried).difficulty == 4 - 3


def test_the_referees_questions_allow_for_a_testing_gnarl():
    """2d2+1 gets past 4 three times in four, and then always beats 2."""
    tried = rolling.attempt(triggered("Testing", 4), "Zeal", 4)
    fitting = odds.difficulty_for(tried, "70%")
    assert (fitting.difficulty, fitting.chance) == (2, Fraction(3, 4))
    assert odds.worth(tried)["Chi"] == Fraction(3, 4) * (1 - Fraction(1, 4))
