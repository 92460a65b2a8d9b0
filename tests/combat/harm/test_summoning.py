from itertools import combinations

import pytest

import t13book as t13
from t13book.rules.cards import PACK

COSTS = (2, 5, 8, 12, 16, 21, 26)
LIMITS = (2, 5, 8, 10, 12, 14, 15)


@pytest.mark.parametrize(
    ("cards", "level", "pips"),
    [
        ("AS", "Mortal", 16),
        ("AD", "Crippling", 14),
        ("AS 3S", "Carnage", 21),
        ("AS 5D", "Carnage", 21),
        ("AS JD", "Carnage", 27),
        ("joker JD", "Carnage+", 26),
    ],
)
def test_worked_examples_at_high_stakes(cards, level, pips):
    result = t13.summon(cards, stakes="high")
    assert (str(result.level), result.pips) == (level, pips)


def test_a_wound_records_level_pips_and_the_limit_cards_suit():
    assert [str(w) for w in t13.summon("10D 7C").wounds] == ["Crippling 17♦"]


def test_spare_pips_buy_lesser_wounds():
    assert [str(w) for w in t13.summon("AS JD", split=True).wounds] == ["Carnage 21♠", "Flesh 6♠"]


@pytest.mark.parametrize(("die", "level"), [(1, "Flesh"), (4, "Maiming"), (6, "Crippling")])
def test_the_soul_die_lifts_the_limit(die, level):
    assert str(t13.summon("4D", "soul", die=die).level) == level


def test_a_queen_at_soul_stakes_is_mortal_on_a_one():
    assert str(t13.summon("QD", "soul", die=1).level) == "Mortal"


@pytest.mark.parametrize(
    ("stakes", "prices"),
    [
        ("low", [3 * c for c in COSTS]),
        ("medium", [2 * c for c in COSTS]),
        ("high", COSTS),
        ("extreme", LIMITS),
    ],
)
def test_every_pair_of_cards_against_the_table(stakes, prices):
    for pair in combinations(PACK, 2):
        pips = sum(one.rank + 2 * (one.suit == "Spades") for one in pair)
        face = max(one.rank for one in pair)
        level = sum(
            pips >= cost and face >= limit for cost, limit in zip(prices, LIMITS, strict=True)
        )
        assert t13.summon(pair, stakes).level == level, pair


def test_paradox_raises_a_level_and_a_joker_adds_a_distract():
    assert str(t13.summon("8D", "paradoxical").level) == "Crippling"
    assert [str(w.level) for w in t13.summon("joker", "paradoxical").wounds] == [
        "Carnage+",
        "Distract",
    ]


@pytest.mark.parametrize(
    ("cards", "level", "pips"), [("3d 3h", "Flesh", 10), ("10d 10h 10c", "Mortal", 36)]
)
def test_honour_stakes(cards, level, pips):
    result = t13.summon(cards, "honour")
    assert (str(result.level), result.pips) == (level, pips)


def test_size_cuts_the_total_but_never_moves_the_limit():
    assert str(t13.summon("AS", "extreme", size_shift=-21).level) == "Unwounded"
    assert str(t13.summon("4D", size_shift=20).level) == "Distract"


def test_costs_come_off_the_total_first():
    assert str(t13.summon("AS", costs=5).wounds[0]) == "Maiming 11♠"


def test_house_rules_change_the_result_and_the_step_says_so():
    raised = t13.summon("AS JD", rules={"trump_raises_limit": True})
    assert str(raised.level) == "Carnage+"
    assert "trump_raises_limit" in [step.ruling for step in raised.steps]
    apart = t13.summon("9D 9H", rules={"wounds_per_card": True})
    assert sorted(map(str, apart.wounds)) == ["Maiming 9♥", "Maiming 9♦"]


def test_chi_and_scores_stand_in_for_cards():
    assert str(t13.summon_by(chi=16).level) == "Mortal"
    assert str(t13.summon_by(chi=16, stakes="medium").level) == "Maiming"
    assert str(t13.summon_by(score=16).level) == "Maiming"
    assert str(t13.summon_by(score=66, rules={"potency": "banal"}).level) == "Crippling"


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: t13.summon(""), "at least one card"),
        (lambda: t13.summon("AS", "hihg"), "Did you mean High"),
        (lambda: t13.summon("AS", die=3), "No die is rolled"),
        (lambda: t13.summon("AS", "soul", die=7), "from 1 to 6"),
        (lambda: t13.summon("2d " * 61), "limit of 60"),
        (lambda: t13.summon_by(), "either"),
    ],
)
def test_bad_input_names_its_cause(call, says):
    with pytest.raises(t13.T13Error, match=says):
        call()
