"""Saves and reads outlast crashes, clocks, locales, links and other programs."""

import errno
import os
import stat
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import filelock
import pytest

from t13book import Character, T13Error, load, save
from t13book.store import disk, versions
from t13book.store.folder import FOLDER_VARIABLE
from t13book.store.house import save_rules
from t13book.store.quota import QUOTA_VARIABLE
from t13book.store.roster import Roster


def gain(character):
    return character.but(chi=character.chi + 1)


@pytest.fixture
def roster(tmp_path):
    (tmp_path / "roster").mkdir()
    (tmp_path / "roster/jo.yaml").write_text("name: Jo\n")
    return Roster(tmp_path / "roster")


def refuse(monkeypatch, method, times):
    """Make a method of Path fail on Jo's file, as it does on Windows while another has it open."""
    real, left = getattr(Path, method), [times]

    def refusing(path, *args, **options):
        if left[0] and "jo.yaml" in (getattr(part, "name", "") for part in (path, *args)):
            left[0] -= 1
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, *args, **options)

    monkeypatch.setattr(Path, method, refusing)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    return left


@pytest.mark.parametrize("method", ["replace", "open", "rename"])
def test_a_file_that_is_briefly_in_use_is_tried_again(roster, monkeypatch, method):
    left = refuse(monkeypatch, method, 2)
    roster.change({"jo": gain})
    roster.recover(roster.delete("jo").stamp)
    assert (left, load(roster.path("jo")).chi) == ([0], 1)


def test_a_file_that_stays_in_use_is_named_and_unchanged(roster, monkeypatch):
    refuse(monkeypatch, "replace", 1000)
    with pytest.raises(T13Error, match=r"save jo\.yaml: .*open in another program"):
        roster.change({"jo": gain})
    assert load(roster.path("jo")).chi == 0


def test_a_refused_read_passes_and_meanwhile_the_last_one_stands(roster, monkeypatch):
    roster.path("jo").write_text("name: Jo\nchi: 7\n")
    left = refuse(monkeypatch, "open", 1000)
    late = Roster(roster.folder)
    roster.scan()
    assert (roster.characters["jo"].chi, roster.broken, list(late.broken)) == (0, {}, ["jo.yaml"])
    assert not late.scan()
    left[0] = 0
    for each in (roster, late):
        assert (each.scan(), each.characters["jo"].chi, each.broken) == (True, 7, {})


@pytest.mark.parametrize(
    "write",
    [
        lambda folder: Roster(folder).change({"jo": gain}),
        lambda folder: save(Character.of(name="Al"), folder / "jo.yaml", overwrite=True),
        lambda folder: save_rules(folder, {"doubles": True}),
    ],
)
def test_a_linked_file_waits_for_writers_in_its_own_folder(roster, tmp_path, monkeypatch, write):
    save_rules(roster.folder, {"criticals": True})
    (other := tmp_path / "other").mkdir()
    for name in ("jo.yaml", "house-rules.yaml"):
        (other / name).symlink_to(roster.folder / name)
    monkeypatch.setattr(disk, "_PATIENCE", 0)
    with (
        filelock.FileLock(roster.folder / disk.LOCK),
        pytest.raises(T13Error, match="still saving"),
    ):
        write(other)
    write(other)
    assert all(path.is_symlink() for path in other.glob("*.yaml"))


def test_versions_keep_their_order_and_their_times_when_the_clock_goes_back(roster, monkeypatch):
    noon = datetime(2030, 1, 1, 12, tzinfo=UTC)
    times = [noon + timedelta(seconds=n) - timedelta(hours=n >= 55) for n in range(60)]
    ticks = iter(times)

    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return next(ticks)

    monkeypatch.setattr(versions, "datetime", Clock)
    for _ in times:
        roster.change({"jo": gain})
    kept = roster.versions("jo")
    assert [roster.version("jo", old.stamp).chi for old in kept] == [*range(59, 9, -1), 0]
    assert [old.when for old in kept[:50]] == times[:9:-1]


def test_a_save_clears_only_abandoned_scratch_files(roster):
    old, busy, theirs = ".0123456789ab.saving", ".ba9876543210.saving", ".notes.saving"
    for name in (old, busy, theirs):
        (roster.folder / name).write_text("name: J")
    for name in (old, theirs):
        os.utime(roster.folder / name, (time.time() - 3600,) * 2)
    roster.change({"jo": gain})
    assert {path.name for path in roster.folder.glob("*.saving")} == {busy, theirs}


def test_a_save_syncs_its_folder_once_the_new_file_is_in_place(tmp_path, monkeypatch):
    path, synced = tmp_path / "a", []

    def fsync(handle):
        if stat.S_ISDIR(os.fstat(handle).st_mode):
            synced.append((os.fstat(handle).st_ino, path.read_bytes()))

    monkeypatch.setattr(os, "fsync", fsync)
    disk.write_atomically(path, b"new")
    assert synced == [(tmp_path.stat().st_ino, b"new")]


def test_a_locale_that_cannot_spell_a_name_still_keeps_the_character(roster):
    (roster.folder / "雪.yaml").write_text("name: Snow\n")
    code = """
import sys
from t13book.store.roster import Roster
roster = Roster(sys.argv[1])
roster.take_in("Zo\\xeb \\u96ea.yaml", "name: Zo\\xeb \\u96ea".encode())
roster.rename("\\u96ea", "Sleet")
roster.recover(roster.delete("\\u96ea").stamp)
Roster(sys.argv[2]).take_in("all.zip", roster.export())
"""
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    copy = roster.folder.with_name("copy")
    subprocess.run([sys.executable, "-c", code, roster.folder, copy], env=ascii_only, check=True)
    for folder in (roster.folder, copy):
        names = {character.name for character in Roster(folder).characters.values()}
        assert names == {"Jo", "Sleet", "Zoë 雪"}


def test_a_quota_refuses_only_what_would_pass_it(roster, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(roster.folder))
    monkeypatch.setenv(QUOTA_VARIABLE, "100000")
    filler = roster.folder / "filler"
    # Jo's file takes a block of 4,096 bytes.
    disk.write_atomically(filler, bytes(100_000 - 4096))
    for write in (
        lambda: roster.change({"jo": gain}),
        lambda: roster.take_in("al.yaml", b"name: Al"),
        lambda: disk.append_bytes(filler, b"x"),
    ):
        with pytest.raises(T13Error, match=r"save (jo.yaml|al.yaml|filler): .* at most 0\.1 MB"):
            write()
    assert Roster(roster.folder).characters == {"jo": Character.of(name="Jo")}
    disk.write_atomically(filler, b"smaller")
    roster.change({"jo": gain})
    assert roster.characters["jo"].chi == 1
