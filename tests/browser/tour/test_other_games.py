"""System 13 and Thirteen."""

from tests.browser.tour.exploring import explore


def test_system13(tour, site):
    tour.open(site.url("system13"))
    explore(tour, "System 13")
    tour.press("Action")
    tour.press("Read the aura")
    tour.look("System 13 › an aura")
    tour.press("End play")
    tour.press("Begin action")
    tour.look("System 13 › an action")


def test_thirteen(tour, site):
    tour.open(site.url("thirteen"))
    explore(tour, "Thirteen")
    tour.press("New game")
    tour.press("Start game")
    prompt = tour.page.locator("[data-part=prompt]")
    on_cards = tour.page.locator(".face .btn.go")
    seen = set()
    for _ in range(200):
        if tour.button("Play again").count():
            break
        button = (on_cards if on_cards.count() else prompt.locator(".btn")).first
        verb = button.inner_text().split()[0]
        if verb not in seen:
            seen.add(verb)
            tour.look(f"Thirteen › {verb}")
        tour.press(button)
    tour.look("Thirteen › the ending", tour.button("Play again"))
