"""The Edges that only Descendants have, and what is claimed for an active defence."""

from t13book.character.stress import stress
from tests.combat.fights import SWORD, armour, fight, person, round_ends, unchanging
from tests.effects.in_fights.test_boosts import kit, swing, topics

# A Boon of 13 rolls a d6.
D6 = {"boon": 13, "die": "d6"}
PARRY = {"defence": "Parry: Sword"}


def test_an_assault_glow_is_extreme_once_a_round():
    al, declare = person("Al", **kit(glows=["Assault"])), {"source": "Sword"}
    first = swing(al, "2h")
    second = fight("2h", table=first.table, declare=declare)
    third = fight("2h", table=round_ends(table=second.table).table, declare=declare)
    stakes = [str(one.table.strikes[0].stakes) for one in (first, second, third)]
    assert stakes == ["Extreme", "High", "Extreme"]


def test_an_assault_uses_the_master_annex_whichever_annex_attacks():
    pommel = {"name": "Pommel", "root": "Trial", "channel": "Burden", "boon": 13, "die": "d4"}
    al = person("Al", **kit(glows=["Assault"], grade="trophy", chi=1, annexes=[pommel], **D6))
    played = swing(al, "10h", {"source": "Pommel"}, assault="yes")
    assert played.wounds() == ["Crippling 20♥"]
    assert played["Al"].sheet.character.descendants[0].chi == 0


def test_a_shielding_edge_builds_its_wall_once():
    dee = person(**kit(edges=["Shielding", "Fast", "Light"], **D6))
    first = fight("5h 9h", dee)
    assert (first["Dee"].wall.pips, first.wounds()) == (18 - 5, ["Maiming 9♥"])
    assert fight("6h", table=first.table)["Dee"].wall.pips == 18 - 5 - 6


def test_a_shielding_glow_stops_any_card_for_a_stored_chi_and_leaves_other_walls_alone():
    dee = person(**kit(glows=["Shielding"], grade="artefact", chi=15))
    played = fight("ah 9h 8h", dee, wall="2d")
    # Its 15 Pips stop the Ace, and the 1 that is left stops the nine.
    assert (played.wounds(), played["Dee"].wall.pips) == (["Maiming 8♥"], 4)
    assert played["Dee"].sheet.character.descendants[0].chi == 13


def test_a_hardened_edge_stores_one_wound_and_goes_on_working():
    script = {"pool": "2d", "layer": "Soak: Mail"}
    first = fight("qh", person(descendants=[armour(edges=["Hardened"])]), **script)["Dee"].sheet
    assert (first.wounds[0].state, first.annex("Mail").crippled) == ("Stabilised", False)
    assert fight("qh", first, **script)["Dee"].sheet.annex("Mail").crippled


def test_a_relieving_glow_rolls_nothing():
    al = person("Al", stress=[{"die": "Key", "stress": 3}], **kit(glows=["Relieving"]))
    played = swing(al, "2h", typed=True)
    assert (stress.total(played["Al"].sheet), "roll" in topics(played)) == (0, False)


def test_a_better_weapon_parries_with_as_much_of_its_bonus_as_makes_a_match():
    # Two Edges are a Score of 2, which Reduces to 1 Pip.
    dee = person(**kit(edges=["Better", "Fast"]))
    left = [fight("9h", dee, pool=one, guard=one, **PARRY).wounds() for one in ("7h", "8h", "9h")]
    assert left == [["Maiming 9♥"], [], []]


def test_a_borrowed_personal_weapon_loses_its_pip():
    dee = person(**kit(edges=["Personal"], borrowed=True))
    assert fight("9h", dee, pool="10h", guard="10h", **PARRY).wounds() == []


def test_a_claim_adds_its_level_to_a_dodge_and_is_used_up():
    boots = SWORD | {"name": "Boots", "defences": ["Dodge"], "edges": ["Effective"]}
    script = {"pool": "2h", "defence": "Dodge: Boots", "guard": "2h"}
    assert fight("9h", person(descendants=[boots]), **script).wounds() == ["Maiming 9♥"]
    played = fight("9h", person(descendants=[boots]), guard_claim="Effective…", **script)
    assert (played.wounds(), list(played["Dee"].sheet.character.used.values())) == ([], ["Scene"])


def test_a_defender_with_nothing_to_claim_is_not_asked():
    assert "guard claim" not in topics(fight("9h", pool="2h", **PARRY))


def test_no_failure_level_touches_humility():
    al = unchanging(15, "Al", **kit(umbrals=["Heresy", "Trial", "Trial"]))
    assert swing(al, "kh 9h").wounds() == ["Mortal 22♥"]
