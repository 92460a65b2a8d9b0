"""Files under the names that people give them, and zips that go out and come back."""

import random

import pytest

from t13book import Character, T13Error
from t13book.store import archive
from t13book.store.file_names import file_stem
from t13book.store.files import write_character
from t13book.store.house import open_rules, save_rules
from t13book.store.roster import Roster
from tests.store.test_roster import zipped


@pytest.mark.parametrize(
    "name",
    ["House-Rules.yaml", "house-rules.YAML", "house_rules.yml", "House rules.yaml.txt"],
)
def test_house_rules_under_a_near_name_are_used_saved_and_carried(tmp_path, name):
    (tmp_path / name).write_text("power_cap: 3\n")
    save_rules(tmp_path, open_rules(tmp_path).rules.but(doubles=True))
    assert (tmp_path / name).read_text() == "power_cap: 3\ndoubles: true\n"
    roster, far = Roster(tmp_path), Roster(tmp_path / "far")
    far.take_in("all.zip", roster.export())
    assert (roster.broken, open_rules(far.folder).rules.power_cap) == ({}, 3)


def test_house_rules_that_are_not_used_are_named(tmp_path):
    for name, cap in {"house-rules.yaml": 4, "House Rules.yaml": 5, "ours.yaml": 6}.items():
        (tmp_path / name).write_text(f"power_cap: {cap}\n")
    broken = Roster(tmp_path).broken
    assert open_rules(tmp_path).rules.power_cap == 4
    assert "is not used, as the house rules are in house-rules.yaml" in broken["House Rules.yaml"]
    assert "holds house rules" in broken["ours.yaml"]


def test_the_ending_that_notepad_adds_changes_nothing(tmp_path):
    (tmp_path / "jo.yaml.txt").write_text("# mine\nname: Jo\n")
    (tmp_path / "al.json.TXT").write_text('{"name": "Al"}')
    roster = Roster(tmp_path)
    roster.rename("jo", "Joan")
    roster.rename("al", "Alan")
    assert roster.recover(roster.delete("jo").stamp) == "jo"
    assert (tmp_path / "jo.yaml.txt").read_text() == "# mine\nname: Joan\n"
    assert '"name": "Alan"' in (tmp_path / "al.json.TXT").read_text()
    assert roster.add(Character.of(name="Jo")) == "jo-2"


def test_an_upload_is_known_by_what_it_holds(tmp_path):
    roster, named = Roster(tmp_path), Character.of(name="House rules")
    download = f"{file_stem(named.name)}.yaml"
    roster.take_in(download, write_character(named, download))
    roster.take_in("house-rules (1).yaml", b"doubles: yes")
    assert (list(roster.characters.values()), open_rules(tmp_path).rules.doubles) == ([named], True)


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_zip_of_the_folder_leaves_out_its_trash(tmp_path, slash):
    files = {"mine/jo.yaml": "name: Jo", "mine/.t13book/trash/1/al.yaml": "name: Al"}
    packed = zipped({name.replace("/", slash): text for name, text in files.items()})
    assert Roster(tmp_path).take_in("mine.zip", packed).added == ["Jo"]


def test_an_empty_roster_goes_out_and_comes_back(tmp_path):
    roster = Roster(tmp_path)
    assert str(roster.take_in("all.zip", roster.export())) == "all.zip is empty."


@pytest.mark.parametrize(
    ("limit", "fits", "cause"),
    [("MOST_FILES", 2, "files"), ("_LARGEST_UNPACKED", 16, "unpacks")],
)
def test_a_download_has_the_limits_of_an_upload(tmp_path, monkeypatch, limit, fits, cause):
    monkeypatch.setattr(archive, limit, fits)
    roster = Roster(tmp_path / "near")
    roster.add_files([("jo.yaml", b"name: Jo"), ("al.yaml", b"name: Al")])
    packed = roster.export()
    assert Roster(tmp_path / "far").take_in("all.zip", packed).added == ["Al", "Jo"]
    with pytest.raises(T13Error, match=f"{cause}.*each Ordeal from its own page"):
        archive.with_ordeals(packed, {"duel": b"{}"})
    roster.add_files([("di.yaml", b"name: Di")])
    with pytest.raises(T13Error, match=f"{cause}.*Copy the roster's folder"):
        roster.export()


def test_a_zip_that_a_browser_could_not_send_is_not_handed_out(tmp_path):
    noise = random.Random(13).randbytes(archive.LARGEST_UPLOAD)
    with pytest.raises(T13Error, match="limit of 8 MB"):
        archive.with_ordeals(Roster(tmp_path).export(), {"duel": noise})
