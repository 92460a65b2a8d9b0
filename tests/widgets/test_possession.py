"""The Ordeal and Sway panels use the Alternate who has the body, and the sheet passes it round."""

import pytest

from t13book import load, save
from t13book.widgets import Book, OrdealPanel, SheetPanel, SwayPanel
from tests.user import User
from tests.widgets.ordeal.visits import board

KEY = "ilsabet-vane"


def haunt(folder, **alternate):
    path = folder / f"{KEY}.yaml"
    one = load(path)
    captain = one.character.alternates[0].plain()
    captain["character"] |= {"chi": 20}
    save(one.edit(alternates=captain | alternate), path)
    return path


def chi(path):
    whole = load(path)
    return whole.chi, whole.character.alternates[0].character.chi


def details(folder):
    return User(SheetPanel(Book(folder), KEY)).arrive().press("Details")


@pytest.mark.parametrize(
    ("possessed", "annex_name", "left"),
    [(True, "Boarding action", (25, 5)), (False, "Cold whisper", (10, 20))],
)
def test_sway_is_rolled_and_paid_by_whoever_has_the_body(folder, possessed, annex_name, left):
    path, book = haunt(folder, in_control=possessed), Book(folder)
    book.current = KEY
    user = User(SwayPanel(book, seed=1)).fill("Annex or Facet", annex_name)
    assert not user.fill("Describe the action", "300 people").press("Pay it").error  # 15 Chi
    assert chi(path) == left


def test_an_ordeal_is_fought_by_whoever_has_the_body(folder):
    haunt(folder, in_control=True)
    user = User(OrdealPanel(Book(folder))).arrive().press("Set up an Ordeal")
    for name, side in (("Captain Orrery", "Heroes"), ("Rook the Red", "Foes")):
        user.fill("Character", name).fill("Side", side).press("Add")
    user.press("Start")
    sheets = {one.sheet.name: one.sheet for one in board(user).combatants.values()}
    assert sorted(sheets) == ["Captain Orrery", "Rook the Red"]
    captain = sheets["Captain Orrery"]
    assert ([one.name for one in captain.annexes], captain.chi) == (["Boarding action"], 20)


def test_a_bid_buys_time_which_runs_out(folder):
    path = haunt(folder, integration="unstable")
    user = details(folder).fill("Ilsabet Vane bids", 3).fill("Captain Orrery bids", 10)
    assert "wins by 7" in user.press("Settle the bids").popped
    assert ("in control for another 2 hours" in user.text, chi(path)) == (True, (25, 13))
    assert "another 1 hour" in user.press("Let it pass").text
    assert "has run out" in user.press("Let it pass").popped
    assert Book(folder).sheet(KEY).name == "Ilsabet Vane"
    assert "another 1 hour" in user.press("Undo").text


def test_an_annex_is_swapped_and_a_hitch_taken(folder):
    path = haunt(folder, integration="integrated")
    user = (
        details(folder).fill("Take", "Boarding action").fill("Give", "Cold whisper").press("Swap")
    )
    assert (chi(path), load(path).annexes[-1].name) == ((25 - 2 - 5, 20), "Boarding action")
    user.press("Edit Captain Orrery").fill("Integration", "Subsumed").press("Take it on")
    assert load(path).character.hitches[-1].name == "Went down with the ship"
    assert not user.offers("Take it on")
