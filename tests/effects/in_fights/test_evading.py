"""An Evader, and the Unchanging Edges of someone who is attacked."""

from dataclasses import replace

import pytest

from tests.combat.fights import SWORD, armour, fight, names, person, table_for, unchanging, wound


def evader(chosen):
    return person(core="Rook", chosen={"Rook": chosen})


@pytest.mark.parametrize(
    ("chosen", "immune"),
    [
        *((one, True) for one in ("Physical", "normal", "Pound", "Maiming")),
        *((one, False) for one in ("Magic", "Splash", "Hack", "Flesh", "falling rocks")),
    ],
)
def test_an_evader_is_immune_to_a_mode_a_damage_type_an_attack_or_a_level(chosen, immune):
    played = fight("9h", evader(chosen))
    assert played.wounds() == ["Maiming 9♥"] * (not immune)
    assert any(step.prompt for step in played.steps) == (chosen == "falling rocks")


def test_carnage_and_carnage_plus_are_different_immunities():
    assert fight("ah kh", evader("Carnage")).wounds() == []
    assert fight("ah kh", evader("Carnage+")).wounds() == ["Carnage 27♥"]


def test_immunity_to_the_blow_leaves_its_psych_component():
    (felt,) = fight("5h", evader("Physical"), declare={"psych": "Awe"})["Dee"].sheet.wounds
    assert felt.mode == "Psych"


def test_innocence_must_be_beaten_or_the_attack_goes_elsewhere():
    dee, script = unchanging(25), {"others": [person("Eve")]}
    assert fight("9h", dee, top="5d 6d", **script).wounds() == ["Maiming 9♥"]
    assert fight("9h", dee, top="5d 5h", **script).wounds() == []
    astray = fight("9h", dee, top="5d 4d", astray="to Eve", **script)
    assert (astray.wounds(), astray.wounds("Eve")) == ([], ["Maiming 9♥"])


def test_displacing_turns_one_attack_a_scene_on_to_an_ally_or_a_descendant():
    dee, script = unchanging(43, descendants=[armour()]), {"others": [person("Eve")]}
    assert fight("9h", dee, displace="ally Eve", **script).wounds("Eve") == ["Maiming 9♥"]
    played = fight("9h", dee, displace="descendant Mail")
    assert (played.wounds(), played.damage()) == ([], ["Maiming 9♥ on Mail"])
    assert "displace" not in [one.topic for one in fight("9h", played["Dee"].sheet).asked]


@pytest.mark.parametrize(
    ("stakes", "cards", "wound"),
    [
        ("low", "10h", "Flesh 10♥"),
        ("high", "10h", "Crippling 10♥"),
        ("extreme", "9h 8h", "Crippling 17♥"),
    ],
)
def test_the_deep_deals_and_takes_wounds_at_the_next_stakes(stakes, cards, wound):
    assert fight(cards, unchanging(29), stakes=stakes).wounds() == [wound]
    assert fight(cards, attacker=unchanging(29, "Al"), stakes=stakes).wounds() == [wound]


def test_withdrawal_takes_the_card_that_was_dodged():
    played = fight("5h", unchanging(33), pool="kc", top="2d", defence="Dodge: Zeal", guard="kc")
    assert names(played["Dee"].pool) == "2♦ 5♥"


def test_opposition_adds_a_card_to_a_parry_and_to_a_counter_attack():
    script = {"typed": True, "pool": "2d", "defence": "Parry: Sword", "guard": "2d"}
    assert fight("9h", unchanging(38), draw=["", "9h"], **script).wounds() == []
    dee = unchanging(38, descendants=[SWORD, armour()])
    played = fight("5s", dee, pool="5s", layer="Soak: Mail", top="2d 3h")
    assert played.wounds("Al") == ["Flesh 10♠"]


def test_someone_an_attack_is_turned_on_is_dealt_a_pool_and_is_never_already_a_target():
    table = table_for(person("Al"), unchanging(43), person("Eve"), person("Flo"))
    table = replace(table, dealt=("Al", "Dee"))
    played = fight("9h", table=table, declare={"others": ("Flo",)}, displace="ally Eve")
    assert (len(played["Eve"].pool), "ally Flo" in played.options("displace")) == (4, False)


def test_an_evader_of_distracts_takes_none_from_soaking_or_from_an_open_wound():
    fields = {"core": "Rook", "chosen": {"Rook": "Distract"}}
    assert fight("9h", person(**fields), pool="2d", layer="Soak: Rook").wounds() == []
    al = person("Al", wounds=[wound("maiming", 8)], **fields)
    assert fight("9h", attacker=al).wounds("Al") == ["Maiming 8♠"]
