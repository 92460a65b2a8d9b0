"""Wyrd Tarot on a sheet, and in a Moment of an Ordeal."""

import re

from tests.browser.tour.test_characters import open_sheet
from tests.browser.tour.test_ordeals import begin, dock


def test_a_card_on_a_sheet(tour, site):
    open_sheet(tour, site)
    box = tour.page.locator("[data-part=tarot]")
    box.get_by_text("Play a card on").click()
    tour.fill("Card to play", "AS")
    tour.press("Play the card")
    box.scroll_into_view_if_needed()
    tour.look("Sheet › Wyrd Tarot")


def test_cards_at_the_table(tour, site):
    begin(tour, site, "duel")
    tour.press("Effects")
    for card in ("AD", "8H"):
        tour.fill("Wyrd Tarot card", card)
        tour.press(re.compile("^Play it on"))
    tour.look("Duel › Effects › Wyrd Tarot")
    tour.press("Effects")
    dock(tour).get_by_text("More choices").click()
    tour.press("Wyrd Tarot, for Chi")
    tour.look("Duel › Wyrd Tarot for Chi", dock(tour))
    tour.press(re.compile("^Mimic any card"))
    tour.look("Duel › mimicking a card", dock(tour))
    tour.press(re.compile("^Foe"))
    tour.look("Duel › how a card is played", dock(tour))
