"""The ledger stays true through files, merges, Undo and Ordeals, however long it is."""

import random
from contextlib import suppress

import pytest

from t13book import Character, T13Error, load, save
from t13book.character import hitches, ledger, paying
from t13book.character.model.ledger_lines import LONGEST_LEDGER
from t13book.ordeal import Ordeal, Setup, computer, ready_ordeal, referee
from t13book.ordeal.referee.hitches import bring_trigger, missed
from t13book.store import files, ordeal_results
from t13book.store.desk import Desk
from t13book.store.merging import drafts
from t13book.store.ordeals import Shelf
from tests.character.test_ledger import STORES, added_up

HITCH = {"name": "Debts", "facet": "Sin", "bane": 9}
JO = {"name": "Jo", "type": "hero", "personality": 90, "chi": 40, "yin": 5, "hitches": [HITCH]}


def long_ledger(count):
    return [
        {"date": "2026-01-01", "what": f"Gain {n}", "chi": 1 - 2 * (n % 2), "id": f"x{n}"}
        for n in range(count)
    ]


@pytest.fixture
def path(tmp_path):
    return save(Character.of(JO), tmp_path / "jo.yaml")


def pay(desk, chi, what="Toll"):
    sheet = desk.sheet("jo")
    return desk.record("paying", {"jo": (sheet, ledger.spend(sheet, chi, what).sheet)})


def lines(path):
    return [(line.what, line.chi) for line in load(path).character.ledger]


def act(desk, pick, path):
    """Do one thing from a sheet that may be out of date."""
    sheet, amount = desk.sheet("jo"), pick.randint(1, 3)

    def record(change):
        return desk.record("play", {"jo": (sheet, change.sheet)})

    def type_in_the_file():
        held = load(path).chi
        path.write_text(path.read_text().replace(f"\nchi: {held}\n", f"\nchi: {held + amount}\n"))

    pick.choice(
        [
            lambda: record(ledger.spend(sheet, amount, "Toll", pick.choice(["chi", "yin"]))),
            lambda: record(ledger.spend(sheet, 1, "Toll")),
            lambda: record(ledger.receive(sheet, pick.choice([amount, 10**6]), "Prize")),
            lambda: record(paying.pay(sheet, amount, "facet sway", "Key")),
            lambda: desk.edit("jo", sheet.character.but(chi=30 + amount)),
            lambda: desk.save("jo"),
            lambda: desk.discard("jo"),
            lambda: desk.undo("jo"),
            lambda: desk.undo("jo"),
            lambda: desk.redo("jo"),
            type_in_the_file,
        ]
    )()


@pytest.mark.parametrize("seed", range(8))
def test_the_lines_account_for_two_people_who_play_edit_and_undo(path, seed):
    pick, desks = random.Random(seed), [Desk(path.parent), Desk(path.parent)]
    pay(desks[0], 1, "First")
    desks[0].receipts.clear()
    for _ in range(40):
        desk = pick.choice(desks)
        with suppress(T13Error):
            act(desk, pick, path)
        for sheet in (load(path), desk.sheet("jo")):
            held = sheet.character
            sums = added_up(held.ledger)
            assert [getattr(held, store) - sums[store] for store in STORES] == [40, 5, 0, 0]
            assert sheet.sway("Key") - sums["Key"] == 13
            assert len({line.id for line in held.ledger}) == len(held.ledger)


def test_undoing_one_of_two_like_payments_removes_its_own_line(path):
    desk = Desk(path.parent)
    first = pay(desk, 2)
    pay(desk, 5, "Ferry")
    pay(desk, 2)
    desk.take_back(first)
    assert lines(path) == [("Ferry", -5), ("Toll", -2)]


def test_two_people_who_make_the_same_payment_each_undo_their_own(path):
    mine, theirs = Desk(path.parent), Desk(path.parent)
    pay(theirs, 2)
    pay(theirs, 5, "Ferry")
    pay(mine, 2)
    assert lines(path) == [("Toll", -2), ("Ferry", -5), ("Toll", -2)]
    mine.undo("jo")
    assert (lines(path), load(path).chi) == ([("Toll", -2), ("Ferry", -5)], 33)


def test_each_self_keeps_a_ledger_of_its_own(tmp_path):
    other = {"in_control": True, "character": {"name": "Al", "chi": 9}}
    path = save(Character.of(JO | {"alternates": [other]}), tmp_path / "jo.yaml")
    mine, theirs = Desk(tmp_path), Desk(tmp_path)
    pay(theirs, 2)
    pay(mine, 2)
    theirs.undo("jo")
    path.write_text(path.read_text().replace("chi: 7", "chi: 8"))
    jo = load(path).character
    al = jo.alternates[0].character
    assert ([line.chi for line in al.ledger], al.opening_balance) == ([-2, 1], {"chi": 9})
    assert jo.ledger == ()


def test_gains_that_together_pass_the_limit_say_what_was_lost(path):
    desks = Desk(path.parent), Desk(path.parent)
    room = desks[0].sheet("jo").max_chi - 40
    for desk in desks:
        sheet = desk.sheet("jo")
        desk.record("a prize", {"jo": (sheet, ledger.receive(sheet, room, "Prize").sheet)})
    assert [line.chi for line in load(path).character.ledger] == [room, room, -room]


def test_a_store_changed_in_the_file_gets_one_line_which_the_next_save_writes(path):
    pay(Desk(path.parent), 2)
    path.write_text(path.read_text().replace("chi: 38", "chi: 50  # a gift"))
    edited = ("Edited outside the ledger", 12)
    assert lines(path) == [("Toll", -2), edited]
    for desk in (Desk(path.parent), Desk(path.parent)):
        pay(desk, 1)
    assert lines(path) == [("Toll", -2), edited, ("Toll", -1), ("Toll", -1)]
    assert path.read_text().count(edited[0]) == path.read_text().count("# a gift") == 1


def test_a_ledger_that_is_deleted_from_the_file_begins_again(path):
    pay(Desk(path.parent), 2)
    path.write_text(path.read_text().partition("ledger:")[0] + "# end\n")
    pay(Desk(path.parent), 1)
    assert (lines(path), load(path).character.opening_balance) == (
        [("Toll", -1)],
        {"chi": 38, "yin": 5},
    )


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_save_parses_only_the_new_line_of_a_long_ledger(path, ending, monkeypatch):
    save(
        Character.of(
            JO,
        ).but(ledger=Character.of(ledger=long_ledger(3000)).ledger),
        path,
        True,
    )
    typed = path.read_text().replace("id: x7}\n", "id: x7}  # lucky\n  # Session 2\n")
    path.write_bytes(typed.replace("\n", ending).encode())
    desk, patched = Desk(path.parent), []
    rewritten = files.rewritten
    monkeypatch.setattr(
        files, "rewritten", lambda *given: patched.append(given[0]) or rewritten(*given)
    )
    pay(desk, 2)
    assert max(map(len, patched)) < 1000
    assert typed.partition("ledger:")[2].removesuffix("# end\n") in path.read_text()
    assert lines(path)[2999:] == [("Gain 2999", -1), ("Toll", -2)]


def test_a_merge_across_many_lines_keeps_every_one(path):
    save(Character.of(JO | {"ledger": long_ledger(900)}), path, True)
    desk = Desk(path.parent)
    first = later = desk.sheet("jo")
    for _ in range(120):
        later = ledger.receive(later, 1, "Theirs").sheet
    desk.record("theirs", {"jo": (first, later)})
    desk.record("mine", {"jo": (first, ledger.receive(first, 1, "Mine").sheet)})
    assert (len(lines(path)), sum(chi for _, chi in lines(path)), load(path).chi) == (
        1021,
        121,
        161,
    )


def test_a_full_ledger_opens_and_a_further_line_is_refused_with_nothing_lost(path):
    save(Character.of(JO | {"ledger": long_ledger(LONGEST_LEDGER)}), path, True)
    before = path.read_bytes()
    with pytest.raises(T13Error, match="limit of 20,000 lines"):
        pay(Desk(path.parent), 1)
    assert (len(before) > 1_000_000, path.read_bytes()) == (True, before)


def test_an_unsaved_edit_does_not_carry_a_long_ledger_to_the_browser(path):
    save(Character.of(JO | {"ledger": long_ledger(2000)}), path, True)
    desk, reloaded = Desk(path.parent), Desk(path.parent)
    desk.edit("jo", desk.sheet("jo").character.but(notes="Owes Rook", chi=7))
    packed = drafts.pack(desk.drafts)
    reloaded.drafts = drafts.unpack(packed)
    reloaded.save("jo")
    assert (len(packed) < 20_000, load(path).character) == (True, desk.sheet("jo").character)


def bytes_after_moves(folder, count):
    duel = ready_ordeal("duel")
    entrants = [
        entrant.but(sheet=entrant.sheet.edit(ledger=long_ledger(count)), copies=2)
        for entrant in duel.entrants
    ]
    live = Shelf(folder).new(Ordeal.deal(duel.edit(goal="fight", entrants=entrants), seed=1)[0], ())
    for _ in range(40):
        live.move(lambda state: state.apply(computer.choose(state)), None)
    return {file.name: file.stat().st_size for file in live.folder.iterdir()}


def test_an_ordeal_costs_the_same_on_disk_with_5000_lines_as_with_none(tmp_path):
    none = bytes_after_moves(tmp_path / "a", 0)
    assert none["journal.jsonl"] > 40_000
    assert bytes_after_moves(tmp_path / "b", 5000) == none


def seated(desk):
    entrants = [{"sheet": desk.sheet("jo"), "key": "jo"}, {"sheet": {"name": "Al"}, "side": "Foes"}]
    return Shelf(desk.roster.folder).new(Ordeal.deal(Setup.of(entrants=entrants), seed=1)[0], ())


def played_and_sent(live, desk):
    live.move(lambda state: referee.trigger_hitch(state, "Jo", "Debts"), None)
    live.move(referee.end_ordeal, None)
    ordeal_results.send(live, desk)


def test_results_add_their_lines_to_the_ledger_and_take_back_just_those(path):
    desk = Desk(path.parent)
    pay(desk, 2)
    first, second = seated(desk), seated(desk)
    played_and_sent(first, desk)
    pay(desk, 5, "Ferry")
    before = load(path).character
    played_and_sent(second, desk)
    told = [what for what, _ in lines(path)]
    assert told == ["Toll", "Triggered Debts", "Ferry", "Triggered Debts"]
    assert load(path).chi == 40 + sum(chi for _, chi in lines(path))
    ordeal_results.take_back(second, desk)
    assert load(path).character == before


def test_a_table_knows_a_new_trigger_from_an_old_one_however_it_is_worded(path):
    desk = Desk(path.parent)

    def trigger():
        sheet = desk.sheet("jo")
        desk.record("it", {"jo": (sheet, hitches.trigger(sheet, "Debts").sheet)})

    trigger()
    live = seated(desk)
    pay(desk, 1, "Triggered Debts")
    assert missed(live.state.board, desk.sheets()) == []
    trigger()
    path.write_text(path.read_text().replace("what: Triggered Debts", "what: The bailiff"))
    desk.poll()
    assert missed(live.state.board, desk.sheets()) == [("Jo", "Debts")]
    live.move(lambda state: bring_trigger(state, "Jo", "Debts", desk.sheet("jo")), None)
    assert missed(Shelf(path.parent).open(live.folder.name).state.board, desk.sheets()) == []
