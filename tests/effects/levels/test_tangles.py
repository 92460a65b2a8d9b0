"""The Annex has two Umbrals and a Nimbed, each of Boon 13, Score 4 and Draw 1."""

import re

import pytest

import t13book as t13
from t13book.character import limited
from t13book.rules.facets import Facet
from tests.combat.fights import fight, person, table_for
from tests.effects.levels.settling import swordsman, swung, wounds


def tangled(facet, **fields):
    auras = {"tangle": facet, "umbrals": ["Zeal", "Jeer"], "nimbeds": ["Awe"]}
    return swordsman("Burden", sword=auras, type="hero", **fields)


def text(sheet, facet):
    return dict(sheet.annex("Sword").effects())[f"{Facet(facet).lore.tangle.name} Tangle"]


@pytest.mark.parametrize(
    ("facet", "figure"),
    [
        ("Awe", "Fascination or Fear"),
        ("Burden", "2 Yin and 1 Yang"),
        ("Craft", "Aura: 3"),
        ("Dominion", "a group of 4 Chi"),
        ("Enigma", "Ask 1 question"),
        ("Fury", "Aura: 3"),
        ("Gossamer", "7♦, 5♥ or 2♦"),
        ("Inertia", "1 RT before drawing and 2 before playing"),
        ("Jeer", "39 Chi"),
        ("Key", "Each Umbral (2)"),
        ("Liberty", "1 oddity"),
        ("Miasma", "8 Chi, and a by-product for each Nimbed: 1"),
        ("Orthodox", "Tests (Zeal or Jeer)"),
        ("Quiet", "first 3 uses"),
        ("Rook", "1 warning"),
        ("Sin", "Has 14 uses"),
        ("Trial", "12 Pips"),
        ("Virtue", "♦, ♥ and ♦"),
        ("Wyrd", "Aura: 3"),
        ("Yonder", "3 m, or else room worth their Scores, 12 Chi"),
        ("Zeal", "12 Pips"),
    ],
)
def test_a_tangle_works_out_its_figure(facet, figure):
    assert figure in text(tangled(facet), facet)


def test_fabrications_are_dispelled_at_twice_the_score_less_the_auras():
    al = tangled("Heresy")
    assert f"Difficulty {2 * al.annex('Sword').boon.score - 12}:" in text(al, "Heresy")


@pytest.mark.parametrize("facet", Facet)
def test_with_no_aura_a_tangle_does_nothing(facet):
    al = swordsman("Burden", sword={"tangle": facet, "umbrals": []})
    rolled = t13.rolling.roll(al, "Sword", 5, faces=[1] * al.annex("Sword").die.count)
    assert rolled.sheet == al
    assert not [step for step in rolled.steps if "Tangle" in step.text]


def test_cost_is_paid_and_a_shortfall_is_a_failure_level():
    paid = t13.rolling.roll(tangled("Burden", yin=3, yang=3), "Sword", 5, seed=1)
    assert (paid.sheet.character.yin, paid.sheet.character.yang, paid.outcome.failure_levels) == (
        1,
        2,
        0,
    )
    short = t13.rolling.roll(tangled("Burden", yin=0, yang=3, chi=0), "Sword", 5, seed=1)
    assert short.outcome.failure_levels == 1


def test_delay_adds_its_draws_to_the_rt():
    assert tangled("Inertia").annex("Sword").rt - tangled("Craft").annex("Sword").rt == 3


def test_dangerous_wounds_its_holder_in_a_test_and_in_a_fight():
    al = swordsman("Burden", sword={"tangle": "Trial", "umbrals": ["Zeal", "Jeer"]})
    assert wounds(t13.rolling.roll(al, "Sword", 5, seed=1).sheet) == ["Maiming 8"]
    assert swung(al, "2h").wounds("Al") == ["Maiming 8"]


def test_restrictions_fail_an_umbrals_test():
    def failures(facet):
        return t13.rolling.roll(tangled(facet), "Sword", 5, tested="Jeer").outcome.failure_levels

    assert failures("Orthodox") - failures("Craft") == 1


@pytest.mark.parametrize(
    ("facet", "claim", "levels"),
    [
        ("Enigma", "Questions Tangle", 1),
        ("Zeal", "Dynamic Tangle", 1),
        ("Key", "Answers Tangle ×2", 2),
    ],
)
def test_an_unmet_condition_is_claimed(facet, claim, levels):
    rolled = t13.rolling.roll(tangled(facet), "Sword", 5, situations=[claim], seed=1)
    assert rolled.outcome.failure_levels == levels


def test_volatile_rolls_a_die_for_each_aura_and_a_re_roll_does_not_escape_it():
    al, seen = tangled("Phoenix", chi=5), set()
    for seed in range(40):
        rolled = t13.rolling.roll(al, "Sword", 9, seed=seed)
        told = " ".join(step.text for step in rolled.steps)
        totals = [int(total) for total in re.findall(r"Sword rolls (\d+) on 2d2\+1 for", told)]
        assert len(totals) == 3
        owed, again = (t13.after_roll(one).owed for one in (rolled, rolled.reroll(seed=1)))
        lucky = [facet for facet, n in zip(("Zeal", "Jeer", "Awe"), totals, strict=True) if n == 5]
        assert [effect.key for effect in owed.luck] == lucky == [one.key for one in again.luck]
        assert owed.failures + min(rolled.outcome.multiples, 0) == totals.count(3)
        assert ("out of control" in told) == (totals.count(3) != totals.count(5))
        seen |= set(totals)
    assert {3, 5} <= seen


def test_volatile_uses_the_cards_of_its_auras_in_a_fight_and_in_a_card_test():
    al = swordsman(
        "Burden", sword={"tangle": "Phoenix", "umbrals": ["Virtue"], "nimbeds": ["Jeer"]}
    )
    assert swung(al, "10h", top="3h").wounds() == ["Crippling 13♥"]
    table = table_for(al, person(), top="6d 9h 2c")
    fair = fight("", table=table, declare={"source": "Sword"})
    assert "Fair Fumble" in fair.text
    assert "An ally plays it" in fair.text
    drawn = t13.rolling.attempt_cards(al, "Sword", 9).roll(cards="6d 10h")
    assert [effect.name for effect in t13.after_roll(drawn).owed.luck] == ["Fair", "Zinger"]
    assert not [step for step in drawn.steps if "out of control" in step.text]


def test_consistent_takes_the_average_for_each_aura_and_then_wears_down_until_the_next_day():
    al, scores = tangled("Quiet"), []
    die = al.annex("Sword").die
    for use in range(5):
        rolled = t13.rolling.roll(al, "Sword", 9, faces=[1] * die.count if use >= 3 else ())
        al, scores = rolled.sheet, [*scores, rolled.outcome.score]
    assert scores == [int(die.mean)] * 3 + [die.lowest - 1, die.lowest - 2]
    assert limited.renew(al, "Scene").sheet.character.kept
    assert not limited.renew(al, "day").sheet.character.kept


def test_devouring_counts_its_uses_in_tests_and_fights_and_then_must_be_fed():
    al = swung(tangled("Sin"), "2h")["Al"].sheet.edit_annex("Sword", name="Gun")
    empty = []
    for _ in range(15):
        rolled = t13.rolling.roll(al, "Gun", 9, seed=1)
        al = limited.renew(rolled.sheet, "Story").sheet
        empty.append(any("is empty" in step.text for step in rolled.steps))
    # 27 − 13 is 14 uses, and the attack was the first.
    assert empty == [False] * 13 + [True, False]
