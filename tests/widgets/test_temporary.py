import os
import shutil

import pytest

from t13book.character import Character
from t13book.ordeal import Ordeal, Setup
from t13book.store.adventures.bookcase import Bookcase
from t13book.store.adventures.file import ready_file
from t13book.store.folder import copy_samples
from t13book.store.ordeals import Shelf, seats
from t13book.store.temporary import TEMPORARY_VARIABLE
from t13book.widgets import OrdealPanel, temporary
from t13book.widgets.book import Book
from t13book.widgets.temporary import Temporary
from tests.user import User


@pytest.fixture
def visit(monkeypatch, tmp_path):
    """Arrive, with one browser's storage, at the session of some name."""
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "binder.example")

    def arrive(session, stored=None):
        folder = tmp_path / session
        book = Book(folder if folder.exists() else copy_samples(folder))
        return book, User(Temporary(book)).arrive(stored=stored)

    return arrive


def give_chi(book, key, chi):
    sheet = book.sheet(key)
    book.record("Chi", {key: (sheet, sheet.edit(chi=chi))})


def mirrored(book):
    return sorted(key[7:] for key in book.browser.stored if key.startswith("mirror:"))


def test_it_shows_and_keeps_nothing_where_files_last(folder, monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "binder.example")
    monkeypatch.setenv(TEMPORARY_VARIABLE, "0")
    book = Book(folder)
    user = User(Temporary(book)).arrive()
    give_chi(book, "mara-quill", 9)
    assert (user.text, mirrored(book)) == ("", [])


def test_a_new_session_gets_back_edits_additions_deletions_and_house_rules(visit):
    book, user = visit("monday")
    assert "Files here are temporary" in user.text
    assert mirrored(book) == []
    give_chi(book, "mara-quill", 9)
    book.roster.add(Character.of(name="Zoë <b>"))
    book.roster.delete("ser-anwen")
    book.set_rules({"trump_raises_limit": True})
    user.wait()
    assert mirrored(book) == ["house-rules.yaml", "mara-quill.yaml", "ser-anwen.yaml", "zoë-b.yaml"]

    later, user = visit("tuesday", book.browser.stored)
    assert "Brought back 4 changes" in user.text
    assert later.sheets() == book.sheets()
    assert later.sheet("mara-quill").chi == 9
    assert later.rules.trump_raises_limit


def test_within_a_session_the_folder_is_the_truth(visit):
    book, _ = visit("monday")
    give_chi(book, "mara-quill", 9)
    stale = dict(book.browser.stored)
    give_chi(book, "mara-quill", 3)
    again, user = visit("monday", stale)
    assert "Brought back" not in user.text
    assert again.sheets() == book.sheets()


def test_a_deleted_character_stays_deleted(visit):
    book, user = visit("monday")
    key = book.roster.add(Character.of(name="Desi"))
    user.wait()
    book.roster.delete(key)
    user.wait()
    assert key not in visit("tuesday", book.browser.stored)[0].sheets()


def test_work_already_in_the_session_is_kept_beside_the_browsers(visit):
    mine, _ = visit("monday")
    give_chi(mine, "mara-quill", 9)
    give_chi(visit("tuesday")[0], "mara-quill", 3)
    both, _ = visit("tuesday", mine.browser.stored)
    assert sorted(one.chi for one in both.sheets().values() if "Mara" in one.name) == [3, 9]


@pytest.mark.parametrize(
    "name", ["../out.yaml", "..\\out.yaml", ".t13book.lock", "run.py", "ok.yaml"]
)
def test_storage_can_put_only_characters_in_the_roster(visit, tmp_path, name):
    text = "name: [" if name == "ok.yaml" else "name: Out"
    book, user = visit("monday", {f"mirror:{name}": text, "mirror:desi.yaml": "name: Desi"})
    assert "desi" in book.sheets()
    assert "does not belong" in user.text or "ok.yaml, line 1" in user.text
    assert not any(path.read_text() == text for path in tmp_path.rglob("*") if path.is_file())


def test_the_download_can_be_uploaded_in_another_browser(visit, tmp_path):
    book, user = visit("monday")
    book.roster.add(Character.of(name="Desi"))
    ((name, content),) = user.press("Download them all").downloads.items()
    shutil.rmtree(tmp_path / "monday")
    later, user = visit("tuesday")
    assert "Added Desi" in user.upload("Upload them again", name, content).text
    assert mirrored(later) == ["desi.yaml"]


def begin_duel(book):
    """Play one move, which saves the Ordeal. Return its player and its table."""
    player = User(OrdealPanel(Book(book.roster), ready="duel", seed=1)).press("Wait and draw")
    return player, player.panel.sitting.live


def test_an_ordeal_comes_back_as_it_last_stood_until_it_is_deleted(visit):
    book, user = visit("monday")
    player, live = begin_duel(book)
    user.wait()
    player.press("Undo")
    user.wait()

    later, user = visit("tuesday", book.browser.stored)
    assert "Brought back 1 change" in user.text
    shelf, key = Shelf(later.roster.folder), live.folder.name
    assert (shelf.open(key).state.board, shelf.open(key).log()) == (live.state.board, live.log())

    shelf.delete(key)
    user.wait()
    assert mirrored(later) == []


def test_an_ordeal_with_seats_reaches_no_browser_and_no_download(visit):
    book, user = visit("monday")
    _, live = begin_duel(book)
    assert mirrored(user.wait().panel.book) == [f"ordeal/{live.folder.name}"]
    seats.hand_out(live.folder, [])
    assert mirrored(user.wait().panel.book) == []
    (content,) = user.press("Download them all").downloads.values()
    assert b"ordeals/" not in content


def test_only_the_latest_ordeals_that_fit_are_copied(visit, monkeypatch):
    book, user = visit("monday")
    (_, first), (_, second) = begin_duel(book), begin_duel(book)
    os.utime(first.folder / "head.json", (0, 0))
    monkeypatch.setattr(temporary, "_ROOM_FOR_ORDEALS", len(second.download()) + 100)
    user.wait()
    assert mirrored(book) == [f"ordeal/{second.folder.name}"]
    assert "no room for 1 Ordeal," in user.text


def test_the_download_carries_ordeals_and_never_replaces_or_repeats_one(visit):
    book, user = visit("monday")
    player, live = begin_duel(book)
    ((name, content),) = user.press("Download them all").downloads.items()
    later, other = visit("tuesday")
    assert "Added the Ordeal “A duel" in other.upload("Upload them again", name, content).text
    assert "Added" not in other.upload("Upload them again", name, content).text
    assert len(Shelf(later.roster.folder).listing()) == 1

    player.press("Undo")
    user.upload("Upload them again", name, content)
    shelf = Shelf(book.roster.folder)
    assert len(shelf.listing()) == 2
    assert shelf.open(live.folder.name).log() == live.log()


def test_a_damaged_ordeal_in_storage_is_reported_and_the_rest_come_back(visit):
    book, user = visit("monday", {"mirror:ordeal/../x": "{", "mirror:desi.yaml": "name: Desi"})
    assert "A saved Ordeal is cut short" in user.text
    assert "desi" in book.sheets()


def shelve(book, name="Skirmish"):
    keys = ("mara-quill", "ser-anwen")
    entrants = [{"sheet": book.sheet(key), "key": key, "side": key} for key in keys]
    state, _ = Ordeal.deal(Setup.of(name=name, entrants=entrants), seed=1)
    (live := Shelf(book.roster.folder).new(state, ())).save()
    return live


def keys_at_the_table(book):
    shelf = Shelf(book.roster.folder)
    tables = [shelf.open(one.key).state.board.setup for one in shelf.listing()]
    return [[one.key for one in table.entrants] for table in tables]


def test_an_ordeal_follows_a_character_who_comes_back_beside_another(visit):
    book, user = visit("monday")
    give_chi(book, "mara-quill", 9)
    shelve(book)
    ((name, content),) = user.wait().press("Download them all").downloads.items()

    later, other = visit("tuesday")
    other.upload("Upload them again", name, content).upload("Upload them again", name, content)
    assert keys_at_the_table(later) == [["mara-quill-2", "ser-anwen"]]

    give_chi(visit("wednesday")[0], "mara-quill", 3)
    last, _ = visit("wednesday", book.browser.stored)
    assert keys_at_the_table(last) == [["mara-quill-2", "ser-anwen"]]
    assert [one.sheet("mara-quill-2").chi for one in (later, last)] == [9, 9]


def test_an_ordeal_with_a_long_name_comes_back_under_its_own_key(visit):
    book, user = visit("monday")
    live = shelve(book, "The ambush on the old north road at the ford by the mill")
    later, _ = visit("tuesday", user.wait().panel.book.browser.stored)
    assert [one.key for one in Shelf(later.roster.folder).listing()] == [live.folder.name]


def test_an_adventure_comes_back_as_last_edited_until_it_is_deleted(visit):
    book, user = visit("monday")
    bookcase = Bookcase(book.roster.folder)
    key = bookcase.add(ready_file(), "light.yaml")
    bookcase.change(key, lambda adventure: adventure.edit(name="Our light"))
    user.wait()

    later, user = visit("tuesday", dict(book.browser.stored))
    bookcase = Bookcase(later.roster.folder)
    assert {key: found.name for key, found in bookcase.listing().items()} == {key: "Our light"}
    bookcase.delete(key)
    user.wait()
    assert mirrored(later) == []


def test_only_the_referees_browser_is_sent_the_adventures(visit):
    book, _ = visit("monday")
    book.table.as_referee(keeping_secrets=True)
    Bookcase(book.roster.folder).add(ready_file(), "light.yaml")
    guest, user = visit("monday")
    user.wait()
    assert mirrored(guest) == []
