"""Playing alone: the first duel, a rung of the ladder, and its review."""

import re

from playwright.sync_api import expect

from tests.browser.tour.routes import CHOICE

# Each step's poor answer, if one is tried, and then its good one.
FIRST_DUEL = [
    (["3♦"], ["K♥"]),
    ([], ["Q♦"]),
    ([], ["Wait, and draw a card"]),
    (["4♦"], ["9♦"]),
    ([], ["Spend Chi, and shrug it off"]),
    ([], ["8♠", "7♥"]),
]


def look(tour, screen):
    """Check a screen whose heading and choice must be in view together."""
    heading = tour.page.locator(".solo h2")
    tour.look(f"Solo › {screen}", heading, tour.page.get_by_role("region", name=CHOICE))


def answer(tour, presses):
    for label in presses:
        tour.press(label)
    confirm = tour.button(re.compile(r" · \d+ Pips"))
    if confirm.count():
        tour.press(confirm)


def win_the_first_duel(tour):
    for step, (poor, good) in enumerate(FIRST_DUEL, 1):
        look(tour, f"step {step}")
        assert tour.page.locator(".solo :is(button, summary):visible").count() <= 10
        if poor:
            answer(tour, poor)
            look(tour, f"step {step}, a poor choice")
            tour.press("Take it back")
        answer(tour, good)
        look(tour, f"step {step}, played")
        if step < len(FIRST_DUEL):
            tour.press("Continue")
    expect(tour.page.get_by_text("You win!")).to_be_visible()


def play_out(tour, name, button):
    """Press one kind of button to the end, looking at the first question of each kind."""
    question, seen = tour.page.get_by_role("region", name=CHOICE).get_by_role("status"), set()
    for _ in range(80):
        if tour.page.locator("[data-part=outcome]").count():
            break
        kind = question.inner_text()[:12]
        if kind not in seen:
            seen.add(kind)
            look(tour, f"{name}: {kind}")
        tour.press(tour.page.locator(button))
    expect(tour.page.get_by_text("The turning point")).to_be_visible()
    look(tour, f"{name}: the review")


def test_from_the_first_duel_to_a_review(tour, site):
    tour.open(site.url("ordeal", "?ready=first"), ready=".solo")
    tour.press("Pips")
    expect(tour.page.get_by_text("What a card is worth")).to_be_visible()
    tour.page.keyboard.press("Escape")
    win_the_first_duel(tour)
    tour.press("Next: The rematch")
    play_out(tour, "the rematch", ".offers .go")
    tour.press("Next: A trick or two")
    play_out(tour, "Tricks, played badly", ".offers .btn:not(.go), .offers .btn:only-child")
    tour.press("Try again from there")
    look(tour, "trying again")
    tour.press("Full table")
    tour.look("Solo › the full table", tour.page.locator(".dock .go"))
    tour.press("All Ordeals")
    tour.look("Solo › the ladder", tour.page.get_by_text("✓ Won"))
