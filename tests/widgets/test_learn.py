import os
import subprocess
import sys
import tempfile

import ipywidgets as w
import pytest

from t13book.learn.lessons import LESSONS
from t13book.widgets import Workbook
from t13book.widgets.book import Book
from t13book.widgets.learn import LearnPanel, exercises, try_it
from tests.user import User, shown


@pytest.fixture
def user(folder):
    return User(LearnPanel(Book(folder), seed=13)).arrive()


def answer(user, exercise, wrong=None):
    """Fill in an exercise and check it, getting the part at `wrong` wrong."""
    quiz = user.panel.quiz
    for place, part in enumerate(quiz.attempts[exercise].question.parts):
        others = [one for one in part.choices if one != part.answer] or [99]
        user.fill(part.label, others[0] if place == wrong else part.answer, -1)
    return user.press("Check", quiz.lesson.exercises.index(exercise) - 2)


def test_the_first_view_is_light():
    script = (
        "import sys; from t13book.widgets import LearnPanel; LearnPanel(); "
        "print(*(m for m in sys.modules if m.endswith(('.sheet.panel', 'exercises', 'mistune'))))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_has_its_text_its_real_panel_and_exercises_that_can_be_passed(user, lesson):
    user.press(lesson.title)
    assert user.error == ""
    assert lesson.panel in {type(widget).__name__ for widget in shown(user.panel)}
    assert "Try it" in user.text
    for exercise in lesson.exercises:
        answer(user, exercise)
    assert user.text.count("Right.") == 2
    assert f"done:{lesson.page}" in user.panel.browser.stored


def test_the_last_lesson_leads_on_to_the_quick_reference(user):
    assert user.press("A first Ordeal").press("Next: the quick reference →").offers("Print")


def test_a_lessons_terms_are_offered_as_it_wrote_them(folder):
    assert "Yarn-Teller" in User(exercises("healing", Book(folder))).press("Rule: Hero").popped


def test_the_first_lesson_shows_the_ladder_and_leaves_prices_to_the_third(user):
    assert user.press("Boons").offers("Look up a Boon")
    assert not user.offers("Describe the action")
    assert user.press("3. Sway").offers("Describe the action")
    assert not user.offers("Boon ladder")


def test_every_lesson_opens_with_an_empty_roster(tmp_path):
    user = User(LearnPanel(Book(tmp_path))).arrive()
    for lesson in LESSONS:
        assert user.press("Lessons").press(lesson.title).error == ""


def test_a_wrong_answer_shows_where_and_only_a_fresh_right_one_counts(user):
    answer(user.press("Facets"), "Pairs and Scale", wrong=1)
    assert "you said 99" in user.text
    assert "with Scale" in user.select(".astray .fresh")[0].get_text()
    assert "get a fresh one right" in answer(user, "Pairs and Scale").text
    assert not user.panel.progress.started

    answer(user.press("Another question"), "Pairs and Scale")
    assert "1 of 2 exercises done" in user.press("Lessons").text


def test_a_blank_answer_is_asked_for_and_costs_nothing(user):
    assert "Give an answer" in user.press("Facets").press("Check", -2).error
    answer(user, "Pairs and Scale")
    assert user.panel.progress.started


def test_progress_passes_between_a_notebook_and_the_learn_tab_and_can_be_forgotten(folder):
    notebook = User(exercises("boons", Book(folder), seed=1)).arrive()
    for exercise in LESSONS[0].exercises:
        answer(notebook, exercise)
    assert "Boon 13 has Value 66" in notebook.press("Rule: Boon").popped

    tab = User(LearnPanel(Book(folder))).arrive(stored=notebook.panel.browser.stored)
    assert tab.offers("Carry on: Facets")
    assert tab.press("Forget my progress").offers("Start the first lesson")
    assert tab.panel.browser.stored == {}


def test_a_notebook_gets_the_real_panel_where_the_lesson_needs_it(folder):
    _, tried = try_it("facets", Book(folder)).children
    assert tried.bench.panel.sheet.name == "Mara Quill"
    assert "copies of the samples" in User(tried).text


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_practice_leaves_the_roster_alone_and_each_lesson_starts_it_afresh(folder):
    before, user = files(folder), User(Workbook(Book(folder))).arrive()
    assert user.press("Facets").select(".saving [role=status]")[0].text == "For practice"
    user.press("Roll Lock-picking")
    assert "Flesh 6♦ takes a die from each Pool" in user.text
    assert user.panel.current == "Learn"
    assert "Unwounded" in user.press("← Back to the lesson’s panel").text
    assert "Flesh 6♦" in user.press("8. Healing").text
    assert files(folder) == before


def test_a_character_made_in_the_lesson_is_kept(folder, user):
    user.press("Making a character").fill("What are they called?", "Desi").press("Begin")
    assert "copies of the samples" not in user.text
    assert Book(folder).sheet("desi").name == "Desi"


def test_practice_folders_that_killed_kernels_left_are_swept_up(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    old, recent, other = (
        tmp_path / name for name in ("t13book-practice-a", "t13book-practice-b", "other")
    )
    for one in (old, recent, other):
        (one / "practice").mkdir(parents=True)
    for one in (old, other):
        os.utime(one / "practice", (0, 0))
    try_it("facets", Book(folder))
    assert [one.exists() for one in (old, recent, other)] == [False, True, True]


def test_a_duel_is_one_press_away_in_the_workbook_and_a_link_elsewhere(folder, user):
    assert user.select('a[href="../apps/ordeal.ipynb?ready=duel"]')
    book, went = Book(folder), []
    book.navigator = lambda tab, **params: went.append((tab, params))
    User(LearnPanel(book)).press("Fight a duel")
    assert went == [("Ordeal", {"ready": "duel"})]


def test_the_glossary_is_browsed_and_searched(user):
    assert "Reduces to Score 4" in user.press("Glossary").press("Boon").popped
    assert user.press("Defences").offers("Parry")
    assert "a copy of 7♥ passes inward" in user.fill("Look up a term", "soak").text
    assert "Nothing mentions “<img src=x>”" in user.fill("Look up a term", "<img src=x>").text
    assert not user.select("img")


def test_an_address_can_name_a_lesson_or_a_term(folder):
    assert "Lesson 2 of" in User(LearnPanel(Book(folder))).arrive("?lesson=facets").text
    assert "Global Reaction Time" in User(LearnPanel(Book(folder))).arrive("?term=grt").text
    assert "not a known lesson" in User(LearnPanel(Book(folder))).arrive("?lesson=99").error


def test_the_quick_reference_prints_and_downloads(user):
    assert "Soak" in user.press("Quick reference").text
    user.press("Print").press("Download")
    (printed,) = (rest[0] for order, *rest in user.sent if order["do"] == "print")
    assert printed == user.downloads["t13-quick-reference.html"]
    assert b"<h1>T13 quick reference</h1>" in printed


def test_going_round_the_lessons_again_makes_no_more_widgets(user):
    def tour():
        for lesson in LESSONS:
            user.press("Lessons").press(lesson.title).press("Another question")
        return len(w.widget._instances)

    assert tour() == tour()
