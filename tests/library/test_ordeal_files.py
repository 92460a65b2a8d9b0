"""An Ordeal keeps its log, and goes to a file and back."""

import copy
import json

import pytest

import t13book as t13
from t13book.core.decisions import Move
from t13book.ordeal import Ordeal, computer, orders, ready_ordeal, referee
from t13book.ordeal.state.log import Line, Log, Origin, lines_of
from t13book.store.ordeals import Shelf, write_ordeal
from t13book.widgets import Book, OrdealPanel


@pytest.fixture
def duel():
    return Ordeal.deal(ready_ordeal("duel"), seed=1)[0]


def test_the_log_holds_every_step_once_however_it_came_about():
    # With its cards applied, this duel would not last into Round 2.
    state, told = Ordeal.deal(ready_ordeal("duel"), seed=1, rules={"wyrd_tarot": "Only shown"})
    for change in (
        lambda now: now.apply(Move(option="wait")),
        lambda now: referee.set_figure(now, "Isolde Marsh", "RT", 4, of="Sabre"),
        lambda now: orders.arrange(now, betting=True),
        lambda now: orders.stand(now, "Isolde Marsh", "best"),
        orders.rest_extras,
        orders.carry_on,
        lambda now: now.play_out(lambda it: computer.choose(it) if it.board.round < 2 else None),
        lambda now: referee.end_ordeal(now, "Isolde"),
    ):
        state, steps = change(state)
        told += steps
    assert tuple(state.log) == lines_of(told, 1)
    assert state.log[-1].round == state.board.round == 2


def test_an_earlier_state_keeps_its_own_log(duel):
    before = len(duel.log)
    waited, steps = duel.apply(Move(option="wait"))
    assert (len(waited.log), len(duel.log)) == (before + len(steps), before)


def test_a_very_long_log_can_be_copied():
    log = Log()
    for number in range(5000):
        log = Log((Line(number, "Waits.", "Half-Action"),), log)
    assert [line.round for line in copy.deepcopy(log)] == list(range(5000))


def test_a_saved_ordeal_plays_on_as_if_it_had_never_stopped(duel, tmp_path):
    midway, _ = duel.play_out(lambda it: None if it.board.strike else computer.choose(it))
    loaded = t13.load_ordeal(t13.save_ordeal(midway, tmp_path / "duel.ordeal.json"))
    assert loaded == midway
    ended, straight = loaded.play_out(computer.choose)[0], duel.play_out(computer.choose)[0]
    assert (ended.outcome, ended.log) == (straight.outcome, straight.log)


def test_saving_refuses_a_file_that_this_ordeal_has_not_seen(duel, tmp_path):
    path = t13.save_ordeal(duel, tmp_path / "duel.json")
    elsewhere = t13.load_ordeal(path)
    t13.save_ordeal(duel.apply(Move(option="wait"))[0], path)
    newer = path.read_bytes()
    with pytest.raises(t13.T13Error, match="has changed since it was loaded"):
        t13.save_ordeal(elsewhere, path)
    with pytest.raises(t13.T13Error, match="already holds something else"):
        t13.save_ordeal(Ordeal.deal(ready_ordeal("chase"))[0], path)
    assert path.read_bytes() == newer
    assert t13.load_ordeal(t13.save_ordeal(elsewhere, path, overwrite=True)) == duel


def test_a_download_whose_results_were_recorded_still_says_so_when_saved_again(duel, tmp_path):
    path = tmp_path / "download.ordeal.json"
    path.write_bytes(write_ordeal(duel, duel.log, Origin("abc", recorded=True)))
    t13.save_ordeal(t13.load_ordeal(path).apply(Move(option="wait"))[0], path)
    saved = json.loads(path.read_bytes())
    assert (saved["id"], saved["recorded"]) == ("abc", True)


def test_a_live_table_hands_out_its_log_as_it_stood(duel, folder):
    live = Shelf(folder).new(duel, tuple(duel.log))
    live.move(lambda now: now.apply(Move(option="wait")), None)
    then, lines = Shelf(folder).open(live.folder.name).with_log(), live.log()
    live.move(lambda now: now.apply(computer.choose(now)), None)
    assert list(then.log) == lines != list(live.with_log().log) == live.log()


def test_the_ordeal_panels_value_saves_as_its_download_does(folder, tmp_path):
    panel = OrdealPanel(Book(folder), setup=ready_ordeal("duel"))
    panel.sitting.live.move(lambda now: now.apply(computer.choose(now)), None)
    saved = t13.save_ordeal(panel.value, tmp_path / "duel.json")
    assert saved.read_bytes() == panel.sitting.live.download()


def test_what_is_not_a_whole_ordeal_is_refused(duel, tmp_path, folder):
    for given, message in [
        (duel.view("Corvin Ash"), "only what Corvin Ash can see"),
        ((duel, ()), "without its steps"),
        (ready_ordeal("duel"), "has been dealt"),
    ]:
        with pytest.raises(t13.T13Error, match=message):
            t13.save_ordeal(given, tmp_path / "no.json")
    assert not (tmp_path / "no.json").exists()
    with pytest.raises(t13.T13Error, match="no such file"):
        t13.load_ordeal(tmp_path / "no.json")
    with pytest.raises(t13.T13Error, match="is not an Ordeal"):
        t13.load_ordeal(folder / "mara-quill.yaml")
