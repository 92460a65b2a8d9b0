"""A newcomer's first half hour on a phone, by real clicks alone."""

import pytest
from playwright.sync_api import expect

from t13book import load
from tests.browser.test_learn import take_the_first_lesson
from tests.browser.tour.routes import open_tab, step_until
from tests.browser.tour.test_solo import win_the_first_duel


@pytest.fixture
def size():
    return "phone"


def finish_the_first_lesson(tour):
    tour.press("Start the first lesson")
    opening = tour.page.get_by_text("T13 is a roleplaying game")
    tour.look("First visit › lesson 1", opening, tour.button("Roll 2d6"))
    assert opening.bounding_box()["width"] > 280
    take_the_first_lesson(tour.page)
    tour.look("First visit › lesson 1 finished")
    tour.press("Lessons")
    expect(tour.button("Carry on: Facets")).to_be_visible()


def price_an_action(tour):
    open_tab(tour, "Sway")
    tour.field("Describe the action").click()
    tour.page.keyboard.press("ControlOrMeta+a")
    tour.page.keyboard.type("300 people")
    # The Sway Table's row for a group of this size.
    expect(tour.page.get_by_text("15 Chi, by each method")).to_be_visible()
    tour.look("First visit › a price")


def step_to_a_wound(tour, site):
    open_tab(tour, "Attack")
    step_until(tour, tour.button("Apply"))
    expect(tour.page.get_by_role("log")).to_contain_text("Ser Anwen takes Flesh 14♥")
    tour.press("Apply")
    tour.look("First visit › a Wound")
    assert str(load(site.folder / "ser-anwen.yaml").own_wounds[0]) == "Flesh 14♥"


def play_the_duel(tour):
    open_tab(tour, "Learn")
    tour.press("Fight a duel")
    tour.wait_for("button.card")
    win_the_first_duel(tour)
    open_tab(tour, "Learn")
    expect(tour.page.locator(".path li").first).to_contain_text("✓")
    tour.look("First visit › the path so far")


def test_from_the_printed_address_to_the_end_of_the_duel(tour, site):
    tour.open(site.address)
    finish_the_first_lesson(tour)
    price_an_action(tour)
    step_to_a_wound(tour, site)
    play_the_duel(tour)
