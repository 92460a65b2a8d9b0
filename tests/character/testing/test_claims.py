"""Claims, their limits and their costs. A Facet of 13 has Value 66, Score 4 and Draw 1."""

import pytest

from t13book import T13Error, rolling
from t13book.character import gains, limited
from t13book.character.stress import stress
from t13book.character.uses import claims
from t13book.character.uses.uses import Kind
from tests.character.people import annex, effects, grunt, offered, unchanging


def resolved(facet, **fields):
    return grunt(hitches={"name": "Old", "facet": facet, "bane": 5, "resolved": "edge"}, **fields)


@pytest.mark.parametrize(
    ("one", "name", "span", "shorter"),
    [
        (resolved("Liberty"), "Blessing", "Scene", "Stage"),
        (resolved("Wyrd"), "Discretion", "Scene", "Stage"),
        (unchanging(28), "Unchanging Edge", "day", "session"),
        (unchanging(46), "Unchanging Edge", "session", "day"),
        (unchanging(52), "Unchanging Edge", "Scene", "Stage"),
    ],
)
def test_a_limited_claim_is_gone_until_its_span_begins_again(one, name, span, shorter):
    after = rolling.roll(one, "Zeal", 5, situations=name, seed=1).sheet
    assert name not in offered(limited.renew(after, shorter).sheet)
    assert name in offered(limited.renew(after, span).sheet)
    with pytest.raises(T13Error, match=f"already used the .*Edge.* this {span}"):
        claims.pay(after, offered(one)[name])


def test_each_effective_descendant_has_its_own_use():
    both = [annex(name, grade="trophy", edges="Effective") for name in ("Axe", "Saw")]
    after = rolling.attempt(grunt(descendants=both), "Axe", 5, situations="Effective").paid.sheet
    found = ["Effective" in offered(after, n) for n in ("Axe", "Saw")]
    assert found == [False, True]


def test_a_storm_glow_adds_all_stress_and_relieves_it():
    storm = annex(umbrals="Key", nimbeds=["Fury"] * 3)
    one = grunt(annexes=storm, stress=[{"die": "Key", "stress": 2}, {"die": "Awe", "stress": 1}])
    tried = rolling.attempt(one, "It", 5, situations="Storm")
    assert (effects(tried), stress.total(tried.paid.sheet)) == ([(13 + 3, 0)], 0)


def test_a_wielders_descendant_needs_no_claim_and_nothing_else_has_one():
    owned = [annex("Axe", annexes=annex("Hook")), annex("Saw")]
    one = grunt(core="Wielder", descendants=owned, chosen={"Wielder": "axe"})
    found = [effects(rolling.attempt(one, name, 5)) for name in ("Axe", "Hook", "Saw")]
    assert found == [[(0, 1)], [(0, 1)], []]
    assert "Wielder" not in offered(one, "Saw")
    assert "Wielder" in offered(one.edit(chosen=None))


def test_a_claim_names_what_its_core_has_chosen():
    one = grunt(core="Master", chosen={"Master": "marshes"})
    assert offered(one)["Master"].when == "in marshes"


def test_objectivity_counts_by_itself_until_an_emotion_is_felt():
    assert effects(rolling.attempt(resolved("Orthodox"), "Zeal", 5)) == [(0, 1)]
    felt = {"level": "maiming", "pips": 8, "emotion": {"facet": "Awe", "held": [8]}}
    assert effects(rolling.attempt(resolved("Orthodox", wounds=felt), "Zeal", 5)) == []


@pytest.mark.parametrize(("number", "pips"), [(2, 1), (40, 4), (46, 13)])
def test_a_score_is_reduced_to_pips_unless_it_has_a_figure_for_cards(number, pips):
    assert offered(unchanging(number))["Unchanging Edge"].modifier(Kind.CARDS).score == pips


@pytest.mark.parametrize(
    ("sheet", "name"),
    [
        (resolved("Orthodox", annexes=annex()), "Objectivity"),
        (grunt(core="Burden", chosen={"Wielder": "It"}, descendants=annex()), "wielder"),
    ],
)
def test_naming_a_bonus_that_applies_by_itself_counts_it_once(sheet, name):
    for situations in ((), name):
        rolled = rolling.roll(sheet, "It", 5, situations=situations, seed=1)
        assert rolled.outcome.success_levels == 1


def test_the_gains_of_a_persona_are_listed_first():
    assert gains.triggers(grunt(core="Fury"))[0].name == "Sleuth Persona: Chi"
