"""Finding an Ordeal again: in the list, after a reload, under another host name, after damage."""

import errno
from pathlib import Path
from urllib.parse import urlencode

import pytest

from t13book.ordeal import Ordeal, ready_ordeal
from t13book.store import host
from t13book.store.ordeals import Shelf, shelf
from tests.widgets.ordeal.visits import ISOLDE, board, seat_links, visitor

TAKE = "Take the Referee's seat"


def reloaded(user, folder):
    return visitor(folder, urlencode(user.panel.place()), user.panel.browser.stored)


def names(user):
    return [node.get_text() for node in user.select(".listed b")]


def test_every_ordeal_can_be_listed_or_found_and_each_is_read_once(tmp_path, monkeypatch):
    for number in range(40):
        state = Ordeal.deal(ready_ordeal("duel").edit(name=f"Game {number:03}"), seed=1)[0]
        Shelf(tmp_path).new(state, ()).save()
    read, read_head = [], shelf.read_head
    monkeypatch.setattr(shelf, "read_head", lambda path: read.append(path) or read_head(path))
    user = visitor(tmp_path)
    assert "Showing 10 of 40" in user.text
    assert len(set(names(user.press("Show 25 more").press("Show 5 more")))) == 40
    assert names(user.fill("Find an Ordeal", "isolde GAME 003")) == ["Game 003"]
    assert "No saved Ordeal matches" in user.fill("Find an Ordeal", "dragon").text
    assert len(read) == 40


def test_a_reload_follows_the_person_from_the_first_address(folder):
    user = visitor(folder, "?ready=duel&view=full").press("Wait and draw").press("All Ordeals")
    assert reloaded(user, folder).offers("Set up an Ordeal")
    user.press("The midwinter bell").press("Wait and draw").press("Settings")
    again = reloaded(user, folder)
    assert (board(again), again.offers("Download this Ordeal")) == (board(user), True)


def test_a_set_up_survives_a_reload(planner, folder):
    planner.fill("Name", "The bridge").fill("The computer plays Foes", True).press("Stages")
    again = reloaded(planner.press("Add a Stage").fill("Difficulty", 21), folder)
    assert again.panel.planner.setup == planner.panel.planner.setup
    assert again.offers("Add a Stage")
    (folder / "rook-the-red.yaml").unlink()
    again = reloaded(planner, folder)
    assert "no sheet for Rook the Red" in again.text
    assert again.offers("Start")


def test_a_seats_secret_stays_in_the_address_and_the_referees_does_not(duel, folder):
    isolde = visitor(folder, seat_links(duel)[0], duel.panel.browser.stored)
    assert reloaded(isolde, folder).panel.sitting.seat == ISOLDE
    link = duel.control("Copy the Referee's own link")["data-link"].partition("?")[2]
    elsewhere = visitor(folder, link)
    assert "seat" not in elsewhere.panel.place() | elsewhere.panel.browser.query
    assert reloaded(elsewhere, folder).panel.sitting.refereeing


def test_under_another_name_only_the_host_can_take_the_referees_seat(duel, folder, monkeypatch):
    link, key = seat_links(duel)[0], duel.panel.sitting.key
    monkeypatch.setenv(host.HOSTS_APPS_VARIABLE, "http://127.0.0.1:1/apps/")
    guest = visitor(folder, f"?ordeal={key}")
    assert guest.select("a")[0]["href"] == f"http://127.0.0.1:1/apps/ordeal.ipynb?ordeal={key}"
    guest.surfaces[0].handle("take_referees_seat", [key], {}, "")
    assert (guest.offers(TAKE), guest.panel.sitting) == (False, None)
    monkeypatch.setenv(host.HOST_VARIABLE, "1")
    assert visitor(folder, link).panel.sitting.seat == ISOLDE
    owner = visitor(folder, f"?ordeal={key}")
    assert owner.panel.sitting is None
    assert reloaded(owner.press(TAKE), folder).panel.sitting.refereeing


def test_seats_warn_when_the_browser_cannot_keep_the_referees_secret(duel):
    seat_links(duel)
    assert "or this browser" in duel.text
    duel.panel.browser.receive({"event": "storage", "keeps": False})
    assert ("or this browser" in duel.text, "storage is full" in duel.text) == (False, True)


def test_damage_is_told_until_the_referee_has_read_it(duel, folder):
    (duel.press("Wait and draw").panel.sitting.live.folder / "head.json").write_bytes(b"")
    assert "files were damaged" in duel.wait().text
    assert "files were damaged" in reloaded(duel, folder).text
    assert "damaged" not in reloaded(duel.press("Dismiss"), folder).text


@pytest.mark.parametrize("name", ["head.json", "seats.json"])
def test_a_read_that_fails_in_passing_unseats_nobody(duel, folder, monkeypatch, name):
    isolde, really_open = visitor(folder, seat_links(duel)[0]), Path.open

    def busy(path, *args, **more):
        if path.name == name:
            raise PermissionError(errno.EACCES, "in use")
        return really_open(path, *args, **more)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", busy)
        assert "Cannot read" in isolde.wait().error
    isolde.error = ""
    assert (isolde.wait().error, isolde.offers("Wait and draw")) == ("", True)
