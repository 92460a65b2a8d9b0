import pytest
from markupsafe import Markup

from t13book import T13Error
from t13book.store.files import load, save
from t13book.store.folder import copy_samples
from t13book.widgets.book import Book, BookPanel
from tests.user import User

ANWEN, MARA = "ser-anwen", "mara-quill"
WOUND = {"level": "flesh", "pips": 7, "suit": "hearts"}


class Chi(BookPanel):
    def __init__(self, book):
        super().__init__(book)
        self.followed, self.changes = [], 0
        self.show(self.surface(lambda: Markup("<p>{}</p>").format(book.sheet(ANWEN).chi)))

    def follow(self, **params):
        self.followed.append(params)

    def changed(self):
        self.changes += 1


def spend(book, chi, key=ANWEN, sheet=None):
    sheet = sheet or book.sheet(key)
    return book.record("Spending", {key: (sheet, sheet.edit(chi=sheet.chi - chi))})


def on_disk(folder, key=ANWEN):
    return load(folder / f"{key}.yaml")


def test_two_spends_from_one_sheet_both_count_and_a_third_is_refused(folder):
    one, other = Book(folder), Book(folder)
    stale = one.sheet(ANWEN)
    spend(one, 12)
    spend(other, 12)
    assert on_disk(folder).chi == 6
    with pytest.raises(T13Error, match="only 6 Chi now, and this takes 12"):
        spend(one, 12, sheet=stale)


def test_a_record_is_all_or_nothing(folder):
    book = Book(folder)
    anwen, mara = book.sheet(ANWEN), book.sheet(MARA)
    spend(Book(folder), 30)
    changes = {MARA: (mara, mara.edit(chi=5)), ANWEN: (anwen, anwen.edit(chi=29))}
    with pytest.raises(T13Error):
        book.record("A gift", changes)
    assert on_disk(folder, MARA).chi == book.sheet(MARA).chi == 0


def test_like_wounds_from_two_tables_are_two_and_one_can_be_taken_back(folder):
    book = Book(folder)
    anwen = book.sheet(ANWEN)
    hit = {ANWEN: (anwen, anwen.edit(wounds=[WOUND]))}
    receipt = book.record("A hit", hit)
    Book(folder).record("A hit", hit)
    assert len(on_disk(folder).wounds) == 2
    book.take_back(receipt)
    assert len(on_disk(folder).wounds) == 1
    with pytest.raises(T13Error, match="already"):
        book.take_back(receipt)


def test_play_is_saved_and_an_unsaved_edit_stays_unsaved(folder):
    book = Book(folder)
    book.edit(ANWEN, book.sheet(ANWEN).edit(notes="Draft").character)
    spend(book, 5)
    assert (book.sheet(ANWEN).chi, book.sheet(ANWEN).character.notes) == (25, "Draft")
    assert on_disk(folder).chi == 25
    assert on_disk(folder).character.notes != "Draft"


def test_a_panel_sees_other_saves_on_arrival_and_on_the_tick(folder):
    user = User(Chi(Book(folder)))
    spend(Book(folder), 1)
    assert user.arrive("?token=secret&character=x").text == "29"
    assert user.panel.followed == [{"character": "x"}]
    save(on_disk(folder).edit(chi=3), folder / f"{ANWEN}.yaml", overwrite=True)
    assert user.wait().text == "3"
    changes = user.panel.changes
    assert user.wait().panel.changes == changes


def test_a_hidden_panel_catches_up_when_shown(folder):
    panel = Chi(Book(folder))
    panel.add_class("hidden")
    spend(panel.book, 1)
    panel.remove_class("hidden")
    assert User(panel).text == "29"


def test_house_rules_reach_every_book_and_two_changes_merge(folder):
    one, other = Book(folder), Book(folder)
    one.set_rules({"round_values_up": False})
    other.set_rules(other.rules.but(criticals=True))
    one.poll()
    assert one.rules == other.rules
    assert (one.rules.criticals, one.sheet(MARA).personality.boon) == (True, 27)
    assert "house-rules" not in one.sheets()
    assert not one.roster.broken


def test_unsaved_edits_come_back_in_a_new_kernel(folder):
    first = User(Chi(Book(folder))).arrive().panel.book
    first.edit(MARA, first.sheet(MARA).edit(notes="Draft").character)
    second = User(Chi(Book(folder))).arrive(stored=first.browser.stored).panel.book
    assert (second.current, second.sheet(MARA).character.notes) == (MARA, "Draft")
    second.save(MARA)
    assert on_disk(folder, MARA).character.notes == "Draft"
    assert User(Chi(Book(folder))).arrive(stored=second.browser.stored).panel.book.drafts == {}


def test_undo_comes_back_in_a_new_kernel_but_not_for_another_roster(folder, tmp_path):
    first = User(Chi(Book(folder))).arrive().panel.book
    spend(first, 4)
    elsewhere = Book(copy_samples(tmp_path / "elsewhere"))
    User(Chi(elsewhere)).arrive(stored=first.browser.stored)
    assert elsewhere.receipts.to_undo(ANWEN) is None
    User(Chi(Book(folder))).arrive(stored=first.browser.stored).panel.book.undo(ANWEN)
    assert on_disk(folder).chi == 30
