"""Nimbeds that act once the defences are done. A Facet of 13 has Score 4 and Draw 1."""

import pytest

from t13book.character import enhancing
from t13book.character.stress import stress
from t13book.combat import plan
from tests.combat.fights import SWORD, armour, fight, holding, person, table_for
from tests.effects.in_fights.test_boosts import kit, swing

FIST = {"name": "Fist", "root": "Fury", "channel": "Burden"}


def armed(*nimbeds, **fields):
    return person("Al", **kit(*nimbeds), **fields)


@pytest.mark.parametrize(
    ("nimbeds", "added"),
    [(["Burden"], 4), (["Nature"], 0), (["Nature"] * 2, 4), (["Nature"] * 3, 13)],
)
def test_material_and_living_wounds_are_harder_to_treat(nimbeds, added):
    assert plan(swing(armed(*nimbeds), "9h")["Dee"].sheet, 0, "first aid").difficulty == 9 + added


def test_fiendish_drains_chi_or_passes_stress_but_only_with_a_wound():
    al, dee = armed("Sin", stress=[{"die": "Key", "stress": 3}]), person(chi=9)
    drained = swing(al, "9h", defender=dee)
    assert (drained["Al"].sheet.chi, drained["Dee"].sheet.chi) == (4, 5)
    passed = swing(al, "9h", defender=dee, fiendish="stress")
    assert [stress.total(passed[name].sheet) for name in ("Al", "Dee")] == [0, 3]
    assert swing(al, "9h", {"range_pips": 9}, defender=dee)["Dee"].sheet.chi == 9


def test_a_blazing_umbral_that_is_not_paid_costs_the_next_action_a_level():
    assert swing(armed("Phoenix"), "2h", blazing="yes")["Dee"].hampered == 0
    assert swing(armed("Phoenix"), "2h")["Dee"].hampered == 1
    table = table_for(person("Al"), person()).having("Al", hampered=1)
    played = swing(None, "9h 8h", table=table)
    assert (played.wounds(), played["Al"].hampered) == (["Maiming 9♥"], 0)


def test_a_contagious_edge_adds_twice_the_festering_pips_to_the_miasma_die():
    al, script = armed("Miasma", "Miasma"), {"typed": True, "roll": 3}
    assert "a cure must beat 26" in swing(al, "5h", **script).text
    assert "does not catch it" in swing(al, "5h", {"range_pips": 5}, **script).text


def test_a_restraint_bars_dodging_and_soaks_until_twice_its_pips_are_beaten():
    played = swing(armed("Gossamer", "Gossamer"), "6h 5h", restrain="0")
    assert (played.wounds(), played["Dee"].restraint) == (["Flesh 5♥"], 6)
    assert fight("2h", table=played.table).options("defence")["Dodge"] == "Dee is Restrained."
    held = table_for(person("Al"), person()).having("Al", restraint=6)
    weak, strong = (fight(cards, table=held) for cards in ("9h 3h", "9h 4h"))
    assert (weak.wounds(), weak["Al"].restraint) == (["Flesh 6♥"], 6)
    assert (strong.wounds(), strong["Al"].restraint) == (["Maiming 13♥"], 0)


def test_an_inevitable_attack_that_is_stopped_plays_a_new_card():
    script = {"defender": person(descendants=[armour()]), "pool": "kd", "layer": "Soak: Mail"}
    assert swing(armed("Wyrd"), "9h", top="2c 6d", **script).wounds() == ["Flesh 10♦"]


def test_an_inevitable_defence_that_fails_plays_a_new_card():
    dee = person(descendants=[armour(nimbeds=["Wyrd"])])
    # A copy of the 6♦ passes the armour, and 2 + 4 stops it.
    assert fight("9h", dee, pool="6d", layer="Soak: Mail", top="2d").wounds() == []
    assert fight("9h", dee, pool="7d", layer="Soak: Mail", top="2d").wounds() == ["Flesh 7♦"]


def test_a_retort_sends_a_pool_card_back_as_an_emotion_for_rt_or_stress():
    dee = person(**kit("Jeer", "Jeer"))
    played = fight("2h", dee, pool="6d", retort="rt Sword")
    assert (played.wounds("Al"), played["Dee"].rt) == (["Flesh 6♦"], {"Sword": 4})
    assert played["Al"].sheet.wounds[0].emotion.facet == "Jeer"
    assert stress.total(fight("2h", dee, pool="6d", retort="stress Sword")["Dee"].sheet) == 4


def test_a_retorting_glow_answers_in_full_only_by_relieving_stress():
    calm = person(**kit(*["Jeer"] * 3))
    assert fight("2h", calm, pool="9d").options("retort")["full Sword"] == "That takes 4 Stress."
    tense = calm.edit(stress=[{"die": "Key", "stress": 4}])
    played = fight("2h", tense, pool="9d", retort="full Sword")
    assert stress.total(played["Dee"].sheet) == 0
    assert played.table.strikes[1].attack.source == "Sword"


def test_a_numinous_glow_cripples_the_personality_rather_than_an_annex():
    script = {"defender": person(annexes=[FIST]), "typed": True, "roll": 1}
    body = swing(armed(*["Awe"] * 3), "9h", **script)["Dee"].sheet.wounds[0]
    assert (str(body), body.struck) == ("Crippling 10♥", "Personality")


def test_a_numinous_layer_soaks_a_psych_attack():
    dee = person(descendants=[armour(nimbeds=["Awe"] * 2)])
    script = {"attack": "Convert", "declare": {"mode": "psych"}, "pool": "kd"}
    played = fight("9h", dee, layer="Soak: Mail", **script)
    assert (played.wounds(), played.options("defence")["Block: Mail"]) == ([], "")


def test_a_rewarding_descendant_pays_a_chi_gain_each_use():
    al = armed("Burden", "Burden")
    assert swing(al, "2h")["Al"].sheet.chi == al.chi_gain > 0


def test_a_hardened_glow_ignores_one_wound_a_story():
    dee = person(descendants=[SWORD, armour(glows=["Hardened"])])
    script = {"pool": "2d", "layer": "Soak: Mail"}
    first = fight("9h", dee, **script)
    assert first.damage() == []
    assert fight("9h", first["Dee"].sheet, **script).damage() == ["Maiming 9♥ on Mail"]


def test_an_eternal_glow_ignores_anything_below_mortal():
    dee, script = (
        person(descendants=[armour(glows=["Eternal"])]),
        {"pool": "2d", "layer": "Soak: Mail"},
    )
    assert fight("jh", dee, **script).damage() == []
    assert fight("qh qd", dee, **script).damage() == ["Mortal 24♥ on Mail"]


def test_relieving_and_stressful_edges_go_by_the_descendants_die():
    script = {"typed": True, "roll": 5}
    calm = person(
        "Al",
        stress=[{"die": die, "stress": 3} for die in ("Key", "Awe")],
        **kit(edges=["Relieving"]),
    )
    assert stress.total(swing(calm, "2h", **script)["Al"].sheet) == 1
    al = person("Al", **kit(edges=["Stressful"]))
    played = swing(al, "2h", **script)
    felt = [stress.total(played[name].sheet) for name in ("Al", "Dee")]
    assert felt == [5, 9]


def test_an_enhancers_nimbed_serves_one_attack():
    al = person("Al", core="Awe", chosen={"Awe": "Tempest"}, chi=9)
    played = swing(enhancing.enhance(al, "Sword").sheet, "9h")
    assert (played.wounds(), played["Al"].sheet.character.enhanced) == (["Crippling 9♥"], ())


def test_a_further_target_can_retort():
    eve = person("Eve", **kit("Jeer", "Jeer"))
    table = holding(table_for(person("Al"), person(), eve), "Eve", "6d")
    played = fight("9h", table=table, declare={"others": ("Eve",)}, retort="rt Sword")
    assert played.wounds("Al") == ["Flesh 6♦"]


@pytest.mark.parametrize(
    ("facet", "shown"),
    [("Enigma", "Occult Glow"), ("Dominion", "Pact Glow"), ("Fury", "Storm Edge")],
)
def test_what_only_the_story_can_settle_is_put_to_the_referee(facet, shown):
    steps = swing(person("Al", **kit(*[facet] * 3)), "2h").steps
    assert sum(step.prompt and shown in step.text for step in steps) == 1
