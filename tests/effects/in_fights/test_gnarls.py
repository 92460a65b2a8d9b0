"""The Gnarls that attack. Bane 10 has 3 Marks and 1 Ruin."""

from dataclasses import replace

import pytest

from t13book import T13Error
from t13book.character import hitches
from t13book.combat import begin_gnarl, holding
from t13book.combat.attacks.gnarl_attacks import waiting
from t13book.rules.wounds import Mode, WoundState
from tests.combat.fights import SWORD, Played, armour, person, table_for


def triggered(*gnarls, bane=10, facet="Phoenix", **fields):
    curse = {"name": "Curse", "facet": facet, "bane": bane, "gnarls": gnarls}
    return hitches.trigger(person(hitches=[curse], **fields), "Curse").sheet


def struck(dee, *others, gnarl, stakes="high", pool="", top="", **script):
    table = table_for(dee, *others, stakes=stakes, pool=pool, top=top)
    played = Played(*begin_gnarl(table, "Dee", "Curse", gnarl), script)
    assert not list(waiting(played["Dee"].sheet))
    assert sum(not one.copy for one in played.table.cards()) == 108
    return played


@pytest.mark.parametrize(
    ("facet", "count", "wound"),
    [("Phoenix", 1, "Flesh 5♥"), ("Key", 1, "Flesh 5♠"), ("Phoenix", 2, "Flesh 10♥")],
)
def test_emotions_play_a_card_of_half_the_bane_for_each_gnarl(facet, count, wound):
    played = struck(triggered(*["Emotions"] * count, facet=facet), gnarl="Emotions")
    (taken,) = played["Dee"].sheet.wounds
    assert (str(taken), taken.mode, taken.emotion.facet) == (wound, Mode.PSYCH, facet)


@pytest.mark.parametrize("stakes", ["low", "extreme"])
def test_a_noxious_gnarl_of_bane_ten_is_a_toxin_flesh_wound_at_any_stakes(stakes):
    dee = triggered("Noxious", descendants=[armour()])
    played = struck(dee, gnarl="Noxious", stakes=stakes, pool="ac")
    (taken,) = played["Dee"].sheet.wounds
    assert (str(taken), taken.state) == ("Flesh 5♠", WoundState.FESTERING)
    assert "layer" not in [asked.topic for asked in played.asked]


def test_harm_draws_the_ruins_and_can_be_soaked():
    dee = triggered("Harm", descendants=[armour()])
    assert struck(dee, gnarl="Harm", top="9h").wounds() == ["Maiming 9♥"]
    assert struck(dee, gnarl="Harm", top="9h", pool="kd", layer="Soak: Mail").wounds() == []


def test_feelings_strike_every_onlooker_with_the_marks_added():
    crowd = person("Al"), person("Bo")
    played = struck(triggered("Feelings"), *crowd, gnarl="Feelings", top="6d")
    assert [played.wounds(name) for name in ("Dee", "Al", "Bo")] == [[], *[["Flesh 9♦"]] * 2]
    assert played["Al"].sheet.wounds[0].emotion.positive
    script = {"top": "6d", "onlooker": "only Bo", "feeling": "False"}
    played = struck(triggered("Feelings"), *crowd, gnarl="Feelings", **script)
    assert (played.wounds("Al"), played["Bo"].sheet.wounds[0].emotion.positive) == ([], False)


def test_berserk_uses_the_largest_annex_without_rt_on_a_random_target():
    fist = {"name": "Fist", "root": "Fury", "channel": "Burden"}
    dee = triggered("Berserk", annexes=[fist], descendants=[SWORD])
    table = holding(table_for(dee, person("Al"), person("Bo")), "Dee", "9h")
    table = replace(table.having("Dee", rt={"Sword": 2}), typed=True)
    script = {"roll": 2, "attack": "9h"}
    played = Played(*begin_gnarl(table, "Dee", "Curse", "Berserk"), script)
    assert (played.wounds("Al"), played.wounds("Bo")) == ([], ["Maiming 9♥"])
    assert played["Dee"].rt == {"Sword": 2, "Fist": 1}


@pytest.mark.parametrize("gnarl", ["Berserk", "Feelings"])
def test_with_nobody_near_an_outward_gnarl_passes(gnarl):
    assert struck(triggered(gnarl), gnarl=gnarl).table.strikes == ()


def test_a_gnarl_that_is_not_waiting_is_refused():
    with pytest.raises(T13Error, match="no Noxious Gnarl of “Curse” waiting"):
        begin_gnarl(table_for(triggered("Harm")), "Dee", "Curse", "Noxious")
