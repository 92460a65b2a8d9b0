import pytest

import t13book as t13
from t13book.widgets import Book, SwayPanel
from tests.user import User, words

BOX = "Describe the action"


@pytest.fixture
def user(folder):
    book = Book(folder)
    book.current = "ser-anwen"
    return User(SwayPanel(book, seed=1))


def prices(user):
    return [
        [words(cell) for cell in row.select("td")[1:-1]]
        for row in user.select(".prices tbody tr:not(.total)")
    ]


def totals(user):
    return [button.text for button in user.select("[data-part=totals] .why")]


def headings(user):
    return [cell.text for cell in user.select("table.sway thead th")]


def test_it_opens_on_a_priced_example(user):
    assert [row[:5] for row in prices(user)] == [
        ["5", "16", "10", "5", "2"],
        ["15", "83", "30", "15", "4"],
        ["21", "142", "42", "21", "6"],
    ]
    assert [cell.text for cell in user.select("tr.total .why")][:4] == ["241", "82", "41", "12"]
    shaded = user.select("style")[0].text.partition(" ")[2].partition("{")[0]
    assert [words(cell) for cell in user.select(shaded)][1:] == ["Up to 374", "7 days"]


def test_the_total_by_each_method(user):
    user.fill(BOX, "13 chi").fill("Potency", "Bold").fill("Ordeal Stages", 2)
    assert totals(user) == ["13", "13", "4", "7", "1,087"]
    assert "Stages must be from 1" in user.fill("Ordeal Stages", 0).text


def test_what_is_unclear_gets_choices_and_no_total(user):
    user.fill(BOX, "300 people, 3 days")
    assert (len(prices(user)), totals(user), user.offers("Roll it")) == (1, [], False)
    user.press("within 3 days")
    assert (user.value(BOX), "46 Chi" in user.text) == ("300 people, within 3 days", True)
    user.fill(BOX, "2 km, <i>zzz</i>")
    assert ("“<i>zzz</i>” is not on" in user.text, user.select(".warn i")) == (True, [])
    assert "44 Chi" in user.press("Leave out <i>zzz</i>").text
    assert "limit of 1,000 characters" in user.fill(BOX, "x" * 1001).text


def test_the_pickers_write_the_words(user):
    user.fill(BOX, "")
    assert "Choose an item" in user.press("Add").error
    user.fill("Aspect", "Group Size").fill("Item", "Up to 374").press("Add")
    user.fill("Aspect", "Range").fill("Item", "Far").press("Add")
    assert "59 Chi" in user.text
    assert "44 Chi" in user.press("Remove Up to 374").text


def test_a_characters_chance_and_roll(user):
    # Key 13 rolls 2d2+1, which beats 4 only with two 2s.
    user.fill(BOX, "vex").fill("Annex or Facet", "Key")
    assert "25% to succeed" in user.text
    assert "100% to succeed" in user.fill("Method", "Pools").text
    assert "Ser Anwen’s Key for “vex”" in user.press("Roll it").text
    for method in ("Card Draw", "Value"):
        assert not user.fill("Method", method).press("Roll it").error
    assert len(user.select(".history li")) == 3


def test_paying_is_saved_refused_and_undone(user, folder):
    assert not user.offers("Pay it")
    assert "takes 41 Chi, and Ser Anwen has 30" in user.control("Pay it")["title"]
    user.fill(BOX, "300 people").press("Pay it")
    assert t13.load(folder / "ser-anwen.yaml").chi == 15
    user.press("Undo").fill("Or pay", "4 Yarn").press("Pay it")
    # 30 Chi is 7 Yarn (26), and 3 Yarn is 8.
    assert t13.load(folder / "ser-anwen.yaml").chi == 30 - 18


def test_the_test_is_handed_to_the_dice_panel(user):
    went = []
    user.panel.book.navigator = lambda tab, **params: went.append((tab, params["difficulty"]))
    user.fill(BOX, "300 people").press("More options in Dice")
    assert went == [("Dice", "30")]


def test_the_table_is_whole_searchable_and_downloadable(user):
    assert len(user.select("table.sway tbody tr")) == len(user.panel.table()) == 82
    assert user.select("table.sway .estimate")
    assert "Magic" in headings(user.fill("Magic", True))
    assert len(headings(user.press("Show all columns"))) == 1 + 30 + 4
    user.fill("Search the table", "WORMHOLE")
    assert ("Wormhole (120 Chi)" in user.text, "Magic" in headings(user)) == (True, False)
    assert "Nothing in any column" in user.fill("Search the table", "zzz").text
    assert (
        user.press("Download CSV").downloads["sway-table.csv"].decode("utf-8-sig") == t13.sway.csv()
    )


def test_the_other_tables(user):
    assert "Group Size · 15 Chi Up to 374" in user.fill(BOX, "").press(
        "What Chi buys"
    ).text.replace("ChiUp", "Chi Up")
    assert "whole number" in user.fill("Chi to spend", "").text
    user.press("Boon ladder").fill("Look up a Boon", 26)
    assert "2 Draw 7 Score 26 Boon 203 Value 11,931 Super-Value" in user.text
    assert "2d5+1 or 2d6" in user.text
    user.press("Convert").fill("Amount", 66).fill("Currency", "Tao")
    assert "66 Tao Sway 26 Facet Sway 13 Chi 4 Yarn 1.5 Twists" in user.text
    assert ("6 Chi raised" in user.text, "9 Points that arrive" in user.text) == (True, True)
    assert "never convert back" in user.fill("Currency", "Twists").text


def test_an_address_opens_a_query_and_a_view(user):
    user.arrive("?q=2+km&view=ladder&potency=banal")
    assert (user.value(BOX), user.value("Potency"), user.offers("Look up a Boon")) == (
        "2 km",
        "Banal",
        True,
    )


def test_it_works_with_no_characters(tmp_path):
    assert "Make a character" in User(SwayPanel(Book(tmp_path))).text


def test_a_hopeless_action_says_what_would_help(user):
    assert ("Out of reach" in user.text, bool(user.select("[data-part=ways] button"))) == (
        True,
        True,
    )
    # Key 13 rolls 2d2+1. Monstrous, 15 Chi is Difficulty 4, which only a 5 beats.
    user.fill("Annex or Facet", "Key").fill(BOX, "300 people")
    assert "Rule it Monstrous 25%" in user.text
    assert "25% to succeed" in user.press("Rule it Monstrous").text
    assert not user.select("[data-part=ways]")
    user.fill("Potency", "Intrepid").fill(BOX, "300 people, vex")
    assert "25% to succeed" in user.press("Try only “vex”").text


def test_what_would_help_follows_the_sheet(user):
    user.fill("Character", "Ser Anwen").fill("Annex or Facet", "Key").fill(BOX, "300 people")
    book, before = user.panel.book, user.text
    book.edit("ser-anwen", book.sheet("ser-anwen").edit(facets={"Key": 20}).character)
    fresh = User(SwayPanel(book)).fill("Annex or Facet", "Key").fill(BOX, "300 people")
    assert fresh.select("[data-part=ways]")
    assert user.text == fresh.text != before


def test_a_cheater_halves_the_difficulty_or_the_price(folder):
    path = folder / "ser-anwen.yaml"
    t13.save(t13.load(path).edit(core="Cheater", chosen={"Cheater": "summoning"}), path)
    book, went = Book(folder), []
    book.navigator = lambda tab, **params: went.append(params)
    user = User(SwayPanel(book)).arrive()
    # Key 13 rolls 2d2+1, which is 3 to 5, against 4 or 2.
    user.fill("Character", "Ser Anwen").fill(BOX, "vex").fill("Annex or Facet", "Key")
    assert "25% to succeed" in user.text
    user.fill("This is the Cheater's effect, summoning: half the Difficulty or price", True)
    assert "100% to succeed" in user.text
    user.press("More options in Dice")
    assert went[0]["claim"] == "Cheater"
    user.fill(BOX, "300 people").press("Pay it")
    assert t13.load(path).chi == 30 - 8
