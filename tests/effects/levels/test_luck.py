"""Fumbles and Criticals. Those that only change an attack are tested with the Sharp Nimbed."""

import pytest

import t13book as t13
from t13book.combat import holding
from t13book.rules.facets import Facet
from t13book.rules.level_effects import CRITICAL_CARDS, CRITICALS, FUMBLE_CARDS, FUMBLES
from tests.combat.fights import fight, names, person, table_for
from tests.effects.levels.settling import owing, picked, swordsman, swung
from tests.ordeal.tables import Game

SHARP = {"nimbeds": ["Key"]}
EVE = [person("Eve")]


def fumbling(facet, name="Al"):
    return swordsman("Burden", name, {"tangle": "Gossamer", "nimbeds": [facet]})


def fumbled(facet, cards="9h", al=None, **more):
    return swung(al or swordsman("Burden"), cards, noted={"fumble": Facet(facet)}, **more)


def test_a_facets_two_cards_are_of_its_suit_and_sum_to_fifteen():
    for facet in Facet:
        low, high = FUMBLE_CARDS[facet], CRITICAL_CARDS[facet]
        assert (low.suit, high.suit, low.rank + high.rank) == (facet.suit, facet.suit, 15)
    assert len(set(FUMBLE_CARDS.values())) == 24


def test_it_takes_the_tangle_and_an_auras_card_in_the_draw():
    assert (
        fight(
            "",
            table=table_for(fumbling("Wyrd"), person(), top="2c 9h"),
            declare={"source": "Sword"},
        ).wounds()
        == []
    )
    assert "Fumble" not in swung(fumbling("Wyrd"), "2c").text.replace("Fumbles", "").replace(
        "Fumble card", ""
    )


@pytest.mark.parametrize(
    ("facet", "top", "dee", "al"),
    [
        ("Virtue", "", ["Flesh 9♥"], []),
        ("Wyrd", "", [], []),
        ("Liberty", "", [], []),
        ("Miasma", "3h", [], ["Maiming 12♥"]),
        ("Zeal", "", [], ["Maiming 9♥"]),
        ("Quiet", "", [], ["Maiming 9♥"]),
        ("Key", "", ["Maiming 9♥"], ["Maiming 9♥"]),
        ("Inertia", "4h", ["Maiming 9♥"], []),
        ("Inertia", "5h", ["Maiming 9♥"], ["Flesh 5♥"]),
        ("Orthodox", "", [], ["Flesh 5♥"]),
    ],
)
def test_who_a_fumbled_nine_wounds(facet, top, dee, al):
    played = fumbled(facet, top=top)
    assert (played.wounds(), played.wounds("Al")) == (dee, al)


def test_junk_and_dull_damage_the_descendant():
    assert fumbled("Craft", top="6h").damage("Al") == ["Flesh 6♥ on Sword"]
    assert fumbled("Key", which_way="The attack misses…").damage("Al") == ["Maiming 9♥ on Sword"]


def test_an_ally_takes_a_mismanaged_or_confused_attack():
    assert fumbled("Dominion", others=EVE, top="3h").wounds("Eve") == ["Maiming 12♥"]
    assert fumbled("Enigma", others=EVE).wounds("Eve") == ["Maiming 9♥"]


def test_with_nothing_to_act_on_a_fumble_is_a_failure_level():
    assert fumbled("Dominion", "kh").wounds() == ["Flesh 5♥"]
    after = picked(owing("Virtue", luck=(FUMBLES["Virtue"],)), "Count it")
    assert (after.owed.failures, after.owed.luck) == (1, ())


def test_the_opponent_gains_from_tricked_guarded_lapse_and_cure():
    assert names(fumbled("Heresy", top="qs")["Dee"].prepared) == "Q♠"
    guarded = fumbled("Rook")
    assert (names(guarded["Dee"].prepared), guarded["Al"].wall.pips) == ("5♥", 4)
    lapsed = fumbled("Sin", al=swordsman("Burden", sway={"Sin": 1}))
    assert (names(lapsed["Dee"].pool), lapsed["Al"].sheet.sway("Sin")) == ("9♥", 10)
    assert fumbled("Phoenix", dee=person(type="hero", chi=0))["Dee"].sheet.chi == 9


def test_turnover_hands_over_the_draw_and_older_cards_still_play():
    table = holding(table_for(fumbling("Trial"), person(), top="7s 2h 3h"), "Al", "9h")
    played = fight("", table=table, declare={"source": "Sword"})
    assert names(played["Dee"].pool).startswith("7♠ 2♥")
    assert [str(hit) for hit in played.table.strikes[0].opening] == ["9♥"]


@pytest.mark.parametrize(
    ("rolls", "dee", "al", "prepared"),
    [([1, 1], ["Maiming 9♥"], [], ""), ([3, 4], [], ["Maiming 9♥"], ""), ([4], [], [], "9♥")],
)
def test_a_wild_fumble_follows_its_dice(rolls, dee, al, prepared):
    table = table_for(swordsman("Burden"), person(), typed=True).having("Al", fumble=Facet.NATURE)
    played = fight("9h", table=table, declare={"source": "Sword"}, roll=rolls)
    assert (played.wounds(), played.wounds("Al"), names(played["Al"].prepared)) == (
        dee,
        al,
        prepared,
    )


def test_a_ricochet_can_hit_its_shooter():
    table = table_for(swordsman("Burden"), person(), typed=True).having("Al", fumble=Facet.YONDER)
    assert fight("9h", table=table, declare={"source": "Sword"}, roll=1).wounds("Al") == [
        "Maiming 9♥"
    ]


def test_emotions_follow_an_outburst_and_an_amusing_fumble():
    assert [one.attack.target for one in fumbled("Fury").table.strikes] == ["Dee", "Al", "Dee"]
    amused = fumbled("Jeer", others=EVE).table.strikes[1:]
    assert [(one.attack.target, one.attack.positive) for one in amused] == [
        (name, True) for name in ("Al", "Dee", "Eve")
    ]


def test_a_taxing_roll_costs_its_pips_in_chi_or_its_score_in_tao():
    after = owing(
        "Burden", luck=(FUMBLES["Burden"],), sheet=person("Al", type="hero", chi=10, yin=0, yang=0)
    )
    assert picked(after, "Pay the Pips").sheet.chi == 10 - 4
    # A Chi stands in for two Tao.
    assert picked(after, "Pay the Score").sheet.chi == 10 - 7


def test_a_minimum_roll_fumbles_as_the_channel_and_hesitation_undoes_the_test():
    al = swordsman("Wyrd", sword={"tangle": "Gossamer"})
    ones = [1] * al.annex("Sword").die.count
    after = t13.after_roll(t13.rolling.roll(al, "Sword", 2, faces=ones))
    assert after.owed.luck == (FUMBLES["Wyrd"],)
    assert picked(after, "The whole Action").owed.undone


def test_a_card_draw_test_finds_both():
    al = swordsman("Key", sword={"tangle": "Gossamer", "nimbeds": ["Key"]})
    count = len(t13.rolling.attempt_cards(al, "Sword", 9).roll(seed=1).outcome.cards)
    drawn = ["qs", "3s", "2h", "2d"][:count]
    after = t13.after_roll(t13.rolling.attempt_cards(al, "Sword", 9).roll(cards=" ".join(drawn)))
    assert after.owed.luck == (FUMBLES["Key"], CRITICALS["Key"])


def test_break_through_in_a_test_gains_a_success_and_loses_a_failure():
    after = picked(owing("Key", 0, 2, (CRITICALS["Key"],)), "A Test gains")
    assert (after.owed.successes, after.owed.failures) == (1, 1)


def test_sack_ploy_frenzy_and_sub_rosa():
    def critical(facet, **more):
        return swung(swordsman(facet, sword=SHARP), str(CRITICAL_CARDS[Facet(facet)]), **more)

    assert critical("Burden")["Dee"].sheet.sway("Burden") == 13 - 8
    assert critical("Heresy", pool="4h").wounds() == ["Crippling 15♥"]
    assert names(critical("Enigma", top="3h")["Al"].prepared) == "3♥"
    frenzied = critical("Fury", holds="4h 5h", critical="4h 5h")
    assert frenzied.wounds() == ["Crippling 20♣"]
    assert len(frenzied["Al"].pool) == 2 * int(frenzied["Al"].sheet.annex("Sword").draw)


def dodging(dee, top, played):
    table = table_for(person("Al"), dee, top=top)
    return fight("9h", table=table, defence="Dodge: Sword", guard=played)


def test_a_defence_fumbles_and_makes_criticals():
    assert dodging(fumbling("Wyrd", "Dee"), "ac 3h 3d", "ac").wounds() == []
    assert dodging(fumbling("Wyrd", "Dee"), "ac 2c 3d", "ac").wounds() == ["Maiming 9♥"]
    zinger = dodging(swordsman("Jeer", "Dee", SHARP), "10h 2h 3h 4h", "10h")
    assert len(zinger.table.strikes[0].guard.played) == 2


def test_an_action_that_is_no_attack_fumbles_and_makes_criticals():
    def progress(ann, top, card):
        game = Game("", sheets={"Ann": ann}, top=top, goal="task", stages=[{"difficulty": 90}])
        return game.answer("full:Sword", card, "stage").player("Ann").progress

    assert progress(fumbling("Wyrd", "Ann"), "9H 3H 3D", "9H") >= 9
    assert progress(fumbling("Wyrd", "Ann"), "9H 2C 3D", "9H") == 0
    # Remote has no Range to waive, so it is a Success Level.
    top = "JS 2H 4D"
    plain, sharp = (progress(swordsman("Yonder", "Ann", one), top, "JS") for one in ({}, SHARP))
    assert sharp - plain == 8
