"""A fight of eight under quick play, from its first press to its end, and Snap-fire."""

import re

from t13book.ordeal import Ordeal, ready_ordeal
from t13book.ordeal.state.log import lines_of
from t13book.store.ordeals import Shelf
from tests.browser.test_ordeal import UNSEEN
from tests.browser.tour.routes import CHOICE
from tests.ordeal.boss_fight import boss_fight

SHORT_FIGHT = 5
LAPTOP = 1366


def sit_down(tour, site, setup, seed):
    state, steps = Ordeal.deal(setup, seed=seed)
    live = Shelf(site.folder).new(state, lines_of(steps, 1))
    live.save()
    tour.open(site.url("workbook", f"?tab=Ordeal&ordeal={live.folder.name}"), ready=".dock")
    return live


def test_eight_combatants_the_attack_and_the_choice_stay_in_view(tour, site):
    live, page = sit_down(tour, site, boss_fight(), SHORT_FIGHT), tour.page
    choice, seen = page.get_by_role("region", name=CHOICE), set()
    while live.state.outcome is None:
        topic = live.state.decision.topic
        if page.viewport_size["width"] == LAPTOP:
            assert page.locator(".row-of").count() == 8
            wanted = ".row-of, .incoming, .ask, .dock button:visible"
            assert page.locator(wanted).evaluate_all(UNSEEN) == []
        if topic in ("moment", "defence") and topic not in seen and live.state.board.round > 1:
            seen.add(topic)
            tour.look(f"Quick play › {topic}", page.locator(".ask"))
        if len(seen) == 2 and page.viewport_size["width"] != LAPTOP:
            break
        attack = choice.locator("[data-do=attack_now]")
        tour.press(attack if attack.count() else "Choose for me")
        live.poll()
    assert seen == {"moment", "defence"}
    tour.press("Undo")
    tour.press(page.locator(".row-of"))
    tour.press(page.locator(".passage"))
    tour.look("Quick play › a line and an Action opened")


def test_snap_fire(tour, site):
    setup = ready_ordeal("duel").edit(snap_fire=True, initiative="spotlight", unrefereed=False)
    sit_down(tour, site, setup, 2)
    promise = tour.button("Promise Success Levels")
    while not promise.count():
        tour.press("Choose for me")
    tour.look("Snap-fire › bidding", promise)
    tour.press(promise)
    tour.fill("How many", "3", enter=True)
    tour.look("Snap-fire › won", tour.page.locator("[data-part=snap-fire]"))
    tour.press("Wait and draw")
    tour.look("Snap-fire › a Snap-Failure", tour.button(re.compile("^An Obstacle")))
