"""Wyrd Tarot in one attack, by Al on Dee, at High Stakes. A Level is worth 8 Pips."""

import pytest

from t13book.rules.facets import Facet
from tests.combat.fights import fight, person
from tests.effects.tarot.test_on_sheets import under

PSYCH = {"facet": Facet.AWE, "mode": "psych"}


def strike(cards, al=(), dee=(), **more):
    attacker, defender = under(*al, sheet=person("Al")), under(*dee, sheet=person())
    played = fight(cards, defender, attacker=attacker, **more)
    return played.table.strikes[0], played


@pytest.mark.parametrize(
    ("code", "declare", "pips"),
    [
        *(("AD", {}, 16), ("ADx", {}, -16), ("7S", {}, 16), ("7C", {}, -16), ("AS", {}, 21)),
        *(("4C", PSYCH, 8), ("4S", PSYCH, -8), ("4C", {}, 0), ("KC", {}, 0), ("AC", {}, 0)),
        ("KC", {"facet": Facet.WYRD, "mode": "magic"}, 16),
        ("KCx", {"facet": Facet.WYRD, "mode": "magic"}, -16),
        ("AC", {"facet": Facet.WYRD}, 16),
        *(("JS", {"range_pips": 5}, 8), ("JSx", {"range_pips": 5}, -34), ("JS", {}, 0)),
    ],
)
def test_a_card_on_the_attacker_adds_pips(code, declare, pips):
    made, played = strike("9D", al=[code], declare=declare)
    assert made.attack.bonus == pips
    stays = not pips or code[0] in "JQKA"
    assert bool(played["Al"].sheet.character.tarot) == stays


@pytest.mark.parametrize(
    ("al", "dee", "stakes"),
    [("AS", "", "Extreme"), ("", "AS", "Extreme"), ("ASx", "", "Low"), ("AS", "ASx", "Low")],
)
def test_death_sets_the_stakes_for_wounds_dealt_or_taken(al, dee, stakes):
    assert str(strike("9D", al.split(), dee.split())[0].stakes) == stakes


def test_gun_pays_no_range_and_moves_the_stakes_a_step():
    near, far = (strike("9D", [code], declare={"range_pips": 5})[0] for code in ("JS", "JSx"))
    assert (near.costs, str(near.stakes)) == (-8, "Extreme")
    assert (far.costs, str(far.stakes)) == (39, "Medium")


@pytest.mark.parametrize(
    ("code", "declare", "owed"), [("ASx", {}, 21), ("4H", PSYCH, 8), ("4D", PSYCH, -8)]
)
def test_a_card_on_the_target_takes_pips_off(code, declare, owed):
    assert strike("9D", dee=[code], declare=declare)[0].costs == owed


@pytest.mark.parametrize(
    ("code", "wounds"),
    [("3C", []), ("3Sx", ["Flesh 6♥"]), ("3S", ["Maiming 27♦"]), ("3Cx", ["Maiming 25♦"])],
)
def test_aegis_and_breach_meet_one_attack(code, wounds):
    _, played = strike("9D 6H", dee=[code])
    assert played.wounds() == wounds
    assert not played["Dee"].sheet.character.tarot


def test_a_crossed_feint_waits_for_a_distract():
    assert strike("3D", dee=["5Dx"])[1].wounds() == []
    assert strike("9D", dee=["5Dx"])[1]["Dee"].sheet.character.tarot


def test_fear_adds_two_cards_to_a_psych_attack_or_takes_two_off():
    assert len(strike("9D", al=["KS"], declare=PSYCH)[0].opening) == 3
    assert [str(hit) for hit in strike("9D 8D 4D", dee=["KSx"], declare=PSYCH)[0].flying] == ["4♦"]


@pytest.mark.parametrize("code", ["RJ", "BJ"])
def test_a_joker_joins_an_attack_with_22_penetration(code):
    made, _ = strike("9D", al=[code])
    assert ([str(hit) for hit in made.opening], made.penetration) == (["9♦", "Joker"], 22)
