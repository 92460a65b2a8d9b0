"""Impressions on a sheet and in the party, and setting up and playing a Parley."""

import re

from tests.browser.tour.test_characters import open_sheet
from tests.browser.tour.test_ordeals import dock


def test_impressions_and_a_parley(tour, site):
    open_sheet(tour, site)
    tour.press("Details")
    box = tour.page.locator("[data-part=impressions]")
    box.get_by_text("Meet someone", exact=True).click()
    tour.fill("Or their name", "The harbour watch")
    tour.press("Meet them")
    box.get_by_text("Record a Social Action").click()
    box.scroll_into_view_if_needed()
    tour.look("Sheet › Impressions")
    tour.press("Compare")
    tour.page.locator("[data-part='impression grid']").scroll_into_view_if_needed()
    tour.look("Party › Impressions")

    tour.open(site.url("ordeal"))
    tour.press(re.compile("^Change it first: The last ferry"))
    tour.look("Set-up › a Parley")
    tour.press("Start")
    dock(tour).locator("button.card").first.click()
    dock(tour).get_by_text("More choices").click()
    tour.look("Parley › one card, and more choices")
