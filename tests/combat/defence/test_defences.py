import pytest

import t13book as t13
from t13book.combat import Wall
from t13book.rules.wounds import Defence, Mode
from tests.combat.fights import SWORD, armour, fight, names, person, table_for, wound


def lanes(met):
    return names(met.passed), names(met.taken), names(met.stalled)


def knight(*more, **fields):
    return person(descendants=[SWORD, armour(), *more], **fields)


def test_soak_examples():
    low = t13.defend("soak", "2D", against="JS 6H", armour="advanced polymer")
    assert lanes(low) == ("2♦ 2♦", "J♠ 6♥", "")
    mid = t13.defend("soak", "7H", against="4C 6D 10D JS", armour="3-14")
    assert lanes(mid) == ("7♥ 7♥", "10♦ J♠", "4♣ 6♦")
    assert all(card.copy for card in mid.passed)


def test_cards_outside_the_layers_range_pass_and_trumps_count():
    met = t13.defend("soak", "5H", against="3D 8S 9D", armour="leather")
    assert lanes(met) == ("3♦ 8♠ 5♥", "9♦", "")


def test_the_highest_soak_card_stalls_and_the_lowest_is_copied():
    assert lanes(t13.defend("soak", "3H 9H", against="8D QD")) == ("3♥", "Q♦", "8♦")


def test_a_tie_goes_by_the_house_rule():
    assert lanes(t13.defend("soak", "7H", against="7D")) == ("", "", "7♦")
    off = {"ties_favour_defender": False}
    assert lanes(t13.defend("soak", "7H", against="7D", rules=off)) == ("7♥", "7♦", "")


def test_a_club_gains_two_but_matches_nothing_extra_in_a_soak():
    assert lanes(t13.defend("soak", "7C", against="8H")) == ("", "", "8♥")


def test_block_example_whichever_card_the_ward_picks():
    seen = {lanes(t13.defend("block", "7C 4D", against="5S 6S 7S 8S", seed=n)) for n in range(12)}
    # The Ward takes 5♠ or 6♠ as in the example, or else the 8♠ and nothing is left.
    assert seen == {("4♦", "7♣ 8♠", ""), ("", "7♣", "")}


def test_the_lowest_block_card_that_does_the_job_takes_the_damage():
    assert lanes(t13.defend("block", "9H KH", against="4D 8D")) == ("", "9♥", "")


def test_matching_the_highest_card_blocks_everything():
    assert lanes(t13.defend("block", "KD", against="KD 3H QH")) == ("", "", "")


def test_an_annex_discards_where_armour_would_take_damage():
    assert lanes(t13.defend("block", "4D", against="KH", annex=True)) == ("4♦", "", "")
    assert lanes(t13.defend("soak", "4D", against="KH 9H", annex=True)) == ("", "", "")


def test_an_annex_layer_takes_a_distract_for_each_card():
    tough = person(annexes=[armour("talent", "Tough")])
    played = fight("9h kh", tough, pool="4d", layer="Soak: Tough")
    assert played.wounds() == ["Distract 2♦", "Distract 2♦"]


def test_dodge_example():
    met = t13.defend("dodge", "AC", against="3S JD", attack="Jab")
    assert (names(met.passed), names(met.stopped), met.penetration) == ("3♠", "J♦", 5)


def test_a_dodge_that_ties_the_total_succeeds():
    assert t13.defend("dodge", "AC", against="AS").passed == ()
    assert names(t13.defend("dodge", "AH", against="AS").passed) == "A♠"


def test_being_larger_never_helps_a_dodge():
    played = fight("qd", person(size=20), pool="9h", top="2d", defence="Dodge: Zeal", guard="9h")
    assert played.wounds() == ["Flesh 7♦"]


def test_a_splash_needs_cover_and_still_leaves_a_distract():
    script = {"pool": "ac", "attack": "Explode", "defence": "Dodge: Zeal"}
    assert fight("9d", cover="yes", guard="ac", **script).wounds() == ["Distract 2"]
    bare = fight("9d", cover="no", **script)
    assert bare.wounds() == ["Maiming 9♦"]
    assert "cover" in [one for one in bare.asked if one.topic == "defence"][1].options[2].why_not


def test_wall_example():
    first = fight("jh", wall="ad 10c")
    assert (first["Dee"].wall.pips, first.wounds()) == (17, [])
    second = fight("jh", table=first.table)
    assert second["Dee"].wall.pips == 6
    topped = Wall.built(t13.cards("5d 7c kd"), second["Dee"].wall)
    assert str(topped) == "37 Pips, Flesh to Carnage"
    third = fight("jh", table=second.table)
    assert (third["Dee"].wall, third.wounds()) == (None, [])


def test_a_wall_lets_other_levels_by_and_takes_only_two_suits():
    assert names(t13.defend("prepared", "AD 10C", against="9H JH joker").passed) == "9♥ Joker"
    with pytest.raises(t13.T13Error, match="only Diamonds and Clubs"):
        Wall.built(t13.cards("9h"))


def test_penetration_lifts_a_card_over_a_wall():
    played = fight("jh", wall="10d", attack="Jab", slip="spend", last_penetration=0)
    assert (played.wounds(), played["Dee"].wall.pips) == (["Crippling 12♥"], 12)


def test_penetration_spoils_a_match():
    script = {"pool": "9d", "attack": "Jab", "defence": "Parry: Sword", "guard": "9d"}
    assert fight("9d", **script).wounds() == []
    assert fight("9d", slip="spend", **script).wounds() == ["Maiming 10♦"]


def test_penetration_adds_to_the_total_but_not_the_limit():
    # 9 Pips Reduce to 3, and 12 would pay for Crippling.
    assert fight("9d", attack="Jab", last_penetration=3).wounds() == ["Maiming 12♦"]


@pytest.mark.parametrize(
    ("club", "stops"), [("5C", False), ("6C", True), ("7C", True), ("8C", True), ("9C", False)]
)
def test_focus_example(club, stops):
    assert (t13.defend("focus", club, against="8H").passed == ()) is stops


def psych(cards, **script):
    return fight(cards, attack="Convert", declare={"mode": Mode.PSYCH}, **script)


def test_focus_keeps_the_lower_cards_and_a_miss_bars_the_soak():
    hit = psych("3d 8h kd", pool="8h", top="2c", defence="Focus: Personality", guard="8h")
    assert (hit.wounds(), names(hit["Dee"].pool)) == ([], "2♣ 3♦")
    miss = psych("8h", pool="9h kh", defence="Focus: Personality", guard="9h")
    assert miss.wounds() == ["Maiming 8♥"]
    assert "layer" not in [one.topic for one in miss.asked]


def test_ignore_is_all_or_nothing():
    assert t13.defend("ignore", "9C", against="5H 6H").passed == ()
    assert names(t13.defend("ignore", "10H", against="5H 6H").passed) == "5♥ 6♥"


def test_a_psych_soak_stalls_its_own_card_into_the_next_attack():
    first = psych("4h qh", pool="7d", layer="Psych Soak: Personality", top="2c")
    assert (first.wounds(), names(first["Dee"].pool)) == (["Flesh 7♦"], "2♣")
    second = fight("2h", table=first.table, attack="Convert", declare={"mode": Mode.PSYCH})
    assert names(second.table.strikes[0].flying) == "2♥ 7♦"


def test_a_psych_soak_match_earns_a_pull_and_play():
    played = psych(
        "9h 5d", pool="9h", top="kd 2c", layer="Psych Soak: Personality", use_at_once="prepare"
    )
    assert (played.wounds(), names(played["Dee"].prepared)) == ([], "K♦")


ALLOWED = {
    Mode.PHYSICAL: {"Parry", "Dodge", "Block"},
    Mode.ENERGY: {"Dodge", "Block"},
    Mode.MAGIC: {"Parry", "Block"},
    Mode.RESOURCE: {"Dodge", "Block"},
    Mode.PSYCH: {"Focus", "Ignore"},
}


@pytest.mark.parametrize("mode", Mode)
def test_only_the_modes_defences_are_offered_and_the_rest_say_why(mode):
    options = fight("9d", knight(), attack="Snare", declare={"mode": mode}).options("defence")
    offered = {key.partition(":")[0] for key, why_not in options.items() if not why_not}
    assert offered == ALLOWED[mode] | {"none"}
    assert all(options[str(kind)] for kind in list(Defence)[:5] if kind not in ALLOWED[mode])


def parried(cards, pool, **script):
    script = {"defence": "Parry: Sword", "guard": pool.split()[0], "top": "2c 2h"} | script
    return fight(cards, pool=pool, declare={"source": "Sword"}, **script)


def test_a_parry_that_matches_nothing_does_nothing():
    assert parried("9d", "9h").wounds() == ["Maiming 9♦"]


def test_a_diamond_parry_seizes_the_other_cards():
    played = parried("9d kh", "9d", at_once="kh", use_at_once="prepare")
    assert (played.wounds(), names(played["Dee"].prepared)) == ([], "K♥")


def test_a_club_parry_disarms():
    played = parried("9d kh", "8c qh", disarm="qh")
    assert (played["Al"].rt, played["Al"].grt) == ({"Sword": 12}, 2)
    assert (played.wounds(), played.damage("Al")) == ([], ["Crippling 12♥ on Sword"])


def test_a_heart_parry_slows_or_stabilises_with_each_card():
    hurt = person(wounds=[wound("maiming", 8)])
    played = parried("9h kd 10d", "9h", defender=hurt, respite=["0", "grt"])
    assert (played["Dee"].sheet.wounds[0].state, played["Al"].grt) == ("Stabilised", 2)


def test_a_redirected_card_really_attacks():
    played = parried("9s kd", "9s")
    assert (played.wounds(), played.wounds("Al")) == ([], ["Crippling 13♦"])


def test_a_joker_parry_damages_both_weapons():
    played = parried("9s kd", "joker")
    assert played.damage() == played.damage("Al") == ["Crippling 15 on Sword"]


def soaked(cards, pool, **script):
    return fight(cards, script.pop("defender", knight()), pool=pool, layer="Soak: Mail", **script)


def test_a_diamond_soak_prepares_the_card_and_is_spent():
    played = soaked("9d 6h", "9d")
    assert (names(played["Dee"].prepared), played.wounds()) == ("9♦", ["Flesh 6♥"])


def test_a_club_soak_wards_off_a_second_card():
    assert soaked("9c kh", "9c").wounds() == []


def test_a_heart_soak_lowers_smaller_wounds_and_this_attacks():
    hurt = knight(wounds=[wound("maiming", 8, state="fresh"), wound("maiming", 11, state="fresh")])
    assert soaked("9h 8d", "9h", defender=hurt).wounds() == ["Flesh 8♠", "Maiming 11♠", "Flesh 8♦"]


def test_a_countered_card_really_attacks():
    played = soaked("9s", "9s")
    assert (played.wounds(), played.wounds("Al")) == ([], ["Maiming 11♠"])


def test_a_joker_soak_swaps_the_attack_for_a_fresh_card():
    assert soaked("as ks", "joker", top="5d 2c").wounds() == ["Flesh 5♦"]


def test_stalled_cards_wait_for_the_next_attack_on_that_layer():
    first = soaked("4d", "7h", top="2c")
    assert names(first["Dee"].stalled["Mail"]) == "4♦"
    skipped = fight("5h", table=first.table)
    assert names(skipped["Dee"].stalled["Mail"]) == "4♦"
    second = fight("5h", table=first.table, layer="Soak: Mail")
    assert second.damage() == ["Flesh 5♥ on Mail"]
    assert names(second["Dee"].stalled["Mail"]) == "4♦"


def test_armour_that_is_crippled_releases_its_stalled_cards():
    played = soaked("4d qh", "5h")
    assert played.damage() == ["Crippling 12♥ on Mail"]
    assert (played["Dee"].stalled, names(played.table.strikes[0].flying)) == ({}, "5♥ 4♦")
    assert "Crippled" in fight("9d", table=played.table).options("defence")["Block: Mail"]


@pytest.mark.parametrize(
    ("stakes", "most"), [("medium", 2), ("high", 3), ("extreme", 4), ("soul", 1)]
)
def test_layers_stop_at_the_stakes_limit(stakes, most):
    onion = person(descendants=[armour(name=f"L{n}") for n in range(5)])
    layers = [f"Soak: L{n}" for n in range(most)]
    script = {
        "layer": layers,
        "guard": ["7h", "6d", "5h", "4d"][:most],
        "rules": {"ties_favour_defender": False},
    }
    played = fight("8d", onion, stakes=stakes, pool="7h 6d 5h 4d", **script)
    assert len(played.table.strikes[0].layers) == most
    assert "allow no more than" in played.text


def test_a_bare_facet_soaks_with_half_a_card():
    played = fight("6d", pool="kh", layer="Soak: Rook", top="9d")
    assert names(played["Dee"].stalled["Rook"]) == "6♦"
    assert names(played["Dee"].pool) == "½9♦"


def test_a_passive_dodge_draws_afterwards():
    blink = {"name": "Blink", "root": "Zeal", "channel": "Zeal", "defences": ["passive dodge"]}
    played = fight(
        "9d", person(annexes=[blink]), pool="10h", top="3c 4c", passive="Passive Dodge: Blink"
    )
    assert (played.wounds(), names(played["Dee"].pool)) == ([], "3♣ 4♣")


def test_grt_forbids_an_active_defence_but_not_a_soak():
    table = table_for(person("Al"), knight(), pool="kh").having("Dee", grt=1)
    played = fight("9d", table=table, layer="Soak: Mail")
    assert "defence" not in [one.topic for one in played.asked]
    assert played.wounds() == []


def test_a_larger_defender_may_use_part_of_the_shift_to_match():
    def parries(card):
        return not fight(
            "kd", person(size=20), pool=card, defence="Parry: Sword", guard=card
        ).wounds()

    assert [parries(card) for card in ("7d", "8d", "jd", "kd", "ad")] == [
        False,
        True,
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: t13.defend("sook", "7H", against="4C"), "Did you mean Soak"),
        (lambda: t13.defend("soak", "7H", against="4C", armour="lether"), "Did you mean Leather"),
        (lambda: t13.defend("parry", "7H 8H", against="4C"), "one card"),
        (lambda: t13.defend("parry", "7H", against="4C", attack="Duck"), "Psych"),
        (lambda: t13.defend("soak", "", against="4C"), "at least one card"),
    ],
)
def test_bad_input_names_its_cause(call, says):
    with pytest.raises(t13.T13Error, match=says):
        call()
