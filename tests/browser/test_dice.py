import re

from playwright.sync_api import expect

import t13book as t13
from tests.browser.site import overflow, press, settle


def test_a_roll_from_a_sheet_is_paid_for_and_undone(site, visit):
    page = visit(site.url("dice", "?character=rook-the-red&source=haymaker&difficulty=14"))
    expect(page.get_by_label("Difficulty", exact=True)).to_have_value("14")
    page.get_by_label("Proficiencies", exact=True).select_option("1")
    page.get_by_label("Chi spent").fill("21")
    expect(page.get_by_role("alert")).to_have_text("That takes 21 Chi, and Rook the Red has 20.")
    # 2d3+3 and 6 for the Chi beats 14 only with two 3s.
    page.get_by_label("Chi spent").fill("3")
    expect(page.locator("svg.chart")).to_contain_text("Moderate Success 11.1%")
    page.get_by_label("Real dice").fill("3 3")
    page.keyboard.press("Enter")
    expect(page.locator(".outcome")).to_contain_text("15 against 14")
    expect(page.get_by_label("Real dice")).to_have_value("")
    expect(page.get_by_label("Chi spent")).to_have_value("0")
    assert t13.load(site.folder / "rook-the-red.yaml").chi == 17
    press(page, "Undo")
    assert t13.load(site.folder / "rook-the-red.yaml").chi == 20
    page.set_viewport_size({"width": 360, "height": 800})
    assert overflow(page) == 0


def test_typed_dice_and_a_simulation_that_is_cancelled(site, visit):
    page = visit(site.url("dice"), width=360)
    page.get_by_label("Character").select_option("")
    box = page.get_by_label("Dice", exact=True)
    box.fill("")
    box.press_sequentially("2D8 + 1", delay=20)
    expect(page.locator(".tally").first).to_contain_text("2d8+1")
    expect(box).to_be_focused()
    expect(box).to_have_value("2D8 + 1")

    page.get_by_role("button", name="Armour").click()
    page.get_by_label("Attacks to simulate").select_option("20000")
    expect(page.get_by_role("progressbar")).to_have_attribute("max", "20000")
    press(page, "Cancel")
    settle(page)
    expect(page.get_by_role("button", name="Carry on")).to_be_visible()
    expect(page.get_by_text("19 times in 20")).not_to_contain_text("20,000")
    assert overflow(page) == 0


def test_reloading_an_address_that_rolled_does_not_roll_again(site, visit):
    page = visit(site.url("dice", "?character=rook-the-red&source=haymaker&roll=1"))
    expect(page.locator(".outcome")).to_contain_text("Haymaker")
    expect(page).to_have_url(re.compile("source=haymaker$"))
    page.reload()
    expect(page.get_by_label("Annex or Facet")).to_have_value("Haymaker", timeout=90_000)
    settle(page)
    expect(page.locator(".outcome")).to_have_count(0)
