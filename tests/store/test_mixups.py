"""One character's changes never reach another's file, or count twice."""

import pytest

from t13book import Character, T13Error, load, save
from t13book.character import ledger
from t13book.character.control import take_control
from t13book.store.desk import Desk


def test_edits_to_a_deleted_character_stay_off_a_new_one_of_the_same_name(tmp_path):
    mine = Desk(tmp_path)
    key = mine.roster.add(Character.of(name="Unnamed"))
    mine.poll()
    mine.edit(key, Character.of(name="Jo"))
    theirs = Desk(tmp_path).roster
    theirs.delete(key)
    other = theirs.add(Character.of(name="Unnamed", persona="Key"))
    assert mine.sheet(mine.save(key)).character == Character.of(name="Jo")
    assert load(theirs.path(other)).name == "Unnamed"


def test_edits_stay_off_a_file_with_the_same_stem(tmp_path):
    (tmp_path / "a.json").write_text('{"name": "Y"}')
    (tmp_path / "a.yaml").write_text("name: X")
    desk = Desk(tmp_path)
    desk.edit("a", Character.of(name="X", notes="Mine"))
    (tmp_path / "a.yaml").unlink()
    assert desk.sheet(desk.save("a")).name == "X"
    assert (tmp_path / "a.json").read_text() == '{"name": "Y"}'


def test_two_gains_at_once_are_each_counted_once(tmp_path):
    path = save(
        Character.of(name="A", persona="Key", ledger=[{"chi": 1}] * 900), tmp_path / "a.yaml"
    )
    for desk in (Desk(tmp_path), Desk(tmp_path)):
        desk.record(
            "a Gain", {"a": (desk.sheet("a"), ledger.receive(desk.sheet("a"), 1, "x").sheet)}
        )
    assert (load(path).chi, sum(line.chi for line in load(path).character.ledger)) == (2, 902)


def test_two_selves_cannot_both_take_control(tmp_path):
    others = [{"integration": "integrated", "character": {"name": name}} for name in "BC"]
    save(Character.of(name="A", alternates=others), tmp_path / "a.yaml")
    desk = Desk(tmp_path)
    whole = desk.whole("a")
    desk.record("B", {"a": (whole, take_control(whole, "B").sheet)})
    with pytest.raises(T13Error, match="just taken control"):
        desk.record("C", {"a": (whole, take_control(whole, "C").sheet)})
    assert desk.sheet("a").name == "B"
