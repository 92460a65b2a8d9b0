"""In a large roster a click looks only at its own characters, and still loses nobody's work."""

import pytest

from t13book.draw.html import SHARED
from t13book.store.desk import Desk

# A Hitch gives them room for more Chi.
HITCH = "hitches: [{name: Pride, facet: Awe, bane: 8}]\n"


@pytest.fixture
def crowd(tmp_path):
    for number in range(310):
        (tmp_path / f"p{number}.yaml").write_text(f"name: Person {number}\nchi: 1\n{HITCH}")
    return tmp_path


def gain(desk, key, chi):
    sheet = desk.sheet(key)
    desk.record("a gain", {key: (sheet, sheet.edit(chi=sheet.chi + chi))})


def test_two_peoples_gains_add_up_and_others_wait_for_the_next_look(crowd):
    mine, theirs = Desk(crowd), Desk(crowd)
    gain(theirs, "p7", 2)
    gain(theirs, "p8", 2)
    gain(mine, "p7", 3)
    assert (mine.sheet("p7").chi, mine.sheet("p8").chi) == (6, 1)
    mine.poll()
    assert mine.sheet("p8").chi == 3


def test_an_edit_to_a_deleted_character_is_saved_in_a_new_file(crowd):
    desk = Desk(crowd)
    desk.edit("p7", desk.whole("p7").character.but(name="Aaron"))
    assert next(iter(desk.labels().items())) == ("p7", "Aaron")
    (crowd / "p7.yaml").unlink()
    key = desk.save("p7")
    assert Desk(crowd).sheet(key).name == "Aaron"


def test_a_long_menu_marks_the_chosen_name_and_escapes_the_rest():
    options_of = SHARED._environment.globals["options_of"]
    names = [(f"k{number}", f"<b>{number}") for number in range(300)]
    for chosen in ("k1", "k10"):
        drawn = options_of(names, chosen)
        assert drawn.count(" selected") == 1 and "<b>" not in drawn
        assert f'<option value="{chosen}" selected>' in drawn
