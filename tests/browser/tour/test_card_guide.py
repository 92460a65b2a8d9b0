"""The guides to cards and Facets, and a Trauma in the Wounds view."""

import re

from tests.browser.tour.exploring import pop_up
from tests.browser.tour.routes import open_workbook


def test_browsing_cards_and_facets(tour, site):
    open_workbook(tour, site, "Learn")
    tour.press("Card guide")
    tour.look("Learn › Cards")
    pop_up(tour, "Learn › pop-up: a card", tour.button(re.compile("^K♦")))
    tour.fill("Find a card", "death")
    tour.look("Learn › a card found", tour.page.locator("[data-part=best] h4"))
    tour.press("Facet guide")
    tour.look("Learn › Facets")
    pop_up(tour, "Learn › pop-up: a Facet", tour.button(re.compile("^Burden")))


def test_a_card_in_a_duel(tour, site):
    tour.open(site.url("ordeal", "?ready=duel&view=full"), ready=".dock button.card")
    tour.look("Ordeal › info marks")
    pop_up(tour, "Ordeal › pop-up: a card", tour.page.locator(".dock .info"))


def test_acting_on_a_trauma(tour, site):
    tour.open(site.url("workbook", "?tab=Characters&character=mara-quill&view=Sheet"))
    tour.press("Wounds")
    tour.press("Distress…")
    tour.fill("Card", "5d")
    tour.fill("Trauma's d6", "1")
    tour.press("Play it")
    tour.press("Act on the Trauma 5♦")
    tour.look("Characters › acting on a Trauma")
