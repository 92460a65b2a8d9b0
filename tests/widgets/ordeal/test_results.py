"""What the table says of its results is so, and one sheet's trouble holds up no other."""

import pytest

import t13book as t13
from t13book.ordeal import Ordeal, orders, ready_ordeal, referee
from t13book.ordeal.setup.kinds import Standing
from tests.widgets.ordeal.visits import board, finish, visitor

SEND, BACK = "Send the results to the sheets", "Take them back"
ALL_SENT, MARK = "These results are on the sheets", "results not sent"


@pytest.fixture
def rook(folder):
    return folder / "rook-the-red.yaml"


@pytest.fixture
def mara(folder):
    path = folder / "mara-quill.yaml"
    t13.save(t13.load(path).edit(chi=10), path)
    return path


@pytest.fixture
def ended(mara, planner):
    """A fight in which Mara's 10 Chi fell to 9, and Rook's 20 to 12."""
    planner.press("Start").press("Overrides")
    for name, chi in (("Mara", 9), ("Rook", 12)):
        planner.fill("Character", name).fill("To", chi).press("Set the figure")
    return finish(planner.press("End the Ordeal")).press("Overrides")


def chi(*paths):
    return [t13.load(path).chi for path in paths]


def test_a_missing_sheet_is_named_and_gets_its_results_when_it_is_back(ended, folder, mara, rook):
    away = rook.rename(rook.with_suffix(".away"))
    ended.press(SEND)
    assert ALL_SENT not in ended.text
    assert "Still to send: Rook the Red" in ended.text
    assert MARK in visitor(folder).text
    away.rename(rook)
    assert ALL_SENT in ended.wait().press(SEND).text
    assert (chi(mara, rook), MARK in visitor(folder).text) == ([9, 12], False)


def test_an_overdrawn_store_holds_up_only_its_owner_and_can_be_emptied(ended, mara, rook):
    t13.save(t13.load(rook).edit(chi=3), rook)
    assert not ended.press(SEND).error
    assert chi(mara, rook) == [9, 3]
    assert "Rook the Red has only 3 Chi now, and this takes 8" in ended.text
    assert ALL_SENT in ended.press("Send anyway: Rook the Red").text
    assert chi(mara, rook) == [9, 0]
    ended.press(BACK)
    assert chi(mara, rook) == [10, 3]


def test_a_gain_that_has_been_spent_can_still_be_taken_back(planner, rook):
    planner.press("Start").press("Overrides").fill("Character", "Rook").fill("To", 26)
    finish(planner.press("Set the figure").press("End the Ordeal")).press(SEND)
    t13.save(t13.load(rook).edit(chi=2), rook)
    assert "has only 2 Chi now, and this takes 6" in planner.press(BACK).error
    planner.press("Take back anyway: Rook the Red")
    assert (chi(rook), planner.press("Undo").error) == ([0], "")


def test_undo_on_a_sheet_cannot_make_the_table_untrue(ended, rook):
    with pytest.raises(t13.T13Error, match="nothing to undo"):
        ended.press(SEND).panel.book.undo(rook.stem)


def test_a_damaged_note_claims_nothing_and_leaves_a_way_on(ended, folder, mara, rook):
    ended.press(SEND).press(BACK)
    (note,) = folder.glob(".t13book/ordeals/.sent/*.json")
    note.write_bytes(b"")
    assert "may have been sent" in ended.press("Orders").text
    ended.press("The sheets do not show them").press(SEND)
    assert chi(mara, rook) == [9, 12]


def test_results_stay_sent_when_the_head_is_lost(ended, folder):
    (ended.press(SEND).panel.sitting.live.folder / "head.json").unlink()
    again = visitor(folder).press(f"Open {ended.panel.sitting.key}")
    assert ALL_SENT in again.text
    assert "Take them back first" in again.press("Undo").error


def test_playing_again_asks_about_unsent_results(ended, folder, rook):
    key = ended.panel.sitting.key
    assert "without what happened to Mara Quill and Rook" in ended.press("Play it again").text
    assert ended.press("Stay here").panel.sitting.key == key
    ended.press("Play it again").press("Play again without them")
    assert (ended.panel.sitting.key != key, chi(rook)) == (True, [20])
    assert ended.press("All Ordeals").text.count(MARK) == 1
    assert "have not been sent" in ended.press("Delete An Ordeal", nth=1).text


def test_once_they_are_sent_playing_again_starts_from_them(ended):
    ended.press("Play it again").press("Send the results first").press("Play it again")
    assert board(ended).who("Rook the Red").sheet.chi == 12


def test_a_game_that_would_be_over_already_is_not_dealt(planner):
    sitting = planner.press("Start").panel.sitting
    sitting.rule(lambda state: referee.add_wound(state, "Rook the Red", "Carnage"))
    planner.panel.refresh()
    finish(planner).press(SEND).press("Play it again")
    assert "Rook the Red cannot act, so it would be over before it began" in planner.text
    assert "would be over" in planner.press("Start").error
    assert len(planner.panel.shelf.listing()) == 1


def test_a_game_that_the_computer_would_finish_unaided_starts_at_its_beginning():
    setup = ready_ordeal("duel").edit(surprise="Corvin")
    isolde, corvin = setup.entrants
    setup = setup.edit(entrants=[isolde.but(standing=Standing.NONE), corvin.but(levels=5)])
    setup = setup.edit(stakes="Custom", custom={"duel": "Maiming", "pip_bonus": 9})
    dealt = {seed: Ordeal.deal(setup, seed=seed)[0] for seed in range(10)}
    short = [seed for seed, state in dealt.items() if orders.carry_on(state)[0].board.outcome]
    assert short
    assert all(orders.start(setup, seed, None)[0] == dealt[seed] for seed in short)
