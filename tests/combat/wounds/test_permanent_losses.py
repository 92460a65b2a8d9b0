"""Every Facet is 13, so the Miasma Score is 4 and its Draw is 1."""

import pytest

import t13book as t13
from t13book.combat import distress, take_toll
from t13book.rules.facets import Facet
from tests.combat.fights import armour, person, round_ends, wound


def struck(level, **fields):
    return person(wounds=[wound(level, 20, state="fresh")], **fields)


def ended(sheet, toll):
    return round_ends(sheet, toll=toll)["Dee"].sheet


def new_hitches(sheet):
    return [(one.name, one.bane) for one in sheet.character.hitches if one.from_wound]


def test_a_mortal_wound_may_lower_a_facet_and_then_takes_nothing_more():
    sheet = round_ends(ended(struck("mortal"), "Nature"))["Dee"].sheet
    assert (sheet.facet("Nature"), sheet.facet("Craft"), new_hitches(sheet)) == (9, 13, [])
    assert [one.key for one in sheet.problems()] == [one.key for one in person().problems()]


def test_the_referee_is_offered_the_incarna_persona_core_and_old_quirks():
    offered = round_ends(struck("mortal", core="Zeal")).options("toll")
    assert list(offered) == ["Hitch", "Nature", "Key", "Zeal", *(f"Hitch: H{n}" for n in range(4))]


def test_a_lowered_facet_lowers_what_is_built_on_it():
    before = struck("mortal", annexes=[{"name": "Eye", "root": "Key", "channel": "Key"}])
    # 66 + 66 is Boon 21, and 38 + 38 is Boon 15 once rounded up.
    assert [one.annex("Eye").boon for one in (before, ended(before, "Key"))] == [21, 15]


def test_an_old_quirk_that_grows_into_a_flaw_makes_the_wound_carnage():
    sheet = ended(struck("mortal"), "Hitch: H0")
    assert (sheet.character.hitches[0].bane, str(sheet.wounds[0].level)) == (7, "Carnage")


def test_carnage_may_take_one_scale_in_place_of_its_flaw():
    sheet = ended(struck("carnage", scale=2), "Scale")
    assert (sheet.block.scale, new_hitches(sheet), sheet.unconscious) == (1, [], True)


@pytest.mark.parametrize(("toll", "nature", "scale"), [("Nature", 9, 0), ("Scale", 13, -1)])
def test_carnage_plus_takes_its_toll_as_well_as_its_woe(toll, nature, scale):
    sheet = ended(struck("carnage+"), toll)
    assert (sheet.block.base(Facet.NATURE), sheet.block.scale) == (nature, scale)
    assert new_hitches(sheet) == [("Dead", 17)]


def test_carnage_plus_takes_the_miasma_draw_from_scale():
    # Miasma 20 has Score 5 and Draw 2.
    assert ended(struck("carnage+", facets={"Miasma": 20}), "Scale").block.scale == -2


def test_a_toll_taken_later_replaces_the_hitch():
    sheet = ended(struck("mortal"), "Hitch")
    assert new_hitches(sheet) == [("Dying", 4)]
    after = take_toll(sheet, 0, "key").sheet
    assert (after.facet("Key"), new_hitches(after), after.wounds[0].hitch) == (9, [], "")
    with pytest.raises(t13.T13Error, match="nothing more"):
        take_toll(after, 0, "Nature")


def test_a_wound_that_worsens_takes_a_new_toll():
    sheet = t13.treat(ended(struck("mortal"), "Key"), 0, "first aid", "2h").sheet
    assert new_hitches(round_ends(sheet)["Dee"].sheet) == [("Dead", 10)]


def test_lesser_wounds_and_those_on_armour_take_no_toll():
    broken = person(descendants=[armour()], wounds=[wound("mortal", 16, struck="Mail")])
    for sheet in (struck("crippling"), broken):
        with pytest.raises(t13.T13Error, match="nothing more"):
            take_toll(sheet, 0, "Nature")


def test_a_carnage_trauma_takes_scale_as_well_as_its_flaw():
    sheet = distress(person(), "kc", die=1).sheet
    assert (sheet.block.scale, new_hitches(sheet)) == (-1, [("Trauma", 10)])
