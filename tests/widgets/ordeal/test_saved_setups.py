from urllib.parse import urlencode

import t13book as t13
from t13book.store.adventures import records
from t13book.store.disk import DiskError
from t13book.widgets import Book
from tests.widgets.ordeal.visits import board, visitor


def test_another_device_finds_a_set_up_and_starts_it_from_the_sheets_as_they_are(planner, folder):
    planner.fill("Name", "The bridge")
    path = folder / "rook-the-red.yaml"
    t13.save(t13.load(path).edit(wounds=[{"level": "Maiming", "pips": 9}]), path)
    other = visitor(folder).press("Open the set-up: The bridge").press("Start")
    assert [str(w) for w in board(other).setup.entrant("Rook the Red").sheet.wounds] == [
        "Maiming 9"
    ]
    assert not visitor(folder).offers("Open the set-up: The bridge")


def test_two_pages_edits_to_one_set_up_are_both_kept(planner, folder):
    other = visitor(folder, urlencode(planner.panel.place()))
    planner.fill("Name", "The bridge")
    other.fill("Kind", "Duel")
    for user in (planner, other):
        setup = user.wait().panel.setup
        assert (setup.name, setup.goal, setup.heads) == ("The bridge", "Duel", 2)


def test_the_party_is_one_tap_and_foes_are_ready_extras(folder):
    Book(folder).change_party(joining=["Mara Quill", "Ser Anwen"])
    user = visitor(folder).press("Set up an Ordeal").fill("Ready foe", "Leader: Gangster")
    user.fill("Call them", "Boss").press("Add foes").press("Add the party")
    assert not user.offers("Add the party")
    setup = visitor(folder, urlencode(user.panel.place())).panel.setup
    assert [(e.sheet.name, e.side, e.key) for e in setup.entrants] == [
        ("Mara Quill", "Heroes", "mara-quill"),
        ("Ser Anwen", "Heroes", "ser-anwen"),
        ("Boss", "Foes", ""),
    ]
    assert (setup.computer, str(setup.entrant("Boss").sheet.personality.die)) == (
        ("Foes",),
        "3d8+2",
    )


def test_a_damaged_set_up_can_be_deleted_and_a_blank_one_is_not_saved(planner, folder):
    visitor(folder).press("Set up an Ordeal").press("Stakes")
    (path,) = (folder / ".t13book" / "setups").glob("*.json")
    path.write_text("{")
    user = visitor(folder)
    assert "is damaged" in user.text
    user.press("Delete the set-up: A set-up").press("Delete it for good")
    assert not path.exists()


def test_a_set_up_that_cannot_be_saved_says_so_until_it_is(planner, folder, monkeypatch):
    def full(*_):
        raise DiskError("The disk is full.")

    with monkeypatch.context() as patched:
        patched.setattr(records, "write_atomically", full)
        assert "not saved. The disk is full" in planner.fill("Name", "The bridge").text
    assert "not saved" not in planner.press("Stakes").text
    assert visitor(folder).offers("Open the set-up: The bridge")
