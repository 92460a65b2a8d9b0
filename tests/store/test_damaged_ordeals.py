"""An Ordeal whose files are cut, emptied or missing, and downloads at the limits."""

import errno
import json
import shutil
from pathlib import Path

import pytest

import t13book as t13
from t13book import T13Error
from t13book.core.documents import DEEPEST
from t13book.ordeal import Ordeal, Setup, ready_ordeal, referee
from t13book.ordeal.state.log import Origin
from t13book.store.disk import DiskError
from t13book.store.ordeals import Shelf, Stale, read_ordeal, seats, write_ordeal
from tests.store.test_ordeals import FROZEN, check_frozen, computer_move

HARMS = {
    "cut": lambda path: path.write_bytes(path.read_bytes()[:-5]),
    "emptied": lambda path: path.write_bytes(b""),
    "missing": Path.unlink,
}
harmed = pytest.mark.parametrize("harm", HARMS.values(), ids=HARMS)


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path)


@pytest.fixture
def live(shelf):
    """An uploaded table, six moves in. `states` has it before and after each."""
    # With its cards applied, this duel would be over too soon to be damaged midway.
    duel, _ = Ordeal.deal(ready_ordeal("duel"), seed=5, rules={"wyrd_tarot": "Only shown"})
    table = shelf.new(duel, (), Origin("elsewhere"))
    table.states = [table.state]
    for _ in range(6):
        table.move(computer_move, None)
        table.states.append(table.state)
    return table


def plays_on(shelf, table):
    before = table.state
    table.move(computer_move, table.head.revision)
    again = shelf.open(table.folder.name)
    assert again.state == table.state != before
    again.undo()
    assert again.state == before


@harmed
def test_a_damaged_head_loses_no_move(shelf, live, harm):
    harm(live.folder / "head.json")
    assert "Damaged" in shelf.listing()[0].summary
    again = shelf.open(live.folder.name)
    assert (again.state, again.log(), again.identity) == (live.state, live.log(), "elsewhere")
    assert "were damaged" in again.head.damage
    assert shelf.listing()[0].name == "A duel at dawn"
    plays_on(shelf, again)


def test_a_cut_journal_loses_only_the_cut_move_and_is_kept_as_found(shelf, live):
    HARMS["cut"](live.folder / "journal.jsonl")
    found = {name: (live.folder / name).read_bytes() for name in ("journal.jsonl", "head.json")}
    again = shelf.open(live.folder.name)
    assert again.state == live.states[5]
    assert "damaged-1" in again.head.damage
    plays_on(shelf, again)
    assert {path.name: path.read_bytes() for path in live.folder.glob("damaged-*/*")} == found


@pytest.mark.parametrize("tenths", range(10))
def test_a_journal_cut_anywhere_opens_at_a_move_that_was_made(shelf, live, tenths):
    path = live.folder / "journal.jsonl"
    left = path.read_bytes()[: path.stat().st_size * tenths // 10]
    path.write_bytes(left)
    whole_moves = sum(line.startswith(b'{"before"') for line in left.split(b"\n")[:-1])
    again = shelf.open(live.folder.name)
    assert again.state == live.states[max(whole_moves - 1, 0)]
    plays_on(shelf, again)


@pytest.mark.parametrize("harm", ["emptied", "missing"])
def test_a_lost_journal_opens_at_the_start_of_the_round(shelf, live, harm):
    live.move(referee.end_round, None)
    while live.state.board.round == 1:
        live.move(computer_move, None)
    start, log = live.state, live.log()
    live.move(computer_move, None)
    HARMS[harm](live.folder / "journal.jsonl")
    again = shelf.open(live.folder.name)
    assert (again.state, again.log(), again.identity) == (start, log, "elsewhere")
    plays_on(shelf, again)


def test_a_journal_that_lost_only_its_line_break_is_whole(shelf, live):
    path = live.folder / "journal.jsonl"
    path.write_bytes(path.read_bytes()[:-1])
    again = shelf.open(live.folder.name)
    assert (again.state, again.head.damage) == (live.state, "")
    plays_on(shelf, again)


def test_moves_that_were_undone_stay_undone(shelf, live):
    live.undo()
    live.undo()
    live.move(referee.end_round, None)
    HARMS["cut"](live.folder / "journal.jsonl")
    again = shelf.open(live.folder.name)
    assert again.state == live.states[4]
    again.redo()
    assert again.state == live.states[5]


def test_a_table_that_is_open_notices_and_refuses_a_move_chosen_before(shelf, live):
    other = shelf.open(live.folder.name)
    HARMS["cut"](live.folder / "journal.jsonl")
    with pytest.raises(Stale):
        live.move(computer_move, live.head.revision)
    plays_on(shelf, live)
    assert (other.poll(), other.state, other.head.repairs) == (True, live.states[5], 1)


def test_damage_to_an_early_move_ends_the_log_there(shelf, live):
    path, log = live.folder / "journal.jsonl", live.log()
    path.write_bytes(path.read_bytes().replace(b'{"before":null', b"\0" * 14))
    again = shelf.open(live.folder.name)
    assert (again.state, again.log()[1:]) == (live.state, log)
    assert "cannot be read" in again.log()[0].text


@harmed
def test_damaged_seats_keep_their_links_and_let_in_no_stranger(shelf, live, harm):
    made = seats.hand_out(live.folder, ["Isolde Marsh"])
    harm(live.folder / "seats.json")
    assert "seats was damaged" in shelf.open(live.folder.name).head.damage
    assert json.loads((live.folder / "seats.json").read_bytes()) == made
    with pytest.raises(seats.NoSeat):
        seats.seat_of(live.folder, "")


@pytest.mark.parametrize(("left", "known"), [(b'{"Referee": "abc", "Ann": "de', 1), (b"", 0)])
def test_seats_with_no_spare_keep_the_secrets_that_are_whole(shelf, live, left, known):
    (live.folder / "seats.json").write_bytes(left)
    shelf.open(live.folder.name)
    held = seats.tokens(live.folder)
    assert (list(held), list(held.values()).count("abc")) == (["Referee"], known)
    assert (live.folder / "damaged-1" / "seats.json").read_bytes() == left


@harmed
def test_a_folder_from_the_first_release_survives_its_head(shelf, harm):
    shutil.copytree(FROZEN / "format-1", shelf.folder / "old")
    harm(shelf.folder / "old" / "head.json")
    table = shelf.open("old")
    check_frozen(table.state, table.log())


def test_with_nothing_whole_it_says_so_and_changes_nothing(shelf):
    folder = shutil.copytree(FROZEN / "format-1", shelf.folder / "old")
    (folder / "journal.jsonl").write_bytes(b"[1, 2")
    with pytest.raises(T13Error, match="not one move"):
        shelf.open("old")
    assert (folder / "head.json").read_bytes() == (FROZEN / "format-1/head.json").read_bytes()
    shelf.delete("old")
    assert list(shelf.folder.iterdir()) == []


def test_neither_a_newer_format_nor_a_busy_disk_is_taken_for_damage(shelf, live, monkeypatch):
    really_open, head = Path.open, live.folder / "head.json"

    def busy(path, *args, **more):
        if path.name == "journal.jsonl":
            raise OSError(errno.EIO, "input/output error")
        return really_open(path, *args, **more)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", busy)
        with pytest.raises(DiskError):
            shelf.open(live.folder.name)
    head.write_text(head.read_text().replace('"format": 2', '"format": 3'))
    with pytest.raises(T13Error, match="newer"):
        shelf.open(live.folder.name)
    assert not list(live.folder.glob("damaged*"))


def crowd(sheet, count):
    entrants = [{"sheet": sheet.edit(name=f"P{n}"), "side": "AB"[n % 2]} for n in range(count)]
    return Ordeal.deal(Setup.of(entrants=entrants), seed=1)[0]


def test_large_sheets_upload_again_or_are_not_downloaded():
    ledger = [{"date": "2026-01-01", "what": "x" * 900, "chi": 1}] * 800
    veteran = t13.Sheet(t13.Character.of(name="P", ledger=ledger))
    state = crowd(veteran, 4)
    raw = write_ordeal(state, ())
    assert (len(raw) > 5_000_000, read_ordeal(raw)[0]) == (True, state)
    with pytest.raises(T13Error, match="limit of 8 MB"):
        write_ordeal(crowd(veteran, 6), ())


def test_a_sheet_nested_to_its_own_limit_uploads_again(shelf, tmp_path):
    path = tmp_path / "deep.yaml"
    path.write_text(f"name: P\nmine: {'[' * (DEEPEST - 1)}1{']' * (DEEPEST - 1)}\n")
    state = crowd(t13.load(path), 2)
    assert read_ordeal(shelf.new(state, ()).download())[0] == state
