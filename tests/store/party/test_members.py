from concurrent.futures import ThreadPoolExecutor

import pytest

from t13book.core.errors import T13Error
from t13book.store import temporary
from t13book.store.desk import Desk
from t13book.store.folder import copy_samples
from t13book.store.party.members import PARTY_FILE, change_party, open_party, read_party
from t13book.store.roster import Roster


def test_two_people_who_change_the_party_from_old_views_lose_nothing(folder):
    one, other = Desk(folder), Desk(folder)
    one.change_party(["Mara Quill", "Rook the Red"])
    other.change_party(["Ser Anwen"])
    one.change_party(leaving=["Rook the Red"])
    assert Desk(folder).party == ("mara-quill", "ser-anwen")


def test_joining_at_the_same_moment(folder):
    keys = [f"hero-{number}" for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda key: change_party(folder, [key]), keys))
    assert sorted(open_party(folder)) == keys


def test_a_deleted_member_is_back_in_the_party_once_recovered(folder):
    desk = Desk(folder)
    desk.change_party(["mara-quill"])
    gone = desk.roster.delete("mara-quill")
    desk.poll()
    assert desk.party == ()
    desk.roster.recover(gone.stamp)
    desk.poll()
    assert desk.party == ("mara-quill",)


def test_the_party_travels_in_the_zip_and_follows_a_member_whose_key_changes(folder, tmp_path):
    Desk(folder).change_party(["mara-quill", "ser-anwen"])
    there = Roster(copy_samples(tmp_path / "there"))
    there.change({"mara-quill": lambda mara: mara.but(name="Another Mara")})
    there.take_in("roster.zip", Roster(folder).export())
    party = Desk(there).party
    assert [there.characters[key].name for key in party] == ["Mara Quill", "Ser Anwen"]


def test_the_party_comes_back_from_the_browsers_copy(folder, tmp_path):
    Desk(folder).change_party(["ser-anwen"])
    fresh = Roster(copy_samples(tmp_path / "fresh"))
    assert temporary.restore(fresh, temporary.differences(Roster(folder)), "me") == (1, [])
    assert Desk(fresh).party == ("ser-anwen",)


@pytest.mark.parametrize("text", ["members: [mara-quill", "memebrs: [mara-quill]"])
def test_a_damaged_party_file_is_named_and_left_alone(folder, text):
    path = folder / PARTY_FILE
    path.parent.mkdir()
    path.write_text(text)
    desk = Desk(folder)
    assert "party.yaml" in desk.party_trouble
    with pytest.raises(T13Error, match=r"party\.yaml"):
        desk.change_party(["ser-anwen"])
    assert path.read_text() == text


def test_an_emptied_party_file_is_an_empty_party():
    assert read_party(b"# nobody yet\n") == read_party(b"") == ()
