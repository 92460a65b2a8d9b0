"""Simulate this fight: its answer, a variant beside it, and adopting that."""

from playwright.sync_api import expect

from t13book.ordeal import ready_ordeal
from tests.browser.tour.exploring import unfold
from tests.browser.tour.routes import stop_once_there_is


def test_a_fight_is_simulated_and_a_variant_adopted(tour, site):
    tour.open(site.url("ordeal"))
    tour.press(f"Change it first: {ready_ordeal('duel').name}")
    tour.button("Simulate this fight").click()
    stop_once_there_is(tour, "text=Eight in ten")
    tour.look("Simulation › the answer", tour.page.locator("[data-part=verdict]"))
    tour.button("Compare: Low Stakes").click()
    stop_once_there_is(tour, "table.variants tbody tr:nth-child(2) td b")
    tour.page.locator("[data-part=variants]").scroll_into_view_if_needed()
    tour.look("Simulation › a variant", tour.button("Use this: Low Stakes"))
    tour.press("Use this: Low Stakes")
    expect(tour.button("Use this: As it was")).to_be_visible()
    unfold(tour, "Simulation › adopted", set())
