"""Several people's pages on one kernel, as in a shared notebook."""

import pytest

from t13book.store.folder import copy_samples
from t13book.widgets import Book, SheetPanel, Workbook
from t13book.widgets.kit.visitors import turn_of
from tests.user import User


def arrive(panel, page, **stored):
    panel.browser.receive({"event": "arrive", "page": page, "stored": stored})


@pytest.fixture
def book(tmp_path):
    return Book(copy_samples(tmp_path / "roster"))


@pytest.fixture
def user(book):
    user = User(SheetPanel(book, character="mara-quill", view="Sheet"))
    for page in ("host", "guest"):
        arrive(user.panel, page)
    return user


def test_a_download_goes_to_whoever_pressed_even_after_another_pages_tick(user):
    with turn_of("host"):
        user.panel.browser.receive({"event": "tick", "page": "guest"})
        user.press("Download")
    assert [order["to"] for order, *_ in user.sent if order["do"] == "download"] == ["host"]


def test_one_persons_answer_does_not_replace_anothers(user):
    with turn_of("host"):
        user.fill("Key", -4)
    with turn_of("guest"):
        user.fill("Key", 20)
    replies = user.surfaces[0].shown["replies"]
    assert ("error" in replies["host"], "error" in replies["guest"]) == (True, False)


def test_edits_that_someone_else_saves_leave_the_editors_browser(user, book):
    with turn_of("host"):
        user.fill("Key", 20)
    kept = {page: book.storage in visitor.stored for page, visitor in book.browser.pages.items()}
    assert kept == {"host": True, "guest": False}
    with turn_of("guest"):
        user.press("Save")
    assert book.storage not in book.browser.pages["host"].stored


def test_someone_who_joins_brings_their_edits_and_moves_nobodys_screen(user, book):
    with turn_of("host"):
        user.fill("Key", 20)
    later = Book(book.roster.folder)
    workbook = Workbook(later)
    arrive(workbook, "first")
    workbook.go("Dice")
    remembered = dict.fromkeys(later.browser.stored, "Sway")
    arrive(workbook, "second", **remembered | book.browser.pages["host"].stored)
    assert workbook.current == "Dice"
    assert later.sheet("mara-quill").facet("Key") == 20
