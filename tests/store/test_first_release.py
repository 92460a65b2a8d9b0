"""All that the first release stored opens whole. It wrote these fixtures: never rewrite them."""

import gzip
import hashlib
import json
import os
import zipfile
from enum import Enum
from pathlib import Path

import pytest

from t13book.combat.bouts.links import read_link
from t13book.combat.bouts.replay import Replay
from t13book.learn.lessons import LESSONS
from t13book.ordeal.state.pieces import REPEATED, TRIGGERED
from t13book.other_games.system13.panel import System13Panel
from t13book.other_games.thirteen.panel import ThirteenPanel
from t13book.rules.facets import Facet
from t13book.store.folder import copy_samples
from t13book.store.house import open_rules
from t13book.store.ordeals import Shelf, read_ordeal, seats, write_ordeal
from t13book.store.roster import Roster
from t13book.store.temporary import TEMPORARY_VARIABLE
from t13book.widgets.book import Book
from t13book.widgets.learn.progress import Progress
from t13book.widgets.temporary import Temporary
from tests.pinned.cases import table_figures
from tests.user import User

FROZEN = Path(__file__).parents[1] / "fixtures" / "first-release"


def frozen(name):
    return json.loads(gzip.decompress((FROZEN / f"{name}.json.gz").read_bytes()))


DOWNLOADS = frozen("ordeal-downloads") | frozen("ordeal-effect-tasks")
# No question comes before `pay_in_blood`, so that task was put on the agenda by hand.
DOWNLOADS |= frozen("ordeal-rare-tasks")
LINKS = frozen("attack-links")
ROSTER, STORED = frozen("roster-contents"), frozen("browser")
USED_NOW = {
    "veteran-1": {"own-edge.effective:Sword": "scene", "resolved.wyrd": "scene"},
    "veteran-2": {"resolved.liberty": "scene"},
    "veteran-3": {"hexagram.60/ignore:Debts": "session"},
    "veteran-4": {"glow.key:Mail": "story"},
    "veteran-6": {"glow.fury:Mail": "story"},
    "veteran-7": {"edge.awe:Knack": "story"},
}
for veteran, used in USED_NOW.items():
    ROSTER["characters"][veteran]["used"] = used


@pytest.fixture
def saved(tmp_path):
    zipfile.ZipFile(FROZEN / "roster-folder.zip").extractall(tmp_path / "saved")
    return tmp_path / "saved"


@pytest.fixture(autouse=True)
def facets_as_they_were_digested(monkeypatch):
    """The frozen digests were made from reprs, and a Facet's has changed since."""
    monkeypatch.setattr(Facet, "__repr__", Enum.__repr__)


def characters(roster):
    return {key: character.plain() for key, character in roster.characters.items()}


def standing(state):
    return [state.decision.who, state.decision.topic, table_figures(state.board)]


def plainly(state):
    return None if state.decision.topic == "moment" else state.decision.default


@pytest.mark.parametrize("name", DOWNLOADS)
def test_a_download_opens_at_its_question_and_plays_on_as_it_would_have(name):
    case = DOWNLOADS[name]
    state, log, _ = read_ordeal(case["file"].encode())
    assert standing(state) == [*case["asked"][:2], case["now"]]
    assert len(log) == len(json.loads(case["file"])["log"])
    assert read_ordeal(write_ordeal(state, log))[0] == state
    state, _ = state.apply(state.decision.default)
    assert table_figures(state.play_out(plainly)[0].board) == case["then"]


def test_a_free_action_that_was_under_way_is_still_free():
    pulsing = read_ordeal(DOWNLOADS["Pulse 1-9"]["file"].encode())[0]
    assert pulsing.board.action.free == REPEATED
    triggered = read_ordeal(DOWNLOADS["Listening 0-1"]["file"].encode())[0]
    begun, _ = triggered.apply(triggered.decision.default)
    assert (begun.board.action.free, begun.board.players["Ann"].ongoing.listening) == (
        TRIGGERED,
        {},
    )


@pytest.mark.parametrize("name", LINKS)
def test_a_link_plays_to_the_same_end(name):
    bout, moves = read_link(LINKS[name]["link"])
    replay = Replay(*bout.begin())
    assert replay.extend_with(moves)
    end = replay.beats[-1].state
    assert (end.decision, table_figures(end.board)) == (None, LINKS[name]["then"])


def test_a_link_that_claimed_two_shutterings_keeps_the_larger():
    bout, moves = read_link((FROZEN / "two-shutterings.link").read_text("utf-8"))
    replay = Replay(*bout.begin())
    assert replay.extend_with(moves)
    end = replay.beats[-1].state
    assert end.decision is None
    assert [str(wound.level) for wound in end.board.who("Ann").sheet.wounds] == ["Flesh"]


def test_a_roster_folder_keeps_its_characters_rules_versions_and_trash(saved):
    roster = Roster(saved)
    assert (characters(roster), roster.broken) == (ROSTER["characters"], {})
    assert open_rules(saved).rules.plain() == ROSTER["rules"]
    (earlier,) = roster.versions("mara-quill")
    assert roster.version("mara-quill", earlier.stamp).ledger == ()
    (deleted,) = roster.trash()
    assert roster.recover(deleted.stamp) == "ser-anwen"


@pytest.mark.parametrize("key", ROSTER["tables"])
def test_a_live_ordeal_can_be_played_on_and_undone_to_its_start(saved, key):
    live, table = Shelf(saved).open(key), ROSTER["tables"][key]
    assert len(live.log()) == table["lines"]
    live.move(lambda state: state.apply(state.decision.default), None)
    assert Shelf(saved).open(key).state == live.state
    for expected in reversed(table["moves"]):
        live.undo()
        assert standing(live.state) == expected
    assert not live.can_undo


def test_a_seat_link_still_opens_its_seat(saved):
    key, token = ROSTER["seated"]
    assert seats.seat_of(Shelf(saved).place(key), token) == "Ann"


def test_a_downloaded_roster_uploads(tmp_path):
    roster = Roster(tmp_path)
    roster.take_in("t13book-roster.zip", (FROZEN / "roster-download.zip").read_bytes())
    assert characters(roster) == ROSTER["characters"]
    assert len(Shelf(tmp_path).listing()) == 1


def test_a_browser_brings_back_its_roster_ordeals_unsaved_edits_and_lessons(tmp_path, monkeypatch):
    monkeypatch.setenv(TEMPORARY_VARIABLE, "1")
    book = Book(copy_samples(tmp_path / "new"))
    place = hashlib.blake2b(os.fsencode(book.roster.folder), digest_size=6).hexdigest()
    stored = {key.replace("FOLDER", place): text for key, text in STORED.items()}
    User(Temporary(book)).arrive(stored=stored)
    assert characters(book.roster) == ROSTER["characters"]
    assert book.rules.plain() == ROSTER["rules"]
    assert book.sheet("mara-quill").character.notes == "Unsaved thoughts"
    for key, table in ROSTER["tables"].items():
        assert standing(Shelf(book.roster.folder).open(key).state) == table["moves"][-1]
    assert Progress(book.browser).count(LESSONS[0]) == 1


def test_a_browser_brings_back_the_other_games():
    assert "Bo’s" in User(System13Panel()).arrive(stored=dict(STORED)).text
    assert User(ThirteenPanel()).arrive(stored=dict(STORED)).panel.game.board.turn == 5
