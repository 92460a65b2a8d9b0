"""An Ordeal from the lobby to its end. The tour of the Ordeal tab sees only the lobby."""

import re
from itertools import pairwise

import pytest

from t13book.ordeal.setup.action_spaces import Space
from t13book.ordeal.setup.ready_ordeals import READY, ready_ordeal
from tests.browser.tour.exploring import explore
from tests.browser.tour.routes import CHOICE, moves

DUEL = ready_ordeal("duel").name


def begin(tour, site, ready):
    tour.open(site.url("ordeal"))
    tour.press(re.compile(f"^{re.escape(ready_ordeal(ready).name)} "))
    if ready == "duel":
        tour.press("Full table")


def dock(tour):
    return tour.page.get_by_role("region", name=CHOICE)


def look_at_each_kind_of_question(tour, title):
    seen = set()
    for question in moves(tour):
        # Names and figures differ from one asking to the next, and the small words do not.
        kind = tuple(re.findall(r"\b[a-z]+\b", question)[:4])
        if kind not in seen:
            seen.add(kind)
            tour.look(f"{title} › {question[:40]}", dock(tour))
    tour.look(f"{title} › the ending", tour.page.locator("[data-part=outcome] .big"))
    send = tour.button(re.compile("^Send the results"))
    if send.count():
        tour.press(send)
        tour.look(f"{title} › results sent")


def test_setting_up(tour, site):
    tour.open(site.url("ordeal"))
    tour.press("Set up an Ordeal")
    tour.look("Set-up › empty")
    tour.press("All Ordeals")
    tour.press("Draw a random Ordeal")
    explore(tour, "Set-up")


def test_the_referees_tools_and_the_list_of_ordeals(tour, site):
    begin(tour, site, "duel")
    tour.press("Choose for me")
    explore(tour, "Duel")
    tour.press("All Ordeals")
    tour.look("Lobby › one begun")
    tour.press(re.compile("^Delete"))
    tour.look("Lobby › Delete", tour.button("Keep it"))


@pytest.mark.parametrize("ready", READY)
def test_a_ready_ordeal_to_its_end(tour, site, ready):
    begin(tour, site, ready)
    look_at_each_kind_of_question(tour, ready.capitalize())


def test_a_defence_is_asked_for_beside_the_attack(tour, site):
    begin(tour, site, "duel")
    for _ in moves(tour):
        if dock(tour).get_by_role("button", name=re.compile("Dodge|Parry|Block")).count():
            break
    else:
        pytest.fail("No defence was asked for.")
    attack_cards = tour.page.locator(":is([data-part=lanes], [data-part=incoming]) .card:visible")
    tour.look("Duel › a defence", dock(tour), attack_cards)


def test_maps(tour, site):
    tour.open(site.url("ordeal"))
    for space in Space:
        tour.press(f"Change it first: {DUEL}")
        tour.press("Table")
        tour.choose("Space", space)
        if space.has_nodes and tour.button("Start").is_disabled():
            for start, end in pairwise(("The gate", "Market square", "The old bell tower")):
                tour.fill("From", start)
                tour.fill("To", end, enter=True)
        tour.look(f"Set-up › {space}")
        tour.press("Start")
        tour.look(f"Table › {space}", dock(tour))
        tour.press(dock(tour).locator("button.card"))
        if tour.button("Move on the map").count():
            tour.press("Move on the map")
            tour.look(f"Table › {space} › where to move", dock(tour))
        tour.press("All Ordeals")


def test_a_players_seat(tour, other_window, site):
    begin(other_window, site, "duel")
    other_window.press("Seats")
    other_window.press("Make seat links")
    other_window.press(re.compile("^Copy the link for "))
    tour.open(other_window.field("Copied text").input_value(), ready=".dock")
    explore(tour, "A seat")
