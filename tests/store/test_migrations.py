"""What format 1 held is brought up to date wherever it was kept, and saved as format 2."""

import json

import pytest

from t13book import Character, load, save
from t13book.character import ledger
from t13book.combat.bouts.links import read_link
from t13book.ordeal import Ordeal, Setup, computer
from t13book.store.desk import Desk
from t13book.store.merging import drafts
from t13book.store.ordeals import Shelf, read_ordeal, write_ordeal
from t13book.store.roster import Roster
from tests.combat.bouts.test_links import packed
from tests.store.test_first_release import ROSTER, saved  # noqa: F401

OLD = """\
format: 1  # as ever
name: Jo
type: hero
chi: 9
proficiencies:
  - {name: Sword, facet: Trial}  # drill
  - {name: Maps, facet: Yonder, paid: yes}
descendants:
  - {name: Sword, root: Trial, channel: Trial, paid: 30 crowns}
alternates:
  - character: {name: Al, proficiencies: [{name: Song, facet: Awe}], ledger: [{what: Bought Song}]}
ledger:
  - {date: "2026-01-01", what: Bought Sword, chi: -1, id: 7, reason: bought}
"""
BOUGHT = {"what": "Bought Maps", "chi": -1}
PLAIN = {"name": "Jo", "proficiencies": [{"name": "Maps", "facet": "Yonder"}], "ledger": [BOUGHT]}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "jo.yaml").write_text(OLD)
    return tmp_path / "jo.yaml"


def check_old(jo):
    drill, maps = jo.proficiencies
    assert [drill.paid, maps.paid, jo.descendants[0].paid] == [True, False, False]
    assert jo.alternates[0].character.proficiencies[0].paid
    assert maps.model_extra == {"own paid": "yes"}
    assert jo.descendants[0].model_extra == {"own paid": "30 crowns"}
    assert jo.ledger[0].model_extra == {"own id": "7", "own reason": "bought"}


def test_purchases_are_marked_and_own_keys_are_kept(path):
    check_old(load(path).character)
    assert path.read_text() == OLD


def test_a_save_writes_format_2_and_keeps_the_comments(path):
    save(ledger.spend(load(path), 2, "Toll").sheet, path)
    check_old(load(path).character)
    text = path.read_text()
    assert text.startswith("format: 2  # as ever\n")
    assert "{name: Sword, facet: Trial, paid: true}" in text.partition("# drill")[0]
    assert "channel: Trial, paid: 30 crowns}" in text


def test_a_json_file_is_brought_up_to_date_too(tmp_path):
    path = tmp_path / "jo.json"
    path.write_text(json.dumps(PLAIN | {"format": 1, "opening_balance": {"chi": 3}}))
    save(load(path).edit(chi=1), path)
    data = json.loads(path.read_text())
    assert (data["format"], data["proficiencies"][0]["paid"]) == (2, True)
    assert (data["own opening_balance"], "opening_balance" in data) == ({"chi": "3"}, False)


@pytest.mark.parametrize(
    ("prices", "paid"),
    [
        ([1], [1, 0, 0]),
        ([0], [1, 0, 0]),
        ([34], [0, 1, 0]),
        ([21], [0, 0, 1]),
        ([1, 34], [1, 1, 0]),
    ],
)
def test_the_price_says_which_namesake_was_bought(tmp_path, prices, paid):
    data = {
        "proficiencies": [{"name": "Echo", "facet": "Awe"}],
        "descendants": [{"name": "Echo"}],
        "alternates": [{"character": {"name": "Echo"}}],
        "ledger": [{"what": "Bought Echo", "chi": -price} for price in prices],
    }
    (tmp_path / "a.json").write_text(json.dumps(data))
    jo = load(tmp_path / "a.json").character
    assert [jo.proficiencies[0].paid, jo.descendants[0].paid, jo.alternates[0].paid] == paid


@pytest.mark.parametrize("heading", ["format: 1\n", ""])
def test_once_it_is_saved_an_old_line_pays_for_nothing_new(tmp_path, heading):
    path = tmp_path / "jo.yaml"
    path.write_text(f"{heading}name: Jo\nledger: [{{what: Bought Maps}}]\n")
    save(load(path).edit(proficiencies=PLAIN["proficiencies"]), path)
    assert not load(path).character.proficiencies[0].paid


def test_a_version_and_the_trash_are_brought_up_to_date(path):
    roster = Roster(path.parent)
    roster.rename("jo", "Joan")
    (earlier,) = roster.versions("jo")
    check_old(roster.version("jo", earlier.stamp))
    path.write_text(OLD)
    check_old(roster.characters[roster.recover(roster.delete("jo").stamp)])


def test_an_unsaved_edit_is_brought_up_to_date():
    draft = drafts.unpack(json.dumps({"jo": [PLAIN, PLAIN | {"notes": "Hm"}]}))["jo"]
    assert draft.base.proficiencies[0].paid
    assert draft.mine == draft.base.but(notes="Hm")


def test_a_purchase_from_before_the_upgrade_can_be_undone(tmp_path):
    (tmp_path / "jo.json").write_text(json.dumps(PLAIN | {"format": 1, "chi": 4}))
    desk = Desk(tmp_path)
    sides = [{"chi": 5, "ledger": None}, {"chi": 4, "ledger": [BOUGHT]}]
    desk.receipts.unpack([{"what": "paying for Maps", "fields": {"jo": sides}}])
    desk.undo("jo")
    assert desk.sheet("jo").character == Character.of(PLAIN | {"chi": 5, "ledger": []})


def test_a_character_in_a_link_is_brought_up_to_date():
    bout, _ = read_link(packed(2, {"setup": {}, "cast": {"jo": {"character": PLAIN}}}, []))
    assert bout.cast["jo"].character.proficiencies[0].paid


def test_a_character_in_a_download_is_brought_up_to_date():
    entrants = [{"sheet": Character.of(PLAIN)}, {"sheet": {"name": "Al"}, "side": "Foes"}]
    raw = write_ordeal(Ordeal.deal(Setup.of(entrants=entrants), seed=1)[0], ())
    old = raw.replace(b'{"format": 2, "name"', b'{"name"').replace(b'"format": 2', b'"format": 1')
    for saved_as, paid in ((raw, False), (old, True)):
        board = read_ordeal(saved_as)[0].board
        for sheet in (board.who("Jo").sheet, board.entrant("Jo").sheet):
            assert sheet.character.proficiencies[0].paid is paid


@pytest.mark.parametrize("key", ROSTER["tables"])
def test_an_old_folder_goes_on_in_format_2_and_keeps_its_old_moves(saved, key):  # noqa: F811
    live = Shelf(saved).open(key)
    journal = live.folder / "journal.jsonl"
    before, old = live.state, journal.read_bytes()
    live.move(lambda state: state.apply(computer.choose(state)), None)
    assert json.loads((live.folder / "head.json").read_text())["format"] == 2
    assert journal.read_bytes().startswith(old)
    again = Shelf(saved).open(key)
    assert again.state == live.state
    again.undo()
    assert again.state == before
