"""The odds of Tests, against counting by hand, and against the engine that rolls."""

import subprocess
import sys
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product

import pytest

from t13book import T13Error, odds
from t13book.rules.cards import PACK
from t13book.rules.dice import Dice
from t13book.rules.results import Result
from t13book.rules.testing import card_contest, card_test, dice_test, entrant, value_test
from t13book.rules.testing.pools import PoolDice


def shares(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(n, counts.total()) for outcome, n in counts.items()}


def test_a_single_roll_matches_the_rules_counted_by_hand():
    def judged(a, b, c, d):
        score = a + b + 1 + c + d
        bands = [(7, "Complete Failure"), (14, "Moderate Failure"), (15, "Borderline/Stalemate")]
        band = next((name for under, name in bands if score < under), "Moderate Success")
        if (c, d) not in ((1, 1), (6, 6)):
            return band
        return f"{band} (Reversal)" if (score < 14 if c == 1 else score > 14) else bands[2][1]

    found = odds.roll("2d6+1", difficulty=14, proficiencies=3)
    assert found == shares(judged(*faces) for faces in product(range(1, 7), repeat=4))
    assert sum(found.values()) == 1


@pytest.mark.parametrize(("count", "chance"), [(1, 0), (2, "1/3"), (3, "1/18"), (4, "1/108")])
def test_the_chance_of_a_crisis(count, chance):
    assert odds.roll("d6", 7, proficiencies=count).crisis == Fraction(chance)


def fortunate(test):
    return replace(test, sources=(PoolDice("Luck", test.sources[0].dice, "Luck", 5),))


SMALL = [
    dice_test("2d4-3", 2, proficiencies=0),
    dice_test("d8-4", 0),
    dice_test("d6, d4", 2.5, proficiencies=2, chi=1),
    dice_test("d6", 5, proficiencies=2, proficiency_die="d2"),
    dice_test("d6", 3, proficiencies=3, proficiency_die="d3-1"),
    dice_test("d6, d4, d4+1", 3, proficiencies=2, method="pools"),
    dice_test("d6 + d4, d8", 3, proficiencies=0, method="pools", bonus=1),
    dice_test("d6, d4", 5, proficiencies=2, method="pools", may_sum=True),
    dice_test("d6", against=dice_test("d4-2", 0, proficiencies=2), proficiencies=2),
    dice_test("d6, d4", against="d6", method="pools", may_sum=True),
    replace(dice_test("2d6, d4+1", 4, proficiencies=3, method="pools"), lost_dice=1),
    replace(dice_test("2d6", 4, proficiencies=2), lost_dice=1),
    replace(dice_test("d6, d4", 9, method="pools", chi=1), doubled=True),
    replace(dice_test("2d8", 20), twists=1),
    replace(dice_test("d12, d4", 24, method="pools", chi=1), twists=2, doubled=True),
    replace(dice_test("2d6", 1, proficiencies=2), minus=(Dice(1, 4),), most_score=7, harder=3),
    replace(dice_test("d8, d6", 2, method="pools", may_sum=True), minus=(Dice(1, 4, 1),), harder=1),
    fortunate(dice_test("d8", 5, proficiencies=2)),
]


@pytest.mark.parametrize("test", SMALL, ids=lambda test: test.notation)
def test_odds_match_every_way_the_dice_can_fall(test):
    pools = (*test.pools, *(test.opponent.pools if test.opponent else ()))
    dice = [s.dice.sides for pool in pools for s in pool for _ in range(s.dice.count)]
    falls = product(*(range(1, sides + 1) for sides in dice))
    outcomes = [test.roll(faces=faces) for faces in falls]
    assert odds.of(test) == shares(outcome.result for outcome in outcomes)
    assert odds.of(test).crisis == shares(bool(o.crisis) for o in outcomes).get(True, 0)


@pytest.mark.parametrize("boon", [4, 26])
def test_card_odds_match_counting_hands(boon):
    def pips(card, half=False):
        return card.rank // (1 + half) + 2 * (card.suit == "Spades")

    if boon == 4:
        totals, target = [pips(card, half=True) for card in PACK], 5
    else:
        totals, target = [max(map(pips, hand)) for hand in combinations(PACK, 2)], 13
    names = ("Borderline/Stalemate", "Moderate Success", "Moderate Failure")
    expected = shares(names[(total > target) - (total < target)] for total in totals)
    assert odds.of(card_test(boon, target, in_full=True, tested="key", packs=1)) == expected


def test_contest_odds_count_the_54_cards():
    # With a Draw of 1, beating 12 takes a Queen or better, or a 10 or Jack of Spades.
    found = odds.of(card_contest([entrant("Ida", 13)], 12, tested="key"))
    assert found.success == Fraction(3 * 4 + 2 + 2, 54)


def test_a_direct_value_test_is_certain():
    assert odds.of(value_test([13, 13], against=18)) == {Result.MODERATE_SUCCESS: 1}


@pytest.mark.parametrize(
    "test",
    [
        dice_test(28, 14, proficiencies=3, chi=1),
        dice_test("3d8, 2d10", 11, proficiencies=4, method="pools"),
        dice_test("2d12", against="3d6", proficiencies=2),
        value_test(13, against=18, percentile=True),
        card_test(28, 142, play=2, proficiencies=2, tested="awe", packs=1),
        card_test(4, 60, play=2, proficiencies=2, packs=1),
        card_contest([entrant("Ida", 26, proficiencies="key craft")], 14, tested="key", packs=1),
    ],
    ids=lambda test: type(test).__name__,
)
def test_odds_match_seeded_runs_of_the_engine(test):
    runs = 1500
    taken = (test.roll(seed=seed) for seed in range(runs))
    seen = shares(getattr(one, "outcomes", [one])[0].result for one in taken)
    exact = odds.of(test)
    for result in Result:
        spread = (exact[result] * (1 - exact[result]) / runs) ** 0.5
        assert abs(seen.get(result, 0) - exact[result]) <= 4 * spread


def test_a_raise_from_bonus_levels_is_shown_separately():
    found = odds.roll("d6", 8, facet="key", tested="key")
    assert (found["moderate success"], found["complete success"]) == (Fraction(1, 2), 0)
    assert (found.raised["moderate success"], found.raised["complete success"]) == (0, 0.5)


def test_odds_are_a_read_only_mapping_that_converts():
    found = odds.roll("d6", 4)
    assert ("moderate success" in found, Result.SUPERIOR_SUCCESS in found) == (True, False)
    assert (found.get("nonsense"), found.success, found.failure) == (None, Fraction(1, 3), 0.5)
    assert found.frame().loc["Moderate Success", "exact"] == Fraction(1, 3)
    table = odds.compare({"d6": found, "d8": odds.roll("d8", 4)})
    assert list(table["Complete Success"]) == [0, 1 / 8]
    assert "<svg" in found._repr_html_()
    with pytest.raises(TypeError):
        found[Result.BORDERLINE] = 1


def test_a_repeated_question_comes_from_the_cache():
    assert odds.roll("2d6+1", 9) is odds.roll("2D6 + 1", "9")


@pytest.mark.parametrize(
    "test",
    [
        dice_test("200d1000", 5),
        dice_test("d6", against="200d1000"),
        dice_test("d1000, d1000", against="d1000", method="pools", may_sum=True),
        card_test(1_000_000, 5),
    ],
)
def test_what_would_take_minutes_is_refused(test):
    with pytest.raises(T13Error, match="limit"):
        odds.of(test)


def test_importing_odds_loads_nothing_heavy():
    code = "import sys, t13book.odds; print({'icepool', 'pandas', 'jinja2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
