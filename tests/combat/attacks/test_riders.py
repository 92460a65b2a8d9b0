"""What rides on an attack or a defence: Psych components, Edges, Distracts and Stress."""

import pytest

from tests.combat.fights import SWORD, armour, fight, names, person, wound


def wielding(*nimbeds, name="Al", **more):
    return person(name, descendants=[SWORD | {"nimbeds": list(nimbeds)}], **more)


def struck_by(attacker, cards, **script):
    return fight(cards, attacker=attacker, declare={"source": "Sword"}, **script)


def prompts(played):
    return " ".join(step.text for step in played.steps if step.prompt)


def test_a_psych_component_wounds_the_mind_as_well_as_the_body():
    played = fight("5d 2h", declare={"psych": "Awe"})
    body, mind = played["Dee"].sheet.wounds
    assert (str(body), body.mode, body.emotion) == ("Flesh 7♦", "Physical", None)
    assert (str(mind), mind.mode, mind.emotion.name) == ("Flesh 7♦", "Psych", "Terror")


def test_armour_does_not_stop_a_component_and_a_psych_soak_does():
    mailed, declare = person(descendants=[armour()]), {"psych": "Awe"}
    script = {"pool": "kh qh", "declare": declare}
    (felt,) = fight("5d", mailed, layer="Soak: Mail", guard="kh", **script)["Dee"].sheet.wounds
    assert felt.mode == "Psych"
    layers = ["Soak: Mail", "Psych Soak: Personality"]
    assert fight("5d", mailed, layer=layers, guard=["kh", "qh"], **script).wounds() == []


def test_a_component_pays_the_range_and_has_none_of_its_facets_own_damage():
    played = fight("9d", declare={"psych": "Yonder", "range_pips": 3})
    assert played.wounds() == ["Flesh 6♦", "Flesh 6♦"]
    assert "Thrown" not in played.text


def test_each_further_target_gets_the_component_and_a_psych_attack_has_none():
    played = fight("9d", others=[person("Eve")], declare={"psych": "Burden", "others": ("Eve",)})
    assert [one.mode for one in played["Eve"].sheet.wounds] == ["Physical", "Psych"]
    mental = fight("5d", attack="Convert", declare={"mode": "psych", "psych": "Awe"})
    assert len(mental.table.strikes) == 1


@pytest.mark.parametrize(
    ("nimbeds", "copied"),
    [
        (["Sin"], []),
        (["Sin"] * 2, ["2♣"]),
        (["Sin"] * 3, ["5♦ 4♦ 3♥"]),
        (["Awe"] * 2, ["2♣ 3♥ 4♦ 5♦"]),
    ],
)
def test_wicked_and_numinous_edges_bring_a_component(nimbeds, copied):
    strikes = struck_by(wielding(*nimbeds), "2c 3h 4d 5d").table.strikes
    assert [names(one.opening) for one in strikes[1:]] == copied


def test_once_a_story_edges_are_offered_unless_the_attack_has_no_need_of_them():
    stormy = wielding("Fury", "Fury", "Key", "Key", "Key")
    assert struck_by(stormy, "2d").labels("boost")[1:] == [
        "Storm Edge of Sword: Extreme Stakes (once a Story)",
        "Pointed Glow of Sword: ignore Soak (once a Story)",
    ]
    used = {"source": "Sword", "ignores_soak": True}
    played = fight("6d", attacker=stormy, declare=used, stakes="extreme", pool="kh")
    assert not {"boost", "layer"} & {asked.topic for asked in played.asked}


def test_a_hero_is_reminded_of_tarot_and_a_barber_of_the_price():
    assert "Wyrd Tarot" in prompts(fight("9d", person(type="hero")))
    assert "to another for 5 Chi" in prompts(fight("9d", person(core="Miasma")))
    assert prompts(fight("9d")) == prompts(fight("5d", person(type="hero"))) == ""


def parries(against, on=True, sword=None, **script):
    fencer = person(descendants=[SWORD | (sword or {"channel": "Key"})])
    script |= {"defence": "Parry: Sword", "guard": "7d", "pool": "7d"}
    return "is Parried" in fight(against, fencer, rules={"parry_penetration": on}, **script).text


def test_a_jabbing_weapon_parries_with_its_own_penetration():
    # 7 Reduces to 2.
    assert [parries(card) for card in ("6d", "7d", "9d", "10d", "9h")] == [0, 1, 1, 0, 0]
    assert not parries("9d", on=False)
    assert not parries("9d", sword={"channel": "Burden"})


def test_a_pointed_edge_parries_with_the_key_score():
    pointed = {"nimbeds": ["Key", "Key"]}
    assert [parries(card, sword=pointed) for card in ("jd", "qd")] == [True, False]


def test_the_attacker_must_outspend_the_parrying_weapon():
    # Jab 8♦ has 3 Penetration, and needs 2 of it to pass 9.
    assert not parries("8d", attack="Jab", slip="spend")
    assert parries("8d", attack="Jab", slip="keep")


DISTRACTED = {"wounds": [wound("distract", 2)]}


@pytest.mark.parametrize(("card", "left"), [("9h", ["Flesh 7♦"]), ("10h", [])])
def test_a_distract_takes_three_pips_off_an_active_defence(card, left):
    script = {"defence": "Dodge: Zeal", "distract": "pips", "guard": card, "pool": card}
    assert fight("7d", person(**DISTRACTED), **script).wounds() == left


def test_a_distract_may_cost_an_active_defence_its_draw_instead():
    played = fight("7d", person(**DISTRACTED), defence="Dodge: Zeal", distract="draw", pool="7h")
    assert (played.wounds(), played["Dee"].pool) == ([], ())


def test_a_distract_spoils_only_the_lowest_card_of_a_block():
    mailed = person(descendants=[armour()], **DISTRACTED)
    played = fight("7d", mailed, defence="Block: Mail", guard="8h 9h", pool="8h 9h")
    assert (played.wounds(), played.damage()) == ([], ["Maiming 9♥ on Mail"])


def test_a_flesh_wound_waits_for_an_action_and_nothing_bites_on_a_soak():
    hurt = person(wounds=[wound("flesh", 5)])
    assert fight("7d", hurt, defence="Dodge: Zeal", guard="7h", pool="7h").wounds() == ["Flesh 5♠"]
    soaked = fight("7d", person(**DISTRACTED), layer="Soak: Rook", pool="ah")
    assert soaked.wounds() == ["Distract 2♠"]


@pytest.mark.parametrize(("spent", "left"), [(0, ["Flesh 7♦"]), (1, [])])
def test_stress_buys_a_pip_on_a_dodge(spent, left):
    tense = person(stress=[{"die": "Zeal", "stress": 3}])
    played = fight("7d", tense, defence="Dodge: Zeal", guard="6h", pool="6h", spend_Stress=spent)
    assert played.wounds() == left
    assert played["Dee"].sheet.character.stress[0].stress == 3 - spent


def test_stress_can_make_a_soak_card_match():
    tense = person(descendants=[armour()], stress=[{"die": "Mail", "stress": 1}])
    played = fight("7d", tense, layer="Soak: Mail", pool="6d", spend_Stress=1)
    assert (played.wounds(), names(played["Dee"].prepared)) == ([], "7♦")


@pytest.mark.parametrize(
    ("defence", "guard", "modes"),
    [
        ("Dodge: Zeal", "kh", []),
        ("Parry: Sword", "5c", []),
        ("Dodge: Zeal", "2h", ["Physical", "Psych"]),
    ],
)
def test_a_component_is_lost_with_an_attack_that_misses(defence, guard, modes):
    played = fight("5d", declare={"psych": "Awe"}, defence=defence, guard=guard, pool=guard)
    assert [one.mode for one in played["Dee"].sheet.own_wounds] == modes


@pytest.mark.parametrize(("attack", "pips"), [("Jab", 6), ("Bedlam", 5)])
def test_the_edge_of_fire_adds_to_a_key_attack(attack, pips):
    # Nature 13 has Score 4, which Reduces to 1.
    played = fight("5d", attacker=person("Al", present=30, future=30), attack=attack)
    assert played["Dee"].sheet.wounds[0].pips == pips


def test_fuel_cannot_be_paid_for_in_shock_and_the_attack_goes_on():
    torch = {"name": "Torch", "root": "Burden", "channel": "Burden", "umbrals": ["Phoenix"]}
    al = person("Al", annexes=[torch], chi=9, stress=[{"die": "Key", "shocks": 1}])
    played = fight("kd", attacker=al, declare={"source": "Torch"})
    assert (played["Al"].sheet.chi, "Torch has no Fuel" in played.text) == (9, True)
