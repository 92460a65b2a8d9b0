import shutil

import pytest

from t13book.character import Character
from t13book.store.folder import copy_samples
from t13book.store.temporary import TEMPORARY_VARIABLE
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
    assert (user.text, book.browser.stored) == ("", {})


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
