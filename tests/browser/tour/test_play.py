"""The sheet in play, as a player holds it."""

import re

import pytest

from t13book.store.roster import Roster
from tests.browser.tour.routes import open_tab, open_workbook

_IN_VIEW = "(all) => all.filter((el) => el.getBoundingClientRect().bottom <= innerHeight).length"


def test_an_evening_on_the_sheet(tour, site):
    tour.open(site.url("sheet", "?character=ser-anwen"))
    tour.look("Play › at rest", tour.button("Edit"))
    tour.press(re.compile("^Roll "))
    tour.look("Play › how hard", tour.button(re.compile(r"^Roll \d")))
    tour.press(re.compile("^Mundane"))
    tour.look("Play › chosen")
    tour.press(re.compile(r"^Roll \d"))
    tour.look("Play › the result", tour.page.locator("[data-part=latest] .big"))
    for summary in tour.page.locator(".at-hand summary").all():
        tour.press(summary)
    tour.look("Play › its Levels and working")
    tour.press("Close")
    tour.press(re.compile("^Roll "))
    tour.press("Other…")
    tour.press(tour.page.locator("[data-part=effort] > summary"))
    tour.look("Play › every option")
    tour.press("Close")
    tour.press("Gain…")
    tour.look("Play › a Gain")
    tour.press("Close")
    tour.press("Wound…")
    tour.look("Play › a Wound")
    tour.press(re.compile("^Flesh"))
    tour.look("Play › noted", tour.button("Take it back"))
    tour.press("Done")
    tour.press("A Hero’s powers")
    tour.press("Save this moment: 1 Chi")
    tour.press("Done")
    tour.look("Play › a Hero's powers")
    tour.press("A Hero’s powers")
    tour.press("Wound…")
    tour.press(re.compile("^Carnage "))
    tour.press("Done")
    tour.look("Play › at death's door")
    tour.press("Let them die")
    tour.press("Done")
    tour.look("Play › dead")
    tour.press("Edit")
    tour.look("Play › back in the editor", tour.button("Play"))


@pytest.mark.parametrize("size", ["phone"])
def test_a_phones_first_screen_has_what_every_sample_plays_with(tour, site):
    page = tour.page
    page.set_viewport_size({"width": 390, "height": 800})
    tour.open(site.url("workbook", "?tab=Characters"), ".in-play")
    for key in Roster(site.folder).characters:
        tour.press("More")
        tour.choose("Character", key)
        page.evaluate("scrollTo(0, 0)")
        rolls = page.locator("[data-part=rollable] > .line > button")
        assert rolls.evaluate_all(_IN_VIEW) >= 3, key
        wanted = page.locator(".vitals > .line, [data-part=triggers] button")
        assert wanted.evaluate_all(_IN_VIEW) == wanted.count() >= 2, key
        assert page.locator("input[type=range]").count() == 0, key


def test_the_ladder_fills_a_difficulty_box(tour, site):
    open_workbook(tour, site, "Dice")
    tour.choose("How hard", "20")
    tour.wait_for("input[data-part=difficulty][value='20']")
    tour.look("Dice › from the ladder")
    open_tab(tour, "Sway")
    tour.fill("Describe the action", "pick a lock")
    tour.look("Sway › an everyday task", tour.button("Tricky · 20"))
