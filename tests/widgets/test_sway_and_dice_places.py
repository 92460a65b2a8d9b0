"""The Sway and Dice panels say what they test and take, and come back after a reload."""

from urllib.parse import urlencode

import pytest

from t13book.widgets import Book, DicePanel, SwayPanel
from tests.user import User


@pytest.fixture
def sway(folder):
    return User(SwayPanel(Book(folder))).arrive("character=ser-anwen")


@pytest.fixture
def dice(folder):
    return User(DicePanel(Book(folder))).arrive()


def reloaded(user, folder):
    return User(type(user.panel)(Book(folder))).arrive(urlencode(user.panel.place()))


@pytest.mark.parametrize(
    ("method", "caption"),
    [
        ("Single Roll", "against Difficulty 82"),
        ("Pools", "against Difficulty 21"),
        ("Card Draw", "against 14 Pips, Reduced from Difficulty 82"),
        ("Value", "against 6,170,272, the Super-Value of Difficulty 82"),
    ],
)
def test_the_caption_names_the_figure_that_is_tested(sway, method, caption):
    assert caption in sway.fill("Method", method).text


def test_yarn_shows_its_cost_in_chi_before_it_is_paid(sway):
    # 30 Chi is 7 Yarn (26). 15 Chi Reduces to 4 Yarn, which leaves 3 Yarn (8): 18 Chi fewer.
    sway.fill("Describe the action", "300 people").fill("Or pay", "4 Yarn (takes 18 Chi)")
    assert "has 30 Chi, and would have 12 left" in sway.text
    assert sway.press("Pay it").panel.book.sheet("ser-anwen").chi == 12
    (result,) = sway.select("[data-part=latest] [data-asks]")
    assert "pays 4 Yarn for “300 people”" in result.get_text()


def test_a_price_that_cannot_be_met_says_so_beforehand(sway):
    assert "That takes 41 Chi, and Ser Anwen has 30" in sway.text


def test_a_part_is_removed_by_what_it_says(sway):
    remove = sway.control("Remove Flesh (High Stakes)")
    for _ in range(2):
        sway._send(sway.surfaces[0], remove)
    assert sway.value("Describe the action") == "300 people, for 3 days"


def test_a_bought_die_is_put_back_by_which_it_is(dice):
    dice.fill("Character", "Ser Anwen").press("Buy a die").press("Buy a die")
    remove = dice.fill("Bought die 2", "Key").control("Remove bought die 1")
    for _ in range(2):
        dice._send(dice.surfaces[0], remove)
    assert (dice.value("Bought die 1"), dice.offers("Bought die 2")) == ("Key", False)


def test_the_history_tells_excel_that_it_is_utf_8(dice):
    raw = dice.press("Roll").press("Download the history").downloads["rolls.csv"]
    assert raw.startswith(b"\xef\xbb\xbfroll,")


@pytest.mark.parametrize("words", ["2 km & me", ""])
def test_a_reload_returns_to_the_priced_action(sway, folder, words):
    sway.fill("Potency", "Bold").fill("Ordeal Stages", 5).fill("Annex or Facet", "Key")
    sway.fill("Method", "Card Draw").fill("Proficiencies", "3").fill("Or pay", "82 Facet Sway")
    sway.fill("Describe the action", words).press("What Chi buys").fill("Chi to spend", 21)
    again = reloaded(sway, folder)
    assert (again.text, again.error) == (sway.text, "")


@pytest.mark.parametrize(
    "fields",
    [
        {"Character": "Ser Anwen", "Annex or Facet": "Key", "Opposed by": "Mara Quill"},
        {"Character": "Ser Anwen", "Proficiencies": "1", "Kind of Test": "Card Draw"},
        {"Character": "No character", "Difficulty": 6, "Take the average instead of rolling": True},
        {"Character": "No character", "Dice": "3d8, d4", "Kind of Test": "Value", "Boon": 40},
    ],
)
def test_a_reload_returns_to_the_test(dice, folder, fields):
    for label, value in fields.items():
        dice.fill(label, value)
    again = reloaded(dice, folder)
    assert (again.html, again.error) == (dice.html, "")


@pytest.mark.parametrize("view", ["Wound odds", "Armour"])
def test_a_reload_returns_to_the_other_views(dice, folder, view):
    dice.press(view).fill("Stakes", "Low").fill("Cards held", "4s 5d")
    again = reloaded(dice, folder)
    assert again.control(view)["aria-pressed"] == "true"
    assert (again.value("Stakes"), again.value("Cards held")) == ("Low", "4s 5d")


def test_a_reload_spends_nothing_that_was_set_for_one_roll(dice, folder):
    dice.fill("Character", "Ser Anwen").fill("Chi spent", 3).press("Buy a die")
    again = reloaded(dice, folder)
    assert (again.value("Chi spent"), again.offers("Bought die 1")) == ("0", False)
