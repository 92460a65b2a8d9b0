import errno
import io
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from t13book import Character, T13Error, load
from t13book.store import disk
from t13book.store.desk import Desk
from t13book.store.house import open_rules, save_rules
from t13book.store.roster import Roster

MARA = "mara-quill"
NAMES = ["Ash/Ember", "Ash:Ember", "Who?", "../x", "CON", "Zoë 雪", "House rules", "…", "x" * 400]


def python(folder, code):
    start = "import sys; from t13book.store.desk import Desk; desk = Desk(sys.argv[1])\n"
    return subprocess.Popen([sys.executable, "-c", start + code, folder])


def snapshot(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix == ".yaml"}


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_awkward_names_get_separate_files_inside_the_folder(tmp_path):
    roster = Roster(tmp_path / "new" / "roster")
    keys = [roster.add(Character.of(name=name)) for name in NAMES]
    assert [Roster(roster.folder).characters[key].name for key in keys] == NAMES
    assert {path.parent for path in tmp_path.rglob("*.yaml")} == {roster.folder}
    assert not {"con", "house-rules"} & set(keys)


def test_a_truncated_file_is_named_and_left_while_the_rest_load(folder):
    whole, path = len(Roster(folder).characters), folder / f"{MARA}.yaml"
    path.write_bytes(cut := path.read_bytes()[:150])
    for other in ("notes.txt", ".hidden.yaml", "old.yaml/inner.yaml"):
        (folder / other).parent.mkdir(exist_ok=True)
        (folder / other).write_text("name: Nobody")
    roster = Roster(folder)
    assert (list(roster.broken), len(roster.characters)) == ([path.name], whole - 1)
    assert roster.add(Character.of(name="Mara Quill")) == f"{MARA}-2"
    assert path.read_bytes() == cut


def test_two_files_with_one_stem_are_both_listed(folder):
    (folder / f"{MARA}.json").write_text('{"name": "Other"}')
    characters = Roster(folder).characters
    assert (characters[MARA].name, characters[f"{MARA}.json"].name) == ("Mara Quill", "Other")


def test_a_scan_reads_only_what_changed(folder, monkeypatch):
    roster, read = Roster(folder), []
    monkeypatch.setattr(
        "t13book.store.roster.read_file", lambda p: read.append(p.name) or p.read_bytes()
    )
    assert not roster.scan()
    (folder / "new.yml").write_text("name: New")
    assert (roster.scan(), read) == (True, ["new.yml"])


def test_duplicate_rename_delete_and_recover(folder):
    roster = Roster(folder)
    copy = roster.duplicate("rook-the-red")
    assert (roster.characters[copy].name, b"# Heavier" in roster.raw(copy)) == (
        "Rook the Red 2",
        True,
    )
    roster.rename(MARA, "Mara Grey")
    kept = roster.delete(MARA)
    assert roster.add(Character.of(name="Mara Quill"), key=MARA) == MARA
    assert roster.versions(MARA) == []
    back = roster.recover(kept.stamp)
    assert [roster.characters[key].name for key in (MARA, back)] == ["Mara Quill", "Mara Grey"]
    assert roster.version(back, roster.versions(back)[0].stamp).name == "Mara Quill"
    assert roster.trash() == []


def test_many_saves_keep_the_latest_versions_and_the_first(tmp_path):
    roster = Roster(tmp_path)
    key = roster.add(Character.of(name="Jo"))
    for _ in range(60):
        roster.change({key: lambda one: one.but(chi=one.chi + 1)})
    held = [roster.version(key, kept.stamp).chi for kept in roster.versions(key)]
    assert (held[:50], held[-1]) == (list(range(59, 9, -1)), 0)
    assert len(held) <= 52


def test_play_on_a_deleted_character_never_lands_on_a_namesake(folder):
    desk = Desk(folder)
    mara = desk.sheet(MARA)
    desk.roster.add(mara.character)
    desk.roster.delete(MARA)
    with pytest.raises(T13Error, match="deleted"):
        desk.record("A Gain", {MARA: (mara, mara.edit(chi=1))})


def test_two_processes_lose_none_of_each_others_saves(folder):
    code = """
for n in range(12):
    sheet = desk.sheet("mara-quill")
    desk.record("A Gain", {"mara-quill": (sheet, sheet.edit(chi=sheet.chi + 1))})
    desk.edit("mara-quill", desk.sheet("mara-quill").edit(FIELD=str(n)).character)
    desk.save("mara-quill")
"""
    writers = [python(folder, code.replace("FIELD", field)) for field in ("notes", "full_name")]
    assert [writer.wait(120) for writer in writers] == [0, 0]
    mara = load(folder / f"{MARA}.yaml").character
    assert (mara.chi, mara.notes, mara.full_name) == (24, "11", "11")


def test_a_kill_during_a_save_leaves_the_old_file_and_no_lock(folder):
    before = snapshot(folder)
    code = """
import os, pathlib
swap = pathlib.Path.replace
pathlib.Path.replace = lambda a, b: os._exit(9) if b.suffix == ".yaml" else swap(a, b)
desk.roster.rename("mara-quill", "Lost")
"""
    assert python(folder, code).wait(120) == 9
    assert snapshot(folder) == before
    roster = Roster(folder)
    roster.rename(MARA, "Found")
    assert (roster.characters[MARA].name, roster.broken) == ("Found", {})


def failing(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize(
    ("call", "number", "cause"),
    [
        ("fsync", errno.ENOSPC, "disk is full"),
        ("open", errno.EACCES, "read-only"),
        ("open", errno.EROFS, "read-only"),
    ],
)
def test_a_failed_save_says_why_and_keeps_the_file_and_the_edits(
    folder, monkeypatch, call, number, cause
):
    desk, before = Desk(folder), snapshot(folder)
    desk.edit(MARA, desk.sheet(MARA).edit(notes="Keep me").character)
    with monkeypatch.context() as patch:
        patch.setattr(os, call, failing(number))
        with pytest.raises(T13Error, match=cause):
            desk.save(MARA)
    assert (snapshot(folder), list(folder.rglob("*.saving"))) == (before, [])
    desk.save(MARA)
    assert load(folder / f"{MARA}.yaml").character.notes == "Keep me"


def test_files_written_together_are_put_back_if_one_fails(tmp_path, monkeypatch):
    first, second, swap = tmp_path / "a", tmp_path / "b", Path.replace
    first.write_bytes(b"old")
    monkeypatch.setattr(
        Path, "replace", lambda a, b: (failing(errno.EIO) if b == second else swap)(a, b)
    )
    with pytest.raises(T13Error, match="unchanged"):
        disk.write_together({first: b"new", second: b"new"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a": b"old"}


def test_an_export_comes_back_whole_and_a_second_time_adds_nothing(folder, tmp_path):
    save_rules(folder, {"criticals": True})
    packed, fresh = Roster(folder).export(), Roster(tmp_path / "fresh")
    assert "house rules were taken" in str(fresh.take_in("roster.zip", packed))
    assert snapshot(fresh.folder) == snapshot(folder)
    assert str(fresh.take_in("roster.zip", packed)).startswith("Already here")
    assert snapshot(fresh.folder) == snapshot(folder)


def test_taking_in_replaces_nothing_and_says_what_it_did(folder):
    save_rules(folder, {"doubles": True})
    before, roster = snapshot(folder), Roster(folder)
    files = {
        f"../../{MARA}.yaml": "name: Mara Quill\nchi: 1",
        "cut.yaml": "name: [",
        "house-rules.yaml": "criticals: yes",
        ".t13book/trash/1/old.yaml": "name: Old",
    }
    said = str(roster.take_in("in.zip", zipped(files)))
    for part in ("Mara Quill, beside a different", "Left out: cut.yaml", "which were kept"):
        assert part in said
    assert snapshot(folder) == before | {f"{MARA}-2.yaml": b"name: Mara Quill\nchi: 1"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04 cut short", "not a zip"),
        (zipped({"photo.png": "x"}), "no character files"),
        (zipped({"big.yaml": " " * 50_000_001}), "limit of 50 MB"),
    ],
    ids=["damaged", "empty", "large"],
)
def test_a_bad_zip_is_refused(folder, content, cause):
    with pytest.raises(T13Error, match=cause):
        Roster(folder).take_in("in.zip", content)


def test_house_rules_keep_their_comments_and_name_a_slip(tmp_path):
    path = tmp_path / "house-rules.yaml"
    path.write_text("# agreed in March\nCriticals: yes\n")
    save_rules(tmp_path, {"criticals": True, "potency": "bold"})
    assert path.read_text() == "# agreed in March\nCriticals: yes\npotency: bold\n"
    save_rules(tmp_path, None)
    assert open_rules(tmp_path).rules.plain() == {}
    path.write_text("doubles: no\ncriticls: yes\n")
    trouble = Desk(tmp_path).trouble
    assert "line 2: “criticls” is not a known house rule. Did you mean criticals?" in trouble
