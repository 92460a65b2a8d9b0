"""Every step of every lesson and every kind of puzzle, with what to do always in view."""

from random import Random

import pytest

from t13book.learn.lessons import LESSONS
from t13book.learn.puzzles import PUZZLES
from t13book.other_games.system13 import lesson as system13
from t13book.other_games.thirteen import lesson as thirteen
from tests.browser.tour.exploring import pop_up
from tests.browser.tour.routes import make_move, open_lesson, open_workbook


def doing(tour):
    return tour.page.get_by_role("region", name="What to do")


def play_through(tour, title, steps):
    for number, step in enumerate(steps, 1):
        challenge, screen = step(Random(0)), f"{title} › {number}"
        tour.look(screen, tour.page.locator(".board > header"), doing(tour))
        make_move(tour, challenge, next(challenge.solutions()))
        tour.look(f"{screen} › done", tour.page.locator(".upshot"), doing(tour))
        tour.press("Finish" if step is steps[-1] else "Next")


def test_each_step_of_each_lesson(tour, site, size):
    open_workbook(tour, site, "Learn")
    # A laptop has room to spare, so one lesson with each kind of control is enough there.
    for lesson in LESSONS if size == "phone" else (LESSONS[0], LESSONS[5]):
        open_lesson(tour, lesson)
        play_through(tour, lesson.title, lesson.steps)
    tour.look("A lesson's end")


def test_a_slip_the_working_and_what_a_lessons_end_offers(tour, site):
    open_workbook(tour, site, "Learn")
    open_lesson(tour, LESSONS[6])
    tour.press("Step 4 of 4")
    tour.press("8♥")
    tour.look("Lesson › a slip", tour.page.locator(".upshot"), doing(tour))
    tour.press("Show me")
    pop_up(tour, "Lesson › pop-up: the working", tour.button("The working"))
    pop_up(tour, "Lesson › pop-up: a term", tour.page.locator("button.word"))
    tour.press("Finish")
    tour.press(LESSONS[6].invitation)
    tour.wait_for(".bench .surface > *")
    tour.look("Lesson › the full panel")
    open_lesson(tour, LESSONS[0])
    tour.press("The lesson’s end")
    tour.press("Work the figures yourself")
    tour.fill("Score", "1")
    tour.fill("Draw", "1")
    tour.press("Check")
    tour.look("Lesson › a wrong answer", tour.page.get_by_text("Not quite"))


@pytest.mark.parametrize("game", [system13, thirteen], ids=["system13", "thirteen"])
def test_each_step_of_another_games_lesson(tour, site, game):
    name = game.__name__.split(".")[-2]
    tour.open(site.url(f"lessons/{name}"))
    play_through(tour, name, game.STEPS)
    tour.look(f"{name} › the end")


def test_each_kind_of_puzzle(tour, site):
    open_workbook(tour, site, "Learn")
    tour.press("Solve a puzzle")
    tour.press(tour.page.get_by_text("Choose a kind of puzzle"))
    for kind in PUZZLES:
        tour.press(kind)
        tour.look(f"Puzzles › {kind}", doing(tour))
