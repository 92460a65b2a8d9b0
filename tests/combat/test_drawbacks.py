"""Umbrals and Cores in a fight. A Facet of 13 has Score 4 and Draw 1."""

from t13book.character import stress
from tests.combat.fights import SWORD, fight, person


def swing(cards, *umbrals, **fields):
    al = person("Al", descendants=[SWORD | {"umbrals": umbrals}], **fields)
    return fight(cards, attacker=al, declare={"source": "Sword"})


def test_an_attack_burns_its_fuel_and_without_any_loses_a_level():
    fuelled = swing("9h 8h", "Phoenix", yang=2)
    after = fuelled["Al"].sheet.character
    assert (fuelled.wounds(), after.yang, after.ledger) == (["Maiming 17♥"], 1, ())
    starved = swing("9h 8h", "Phoenix")
    assert (starved.wounds(), stress.total(starved["Al"].sheet)) == (["Maiming 9♥"], 4)


def test_someone_in_shock_is_asked_about_a_wet_umbral_rather_than_stopped():
    assert swing("9h", "Fury")["Al"].sheet.sway("Fury") == 12
    shocked = swing("9h", "Fury", stress=[{"die": "Key", "shocks": 1}])
    assert (shocked["Al"].sheet.sway("Fury"), shocked.wounds()) == (13, ["Maiming 9♥"])
    assert "cannot pay" in shocked.text


def test_an_active_defence_pays_too():
    dee = person(descendants=[SWORD | {"umbrals": ["Fury"]}])
    played = fight("9h", dee, pool="9d", defence="Parry: Sword")
    assert played["Dee"].sheet.sway("Fury") == 12


def test_a_crafter_adds_the_craft_score_to_diamonds():
    crafter = person("Al", core="Craft")
    assert fight("9d 4h", attacker=crafter).wounds() == ["Maiming 17♦"]
