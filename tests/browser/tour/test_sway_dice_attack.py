"""What Sway, Dice and Attack show only once something has been done."""

import re

from tests.browser.tour.routes import CHOICE, step_until


def test_pricing_rolling_and_paying(tour, site):
    tour.open(site.url("sway"))
    tour.fill("Describe the action", "flesh wound, 300 peeple")
    tour.look("Sway › a misspelling", tour.page.get_by_text("Did you mean"))
    tour.fill("Describe the action", "flesh wound, 300 people, for 3 days, 2 km")
    tour.look("Sway › four parts")
    tour.press("Roll it")
    tour.look("Sway › rolled", tour.page.locator("[data-part=latest] .big"))
    tour.fill("Describe the action", "2 people")
    tour.choose("Character", "ser-anwen")
    tour.press(re.compile("^Pay"))
    tour.look("Sway › paid")


def test_rolling_dice(tour, site):
    tour.open(site.url("dice"))
    tour.press("Roll")
    tour.look("Dice › rolled", tour.page.locator("[data-part=latest] .big"))
    tour.press("Roll")
    tour.look("Dice › a history")


def test_settling_levels(tour, site):
    asked = "?character=mara-quill&source=Enigma&difficulty=1&levels=-2&bonus=4"
    tour.open(site.url("dice") + asked)
    tour.press("Roll")
    tour.look("Dice › Levels to settle", tour.button(re.compile("^Draw and Prepare")))
    tour.press(re.compile("^Draw and Prepare"))
    tour.press(re.compile("^Questions"))
    tour.look("Dice › a Failure assigned")
    tour.choose("Kind of Test", "One-card contest")
    tour.page.get_by_label("Real cards (optional)").fill("2d")
    tour.press("Draw")
    tour.look("Dice › a contest drawn")
    tour.page.get_by_text("a card of Awe").click()
    tour.look("Dice › invoking a card")


def test_stepping_through_an_attack(tour, site):
    tour.open(site.url("attack"))
    step_until(tour, tour.page.locator("[data-part=Stalled]"))
    tour.look("Attack › cards Stalled")
    step_until(tour, tour.button("Apply"))
    tour.look("Attack › its end", tour.button("Apply"))
    tour.press("Apply")
    tour.look("Attack › applied")


def test_choosing_a_defence(tour, site):
    tour.open(site.url("attack"))
    tour.press("Deal for me")
    tour.choose("You play", "The defender")
    choice = tour.page.get_by_role("group", name=CHOICE)
    step_until(tour, choice)
    tour.look("Attack › a choice", choice)
