from collections import Counter
from fractions import Fraction

import pytest

import t13book as t13
from t13book import T13Error, WoundLevel, odds
from t13book.combat.bouts.bouts import stand_in
from t13book.core.chance import Chance


def simulated(bout, runs):
    chance, seen = Chance(1), Counter()
    for _ in range(runs):
        level, chance = bout.run(chance)
        seen[level] += 1
    return {level: seen[level] / runs for level in WoundLevel}


def agree(seen, exact, runs):
    return all(
        abs(seen[level] - exact[level]) <= 4 * (exact[level] * (1 - exact[level]) / runs) ** 0.5
        for level in WoundLevel
    )


def test_the_printed_soak_is_certain():
    # 7♥ 7♥ pass inward: 14 Pips, limited to Flesh.
    found = odds.armour("3-14", held="4C 6D 10D JS", play=4, stakes="medium", pool="7H")
    assert (found, found.margin) == ({WoundLevel.FLESH: 1}, None)


def test_a_wards_random_card_is_counted_both_ways():
    # 9♣ Wards 9♣ and one of the others. A♦ alone is Crippling, and 2♦ a Distract.
    found = odds.armour("leather", held="9C AD 2D", play=3, pool="9C")
    assert found == {WoundLevel.DISTRACT: Fraction(1, 2), WoundLevel.CRIPPLING: Fraction(1, 2)}


def test_an_unknown_soak_card_is_counted_by_hand():
    # Against 9♦, a Soak card of fewer Pips passes inward in its place; a Joker draws afresh.
    found = odds.armour("super-annex", held="9D", pool=1, packs=1)
    lower = {WoundLevel.DISTRACT: 3 * 4, WoundLevel.FLESH: 3 * 4 - 1, WoundLevel.MAIMING: 3}
    fresh = {WoundLevel.DISTRACT: 3 * 4, WoundLevel.FLESH: 3 * 4, WoundLevel.MAIMING: 4 * 4 - 3}
    assert found.margin is None
    for level, cards in lower.items():
        assert found[level] == Fraction(cards, 53) + Fraction(2, 53) * Fraction(fresh[level], 52)


@pytest.mark.parametrize(
    "asked",
    [
        {"defender": None, "draw": 3, "play": 2},
        {"defender": None, "draw": 3, "play": 1, "stakes": "soul"},
        {"defender": "steel plate", "draw": 1, "held": "8D", "play": 2, "pool": "7H 9C"},
    ],
)
def test_exact_odds_match_seeded_runs_of_the_engine(asked):
    exact = odds.armour(**asked)
    assert exact.margin is None
    assert agree(simulated(odds.bout(**asked), 400), exact, 400)


def test_the_distract_from_soaking_with_an_annex_counts():
    # An Annex discards a card that is higher than its own, and takes a Distract for it.
    tough = stand_in("Tough", "super-annex", annex=True)
    assert odds.armour(tough, held="9C", pool="7H") == {WoundLevel.DISTRACT: 1}


def test_counting_every_way_is_done_a_little_at_a_time():
    asked = {"defender": "super-annex", "held": "9D", "pool": 1}
    slow = odds.Simulation(odds.bout(**asked), seed=1)
    assert (slow.finished, slow.odds.runs) == (False, 1)
    while not slow.finished:
        slow.advance(20)
    assert (slow.odds, slow.odds.margin) == (odds.armour(**asked), None)


def test_a_simulation_is_labelled_and_repeatable():
    found = odds.armour("nullite", draw=3, play=2, runs=100, seed=1)
    assert (found.runs, found.margin, sum(found.values())) == (100, pytest.approx(0.098), 1)
    assert "± 9.8%" in found.headline()
    assert list(found.frame()) == ["chance", "margin"]
    assert found == odds.armour("nullite", draw=3, play=2, runs=100, seed=1)
    assert found != odds.armour("nullite", draw=3, play=2, runs=100, seed=2)
    assert found.at_least("crippling") < odds.summon(3, 2).at_least("crippling") - 0.2


def test_a_long_run_reports_progress_and_can_be_stopped():
    told = []

    def progress(done, total):
        told.append((done, total))
        return done < 100

    assert odds.armour("leather", draw=3, play=2, runs=10**6, progress=progress).runs == 100
    assert told == [(50, 10**6), (100, 10**6)]


def test_a_whole_attack_agrees_with_single_attacks(folder):
    rook, anwen = (t13.load(folder / f"{name}.yaml") for name in ("rook-the-red", "ser-anwen"))
    runs = 200
    found = odds.attack(rook, anwen, "war-hammer", stakes="medium", runs=runs, seed=1)
    single = (t13.attack(rook, anwen, stakes="medium", seed=seed) for seed in range(runs))
    unhurt = sum(not one.level for one in single) / runs
    assert abs(found["unwounded"] - unhurt) < 2 * found.margin


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"defender": "lether"}, "Did you mean Leather"),
        ({"pools": 2}, "Did you mean pool"),
        ({"progress": True}, "is a function"),
        ({"attacker": "Rook"}, "not a character's sheet"),
        ({"runs": 0}, "number of runs"),
        ({"pool": "1d"}, "not a card"),
        ({"pool": 99}, "defender's Pool"),
    ],
)
def test_bad_questions_are_refused(asked, reason):
    with pytest.raises(T13Error, match=reason):
        odds.armour(**{"defender": "leather", "draw": 2} | asked)
