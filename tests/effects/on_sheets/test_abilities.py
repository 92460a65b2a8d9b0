"""Cores, lent Nimbeds and the Unchanging Edges that are used from the sheet.

Every Facet here is 13 (Score 4, Draw 1) unless a test says otherwise.
"""

import pytest

from t13book import T13Error
from t13book.character import (
    cores,
    enhancing,
    gains,
    hitches,
    lending,
    limited,
    purchases,
    rolling,
    unchanging,
)
from t13book.character.model import edits
from t13book.printing import summary
from t13book.rules.facets import Facet
from tests.character.people import annex, grunt, keys

KNOWN = [{"name": "Locks", "facet": "Key"}, {"name": "Maps", "facet": "Yonder"}]


def enhancer(nimbed="Speed", **fields):
    return grunt(core="Enhancer", chosen={"Enhancer": nimbed}, annexes=annex(), **fields)


def still(hexagram, **fields):
    return grunt(present=hexagram, future=hexagram, **fields)


@pytest.mark.parametrize(("currency", "left"), [("Chi", (4, 13)), ("sway", (5, 9))])
def test_an_enhancer_pays_the_draw_in_chi_or_the_score_in_sway(currency, left):
    before = enhancer(chi=5)
    after = enhancing.enhance(before, "it", currency).sheet
    assert (after.chi, after.sway(Facet.ZEAL)) == left
    # Boon 21 has Score 6, and Speed takes off the Zeal Score. It adds no Value, and no slot.
    assert (before.annex("It").rt, after.annex("It").rt) == (6, 2)
    assert (after.annex("It").boon, after.annex("It").type) == (21, "Skill")


@pytest.mark.parametrize(
    ("who", "why"),
    [
        (grunt(chi=5), "Only an Enhancer"),
        (enhancer("", chi=5), "Choose the Nimbed"),
        (enhancer(), "takes 1 Chi, and Mara has 0"),
    ],
)
def test_enhancing_is_refused_with_its_reason(who, why):
    with pytest.raises(T13Error, match=why):
        enhancing.enhance(who, "Personality")


def test_a_lent_nimbed_is_lent_once_follows_its_annex_and_ends_with_the_scene():
    lent = enhancing.enhance(enhancer(chi=5), "It").sheet
    with pytest.raises(T13Error, match="already has that Speed Nimbed"):
        enhancing.enhance(lent, "It")
    renamed = lent.showing(edits.put(lent.character, ("annexes", 0, "name"), "Dash"))
    assert renamed.annex("Dash").rt == 2
    assert limited.renew(renamed, "Stage").sheet.annex("Dash").rt == 2
    assert limited.renew(renamed, "Scene").sheet.annex("Dash").rt == 6
    assert enhancing.fade(renamed, "Dash").sheet.annex("Dash").rt == 6
    assert not edits.remove(renamed.character, ("annexes", 0)).enhanced


def test_great_power_lends_the_incarnas_nimbed_and_once_a_session_its_glow():
    one = still(34, incarna="Zeal", annexes=annex())
    once = enhancing.empower(one, "It").sheet
    assert (once.annex("It").rt, once.annex("It").boon) == (2, 21)
    with pytest.raises(
        T13Error, match="already used the Unchanging Edge of Great Power this Scene"
    ):
        enhancing.empower(once, "Personality")
    # A Potent Glow adds the Zeal Boon.
    full = enhancing.empower(one, "It", in_full=True).sheet
    assert full.annex("It").boon == 21 + 13
    assert limited.why_not(limited.renew(full, "Scene").sheet, enhancing.EVERY_NIMBED)


def test_intensity_lends_nimbeds_at_its_bane_to_as_many_annexes_as_its_marks():
    zealot = {"name": "Zealot", "facet": "Awe", "bane": 10, "gnarls": "Intensity"}
    mara = grunt(hitches=zealot | {"modifier": "Zeal"})
    foe = grunt(name="Foe", annexes=[annex(name) for name in "ABCD"])
    with pytest.raises(T13Error, match="no Intensity Gnarl in force"):
        hitches.intensify(mara, "Zealot", foe, "A")
    mara = hitches.trigger(mara, "Zealot").sheet
    for name in "ABC":
        foe = hitches.intensify(mara, "Zealot", foe, name, [foe]).sheet
    # Boon 10 has Score 3, where the foe's own Zeal would take off 4.
    assert [foe.annex(name).rt for name in "ABCD"] == [3, 3, 3, 6]
    with pytest.raises(T13Error, match="reaches 3 Annexes"):
        hitches.intensify(mara, "Zealot", foe, "D", [foe])


@pytest.mark.parametrize(("store", "left"), [("Chi", (6, 20)), ("Yang", (10, 7))])
def test_a_pretender_gains_from_a_second_persona_and_pays_to_change_it(store, left):
    one = grunt(core="Pretender", chosen={"Heresy": "idol"}, chi=10, yang=20)
    after = cores.pretend(one, "Judge", store).sheet
    assert (after.chi, after.character.yang) == left
    assert (one.personas, after.personas) == (("Key", "Awe"), ("Key", "Wyrd"))
    assert gains.earn(after, "Judge Persona: Chi").sheet.chi == after.chi + 2
    assert after.personality.boon == 28
    with pytest.raises(T13Error, match="already has the Sleuth Persona"):
        cores.pretend(one, "Key")


def test_a_choice_counts_only_while_its_core_is_held():
    assert grunt(chosen={"Pretender": "Idol"}).personas == ("Key",)


def test_a_significator_pays_the_chosen_cards_face():
    one = grunt(core="Significator", chosen={"Enigma": "7 of hearts"}, chi=9)
    assert (cores.signify(one).sheet.chi, one.findings) == (2, grunt().findings)
    with pytest.raises(T13Error, match="Choose the Wyrd Tarot card"):
        cores.signify(one.edit(chosen=None))


def test_a_core_that_has_not_chosen_is_hinted_and_an_unknown_choice_is_a_problem():
    assert "yet to choose its immunity" in " ".join(map(str, grunt(core="Evader").hints()))
    (problem,) = grunt(core="Enhancer", chosen={"Awe": "Sped"}).problems()
    assert "“Sped”, is unknown. Did you mean Speed?" in problem.text
    assert keys(grunt(core=["Awe", "Rook"], chosen={"Awe": "zeal", "Rook": "psych"})) == []


def test_a_wielders_choice_follows_a_rename_and_is_printed():
    one = grunt(core="Wielder", chosen={"Wielder": "Pin"}, descendants=annex("Pin"))
    after = one.showing(edits.put(one.character, ("descendants", 0, "name"), "Needle"))
    assert dict(summary.traits(after))["Wielder Core"].endswith("Chosen: Needle.")


def test_a_philosophers_second_i_ching_changes_or_is_unchanging():
    thinker = grunt(core="Philosopher", present=1, future=1, extra_hexagram=42)
    assert [gram.number for gram in thinker.unchanging_edges] == [1]
    both = thinker.edit(extra_future=42)
    assert [gram.number for gram in both.unchanging_edges] == [1, 42]
    assert gains.earn(both, "Sleuth Persona: Chi").sheet.chi == 2 * 2
    # Hexagrams 1 and 44 differ in their bottom line alone.
    changing = thinker.edit(extra_hexagram=1, extra_future=44)
    lines = [one.source for one in gains.triggers(changing) if "line" in one.source]
    assert lines == ["Hexagram 1 The Creative, line 1"]


def test_what_plenty_gives_arrives_doubled():
    paid, got = unchanging.give(still(14, chi=5), grunt(name="Pip", chi=1), 3)
    assert (paid.sheet.chi, got.sheet.chi) == (2, 7)
    with pytest.raises(T13Error, match="Possessing Plenty, which Mara lacks"):
        unchanging.give(grunt(chi=5), grunt(), 3)


@pytest.mark.parametrize(("held", "doubled"), [(9, 18), (20, 28)])
def test_reduction_doubles_chi_up_to_the_limit_once_a_story(held, doubled):
    after = unchanging.double_chi(still(41, chi=held)).sheet
    assert after.chi == doubled
    with pytest.raises(T13Error, match="already used the Unchanging Edge of Reduction this Story"):
        unchanging.double_chi(limited.renew(after, "session").sheet)


@pytest.mark.parametrize("held", [0, 28])
def test_reduction_is_not_wasted(held):
    with pytest.raises(T13Error, match="would gain nothing"):
        unchanging.double_chi(still(41, chi=held))


def test_the_cauldron_turns_a_descendant_into_its_price_and_the_incarnas_boon():
    after = unchanging.melt(still(50, chi=1, descendants=annex("Pot")), "pot").sheet
    # Base 2 + Boon 21 + 2 Proficiencies, and Nature 13.
    assert (after.chi, after.descendants) == (1 + 25 + 13, ())
    assert after.character.ledger[-1].chi == 38


def test_reforming_changes_proficiencies_and_the_annexes_built_on_them():
    one = still(49, proficiencies=KNOWN, annexes=annex(root="Locks", channel="Maps"))
    after = unchanging.reform(one, 49, [("Locks", "Rifles", "Trial"), ("Maps", "Stars", "")]).sheet
    assert [(role.name, role.facet) for role in after.annex("It").roles] == [
        ("Rifles", "Trial"),
        ("Stars", "Yonder"),
    ]
    assert (
        unchanging.why_not(after, 49)
        == "Mara has already used the Unchanging Edge of Reforming this session."
    )


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ([("Locks", "Rifles", "Trial")], "must be of Key too"),
        ([("Locks", "Clues", ""), ("Maps", "Stars", "")], "At most 1 Proficiency"),
        ([("Locks", " ", "")], "Say what “Locks” becomes"),
        ([("Locks", "Maps", "")], "already the name"),
        ([], "Choose a Proficiency"),
    ],
)
def test_a_traveller_abroad_changes_one_within_its_facet(changes, why):
    with pytest.raises(T13Error, match=why):
        unchanging.reform(still(56, proficiencies=KNOWN), 56, changes)


@pytest.mark.parametrize(("kind", "chi"), [("Grunt", 1 + 1), ("Hero", 3 + 4), ("Kaiju", 9 + 13)])
def test_restraint_adds_chi_to_a_trigger_which_then_cannot_be_ignored(kind, chi):
    after = hitches.trigger(still(60, type=kind), "Fingers").sheet
    assert after.chi == chi
    with pytest.raises(T13Error, match="has chosen more Chi from Fingers"):
        hitches.ignore(after, "Fingers")
    assert hitches.ignore(limited.renew(after, "session").sheet, "Fingers").sheet.chi == chi


def test_a_hitch_that_restraint_has_ignored_pays_only_its_usual_reward():
    ignored = hitches.ignore(still(60), "Fingers").sheet
    assert (ignored.chi, hitches.trigger(ignored, "Fingers").sheet.chi) == (0, 1)
    with pytest.raises(T13Error, match="which Mara lacks"):
        hitches.ignore(grunt(), "Fingers")


def test_coalesced_selves_trade_hitches_for_nothing():
    debt = {"name": "Debt", "facet": "Burden", "bane": 13}
    other = {"name": "Twin", "persona": "Awe", "core": "Awe", "hitches": debt}
    one = grunt(alternates={"integration": "Coalesced", "character": other})
    after = lending.trade_hitches(one, "Twin", "Debt", "Heights").sheet
    twin = after.character.alternates[0].character
    assert [hitch.name for hitch in after.character.hitches] == ["Debt", "Fingers"]
    assert ([hitch.name for hitch in twin.hitches], twin.personality) == (["Heights"], None)
    # 92 + 66 + 66 + 38 = 262, which is more than Boon 30's Value of 258.
    assert after.personality.boon == 31
    with pytest.raises(T13Error, match="Only Coalesced"):
        lending.trade_hitches(one.edit(alternates={"character": other}), "Twin", "Debt", "Heights")


def test_a_new_scene_reaches_every_self():
    other = {"name": "Twin", "used": {"Blessing": "scene", "Storm": "story"}}
    one = grunt(used={"Blessing": "scene"}, alternates={"character": other})
    after = limited.renew_selves(one, "Scene").sheet.character
    assert (after.used, after.alternates[0].character.used) == ({}, {"Storm": "Story"})


def test_a_loan_raises_no_price_and_no_limit():
    one = still(34, incarna="Zeal", descendants=annex("Pot"))
    for name in ("Pot", "Personality"):
        lent = enhancing.empower(one, name, in_full=True).sheet
        assert lent.annex(name).boon == one.annex(name).boon + 13
        assert purchases.price(lent, "Descendant", "Pot") == 25
        assert (lent.max_chi, lent.chi_gain, lent.proficiency_slots) == (28, 2, 7)


def test_coalesced_selves_share_what_their_cores_chose():
    twin = {"name": "Twin", "core": "Pretender", "chosen": {"Pretender": "Idol"}}
    one = enhancer(alternates={"integration": "Coalesced", "character": twin})
    other = one.alternate(one.character.alternates[0])
    assert ("Awe" in one.personas, enhancing.nimbed(other)) == (True, Facet.ZEAL)


def test_what_is_used_up_follows_a_rename_and_ignores_letter_case():
    ignored = hitches.ignore(still(60), "Fingers").sheet
    renamed = ignored.showing(edits.put(ignored.character, ("hitches", 1, "name"), "Thumbs"))
    assert hitches.trigger(renamed, "Thumbs").sheet.chi == 1
    assert unchanging.why_not(still(20, used={"contemplation": "SCENE"}), 20)


def test_the_cauldrons_chi_is_no_problem_until_the_scene_ends():
    pot = annex("Pot")
    after = unchanging.melt(still(50, descendants=pot, chosen={"Wielder": "Pot"}), "Pot").sheet
    assert (keys(after), after.character.chosen) == ([], {})
    assert keys(limited.renew(after, "Scene").sheet) == ["chi"]
    with pytest.raises(T13Error, match="only borrowed"):
        unchanging.melt(still(50, descendants=pot | {"borrowed": True}), "Pot")


def test_reforming_may_pass_a_name_along_or_change_only_a_facet():
    one = still(49, proficiencies=KNOWN)
    passed = unchanging.reform(one, 49, [("Locks", "Maps", ""), ("Maps", "Stars", "")]).sheet
    assert [known.name for known in passed.proficiencies] == ["Maps", "Stars"]
    first = unchanging.reform(one, 49, [("Locks", "", "Craft")]).sheet.proficiencies[0]
    assert (first.name, first.facet) == ("Locks", "Craft")


@pytest.mark.parametrize(("held", "left"), [((5, 5), (5, 3)), ((5, 1), (4, 0))])
def test_a_proficiency_costs_two_sway_starting_with_its_own_tao(held, left):
    one = grunt(proficiencies=KNOWN, yin=held[0], yang=held[1], chi=3)
    after = purchases.pay_in_sway(one, "locks").sheet
    assert (after.character.yin, after.character.yang, after.chi) == (*left, 3)
    assert purchases.paid_for(after, "Proficiency", "Locks")
    with pytest.raises(T13Error, match="takes 2 Yin or Yang, and Mara has 1 in all"):
        purchases.pay_in_sway(one.edit(yin=1, yang=0), "Locks")


def test_an_enhancers_nimbed_lasts_one_use_and_great_powers_the_scene():
    one = enhancer("Hidden", chi=5, present=34, future=34)
    lent = enhancing.empower(enhancing.enhance(one, "It").sheet, "It").sheet
    assert Facet.ENIGMA in rolling.roll(lent, "Key", 5, seed=1).sheet.annex("It").gifts
    rolled = rolling.roll(lent, "It", 5, seed=1, situations="Hidden")
    assert rolled.sheet.annex("It").gifts == {Facet.NATURE: 1}


def test_a_philosopher_claims_and_uses_up_each_of_two_edges():
    one = still(53, core="Philosopher", extra_hexagram=40, extra_future=40)
    both = ["Unchanging Edge", "Unchanging Edge of Burst Asunder"]
    rolled = rolling.roll(one, "Awe", 20, situations=both, faces=[1, 1])
    assert rolled.sheet.character.used == {"hexagram.53": "Scene", "hexagram.40": "Stage"}
    # 2d2+1 shows 3, and the Nature Score adds 4, against half of 20.
    assert (rolled.outcome.score, rolled.outcome.target) == (7, 10)


def test_lending_the_only_stressed_annex_ends_an_aces_distress():
    twin = {"integration": "Subsumed", "character": {"name": "Twin"}}
    one = grunt(annexes=annex(), stress={"die": "It", "stress": 2}, distress="AS", alternates=twin)
    assert lending.swap_annexes(one, "Twin", give="It").sheet.character.distress == ()
