import pytest

import t13book as t13
from t13book.character import gear
from t13book.character.change import Account
from t13book.character.creation import roles
from t13book.character.generator import quick_extra, random_character
from t13book.character.model.migration import opened
from t13book.character.uses import affording, claims
from t13book.rules.dice import common_die, dice_of, dice_up_to

MARA = t13.sample("Mara Quill")


def test_a_common_die_is_legal_and_no_weaker():
    for boon in range(1, 161):
        die = common_die(boon)
        assert (die in dice_up_to(boon), die.mean) == (True, dice_of(boon)[0].mean)
        if any(own.sides in (4, 6, 8, 10, 12, 20) for own in dice_of(boon)):
            assert die.sides not in (2, 3, 5)
    assert [str(common_die(boon)) for boon in (10, 13, 21, 26)] == ["1d6", "2d4-1", "2d4+1", "2d6"]


def test_new_characters_roll_common_dice_and_old_ones_keep_theirs():
    saved = {
        "format": 1,
        "name": "Jo",
        "annexes": [{"name": "Aim", "root": "Key", "channel": "Key"}],
    }
    old = t13.Sheet(opened(saved | {"common_dice": True}))
    new = old.edit(common_dice=True)
    assert [str(old.annex(name).die) for name in ("Aim", "Key")] == ["6d2-3", "2d2+1"]
    assert [str(new.annex(name).die) for name in ("Aim", "Key")] == ["2d4+1", "2d4-1"]
    assert str(new.edit_annex("Aim", die="2d5").annex("Aim").die) == "2d5"
    assert random_character(seed=1).character.common_dice
    assert quick_extra(seed=1).character.common_dice


def test_an_alternate_rolls_the_same_kind_of_dice():
    host = t13.sample("Ilsabet Vane").edit(common_dice=True)
    assert host.alternate(host.character.alternates[0]).character.common_dice


@pytest.mark.parametrize(
    ("item", "changes", "lacking", "enough"),
    [
        ("Pistol", {}, "burns 1 Yang", {"chi": 1}),
        ("Maul", {}, "takes 1 Fury Sway", {"sway": {"Fury": 1}}),
        ("Sword", {"tangle": "Burden"}, "costs 1 Yin", {"yin": 1}),
    ],
)
def test_gear_warns_just_when_a_use_would_go_unpaid(item, changes, lacking, enough):
    poor = MARA.showing(gear.equip(MARA.character, item)).edit(sway={"Fury": 0})
    poor = poor.edit_annex(item, **changes)
    assert lacking in affording.warnings(poor, item)[0]
    assert affording.warnings(poor.edit(**enough), item) == []
    for sheet in (poor, poor.edit(**enough)):
        account = Account(sheet)
        claims.pay_for_use(account, sheet.annex(item))
        assert bool(account.sheet.character.ledger) == (sheet is not poor)


def test_each_role_is_explained_with_its_own_figures():
    sheet = MARA.edit_annex("Lock-picking", nimbeds=["Trial", "Trial"])
    meanings = roles.explained(sheet.annex("Lock-picking"))
    assert meanings["Root"].endswith("building, repair, work. Adds Craft's Value, 66.")
    assert "Key Tests: perception, lock-picking" in meanings["Channel"]
    assert meanings["Umbral 1"].startswith("Study: Needs 4 hours")
    assert meanings["Nimbed 1"] == "Battle: ♠ cards gain 4 Pips."
    assert meanings["Nimbed 2"].startswith("War Edge")
