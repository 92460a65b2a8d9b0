"""The ready Extras and a Monster Facet's strength, against the printed tables."""

import pytest

import t13book as t13
from t13book.rules.boons import round_up, value
from t13book.widgets import Book, SheetPanel
from tests.user import User

# Its kind, dice, average, Draw and Play.
PRINTED = {
    "Small Animal": ("Vex", "1d6", 3, 1, 1),
    "Dog": ("Vex", "1d8", 4, 1, 1),
    "Trouble": ("Vex", "2d6", 7, 2, 1),
    "Cops": ("Chorus", "3d4", 7, 2, 2),
    "Large Animal": ("Chorus", "2d8", 9, 3, 2),
    "Real Trouble": ("Chorus", "3d6", 10, 3, 2),
    "Lion": ("Chorus", "2d10", 11, 3, 2),
    "Tiger": ("Chorus", "2d10+1", 12, 4, 2),
    "Bear": ("Chorus", "2d12", 13, 4, 2),
    "Oh My!": ("Chorus", "4d6", 14, 4, 2),
    "Elephant": ("Chorus", "2d10+4", 15, 4, 2),
    "Gangster": ("Cast", "3d8+2", 15, 4, 3),
    "Detective": ("Cast", "3d10", 16, 5, 3),
    "Soldier": ("Cast", "5d6", 17, 5, 3),
    "Stampede": ("Force-of-Nature", "4d8", 18, 5, 4),
    "Minor Disaster": ("Force-of-Nature", "6d6", 21, 6, 4),
    "Natural Disaster": ("Force-of-Nature", "7d6", 24, 6, 4),
    "Cataclysm": ("Force-of-Nature", "4d10+4", 26, 7, 4),
}


@pytest.mark.parametrize("name", PRINTED)
def test_a_ready_extra_has_its_printed_figures(name):
    kind, dice, average, draw, play = PRINTED[name]
    sheet = t13.ready_extra(name.lower())
    master = sheet.personality
    assert (sheet.name, sheet.kind, str(master.die)) == (name, f"{kind} Extra", dice)
    assert (master.boon.score, master.draw, master.play) == (average, draw, play)
    assert (master.rt, master.grt) == (average, play - 1)
    assert [problem.text for problem in sheet.problems()] == []


def test_a_misspelt_extra_is_refused_with_the_nearest():
    with pytest.raises(t13.T13Error, match="Tiger"):
        t13.ready_extra("Tigre")


@pytest.mark.parametrize(
    ("potency", "worth", "boon"),
    [
        ("Banal", 83, 15),
        ("Intrepid", 149, 22),
        ("Bold", 198, 26),
        ("Monstrous", 448, 41),
        ("Twisted", value(52), 52),
    ],
)
def test_two_monster_facets_at_boon_13(potency, worth, boon):
    strength = t13.monster_strength(13, 2, potency, twists=1)
    assert (strength, round_up(strength)) == (worth, boon)


def test_by_potency_an_annex_follows_the_twists_that_are_held():
    hitches = [
        {"name": facet, "facet": facet, "bane": 6, "resolved": "monster"}
        for facet in ("Key", "Awe")
    ]
    beast = t13.Character.of(hitches=hitches, annexes=[{"name": "Nose", "root": "Key"}])
    sheet = t13.Sheet(beast, t13.HouseRules(monster_facets="by potency", potency="twisted"))
    assert sheet.annex("Nose").boon == 39
    assert sheet.showing(beast.but(twists=1)).annex("Nose").boon == 52
    assert t13.Sheet(beast).annex("Nose").boon == 13


def test_a_ready_extra_joins_the_roster_from_the_screen(folder):
    book = Book(folder)
    user = User(SheetPanel(book)).press("New")
    user.fill("Or a ready Extra", "Bear").press("Add this Extra")
    assert str(Book(folder).sheet("Bear").personality.die) == "2d12"
