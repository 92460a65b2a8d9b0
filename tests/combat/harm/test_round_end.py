import pytest

from tests.combat.fights import armour, fight, names, person, round_ends, wound

LOCKS = {"name": "Locks", "facet": "Key"}
PICKING = {"name": "Picking", "root": "Craft", "channel": "Locks", "umbrals": ["Quiet"]}


def fresh(level, pips, **more):
    return wound(level, pips, state="fresh", **more)


def test_one_card_buys_off_four_distracts():
    dazed = person(wounds=[fresh("distract", 2)] * 4)
    assert round_ends(dazed, pool="8d", buy_off="8d").wounds() == []
    assert len(round_ends(dazed, pool="5d", buy_off="5d").wounds()) == 2


def test_three_unpaid_flesh_wounds_become_one_crippling():
    assert round_ends(person(wounds=[fresh("flesh", 5)] * 3)).wounds() == ["Crippling 5♠"]


def test_a_flesh_wound_costs_a_random_pool_card():
    played = round_ends(person(wounds=[fresh("flesh", 5)]), pool="2d 9h", typed=True, roll=2)
    assert (played.wounds(), names(played["Dee"].pool)) == ([], "2♦")


def test_a_flesh_wound_with_nothing_to_take_stays_as_untreated():
    (stays,) = round_ends(person(wounds=[fresh("flesh", 5)]))["Dee"].sheet.wounds
    assert stays.state == "Untreated"


def test_a_flesh_wound_re_opens_a_tended_one():
    hurt = person(wounds=[wound("maiming", 9, state="stabilised"), fresh("flesh", 5)])
    (left,) = round_ends(hurt)["Dee"].sheet.wounds
    assert (str(left), left.state) == ("Maiming 9♠", "Re-opened")


def test_a_maimed_slot_changes_the_annexs_boon():
    hurt = person(proficiencies=[LOCKS], annexes=[PICKING], wounds=[fresh("maiming", 9)])
    # Three Values of 66 are Boon 26, and two are Boon 21.
    assert hurt.annex("Picking").boon == 26
    assert round_ends(hurt)["Dee"].sheet.annex("Picking").boon == 21
    forgot = round_ends(hurt, maim="The Proficiency Locks")["Dee"].sheet
    assert (forgot.proficiencies, forgot.annex("Picking").boon) == ((), 21)


def test_armour_loses_its_own_slots():
    played = round_ends(person(descendants=[armour()], wounds=[fresh("maiming", 9, struck="Mail")]))
    assert played["Dee"].sheet.annex("Mail").boon == 21


@pytest.mark.parametrize(
    ("level", "name", "bane"),
    [("mortal", "Dying", 4), ("carnage", "Dead", 10), ("carnage+", "Dead", 17)],
)
def test_mortal_and_worse_add_a_hitch(level, name, bane):
    sheet = round_ends(person(wounds=[fresh(level, 30)]))["Dee"].sheet
    assert (sheet.character.hitches[-1].name, sheet.character.hitches[-1].bane) == (name, bane)
    assert sheet.unconscious is (level != "mortal")


def test_a_dying_hitch_grows_until_the_wound_is_carnage():
    played, seen = round_ends(table=fight("as").table), []
    for _ in range(3):
        played = round_ends(table=played.table)
        sheet = played["Dee"].sheet
        seen.append((sheet.character.hitches[-1].bane, str(sheet.wounds[0].level)))
    assert seen == [(5, "Mortal"), (6, "Mortal"), (7, "Carnage")]


def test_a_treated_hitch_stops_growing():
    hitch = {"name": "Dying", "facet": "Nature", "bane": 4, "from_wound": True}
    hurt = person(hitches=[hitch], wounds=[wound("mortal", 16, state="treated", hitch="Dying")])
    assert round_ends(hurt)["Dee"].sheet.character.hitches[0].bane == 4


def test_a_descendant_takes_its_own_hitch():
    hurt = person(descendants=[armour()], wounds=[fresh("mortal", 16, struck="Mail")])
    character = round_ends(hurt)["Dee"].sheet.character
    assert [hitch.name for hitch in character.descendants[0].hitches] == ["Broken"]
    assert len(character.hitches) == 4
