"""Ordeals on disk: the live folder, seats, and the file that is downloaded."""

import codecs
import json
import random
import shutil
import threading
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from t13book import T13Error, cards
from t13book.core.decisions import Move
from t13book.ordeal import Ordeal, computer, ready_ordeal, referee
from t13book.ordeal.simulate import play
from t13book.ordeal.state.log import Line, lines_of, markdown
from t13book.store.ordeals import LARGEST, Shelf, Stale, read_ordeal, seats, write_ordeal
from tests.ordeal.tables import Game

FROZEN = Path(__file__).parent.parent / "fixtures" / "ordeals"


def computer_move(state):
    return state.apply(computer.choose(state))


def wait(state):
    return state.apply(Move(option="wait"))


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path)


@pytest.fixture
def live(shelf):
    state, steps = Ordeal.deal(ready_ordeal("duel"), seed=8)
    made = shelf.new(state, lines_of(steps, 1))
    made.save()
    return made


def test_every_move_is_saved_and_opens_the_same(shelf, live):
    while live.state.decision:
        live.move(computer_move, live.head.revision)
        assert shelf.open(live.folder.name).state == live.state
    assert shelf.open(live.folder.name).log() == live.log()
    assert shelf.listing()[0].summary == live.state.outcome.text


def test_a_table_that_nobody_plays_leaves_nothing_on_disk(shelf):
    untouched = shelf.new(Game().state, ())
    assert (untouched.poll(), untouched.can_undo, shelf.listing()) == (False, False, [])
    untouched.move(wait, untouched.head.revision)
    untouched.undo()
    assert (len(shelf.listing()), untouched.state) == (1, Game().state)


def test_undo_and_redo_go_all_the_way_and_survive_reopening(shelf, live):
    states, logs = [live.state], [live.log()]
    for _ in range(12):
        live.move(computer_move, None)
        states.append(live.state)
        logs.append(live.log())
    for state, log in zip(states[-2::-1], logs[-2::-1], strict=True):
        (again := shelf.open(live.folder.name)).undo()
        assert (again.state, again.log()) == (state, log)
    with pytest.raises(T13Error, match="nothing to undo"):
        live.undo()
    for state in states[1:]:
        live.redo()
        assert live.state == state


def test_undo_does_not_reshuffle_and_a_new_move_forgets_the_redo(live):
    live.move(wait, None)
    drawn = live.state
    live.undo()
    live.move(wait, None)
    assert live.state == drawn
    with pytest.raises(T13Error, match="nothing to redo"):
        live.redo()


def test_of_moves_made_at_once_exactly_one_lands(shelf, live):
    tables, landed = [shelf.open(live.folder.name) for _ in range(4)], []
    gate = threading.Barrier(len(tables))

    def move(table):
        gate.wait()
        with suppress(Stale):
            table.move(wait, 0)
            landed.append(table)

    threads = [threading.Thread(target=move, args=[table]) for table in tables]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (len(landed), live.poll(), live.head.revision) == (1, True, 1)


def test_a_refused_move_changes_nothing(live):
    before = {path.name: path.read_bytes() for path in live.folder.iterdir()}
    with pytest.raises(T13Error, match="not on offer"):
        live.move(lambda state: state.apply(Move(option="fly")), None)
    assert {path.name: path.read_bytes() for path in live.folder.iterdir()} == before


def test_a_save_that_was_cut_off_is_ignored(shelf, live):
    live.move(wait, None)
    with (live.folder / "journal.jsonl").open("ab") as journal:
        journal.write(b'{"before":12,"lin')
    again = shelf.open(live.folder.name)
    assert again.state == live.state
    again.move(wait, None)
    assert shelf.open(live.folder.name).state == again.state


def test_a_full_disk_refuses_the_move_and_the_next_one_is_whole(shelf, live, monkeypatch):
    before = live.state

    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        with pytest.raises(T13Error, match="disk is full"):
            live.move(wait, None)
    assert live.state == before == shelf.open(live.folder.name).state
    live.move(wait, None)
    assert shelf.open(live.folder.name).state == live.state


def test_a_save_writes_only_what_changed(shelf):
    sizes = []
    for copies in (2, 40):
        table = shelf.new(Game(entrants={"Bob": {"copies": copies}}).state, ())
        table.save()
        before = (table.folder / "journal.jsonl").stat().st_size
        table.move(wait, None)
        sizes.append((before, (table.folder / "journal.jsonl").stat().st_size - before))
    assert sizes[1][1] < sizes[1][0] / 5


def test_seats_open_only_with_their_own_secret(live):
    assert seats.seat_of(live.folder, "") == "Referee"
    tokens = seats.hand_out(live.folder, ["Isolde Marsh", "Corvin Ash"])
    assert {seats.seat_of(live.folder, token) for token in tokens.values()} == set(tokens)
    with pytest.raises(T13Error, match="has seats"):
        seats.seat_of(live.folder, "")
    renewed = seats.hand_out(live.folder, ["Isolde Marsh", "Corvin Ash"], renew="Corvin Ash")
    assert renewed["Isolde Marsh"] == tokens["Isolde Marsh"]
    with pytest.raises(T13Error, match="replaced"):
        seats.seat_of(live.folder, tokens["Corvin Ash"])
    assert not any(token.encode() in live.download() for token in renewed.values())


def test_any_text_in_a_link_is_refused_politely(shelf, live):
    seats.hand_out(live.folder, ["Isolde Marsh"])
    odd = st.sampled_from(["..", "../ordeals", "/", "\x00", "é" * 64, "𐐀" * 64, "\ud800", ""])

    @given(st.text() | odd)
    def refused(text):
        with pytest.raises(T13Error):
            shelf.open(text)
        with pytest.raises(T13Error):
            seats.seat_of(live.folder, text)

    refused()


@pytest.fixture(scope="module")
def frozen():
    return (FROZEN / "format-1.ordeal.json").read_bytes()


def check_frozen(state, log):
    """The frozen Ordeal was saved in the middle of an attack, with these cards."""
    board = state.board
    assert (board.round, state.decision.who, state.decision.topic) == (1, "Corvin Ash", "defence")
    assert (board.who("Corvin Ash").pool, board.wild) == (cards("7H KC"), cards("2D 5C"))
    assert [hit.card for hit in board.strike.flying] == list(cards("9S 4D 10H"))
    assert board.deck.cards[:2] == cards("3C QD")
    assert [str(wound) for wound in board.who("Corvin Ash").sheet.wounds] == ["Flesh 6♥"]
    assert any("Neighbours" in line.text for line in log)
    assert play(state).outcome


def test_a_file_in_format_1_still_opens(frozen):
    check_frozen(*read_ordeal(frozen)[:2])


def test_a_folder_and_a_file_with_no_id_are_still_one_ordeal(shelf, frozen):
    shutil.copytree(FROZEN / "format-1", shelf.folder / "format-1")
    table = shelf.open("format-1")
    table.move(computer_move, None)
    assert shelf.open("format-1").identity == shelf.new(*read_ordeal(frozen)).identity


def test_a_folder_in_format_1_still_opens(shelf):
    shutil.copytree(FROZEN / "format-1", shelf.folder / "format-1")
    table = shelf.open("format-1")
    check_frozen(table.state, table.log())
    assert any(step.scene for step in table.steps(next(table.moves())))
    table.undo()
    assert table.state.decision.who == "Isolde Marsh"


@pytest.mark.parametrize(
    "saved",
    [
        lambda raw: codecs.BOM_UTF8 + raw.replace(b"\n", b"\r\n"),
        lambda raw: raw.decode().encode("utf-16"),
        lambda raw: json.dumps(json.loads(raw), indent=2).encode(),
        lambda raw: json.dumps(json.loads(raw), sort_keys=True).encode(),
    ],
)
def test_a_file_saved_again_by_an_editor_reads_the_same(frozen, saved):
    again = read_ordeal(saved(frozen))
    assert again == read_ordeal(frozen)
    assert list(again[0].board.players) == ["Isolde Marsh", "Corvin Ash"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda raw: raw[:900], "cut short"),
        (lambda raw: b"name: Mara", "not an Ordeal"),
        (lambda raw: b'{"name": "Mara"}', "not an Ordeal"),
        (lambda raw: raw.replace(b'"format": 1,', b'"format": 3,', 1), "newer t13book"),
        (lambda raw: raw.replace(b'"format": 1,', b'"format": 1, "format": 1,', 1), "twice"),
        (lambda raw: raw + b" " * LARGEST, "limit of 8 MB"),
        (lambda raw: b"[" * 50 + b"]" * 50, "limit of 40"),
        (lambda raw: b"[" * 100_000, "limit of 40"),
        (lambda raw: raw.replace("7♥".encode(), b"1h"), "not a card"),
        (lambda raw: raw.replace(b"next_moment", b"format_disk"), "unknown task"),
        (lambda raw: raw.replace(b'"acting": "Isolde Marsh"', b'"acting": "Zed"'), "not at the"),
        (lambda raw: raw.replace(b"A duel", b"\\ud800"), "not readable"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(frozen, change, message):
    with pytest.raises(T13Error, match=message):
        read_ordeal(change(frozen))


def places(data):
    for key in data if isinstance(data, dict) else range(min(len(data), 6)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


ODD = [None, True, -1, 0, 10**30, 1.5, "", "Referee", "Corvin Ash", "Joker", [], {}, [[]], {"a": 1}]


@settings(max_examples=250)
@given(st.integers(0, 2**32), st.sampled_from(ODD) | st.text(max_size=5), st.booleans())
def test_any_change_to_a_file_opens_or_is_refused(frozen, seed, value, remove):
    data = json.loads(frozen)
    holder, key = random.Random(seed).choice(list(places(data)))
    if remove:
        del holder[key]
    else:
        holder[key] = value
    try:
        state, _, _ = read_ordeal(json.dumps(data).encode())
    except T13Error:
        return
    assert read_ordeal(write_ordeal(state, ()))[0] == state


@given(st.binary(max_size=60))
def test_any_bytes_are_refused(raw):
    with pytest.raises(T13Error):
        read_ordeal(raw)


def test_an_enormous_log_loses_its_start_and_still_uploads():
    log = [Line(1, f"Line {n}. " + "x" * 2000, "Ordeal") for n in range(5000)]
    _, kept, _ = read_ordeal(write_ordeal(Game().state, log))
    assert ("left out" in kept[0].text, kept[-1]) == (True, log[-1])


def test_the_log_is_kept_by_round_and_exports_as_markdown(live):
    live.move(referee.end_round, None)
    while live.state.board.round == 1:
        live.move(computer_move, None)
    assert live.latest(99, 2)[0].text == "Round 2 begins."
    assert live.latest(99, 1) + live.latest(99, 2) == live.log()
    text = markdown("<b>Duel</b>", live.log())
    assert text.startswith("# \\<b\\>Duel\\</b\\>\n\n## Round 1\n\n- A duel at dawn")
    assert "\n## Round 2\n\n- Round 2 begins. *(Round)*" in text
