"""The House rules tab mends its own file."""

import pytest

from t13book import HouseRules
from t13book.store.house import open_rules
from t13book.store.versions import versions
from t13book.widgets import Book, HouseRulesPanel
from tests.user import User


@pytest.fixture
def path(folder):
    return folder / "house-rules.yaml"


def visit(path, typed):
    path.write_text(typed, encoding="utf-8")
    return User(HouseRulesPanel(Book(path.parent)))


@pytest.mark.parametrize("key", ["criticls", "Criticals and Fumbles"])
def test_a_misspelt_rule_is_mended_with_one_press(path, key):
    user = visit(path, f"# agreed in March\ndoubles: yes\n{key}: yes\n")
    assert f"line 3: “{key}” is not a known house rule" in user.text
    user.press("Make it “Criticals and Fumbles”")
    assert path.read_text() == "# agreed in March\ndoubles: yes\ncriticals: true\n"
    assert "Not in use" not in user.text


def test_the_other_rules_hold_and_can_be_changed_beside_a_slip(path):
    user = visit(path, "doubles: yes\npizza: Friday\n")
    assert Book(path.parent).rules == HouseRules(doubles=True)
    assert "Make it" not in user.text
    user.fill("Numerology", True)
    assert path.read_text() == "doubles: yes\npizza: Friday\nnumerology: true\n"
    user.press("Remove it: pizza")
    assert open_rules(path.parent).rules == HouseRules(doubles=True, numerology=True)


def test_a_wrong_value_is_named_as_on_the_screen_and_setting_its_rule_mends_it(path):
    user = visit(path, "Narrative_Healing: 20\n")
    assert "line 1: Narrative Healing range, in Pips: This must be from 3 to 13" in user.text
    refusal = user.fill("Narrative Healing range, in Pips", 2).error
    assert refusal == "This must be from 3 to 13, not “2”."
    user.fill("Narrative Healing range, in Pips", 5).wait()
    assert (path.read_text(), "Not in use" in user.text) == ("Narrative_Healing: 5\n", False)


def test_a_file_that_cannot_be_read_is_replaced_and_kept(path):
    user = visit(path, "doubles: yes\n")
    path.write_text("doubles: [yes\n")
    user.wait().press("Replace it with the rules below")
    assert open_rules(path.parent).rules == HouseRules(doubles=True)
    assert versions(path)[0].path.read_text() == "doubles: [yes\n"


def test_restoring_every_default_can_be_undone(path):
    user = visit(path, "doubles: yes\npower_cap: 6\n").press("Restore every default")
    assert open_rules(path.parent).rules == HouseRules()
    user.press("Put back the 2 changes")
    assert open_rules(path.parent).rules == HouseRules(doubles=True, power_cap=6)
