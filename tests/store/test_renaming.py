"""Impressions of a character who takes a new name."""

import pytest

from t13book import Character
from t13book.store.desk import Desk
from t13book.store.roster import Roster


def thinker(name, **views):
    return {"name": name, "impressions": [{"name": n, "current": v} for n, v in views.items()]}


def views(character):
    return {view.name: view.current for view in character.impressions}


@pytest.fixture
def roster(tmp_path):
    roster = Roster(tmp_path)
    other_self = {"character": thinker("Night Al", Jo=-4)}
    roster.add(Character.of(name="Jo"))
    roster.add(Character.of(thinker("Al", jo=7, Bo=1) | {"alternates": [other_self]}))
    return roster


def test_views_follow_a_new_name_and_come_back_with_undo(roster):
    desk = Desk(roster)
    desk.record("the new name", {"jo": (desk.sheet("jo"), desk.sheet("jo").edit(name="Joan"))})
    for al in (desk.sheet("al").character, Desk(roster.folder).sheet("al").character):
        assert views(al) == {"Joan": 7, "Bo": 1}
        assert views(al.alternates[0].character) == {"Joan": -4}
    desk.undo("jo")
    assert views(desk.sheet("al").character) == {"Jo": 7, "Bo": 1}


def test_an_edited_name_takes_views_along_once_it_is_saved(roster):
    desk = Desk(roster)
    desk.edit("al", desk.sheet("al").edit(notes="unsaved").character)
    desk.edit("jo", desk.sheet("jo").edit(name="Joan").character)
    assert "jo" in views(desk.sheet("al").character)
    desk.save("jo")
    al = desk.sheet("al").character
    assert (views(al), al.notes) == ({"Joan": 7, "Bo": 1}, "unsaved")
    assert not roster.characters["al"].notes


def test_views_stay_with_a_namesake(roster):
    roster.rename(roster.add(Character.of(name="Jo")), "Other Jo")
    assert views(roster.characters["al"]) == {"jo": 7, "Bo": 1}


def test_no_view_replaces_another(roster):
    roster.rename("jo", "Bo")
    assert views(roster.characters["al"]) == {"jo": 7, "Bo": 1}
