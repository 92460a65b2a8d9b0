"""Every change of a store leaves one line, and what is paid for says so itself."""

import random
from collections import Counter
from contextlib import suppress
from itertools import product

import pytest

import t13book as t13
from t13book import Character, Facet, Sheet, T13Error, combat
from t13book.character import gains, hitches, ledger, paying, purchases, rolling
from t13book.character.model import edits
from t13book.character.model.ledger_lines import _SENTENCES, Reason
from t13book.character.stress import stress
from t13book.combat import Attack, begin_attack, set_table
from t13book.ordeal import referee
from tests.combat.fights import person, wound
from tests.effects.in_fights.test_nimbeds import armed, swing
from tests.pinned.cases import ordeal_moves, table_figures
from tests.pinned.people import FACETS, HITCHES, someone
from tests.pinned.player import Player

STORES = ("chi", "yin", "yang", "twists")
# These are written only when a change turns out to have had no line of its own.
AFTERTHOUGHTS = (None, Reason.EDITED, Reason.MERGED)


def added_up(lines):
    sums = Counter()
    for line in lines:
        sums.update({store: getattr(line, store) for store in STORES} | {line.facet: line.sway})
    return sums


def check_accounts(first, last):
    """The lines add up to what changed, and each was written by the play that made the change."""
    lines = last.character.ledger
    sums = added_up(lines)
    for store in STORES:
        assert getattr(last.character, store) - getattr(first.character, store) == sums[store]
    for facet, held in last.character.sway.items():
        assert held == last.character.opening_balance[facet] + sums[facet]
    assert [line.what for line in lines if line.reason in AFTERTHOUGHTS] == []
    assert len({line.id for line in lines}) == len(lines)
    return {line.reason for line in lines}


def on_the_sheet(sheet, pick):
    facet, amount = pick.choice(FACETS), pick.randint(1, 4)
    fresh = [wound("flesh", 7, state="fresh")]
    return pick.choice(
        [
            lambda: gains.earn(sheet, pick.choice(gains.triggers(sheet)).name),
            lambda: hitches.trigger(sheet, pick.choice(HITCHES)),
            lambda: hitches.prevail(sheet, pick.choice(HITCHES)),
            lambda: ledger.adjust(sheet, pick.randint(0, 20), pick.choice(STORES)),
            lambda: purchases.buy(sheet, "proficiency", {"name": "Maps", "facet": facet}),
            lambda: purchases.pay_in_sway(sheet, "Art 1"),
            lambda: stress.cancel(sheet, amount),
            lambda: stress.buy_off(stress.strain(sheet, "Zeal").sheet, "Zeal"),
            lambda: paying.pay(sheet, amount, "facet sway", facet, Reason.BET.of()),
            lambda: combat.replenish(sheet, pick.choice([facet, *sheet.character.sway]), 1, 9),
            lambda: combat.lower_with_chi(sheet.edit(wounds=fresh), 0),
            lambda: rolling.roll(sheet, "Knack", 12, chi=amount, seed=amount),
        ]
    )().sheet


def test_the_lines_account_for_play_on_a_sheet():
    seen = set()
    for seed in range(15):
        pick = random.Random(seed)
        first = sheet = someone(pick, "Ann")
        for _ in range(30):
            with suppress(T13Error):
                sheet = on_the_sheet(sheet, pick)
        seen |= check_accounts(first, sheet)
    assert seen >= {Reason.LOWERED, Reason.REPLENISHED, Reason.TEST, Reason.BOUGHT, Reason.RELIEF}


def test_the_lines_account_for_attacks():
    seen = set()
    for seed, mode in product(range(60), ("physical", "resource")):
        pick = random.Random(seed)
        sheets = [someone(pick, name).edit(type="hero", chi=25) for name in ("Ann", "Bob")]
        with suppress(T13Error):
            attack = Attack("Ann", "Bob", "Sword", mode=mode)
            state, _ = begin_attack(set_table(sheets, "high", seed=seed), attack)
            table = state.play_out(Player(seed, table_figures))[0].board
            for sheet in sheets:
                seen |= check_accounts(sheet, table.who(sheet.name).sheet)
    assert seen >= {Reason.LOWERED, Reason.DRAINED_BY}


def test_the_lines_account_for_ordeals():
    seen = set()
    for seed in range(12):
        *_, (state, _) = ordeal_moves(seed)
        with suppress(T13Error):
            state, _ = referee.set_figure(state, "Ann", "Chi", 7)
        for name, combatant in state.board.combatants.items():
            seen |= check_accounts(state.board.entrant(name).sheet, combatant.sheet)
    assert seen >= {Reason.TRIGGERED, Reason.GAIN, Reason.LOWERED, Reason.REFEREE}


def test_a_fiendish_drain_is_in_both_ledgers():
    fought = swing(armed("Sin"), "9h", defender=person(chi=9))
    (gained,), (lost,) = (fought[name].sheet.character.ledger for name in ("Al", "Dee"))
    assert (gained.what, lost.what) == ("Drained from Dee", "Drained by Al")
    assert (gained.chi, lost.chi) == (4, -4)


def test_a_payment_from_three_stores_is_one_line():
    paid, owed = ledger.spend_tao(person(yin=1, yang=2, chi=9), 6, "A toll")
    (line,) = paid.sheet.character.ledger
    assert (line.changes, owed) == (["−2 Chi", "−1 Yin", "−2 Yang"], 0)
    assert paid.sheet.character.opening_balance == {"yin": 1, "yang": 2, "chi": 9}


def test_an_edit_to_a_store_gets_its_line():
    sheet = ledger.spend(person(chi=9), 2, "A toll").sheet.edit(chi=20)
    assert [(line.reason, line.chi) for line in sheet.character.ledger] == [
        (None, -2),
        (Reason.EDITED, 13),
    ]


def test_an_edit_to_a_store_that_has_no_lines_yet_gets_one_too():
    sheet = ledger.spend(person(chi=9, yin=2), 2, "A toll").sheet.edit(yin=3, yang=4)
    assert [line.changes for line in sheet.character.ledger] == [
        ["−2 Chi"],
        ["+1 Yin"],
        ["+4 Yang"],
    ]


def test_a_full_store_of_sway_is_followed_when_its_boon_changes():
    sheet = paying.pay(person(), 3, "facet sway", "Key").sheet.edit(sway=None, facets={"Key": 16})
    lines = paying.pay(sheet, 1, "facet sway", "Key").sheet.character.ledger
    assert [(line.facet, line.sway) for line in lines] == [(Facet.KEY, by) for by in (-3, 6, -1)]
    assert lines[1].reason is Reason.FULL


def test_no_line_is_summed_away():
    sheet = person(ledger=[{"what": f"Gain {n}", "chi": 1} for n in range(5000)], chi=3)
    after = ledger.spend(sheet, 1, "A toll").sheet.character
    assert (after.ledger[:-1], after.opening_balance) == (sheet.character.ledger, {"chi": -4997})


def test_every_reason_has_a_sentence():
    assert set(_SENTENCES) == set(Reason)


@pytest.fixture
def hero():
    fields = {"type": "hero", "personality": 90, "chi": 60}
    sword = {"name": "Sword", "root": "Trial", "channel": "Trial"}
    return Sheet(Character.of(**fields, descendants=[sword]))


def test_paying_for_one_thing_does_not_pay_for_its_namesake(hero):
    after = purchases.buy(hero, "proficiency", {"name": "Sword", "facet": "Trial"}).sheet
    paid = [purchases.paid_for(after, kind, "Sword") for kind in ("proficiency", "descendant")]
    assert (paid, after.chi) == ([True, False], 59)


def test_a_purchase_outlasts_a_new_name_and_the_ledger(hero, tmp_path):
    after = purchases.pay_for(hero, "descendant", "Sword").sheet.character
    renamed = edits.put(after, ("descendants", 0, "name"), "Biter").but(ledger=())
    assert purchases.paid_for(
        t13.load(t13.save(renamed, tmp_path / "a.yaml")), "descendant", "Biter"
    )


def test_what_replaces_a_purchase_is_not_paid_for(hero):
    after = purchases.pay_for(hero, "descendant", "Sword").sheet
    again = after.edit(descendants=hero.character.plain()["descendants"])
    assert not purchases.paid_for(again, "descendant", "Sword")
