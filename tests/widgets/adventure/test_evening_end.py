import pytest

import t13book as t13
from t13book.character import limited
from t13book.ordeal import referee
from t13book.widgets import Book
from tests.widgets.adventure.visits import (
    CRAKE,
    HESTER,
    foes_leave,
    rule,
    visitor,
    with_the_ready_party,
)

END, UNDO = "Put all this on the sheets", "Undo the end of the evening"
VIEW = "tab=Party&view=Wrap up"


def sheets(folder):
    book = Book(folder)
    return {key: book.whole(key).character for key in book.party}


@pytest.fixture
def ending(folder):
    """Mara has a Flesh Wound and a spent coin, and Rook has 20 Chi."""
    book = Book(folder)
    book.change_party(joining=["Mara Quill", "Rook the Red"])
    mara = book.whole("mara-quill")
    tended = t13.treat(limited.use(mara, "Lucky coin", "Session").sheet, 0, "first aid", "9h").sheet
    book.record("play", {"mara-quill": (mara, tended)})
    return (
        visitor(folder, VIEW).fill("Reward each", 5).fill("For", "the ship").fill("Time passing", 7)
    )


def test_it_rewards_heals_and_refreshes_the_party_and_nobody_else(ending, folder):
    before, others = sheets(folder), (folder / "ser-anwen.yaml").read_bytes()
    assert "Mara Quill is rid of a Flesh Wound (6♦)." in ending.text
    assert sheets(folder) == before
    ending.press(END)
    mara, rook = sheets(folder).values()
    assert (mara.chi, mara.wounds, mara.used, rook.chi) == (5, (), {}, 25)
    assert rook.ledger[-1].what == "the ship"
    assert (folder / "ser-anwen.yaml").read_bytes() == others
    assert not ending.offers(END)


def test_one_undo_takes_it_all_back_even_after_a_reload(ending, folder):
    before = sheets(folder)
    again = visitor(folder, VIEW, ending.press(END).panel.browser.stored).press(UNDO)
    for key, character in sheets(folder).items():
        assert character.but(opening_balance=0) == before[key].but(opening_balance=0)
    assert again.offers(END)


def test_a_sheets_own_undo_reopens_the_evening(ending, folder):
    ending.press(END).panel.book.undo("rook-the-red")
    assert (sheets(folder)["mara-quill"].chi, ending.offers(END)) == (0, True)


def test_two_pages_cannot_both_end_it(ending, folder):
    other = visitor(folder, VIEW).fill("Reward each", 5)
    ending.press(END)
    assert "already been ended" in other.press(END).error
    assert sheets(folder)["rook-the-red"].chi == 25


def test_the_recap_tells_the_evening_and_warns_before_time_kills(folder):
    user = with_the_ready_party(folder).press("Scene 4: The lamp room").press("Start the fight")
    rule(user, referee.add_wound, HESTER, "mortal", 17, "hearts")
    rule(user, referee.add_wound, CRAKE, "carnage", 27, "spades")
    foes_leave(user).press("Party").press("Wrap up")
    assert "Silas Crake dies." in user.text
    assert "Hester Vane is dying." in user.text
    user.press("Put it on the sheets: The lamp room").fill("Time passing", 7)
    assert "Hester Vane would be left dead or dying" in user.text
    user.fill("Time passing", 0).fill("Reward each", 1).fill("For", "<i>valour</i>").press(END)
    ((name, page),) = (
        visitor(folder, VIEW, user.panel.browser.stored)
        .press("Download the recap")
        .downloads.items()
    )
    assert name.startswith("The Wrong Light, ")
    for words in ("Silas Crake dies.", "1 Chi each for &lt;i&gt;valour", "Doctor Amory"):
        assert words in page.decode()
    assert "Bane" not in page.decode()
    assert "No Ordeal has been played" in user.press("End another evening").text


def test_another_page_can_undo_it_and_then_the_first_cannot_undo_it_again(ending, folder):
    ending.press(END)
    other = visitor(folder, VIEW).press(UNDO)
    assert (sheets(folder)["rook-the-red"].chi, other.offers(END)) == (20, True)
    with pytest.raises(t13.T13Error, match="Another page has already undone"):
        ending.panel.book.undo("rook-the-red")
    assert ending.wait().offers(END)
    assert sheets(folder)["rook-the-red"].chi == 20


def test_an_undo_on_a_sheet_is_not_repeated_by_another_page(ending, folder):
    ending.press(END)
    other = visitor(folder, VIEW)
    ending.panel.book.undo("rook-the-red")
    assert other.press(UNDO).error
    assert sheets(folder)["rook-the-red"].chi == 20
