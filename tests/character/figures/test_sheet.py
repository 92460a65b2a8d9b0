import pytest

from t13book import Facet, T13Error
from t13book.character.figures import alternates
from t13book.character.model.kinds import Age
from t13book.combat.harm.trauma import trauma_slots
from t13book.printing import summary
from tests.character.people import HITCHES, annex, grunt, hitches, sheet


@pytest.mark.parametrize(
    ("given", "other", "boon"),
    [({"Gossamer": 14}, "Burden", 12), ({"Gossamer": 20}, "Burden", 6), ({"Awe": 16}, "Jeer", 10)],
)
def test_the_other_half_of_a_pair_follows(given, other, boon):
    assert sheet(facets=given).facet(other) == boon


def test_an_average_statblock_holds_156_of_each_tao():
    assert (sheet().max_yin, sheet().max_yang) == (156, 156)


def test_the_constructed_grunt():
    mara = grunt()
    boon = mara.personality.boon
    assert (boon, boon.score, boon.draw) == (28, 7, 2)
    assert "= 217" in boon.steps[0].text
    assert (mara.max_chi, mara.max_yang, mara.max_yin) == (28, 159, 153)
    assert (mara.proficiency_slots, mara.pool_limit, mara.max_twists) == (7, 2, 2)
    assert [mara.block.tier(hitch) for hitch in mara.character.hitches] == ["Quirk", "Flaw"]
    assert mara.problems() == []


def test_summed_values_round_down_under_the_switch():
    assert grunt({"round_values_up": False}).personality.boon == 27


@pytest.mark.parametrize(
    ("kind", "most", "gain", "tao"),
    [
        ("grunt", 28, 2, 1),
        ("hero", 230, 7, 2),
        ("yarn-teller", round(230 * 2 ** (230 ** (1 / 3))), 28, 7),
        ("neechie", 13, 1, 1),
    ],
)
def test_chi_by_type(kind, most, gain, tao):
    one = grunt(type=kind)
    assert (one.max_chi, one.chi_gain, one.tao_gain) == (most, gain, tao)


def test_a_size_annex_makes_a_kaiju_who_gains_by_size():
    one = grunt(size=13)
    assert (one.kind, one.chi_gain, one.tao_gain) == ("Kaiju", 13, 4)


@pytest.mark.parametrize(
    ("kind", "turned"), [("grunt", "Goblin"), ("hero", "Demon"), ("yarn-teller", "Demon-Lord")]
)
def test_a_woe_turns_a_type(kind, turned):
    assert grunt(type=kind, hitches=hitches(1, bane=13)).kind != turned
    assert grunt(type=kind, hitches=hitches(1, bane=14)).kind == turned


def test_tiers_use_the_base_boon():
    one = grunt(scale=2, hitches=[*hitches(1, 7), {"name": "Big", "facet": "Awe", "bane": 14}])
    assert [one.block.tier(hitch) for hitch in one.character.hitches] == ["Flaw", "Woe"]


def test_an_increated_has_only_the_facets_of_its_hitches():
    one = sheet(type="increated", hitches=hitches(1, bane=20))
    assert (one.facet("Awe"), one.facet("Key")) == (19, 0)


def test_age_sets_scale_and_the_proficiency_die():
    found = [(age.scale, str(age.proficiency_die)) for age in Age]
    dice = ["1d3-1", "1d3", "1d4", "1d5", "1d6", "1d8", "1d8"]
    assert found == list(zip([-4, -3, -2, -1, 0, 0, 0], dice, strict=True))


def test_the_pool_limit_and_boons_have_floors():
    kid = sheet(age="kid", facets={"Key": 1}, hitches=hitches(1))
    assert (kid.pool_limit, kid.facet("Key"), kid.facet("Awe")) == (1, 0, 11)


def test_a_resolved_hitch_adds_its_facet_and_leaves_the_pool():
    one = grunt(hitches=[HITCHES[0] | {"resolved": "persona"}, HITCHES[1]])
    assert "= 262" in one.personality.boon.steps[0].text  # 92 + 66 + 66 + 38
    assert (one.pool_limit, one.personas, one.max_twists) == (1, (Facet.KEY, Facet.AWE), 2)


def test_a_meddler_holds_another_twist():
    assert grunt(core="Meddler").max_twists == 3


def test_the_personality_soaks_with_hitches_reduced():
    assert [grunt(hitches=hitches(n)).personality.passive for n in (1, 2, 5, 8)] == [0.5, 1, 2, 3]


def test_lesser_limits():
    limits = summary.limits(grunt(annexes=[annex()], facets={"Miasma": 25}, incarna="Phoenix"))
    assert limits["Physical Wounds held"] == limits["Psychosocial cards held"] == 4
    assert limits["Bane of a Mortal Wound"] == 0  # half of Phoenix 1
    limits = summary.limits(grunt(annexes=[annex()]))
    assert (limits["Heals naturally, in Limit Pips"], limits["Bane of a Mortal Wound"]) == (8, 4)
    assert limits["Trauma slots"] == 1 + 4


@pytest.mark.parametrize(
    ("roles", "kind"),
    [
        ({}, "Vex"),
        ({"umbrals": ["Fury"]}, "Chorus"),
        ({"umbrals": ["Fury", "Sin"]}, "Cast"),
        ({"type": "super-annex"}, "Force-of-Nature"),
    ],
)
def test_an_extra_is_its_master_annex(roles, kind):
    one = sheet(model="extra", master=annex(**roles))
    assert (one.kind, one.chi_gain) == (f"{kind} Extra", 1)
    assert one.max_chi == one.personality.die.highest
    assert one.has_iching == (kind not in ("Vex", "Chorus"))


def test_lite_stacks_follow_the_table():
    known = [{"name": f"P{n}", "facet": "Key", "stack": n} for n in range(1, 11)]
    found = sheet(model="lite", proficiencies=known).annexes
    assert [one.boon for one in found] == [10, 19, 26, 29, 32, 38, 49, 59, 92, 142]
    assert [one.play for one in found] == [1, 1, 2, 2, 2, 3, 3, 4, 4, 4]


def test_a_lite_is_made_of_hitches_and_stacks():
    banes = [{"name": str(bane), "facet": "Awe", "bane": bane} for bane in (9, 10, 20)]
    one = sheet(
        model="lite", hitches=banes, proficiencies={"name": "P", "facet": "Key", "stack": 2}
    )
    assert [one.block.tier(hitch) for hitch in one.character.hitches] == ["Quirk", "Flaw", "Woe"]
    assert (one.max_yin, one.max_yang) == (38 + 45 + 131, 121)
    assert one.personality.boon == 27 + 19  # 214 is within the Value of 27, which is 216
    assert one.proficiency_slots == 3 + 3 + 5
    assert summary.limits(one)["Physical Wounds held"] == 1


def test_an_archetypes_facets_share_stats():
    one = sheet(model="archetype", stats={"strength": 17, "wisdom": 9})
    strong = {str(facet) for facet in Facet if one.facet(facet) == 17}
    assert strong == {"Gossamer", "Trial", "Fury", "Miasma"}
    assert (one.facet("Wyrd"), one.facet("Key")) == (9, 13)


@pytest.mark.parametrize(
    ("level", "boons"),
    # Conflict 30 has Value 259 and Score 7. Half that Value Reduces to 19.
    [
        ("simple", [13, 21, 26, 31]),
        ("low", [7, 19, 15, 30]),
        ("medium", [10, 24, 30, 35]),
        ("high", [15, 26, 30, 37]),
    ],
)
def test_an_archetypes_level_gives_ready_boons(level, boons):
    annexes = [{"name": kind, "type": kind} for kind in ("Skill", "Talent", "Power")]
    one = sheet(model="archetype", level=level, conflict=30, annexes=annexes)
    assert [one.facet("Key"), *(each.boon for each in one.annexes)] == boons
    assert one.personality.boon == 30


@pytest.mark.parametrize(
    ("name", "number"), [("Desi", 7), ("Phoenix", 12), ("雪", 0), ("Zoë", 10), ("ß", 12)]
)
def test_geometry(name, number):
    assert sheet(name=name).geometry.number == number


def test_the_lesser_numbers_of_a_name():
    desi = sheet(name="Desi").geometry
    assert (desi.shape.name, desi.nascent, desi.facade, desi.soul) == ("Heptagon", 4, 10, 6)
    # Her Soul, 6, is Harmonic. No try is among her Dissonants 2, 5, 8, 11 and 13, so Facade picks
    # 2 to be Sustained. Ghost is crunch(7 + 6 + 10 + 4 + 4) = 4, and (7 + 6 + 10 + 4) mod 4 is 3.
    assert (desi.harmony, desi.nemesis) == (6, 13)
    assert sheet(name="Desi", harmony=5, nemesis=0).geometry.nemesis == 0


def test_geometry_choices():
    assert sheet({"digraphs_add": False}, name="Phoenix").geometry.number == 5
    assert sheet(name="Phoenix", low_geometry=True).geometry.number == 3


@pytest.mark.parametrize(
    ("yin", "present", "future"),
    [
        ("", 1, 1),
        ("Awe Craft Dominion Fury Gossamer Heresy", 2, 1),
        ("Craft Dominion Fury Heresy Key Phoenix Trial", 3, 64),
    ],
)
def test_hexagrams(yin, present, future):
    iching = sheet(facets=dict.fromkeys(yin.split(), 12)).iching
    assert (iching.present.number, iching.future.number) == (present, future)


def test_a_tie_is_stored_and_changing_lines_are_read_from_the_present():
    iching = sheet(lines={"Awe": "yin"}, facets={"Liberty": 12}).iching
    # The author's hexagram 44 pays Yang for its broken first line, and Yin for its second.
    assert {n: line.tao for n, line in iching.changing.items()} == {1: "Yang", 2: "Yin"}
    assert iching.present.number == 44


def test_an_alternate_shares_what_its_similarity_says():
    others = [
        {"similarity": how, "character": {"name": how}} for how in ("same", "similar", "related")
    ]
    host = grunt(alternates=others)
    same, similar, related = map(host.alternate, host.character.alternates)
    # A Same self Coalesces, which doubles the Personality's 217 to 434, or Boon 41.
    assert (same.personality.boon, similar.facet("Key"), related.facet("Key")) == (41, 16, 13)
    assert (similar.personality.boon, related.personality.boon) == (41, 0)
    starts = [alternates.integration(one) for one in host.character.alternates]
    assert starts == ["Coalesced", "Integrated", "Co-dominant"]


def test_seizing_control():
    costs = [alternates.seizing(grunt(), *args) for args in [(), (True,), (True, True, 6)]]
    assert costs == [28, 14, 1]


def test_names_are_found_in_any_case_and_slips_are_named():
    one = grunt(annexes=[annex("Lock-picking")])
    assert one.annex("LOCK PICKING").name == "Lock-picking"
    with pytest.raises(T13Error, match="Did you mean Lock-picking"):
        one.annex("Lokpicking")


def test_scale_gives_an_increated_no_facet_that_it_lacks():
    one = sheet(type="increated", scale=2, hitches=hitches(2, bane=20))
    assert (one.facet("Awe"), one.facet("Key")) == (21, 0)


def test_the_sheet_shows_the_trauma_slots_that_play_enforces():
    # One Annex, and Nature 13 has Score 4. An Extra has only its Master Annex.
    for one, slots in [(grunt(annexes=annex()), 5), (sheet(model="extra", master=annex()), 1)]:
        assert summary.limits(one)["Trauma slots"] == trauma_slots(one) == slots


def test_the_wolf_number():
    # Desi: Geometry 7, Facade 10, Soul 6 and Nascent 4. Without her Perfect 6, her Harmonics are
    # 1, 3, 4, 7, 9, 10 and 12, and 27 mod 7 is 6.
    geometry = sheet(name="Desi").geometry
    assert (geometry.harmony, geometry.wolf) == (6, 12)
