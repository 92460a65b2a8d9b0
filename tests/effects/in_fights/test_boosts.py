"""What an attacker adds to an attack. A Facet of 13 has Score 4 and Draw 1, and a Level is 8."""

import pytest

from t13book import T13Error
from t13book.character.stress import stress
from t13book.combat import Attack, Combat
from t13book.combat.attacks.attacks import launch
from t13book.combat.state.play import Play
from t13book.rules.cards import cards as read_cards
from t13book.rules.stakes import SOUL
from tests.combat.fights import SWORD, Played, armour, fight, person, table_for, unchanging

EVE = [person("Eve")]


def kit(*nimbeds, **more):
    return {"descendants": [SWORD | {"nimbeds": list(nimbeds)} | more]}


def swing(al, cards, declare=None, **script):
    return fight(cards, attacker=al, declare={"source": "Sword"} | (declare or {}), **script)


def launched(al, played, **script):
    """Attack as an Ordeal does, with no claims made beforehand."""
    run = Play(table_for(al, person()))
    launch(run, Attack("Al", "Dee", "Sword"), read_cards(played))
    return Played(*Combat.begin(run.board, *run.next), script)


def topics(played):
    return [asked.topic for asked in played.asked]


def test_someone_with_none_of_these_is_asked_nothing():
    assert "boost" not in topics(launched(person("Al", core=["Trial", "Nature"]), "9h"))


def test_a_storm_edge_is_extreme_once_a_story():
    played = swing(person("Al", **kit("Fury", "Fury")), "10h", boost="Storm Edge…")
    # A ten pays for its own Crippling, and Tempest adds a level.
    assert played.wounds() == ["Mortal 10♥"]
    again = swing(played["Al"].sheet, "10h")
    assert (again.wounds(), "boost" in topics(again)) == (["Crippling 10♥"], False)


def test_a_numinous_edge_takes_its_component_to_soul_stakes_too():
    played = swing(person("Al", **kit("Awe", "Awe")), "2h", boost="Numinous…")
    assert [one.stakes for one in played.table.strikes] == [SOUL, SOUL]


def test_a_storm_glow_adds_fury_and_all_stress_reduced_and_relieves_it():
    al = person("Al", stress=[{"die": "Key", "stress": 3}], **kit(*["Fury"] * 3))
    played = swing(al, "2h", boost="Storm (…")
    assert (played.wounds(), stress.total(played["Al"].sheet)) == (["Flesh 7♥"], 0)


def test_a_pointed_glow_passes_the_armour():
    script = {"defender": person(descendants=[armour()]), "pool": "kd", "boost": "Pointed…"}
    played = swing(person("Al", **kit(*["Key"] * 3)), "9h", **script)
    assert (played.wounds(), "layer" in topics(played)) == (["Maiming 9♥"], False)


def test_a_special_move_draws_two_cards_or_raises_the_limit_twice():
    al = person("Al", core="Trial", chosen={"Trial": "Haymaker"})
    assert "boost" not in topics(swing(al, "9h"))
    drawn = swing(al, "9h", {"claims": "Attacker"}, top="2h 3h")
    assert (drawn.wounds(), topics(drawn).count("boost")) == (["Maiming 14♥"], 1)
    raised = launched(al, "9h 8h", boost="Special move (Haymaker): raise…")
    assert raised.wounds() == ["Mortal 17♥"]


@pytest.mark.parametrize(
    ("al", "boost", "pips"),
    [
        (person("Al"), None, 7),
        (person("Al", core="Wyrd", chosen={"Wyrd": "aiming"}), "Cheater…", 12),
        (unchanging(53, "Al"), "Unchanging…", 12),
        (unchanging(59, "Al"), "Unchanging…", 10),
        # Influence is a Success Level as well.
        (person("Al", **kit("Dominion", "Dominion")), "Pact…", 10 + 8),
        (person("Al", **kit(*["Yonder"] * 3)), "Ranged…", 14),
        # The 5♠ on top of the deck pays 7.
        (person("Al", **kit("Virtue", "Virtue")), None, 14),
    ],
)
def test_what_lessens_seven_pips_of_range_and_three_for_a_second_target(al, boost, pips):
    script = {"others": EVE, "top": "5s"} | ({"boost": boost} if boost else {})
    played = swing(al, "9h 8h", {"range_pips": 7, "others": ("Eve",)}, **script)
    assert [played[name].sheet.wounds[0].pips for name in ("Dee", "Eve")] == [pips, pips]


def test_dispersal_covers_no_more_than_its_group():
    crowd = {"others": [*EVE, person("Flo")], "declare": {"others": ("Eve", "Flo")}}
    # A Grunt's Draw of 1 covers two people, and a Talent's Score of 4 covers nine.
    assert "boost" not in topics(fight("9h", attacker=unchanging(59, "Al"), **crowd))
    assert "boost" in topics(swing(unchanging(59, "Al"), "9h", **crowd))


def test_a_shining_glow_spends_every_merit_on_the_virtue_die_in_cards():
    script = {"typed": True, "roll": 3, "draw": "2h 3h 4h", "boost": "Shining…"}
    played = swing(person("Al", **kit(*["Virtue"] * 3)), "9h", **script)
    assert (played.wounds(), played["Al"].sheet.sway("Virtue")) == (["Maiming 18♥"], 0)


@pytest.mark.parametrize(("number", "attack"), [(31, "Convert"), (51, "Duck")])
def test_courtship_and_thunder_add_a_card_once_a_scene(number, attack):
    script = {"attack": attack, "declare": {"mode": "psych"}, "top": "3h"}
    played = fight("5h", attacker=unchanging(number, "Al"), boost="Unchanging Edge of…", **script)
    assert played.wounds() == ["Flesh 8♥"]
    assert list(played["Al"].sheet.character.used.values()) == ["Scene"]


def test_ascending_adds_the_boon_to_a_card_and_penetrating_wind_the_score():
    played = swing(unchanging(46, "Al"), "2h 9h", boost="Unchanging…")
    assert [hit.pips for hit in played.table.strikes[0].opening] == [2, 22]
    wind = swing(unchanging(57, "Al"), "9h", boost="Unchanging…", last_penetration=4)
    assert wind.wounds() == ["Maiming 13♥"]


def test_shuttering_buys_levels_with_a_wound():
    played = launched(unchanging(36, "Al"), "9h", boost="Shuttering: Flesh…")
    assert (played.wounds(), played.wounds("Al")) == (["Maiming 25♥"], ["Flesh 5"])


def test_a_claim_is_declared_or_asked_for_and_an_unknown_one_is_refused():
    al = person("Al", **kit("Enigma"))
    assert swing(al, "9h", {"claims": "hidden"}).wounds() == ["Maiming 17♥"]
    assert launched(al, "9h", boost="Hidden…").wounds() == ["Maiming 17♥"]
    with pytest.raises(T13Error, match="claim of Al"):
        swing(al, "9h", {"claims": ("Witty",)})


def test_wit_puts_the_jeer_die_on_a_card():
    played = swing(person("Al", **kit("Jeer")), "9h", {"claims": "Witty"}, typed=True, roll=5)
    assert played.wounds() == ["Maiming 14♥"]


@pytest.mark.parametrize(
    ("fields", "pips"),
    [
        # A Score of 2 Reduces to 1 Pip.
        (kit(edges=["Better", "Fast"]), 10),
        (kit(edges=["Personal"], borrowed=True), 8),
        (kit(glows=["Effective"]), 17),
        ({"core": "Burden", "chosen": {"Burden": "Sword"}}, 17),
        (kit(glows=["Effective"]) | {"present": 15, "future": 15}, 9),
    ],
)
def test_what_needs_no_claiming(fields, pips):
    assert swing(person("Al", **fields), "9h")["Dee"].sheet.wounds[0].pips == pips


def test_suppression_cancels_the_second_level():
    mild = {"name": "Mild", "facet": "Quiet", "bane": 10, "gnarls": "Quiet", "triggered": True}
    al = person("Al", hitches=[mild], **kit("Enigma", glows=["Effective"]))
    assert swing(al, "9h", {"claims": "Hidden"}).wounds() == ["Maiming 17♥"]


def test_an_assault_edge_is_extreme_once_a_scene_and_adds_its_die_for_a_stored_chi():
    al = person("Al", **kit(edges=["Assault"], grade="trophy", chi=2))
    assert swing(al, "10h", boost="Assault Edge of Sword: Extreme Stakes (…").wounds() == [
        "Crippling 10♥"
    ]
    played = swing(al, "10h", boost="Assault Edge of Sword: Extreme Stakes,…", typed=True, roll=5)
    after = played["Al"].sheet
    assert (played.wounds(), after.character.descendants[0].chi) == (["Crippling 15♥"], 1)
    assert "boost" not in topics(swing(after, "10h"))


def test_an_occult_edge_adds_its_boon_as_penetration():
    played = swing(person("Al", **kit("Enigma", "Enigma")), "9h", last_penetration=13)
    assert played.wounds() == ["Maiming 22♥"]


@pytest.mark.parametrize(
    ("nimbeds", "held", "pips", "left"),
    [
        # Battle and the Edge each add 4 to the Spade.
        (["Trial"] * 2, 0, [2, 12], 1),
        (["Trial"] * 3, 3, [6, 16], 1),
        (["Trial"] * 3, 1, [2, 12], 2),
        (["Phoenix"] * 3, 3, [10, 8], 1),
    ],
)
def test_war_and_flaming_bring_or_spend_stress(nimbeds, held, pips, left):
    al = person("Al", stress=[{"die": "Key", "stress": held}], **kit(*nimbeds))
    played = swing(al, "2h 2s")
    assert [hit.pips for hit in played.table.strikes[0].opening] == pips
    assert stress.total(played["Al"].sheet) == left


@pytest.mark.parametrize(
    ("nimbeds", "played", "parried"),
    [
        ((), "5s", False),
        (("Trial",), "5s", True),
        (("Trial",), "9s", True),
        (("Trial",), "4s", False),
    ],
)
def test_a_battle_nimbed_lifts_a_parrying_spade_by_as_much_as_it_needs(nimbeds, played, parried):
    dee = person(**kit(*nimbeds))
    end = fight("9s", dee, pool=f"{played} 2d", defence="Parry: Sword", guard=played)
    assert ("the attack is Parried" in end.text) is parried


def test_a_battle_nimbed_adds_to_a_dodging_spade():
    dee = person(**kit("Trial", defences=["dodge"]))
    end = fight("9h", dee, pool="5s 2d", defence="Dodge: Sword", guard="5s")
    assert "The Dodge, at 9, reaches the attack's 9" in end.text


def test_a_chance_gnarl_takes_its_die_off_an_attack():
    taboo = {"name": "Taboo", "facet": "Liberty", "bane": 13, "gnarls": "Chance", "triggered": True}
    end = fight("9h 8d", attacker=person("Al", hitches=taboo))
    # Bane 13 rolls 2d2+1.
    (lost,) = (n for n in (3, 4, 5) if f"takes {n} Pips off" in end.text)
    assert end.table.strikes[0].costs == lost


def test_a_borrowed_personal_glow_turns_on_its_borrower():
    assert (
        "attacks its borrower"
        in swing(person("Al", **kit(glows="Personal", borrowed=True)), "9h").text
    )
