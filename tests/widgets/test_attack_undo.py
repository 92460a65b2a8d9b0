"""An Apply lands once, whatever is undone, redone or reloaded around it."""

import pytest

from t13book.widgets import AttackPanel, Book
from tests.user import User
from tests.widgets.test_attack import finish, link_of, saved

WOUNDS = ["Maiming 23♠", "Flesh 14♥"]


@pytest.fixture
def user(folder):
    return User(AttackPanel(Book(folder))).arrive()


def wounds(folder):
    return [str(wound) for wound in saved(folder).wounds]


def reloaded(user, folder, without=""):
    stored = {key: text for key, text in user.panel.browser.stored.items() if key != without}
    return User(AttackPanel(Book(folder))).arrive("", stored)


def story(user):
    return user.panel.fight.replay.as_text()


def test_undo_and_redo_on_the_sheet_do_not_offer_apply_again(user, folder):
    book = finish(user).press("Apply").panel.book
    book.undo("ser-anwen")
    assert (user.offers("Apply"), wounds(folder)) == (True, [])
    book.redo("ser-anwen")
    assert (user.offers("Apply"), wounds(folder)) == (False, WOUNDS)
    assert "4♣ 6♦ on Plate" in user.press("Attack again").text
    user.press("Undo the last Apply")
    assert wounds(folder) == []


def test_a_redo_brings_back_the_attack_that_was_applied(user, folder):
    applied = story(finish(user).press("Apply"))
    user.press("Undo the last Apply")
    while user.offers("← Back"):
        user.press("← Back")
    finish(user.press("Next →").press("Next →").press("Parry with Longsword"))
    assert story(user) != applied
    user.panel.book.redo("ser-anwen")
    assert (story(user), user.offers("Apply"), wounds(folder)) == (applied, False, WOUNDS)


def test_applying_again_after_an_undo_ends_the_redo(user, folder):
    finish(user).press("Apply").panel.book.undo("ser-anwen")
    user.press("Apply")
    assert (user.panel.book.receipts.to_redo("ser-anwen"), wounds(folder)) == (None, WOUNDS)


def test_a_reload_keeps_undo_for_each_apply(user, folder):
    finish(finish(user).press("Apply").press("End the Round")).press("Apply")
    again = reloaded(user, folder)
    assert (story(again), again.offers("Apply")) == (story(user), False)
    again.press("Undo the last Apply")
    assert (wounds(folder), again.offers("Apply")) == (WOUNDS, True)
    again.press("Undo the last Apply")
    assert wounds(folder) == []
    again.press("Apply")
    assert wounds(folder) == WOUNDS


def test_a_redo_after_a_reload_does_not_offer_apply(user, folder):
    finish(user).press("Apply").press("Undo the last Apply")
    again = reloaded(user, folder)
    again.panel.book.redo("ser-anwen")
    assert (again.offers("Apply"), wounds(folder)) == (False, WOUNDS)


def test_an_apply_whose_receipt_is_lost_is_neither_undone_nor_repeated(user, folder):
    again = reloaded(finish(user).press("Apply"), folder, without="tab:undo")
    assert (again.offers("Apply"), again.offers("Undo the last Apply")) == (False, False)


def test_a_reload_returns_to_the_step_the_side_and_the_table(user, folder):
    finish(user).press("Apply").press("Attack again").fill("You play", "The defender")
    user.fill("Cards", "9d").press("Next →")
    again = reloaded(user, folder)
    assert (again.text, again.value("You play")) == (user.text, "The defender")
    assert story(finish(again)) == story(finish(user))
    assert not again.press("Apply").error


def test_a_reload_returns_to_an_examples_step(user, folder):
    user.fill("Worked example", "A Dodge").press("Next →").press("Next →")
    again = reloaded(user, folder)
    assert (again.text, again.value("Worked example")) == (user.text, user.value("Worked example"))


def test_a_link_wins_over_what_was_kept_and_then_leaves_the_address(user, folder):
    link = link_of(user.fill("Cards", "9d"))
    user.fill("Cards", "2c")
    again = User(AttackPanel(Book(folder))).arrive(link, user.panel.browser.stored)
    assert (again.value("Cards"), again.panel.place()) == ("9d", {})


@pytest.mark.parametrize("kept", ["", "{", "[]", '{"playing": 3}', '{"playing": "Neither"}'])
def test_what_cannot_be_resumed_opens_on_the_first_example(folder, kept):
    book = Book(folder)
    user = User(AttackPanel(book)).arrive("", {f"{book.storage}:attack": kept})
    assert (user.error, "Step 1 of 13" in user.text) == ("", True)


@pytest.mark.parametrize(
    ("side", "then", "hidden"),
    [
        ("The attacker", "The defender", "Ser Anwen"),
        ("The defender", "The attacker", "Rook the Red"),
    ],
)
def test_striking_back_keeps_you_in_your_own_character(user, side, then, hidden):
    finish(user.fill("You play", side)).press("Apply").press("Strike back")
    assert user.value("You play") == then
    while user.offers("Next →"):
        (pool,) = user.select(f'[data-part="{hidden}"] dd:first-of-type')
        assert not set(pool.get_text()) & set("♠♣♥♦")
        asked = user.panel.fight.replay.decision
        assert not asked or asked.who != hidden
        user.press("Next →")
    assert user.press("Undo the last Apply").value("You play") == side


def test_an_apply_meant_for_another_ending_is_refused(user, folder):
    stale = finish(user).control("Apply")
    finish(user.fill("Cards", "ks kd"))
    user._send(user.surfaces[-1], stale)
    assert ("moved on" in user.error, wounds(folder)) == (True, [])
