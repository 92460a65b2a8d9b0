"""Umbrals and Cores in a fight. A Facet of 13 has Score 4 and Draw 1."""

import pytest

from t13book.character.stress import stress
from tests.combat.fights import SWORD, fight, person, wound


def swing(cards, *umbrals, declare=None, **script):
    fields = {key: script.pop(key) for key in ("yang", "stress") if key in script}
    al = person("Al", descendants=[SWORD | {"umbrals": umbrals}], **fields)
    return fight(cards, attacker=al, declare={"source": "Sword"} | (declare or {}), **script)


def test_an_attack_burns_its_fuel_and_without_any_loses_a_level():
    fuelled = swing("9h 8h", "Phoenix", yang=2)
    after = fuelled["Al"].sheet.character
    assert (fuelled.wounds(), after.yang, after.ledger[0].yang) == (["Maiming 17♥"], 1, -1)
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


def test_an_awful_umbral_draws_an_unsoakable_magical_card_on_its_user():
    (taken,) = swing("2h", "Awe", top="6d")["Al"].sheet.wounds
    assert (str(taken), taken.mode) == ("Flesh 6♦", "Magic")


def test_beating_awfuls_psych_attack_spares_the_magic_and_losing_stops_the_annex():
    won = swing("9h", "Awe", awful="psych", top="6d 7d")
    assert (won.wounds(), won.wounds("Al")) == (["Maiming 9♥"], [])
    lost = swing("9h", "Awe", "Nature", awful="psych", top="6d 6h")
    (felt,) = lost["Al"].sheet.wounds
    assert (lost.wounds(), str(felt), felt.mode) == ([], "Flesh 6♦", "Psych")


@pytest.mark.parametrize(("own", "wounds"), [("7d", []), ("5d", ["Flesh 6♦", "Maiming 9♥"])])
def test_an_awful_defence_has_the_same_choice(own, wounds):
    dee = person(descendants=[SWORD | {"umbrals": ["Awe"]}])
    script = {"pool": "9h", "defence": "Parry: Sword", "awful": "psych", "typed": True}
    script |= {"guard": "9h"} if not wounds else {}
    assert fight("9h", dee, draw=["", "6d", own], **script).wounds() == wounds


def test_an_annex_that_does_not_work_takes_no_blood():
    assert swing("9h", "Nature", "Sin", "Sin").wounds("Al") == []


def test_a_third_distant_umbral_is_put_to_the_referee():
    steps = swing("9h", *["Yonder"] * 3, declare={"metres": 20}).steps
    assert any(step.prompt and "80 minutes" in step.text for step in steps)


def test_two_blood_umbrals_want_three_wounds_and_the_user_takes_the_rest():
    assert swing("9h", "Nature", "Nature").wounds("Al") == ["Flesh 5"] * 2
    assert swing("9h", "Nature").wounds("Al") == []
    dee = person(descendants=[SWORD | {"umbrals": ["Nature"]}])
    assert fight("9h", dee, pool="9h", defence="Parry: Sword", guard="9h").wounds() == ["Flesh 5"]


def test_a_third_wet_umbral_is_paid_in_blood_or_shame():
    assert swing("2h", *["Fury"] * 3).wounds("Al") == ["Flesh 5"]
    (felt,) = swing("2h", *["Fury"] * 3, wet="shame", top="5d 2d")["Al"].sheet.wounds
    assert (str(felt), felt.mode) == ("Flesh 7♦", "Psych")


def test_an_inaccurate_umbral_is_a_failure_level_or_stress():
    assert swing("9h 8h", "Heresy").wounds() == ["Maiming 9♥"]
    played = swing("9h 8h", "Heresy", inaccurate="stress")
    assert (played.wounds(), stress.total(played["Al"].sheet)) == (["Maiming 17♥"], 4)


def test_a_jinxed_annex_is_crippled_before_a_larger_one():
    small = {"name": "Luck", "root": "Key", "channel": "Key", "umbrals": ["Liberty"]}
    large = small | {"name": "Craft", "umbrals": ["Zeal", "Zeal"]}
    assert fight("10h 2h", person(annexes=[large, small]))["Dee"].sheet.wounds[0].struck == "Luck"


def test_safety_gives_a_saving_throw_and_then_a_failure_level():
    script = {"typed": True, "roll": 3}
    assert swing("9h 8h 7h", "Rook", **script).wounds() == ["Maiming 17♥"]
    assert swing("9h 8h 7h", "Rook", "Rook", **script).wounds() == ["Maiming 9♥"]


def test_strife_falters_at_a_felling_blow_and_then_deals_the_target_a_card():
    assert swing("qh 5h", "Trial").wounds() == ["Mortal 17♥"]
    assert swing("qh 5h", "Trial", "Trial").wounds() == ["Maiming 9♥"]
    assert swing("jh 6h", "Trial", "Trial").wounds() == ["Crippling 17♥"]
    assert len(swing("2h", *["Trial"] * 3)["Dee"].pool) == 1


def test_distant_fails_within_its_boon_in_metres_and_then_upsets_everyone_near():
    assert swing("9h 8h", "Yonder").wounds() == ["Maiming 9♥"]
    assert "Distant" not in swing("9h 8h", "Yonder", declare={"metres": 13}).text
    played = swing("2h", "Yonder", "Yonder", top="6d")
    assert (played.wounds(), played.wounds("Al")) == (["Flesh 6♦"], ["Flesh 6♦"])


@pytest.mark.parametrize(
    ("umbrals", "hurt", "works"),
    [
        (["Miasma"], 0, True),
        (["Miasma"] * 2, 0, False),
        (["Sin"] * 2, 3, False),
        (["Sin"] * 2, 4, True),
    ],
)
def test_foul_needs_a_hitch_and_reprehensible_needs_wounds_in_the_scene(umbrals, hurt, works):
    dee = person(wounds=[wound("flesh", hurt, state="stabilised")])
    assert ("Maiming 9♥" in swing("9h", *umbrals, defender=dee).wounds()) == works
    if not works:
        assert "Maiming 9♥" in swing("9h", *umbrals, defender=dee, dormant="works").wounds()


def test_reprehensible_fails_when_it_helps():
    kind = {"attack": "Convert", "declare": {"mode": "psych", "positive": True}}
    assert swing("9h 8h", "Sin", **kind).wounds() == ["Maiming 9♥"]
    assert swing("9h 8h", "Sin").wounds() == ["Maiming 17♥"]


def test_an_umbral_of_the_story_is_put_to_the_referee():
    (asked,) = (step.text for step in swing("2h", "Gossamer", "Dominion").steps if step.prompt)
    assert "4 syllables" in asked
    assert "Fashionable" not in asked
