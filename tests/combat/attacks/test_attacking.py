import pytest

import t13book as t13
from t13book.character.stress import stress
from t13book.combat import Move, express, replenish
from t13book.combat.players import plain
from t13book.rules.facets import Facet
from t13book.rules.spaces import Firing, area_of_effect, size_shift
from t13book.rules.stakes import Stakes
from t13book.rules.wounds import Mode
from tests.combat.fights import SWORD, armour, fight, names, person, wound

PSYCH = {"mode": Mode.PSYCH}


@pytest.mark.parametrize("facet", Facet)
def test_every_attack_lands_in_each_of_its_modes_and_no_other(facet):
    for mode in Mode:
        declared = {"facet": facet, "mode": mode}
        if mode not in facet.lore.modes:
            with pytest.raises(t13.T13Error, match=f"not {mode}"):
                fight("kd 9h", declare=declared)
            continue
        sheet = fight("kd 9h", declare=declared)["Dee"].sheet
        if mode is Mode.RESOURCE:
            assert sheet.sway(Facet.BURDEN) == 0
        else:
            # 22 Pips, or 18 after Magic, and a King: Mortal unless it Wanes.
            waning = facet in (Facet.HERESY, Facet.ORTHODOX)
            assert str(sheet.wounds[0].level) == ("Crippling" if waning else "Mortal")


def test_range_is_paid_from_the_total():
    far = {"metres": 105}
    assert fight("as", declare=far).wounds() == ["Maiming 11♠"]
    assert fight("as", declare=far | {"firing": Firing.HIP_FIRE}).wounds() == []


def test_magic_ignores_range_and_pays_the_better_of_liberty_and_wyrd():
    magic = {"mode": Mode.MAGIC, "metres": 105}
    assert fight("as", attack="Convert", declare=magic).wounds() == ["Crippling 12♠"]
    warded = person(facets={"Wyrd": 21})
    assert fight("as", warded, attack="Convert", declare=magic).wounds() == ["Maiming 10♠"]


def test_extra_targets_and_bystanders_share_the_cost_and_get_copies():
    crowd = {"others": ("Eve",), "splashed": ("Fay",)}
    played = fight("as 9d", attack="Explode", others=[person("Eve"), person("Fay")], declare=crowd)
    assert played.wounds() == played.wounds("Eve") == ["Carnage 21♠"]
    assert played.wounds("Fay") == ["Mortal 21♠"]
    assert all(hit.card.copy for hit in played.table.strikes[1].flying)


def test_only_a_splash_catches_bystanders():
    with pytest.raises(t13.T13Error, match="do not Splash"):
        fight("as", others=[person("Eve")], declare={"splashed": ("Eve",)})


def test_destructive_raises_the_limit_but_the_cost_is_still_due():
    assert fight("9d 4h", attack="Hack", destructive="yes").wounds() == ["Crippling 13♦"]
    assert fight("9d", attack="Hack", destructive="yes").wounds() == ["Maiming 9♦"]
    assert fight("9d 4h", attack="Hack", destructive="no").wounds() == ["Maiming 13♦"]


def test_quash_is_destructive_to_armour():
    played = fight(
        "9d 8d", person(descendants=[armour()]), attack="Quash", pool="2h", layer="Soak: Mail"
    )
    assert played.damage() == ["Crippling 17♦ on Mail"]


def test_a_waning_distract_gets_through_defences_and_chi():
    assert fight("3d", attack="Malign", declare=PSYCH).wounds() == ["Distract 3♦"]
    ignored = fight("9d", attack="Malign", pool="kc", defence="Ignore: Personality", guard="kc")
    assert ignored.wounds() == ["Distract 2"]
    rich = fight("9d", person(type="hero", chi=99), attack="Malign")
    assert list(rich.options("chi")) == ["none", "Distract"]


def test_bedlam_wanes_only_if_asked():
    energy = {"mode": Mode.ENERGY}
    assert fight("9d", attack="Bedlam", declare=energy).wounds() == ["Maiming 9♦"]
    assert fight("9d", attack="Bedlam", declare=energy | {"waning": True}).wounds() == ["Flesh 9♦"]


def test_shocking_gives_stress_and_above_flesh_a_shock():
    light, heavy = (fight(card, attack="Freeze")["Dee"].sheet for card in ("6d", "9d"))
    assert (stress.total(light), stress.shocked(light)) == (6, False)
    assert (stress.total(heavy), stress.shocked(heavy)) == (9, True)
    paid = fight("6d", person(chi=6), attack="Freeze", stress="chi")["Dee"].sheet
    assert (stress.total(paid), paid.chi) == (0, 0)


def test_a_festering_attack_is_still_applied_at_the_end_of_the_round():
    taken = fight("as", attack="Gouge")["Dee"].sheet
    assert (taken.wounds[0].state, taken.wounds[0].new, taken.unconscious) == (
        "Festering",
        True,
        True,
    )


def test_stage_attacks():
    assert "A card above 9♦ avoids it; 26 Pips disable" in fight("9d 4h", attack="Snare").text
    # A March is three quarters: 9 Pips are 6, whose Value is 21; 13 are 9, whose Value is 38.
    assert fight("9d 4h", attack="Throw").table.strikes[0].moved == 21
    assert fight("9d 4h", attack="Leap").table.strikes[0].moved == 38
    assert fight("9d 4h", attack="Throw", rules={"potency": "bold"}).table.strikes[0].moved == 203


@pytest.mark.parametrize(
    ("sizes", "shift"), [((3, 1), 1), ((35, 20), 4), ((20, 1), 5), ((153, 20), 20), ((1, 153), -21)]
)
def test_size_shift_examples(sizes, shift):
    assert size_shift(*sizes) == shift


@pytest.mark.parametrize(("size", "first", "extra"), [(1, 15, 2), (8, 14, 1)])
def test_collateral_damage_example(size, first, extra):
    declared = {"size": 20, "target_size": size}
    assert fight("10d", declare=declared).wounds() == [f"Crippling {first}♦"]
    passing = fight("10d", declare=declared | {"collateral": True})
    assert len(passing.table.strikes[0].opening) == 1 + extra


def test_area_of_effect_gives_the_attack_a_size():
    assert area_of_effect(20, 18) == 50
    kaiju = person("Al", size=20, facets={"Dominion": 18})
    # Size 50 against 1 is a Shift of 10.
    assert fight("5d", attacker=kaiju, declare={"area": True}).wounds() == ["Flesh 15♦"]


def test_custom_stakes():
    custom = Stakes("Custom", 3, 1, 3, limit_shift=1, pip_bonus=4)
    assert fight("4d 4h", stakes=custom).wounds() == ["Flesh 16♦"]


def test_the_attacker_chooses_the_limit_cards_suit_and_the_split():
    assert fight("9d 9h", limit_card="1").wounds() == ["Maiming 18♥"]
    assert fight("as jd", **{"spare Pips": "split"}).wounds() == ["Carnage 21♠", "Flesh 6♠"]


def test_chi_removes_a_carnage_wound_for_64():
    played = fight("as 3s", person(type="hero", chi=70), chi="Unwounded")
    assert (played.wounds(), played["Dee"].sheet.chi) == ([], 6)
    short = fight("as 3s", person(type="hero", chi=63)).options("chi")
    assert "64 Chi" in short["Unwounded"]
    assert not short["Distract"]


def test_a_grunt_is_never_asked_to_spend_chi():
    assert "chi" not in [one.topic for one in fight("as", person(chi=25)).asked]


def test_crippling_takes_an_annex_at_once_and_the_personality_last():
    skills = [{"name": "Small", "root": "Key", "channel": "Key"}, armour("talent", "Large")]
    played = fight("ad", person(annexes=skills))
    assert list(played.options("cripple")) == ["Large", "Small"]
    assert played["Dee"].sheet.annex("Large").crippled
    assert not played["Dee"].sheet.unconscious
    assert fight("ad")["Dee"].sheet.unconscious


def test_carnage_plus_draws_one_more_card():
    assert fight("joker kd", top="9h").wounds() == ["Carnage+ 28", "Maiming 9♥"]


@pytest.mark.parametrize(
    ("cards", "feeling"), [("9d", "Fear"), ("9d 2h", "Terror"), ("9d 2h 2c", "Horror")]
)
def test_the_opening_cards_pick_the_emotion(cards, feeling):
    (taken,) = fight(cards, attack="Duck")["Dee"].sheet.wounds
    assert (taken.emotion.name, taken.emotion.extreme) == (feeling, feeling == "Horror")
    assert taken.struck == "Personality"


def test_two_psych_distracts_stack_into_a_flesh_wound():
    first = fight("3d", attack="Convert", declare=PSYCH)
    assert fight("4h", table=first.table, attack="Convert", declare=PSYCH).wounds() == ["Flesh 7♥"]


def test_an_emotion_pushed_out_becomes_stress_and_stabilises():
    old = wound("maiming", 9, mode="psych", emotion={"facet": "Awe", "held": [4, 3, 2]})
    sheet = fight("3d 2h", person(wounds=[old]), attack="Convert", declare=PSYCH)["Dee"].sheet
    assert (sheet.wounds[0].state, sheet.wounds[0].emotion.name) == ("Stabilised", "Terror")
    assert stress.total(sheet) == 4


def test_showing_an_emotion_relieves_stress():
    felt = wound("flesh", 6, mode="psych", emotion={"facet": "Awe", "held": [6]})
    sheet = stress.gain(person(wounds=[felt]), 10).sheet
    assert stress.total(express(sheet, 0).sheet) == 4


def test_negative_emotions_can_cause_stress():
    played = fight("9d", attack="Convert", declare=PSYCH, rules={"emotion_stress": True})
    assert stress.total(played["Dee"].sheet) == 3


@pytest.mark.parametrize(("chi", "left"), [(66, 8), (45, 0)])
def test_resource_example(chi, left):
    played = fight("10d kd", person(type="hero", chi=chi), declare={"mode": Mode.RESOURCE})
    sheet = played["Dee"].sheet
    assert (sheet.sway(Facet.BURDEN), sheet.chi, sheet.wounds) == (0, left, ())


def test_resource_wounds_example():
    def drained(choice):
        played = fight("ad 5s 6h", person(chi=16), rules={"resource_wounds": True}, resource=choice)
        sheet = played["Dee"].sheet
        return sheet.sway(Facet.NATURE), sheet.sway(Facet.INERTIA), sheet.chi, played["Dee"].grt

    assert drained("none") == (5, 13, 16, 1)
    assert drained("Inertia") == (7, 9, 16, 1)
    assert drained("chi") == (7, 13, 0, 1)


@pytest.mark.parametrize(("score", "chi"), [(8, 6), (7, 3)])
def test_replenishing_costs_less_on_a_pass(score, chi):
    after = replenish(person(chi=10, sway={"Nature": 6}), "nature", 7, score).sheet
    assert (after.sway(Facet.NATURE), after.chi) == (13, chi)


def with_nimbeds(*nimbeds):
    return {
        "attacker": person("Al", descendants=[SWORD | {"nimbeds": nimbeds}]),
        "declare": {"source": "Sword"},
    }


def test_nimbeds_change_the_attack():
    assert fight("5s", **with_nimbeds("Trial")).wounds() == ["Flesh 11♠"]
    assert fight("5d", **with_nimbeds("Fury")).wounds() == ["Maiming 5♦"]
    assert fight("5d", **with_nimbeds("Miasma"))["Dee"].sheet.wounds[0].state == "Festering"
    assert fight("5d", stakes="low", **with_nimbeds("Trial", "Trial")).wounds() == ["Flesh 5♦"]
    assert fight("5d", last_penetration=4, **with_nimbeds("Key", "Key")).wounds() == ["Flesh 9♦"]


def test_a_defence_incarna_discards_the_lowest_card():
    assert fight("9d 4h", person(incarna="Rook")).wounds() == ["Maiming 9♦"]


def test_the_attackers_own_wounds_bite_and_are_discarded():
    dazed = fight("10d", attacker=person("Al", wounds=[wound("distract", 2)]))
    assert (dazed.wounds(), dazed.wounds("Al")) == (["Flesh 7♦"], [])
    cut = fight("10d 3h", attacker=person("Al", wounds=[wound("flesh", 5)]), discard="3h")
    assert (cut.wounds(), cut.wounds("Al")) == (["Maiming 10♦"], [])


@pytest.mark.parametrize(
    ("state", "caused"),
    [
        ("untreated", ["Distract 2♠"]),
        ("re-opened", ["Distract 2♠"]),
        ("festering", ["Flesh 5♠"]),
        ("treated", []),
        ("stabilised", []),
    ],
)
def test_acting_with_an_open_wound_causes_another(state, caused):
    hurt = person("Al", wounds=[wound("maiming", 9, state=state)])
    assert fight("2d", attacker=hurt).wounds("Al") == ["Maiming 9♠", *caused]


def test_using_a_stabilised_annex_costs_its_pips_in_stress():
    punch = {"name": "Punch", "root": "Trial", "channel": "Burden"}
    hurt = person(
        "Al", annexes=[punch], wounds=[wound("crippling", 12, state="stabilised", struck="Punch")]
    )
    assert stress.total(fight("2d", attacker=hurt, declare={"source": "Punch"})["Al"].sheet) == 12


def test_real_cards_and_dice_can_be_typed_at_every_draw_and_roll():
    played = fight("", typed=True, stakes="soul", declare={"source": "Sword"}, draw="4d 9c", roll=6)
    assert (played.wounds(), names(played["Al"].pool)) == (["Crippling 10♦"], "9♣")


def test_a_whole_attack_in_one_call_leaves_its_sheets_untouched():
    rook, anwen = (t13.load(f"characters/{key}.yaml") for key in ("rook-the-red", "ser-anwen"))
    result = t13.attack(rook, anwen, "4c 6d 10d js", stakes="medium", pool="2d", player=plain)
    assert (str(result.level), len(result.defender.wounds), anwen.wounds) == ("Crippling", 1, ())


def test_a_waning_distract_keeps_its_pips():
    assert fight("4d 4h 4c", attack="Malign").wounds() == ["Distract 12♦"]


def test_costs_lessen_resource_wounds():
    # Range takes 5 off the 5♠'s 7, and 14 and 2 Reduce to 4 and 1.
    played = fight("ad 5s", rules={"resource_wounds": True}, declare={"metres": 105})
    assert played["Dee"].sheet.sway(Facet.NATURE) == 8


def test_someone_who_could_not_act_is_a_prompt():
    played = fight("9d", attacker=stress.shock(person("Al")).sheet)
    assert next(step.text for step in played.steps if step.prompt).startswith("Al is in Shock")


def test_stress_buys_pips_or_a_strain_die():
    sword = [SWORD | {"die": "2d6"}]
    tense = person("Al", descendants=sword, stress=[{"die": "Sword", "stress": 5}])
    using = {"attacker": tense, "declare": {"source": "Sword"}}
    assert fight("9d", **using, **{"spend Stress": 2}).wounds() == ["Maiming 11♦"]
    strained = fight("", typed=True, roll=8, **using, **{"spend Stress": 3})
    # A roll of 8 Reduces to 3 cards, the Sword draws 2, and one is played.
    assert len(strained["Al"].pool) == 4


def test_opposite_emotions_do_not_stack():
    first = fight("9d", attack="Convert", declare=PSYCH)
    second = fight("9h", table=first.table, attack="Convert", declare=PSYCH | {"positive": True})
    assert second.wounds() == ["Maiming 9♦", "Maiming 9♥"]


def test_a_layer_crippled_by_the_wound_itself_releases_its_stalled_cards():
    tough = person(annexes=[armour("talent", "Tough")])
    played = fight("6d ad", tough, pool="9h", top="2c", layer="Soak: Tough")
    assert (played.wounds(), played["Dee"].stalled) == (["Crippling 14♦", "Flesh 6♦"], {})


def test_a_declaration_takes_its_terms_as_text():
    declared = {"facet": "jab", "mode": "ENERGY", "stakes": "low"}
    assert fight("9d", declare=declared).wounds() == ["Distract 9♦"]


def test_the_result_counts_the_distracts_that_soaking_cost():
    def soak_with_rook(state):
        keys = [option.key for option in state.decision.legal]
        return Move(option="Soak: Rook") if "Soak: Rook" in keys else plain(state)

    result = t13.attack(person("Al"), person(), "9d 8d", pool="2h", player=soak_with_rook)
    assert [str(one.level) for one in result.wounds] == ["Distract", "Distract"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: t13.attack("mara", person()),
        lambda: t13.attack(person(), person(), player="plain"),
        lambda: t13.treat(person(), None, "first aid", "9h"),
        lambda: t13.treat("mara", 0, "first aid", "9h"),
    ],
)
def test_the_wrong_kind_of_argument_is_refused_plainly(call):
    with pytest.raises(t13.T13Error):
        call()


@pytest.mark.parametrize(
    ("gnarl", "taken"), [("Difficulties", "Maiming 10♦"), ("Limit", "Maiming 11♦")]
)
def test_a_triggered_gnarl_weakens_the_attack(gnarl, taken):
    # Bane 13 has 4 Marks: 4 Pips to pay, or no card as high as 16 − 4.
    hitch = {"name": "Nerves", "facet": "Awe", "bane": 13, "gnarls": [gnarl], "triggered": True}
    assert fight("ad", attacker=person("Al", hitches=[hitch])).wounds() == [taken]


def test_a_typed_card_that_the_packs_no_longer_hold_is_queried():
    played = fight("", pool="7h 7h", typed=True, declare={"source": "Sword"}, draw="7h 2c")
    assert "no longer hold 1 of the cards named" in played.text
