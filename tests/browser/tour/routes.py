"""Ways to screens that several journeys pass through."""

import re

from playwright.sync_api import expect

from t13book.core.bundled import bundled

CHOICE = "The choice to make"


def notebooks(folder):
    """The shipped notebooks in a folder, as `Site.url` takes them."""
    return sorted(
        f"{folder}/{path.stem}" for path in (bundled("notebooks") / folder).glob("*.ipynb")
    )


def open_workbook(tour, site, tab):
    tour.open(site.url("workbook"))
    open_tab(tour, tab)


def open_tab(tour, tab):
    bar = tour.page.get_by_role("navigation", name="Workbook")
    bar.wait_for()
    if not bar.get_by_text(tab, exact=True).is_visible():
        tour.press(bar.get_by_role("button", name="Tools"))
    tour.press(bar.get_by_text(tab, exact=True))
    tour.wait_for(".t13.panel .t13.panel .surface > *")


def open_lesson(tour, lesson):
    tour.press("Lessons")
    tour.press(re.compile(f"^{re.escape(lesson.title)} "))
    tour.wait_for(".board")


def make_move(tour, challenge, move):
    """Make a move in a lesson's step by its controls."""
    for card in move.cards:
        tour.press(str(card))
    for _ in range(challenge.dial.index(move.number) if challenge.dial else 0):
        tour.press(f"Raise {challenge.dial_name}")
    confirm = tour.page.locator(".options").get_by_role("button", name=move.option, exact=True)
    if confirm.count():
        tour.press(confirm)


def step_until(tour, locator):
    """Press Next through an attack until `locator` finds something."""
    for _ in range(60):
        if locator.count():
            return
        tour.press("Next →")
    raise AssertionError(f"The attack never showed {locator}.")


def moves(tour):
    """Play an Ordeal to its end by the obvious button, yielding each question before its answer."""
    dock = tour.page.get_by_role("region", name=CHOICE)
    for _ in range(300):
        if tour.page.locator("[data-part=outcome]").count():
            return
        yield dock.get_by_role("status").first.inner_text()
        obvious = dock.locator("button.go:not([aria-disabled]):visible")
        # Passing makes the duel last, so that it asks more kinds of question.
        obvious = obvious.or_(tour.button("No cards"))
        tour.press(obvious if obvious.count() else "Choose for me")
    raise AssertionError("The Ordeal never ended.")


def stop_once_there_is(tour, figures):
    """The page never settles while games are played, so these presses do not wait for that."""
    expect(tour.page.locator(figures).first).to_be_visible(timeout=60_000)
    # On a quick machine it may have finished already.
    tour.button("Cancel").evaluate_all("buttons => buttons.forEach((button) => button.click())")
    expect(tour.button("Put away")).to_be_visible()
