import os
import subprocess
import sys
import tempfile

import ipywidgets as w
import pytest

from t13book.core.bundled import bundled
from t13book.core.errors import T13Error
from t13book.learn.lessons import LESSONS
from t13book.learn.puzzles import PUZZLES
from t13book.ordeal.setup.ladder import LADDER
from t13book.widgets import Workbook
from t13book.widgets.book import Book
from t13book.widgets.learn import LearnPanel, exercises, take_lesson, try_it
from tests.store.test_first_release import frozen
from tests.user import User, label_of, shown


@pytest.fixture
def user(folder):
    return User(LearnPanel(Book(folder), seed=13)).arrive()


def answer(user, exercise, wrong=None):
    """Fill in an exercise and check it, getting the part at `wrong` wrong."""
    quiz = getattr(user.panel, "room", user.panel).quiz
    for place, part in enumerate(quiz.attempts[exercise].question.parts):
        others = [one for one in part.choices if one != part.answer] or [99]
        user.fill(part.label, others[0] if place == wrong else part.answer, -1)
    return user.press("Check", quiz.lesson.exercises.index(exercise) - 2)


def make(user, move):
    """Make a move on the board by its controls."""
    challenge = user.panel.room.board.challenge
    for card in move.cards:
        user.press(str(card))
    for _ in range(challenge.dial.index(move.number) if challenge.dial else 0):
        user.press(f"Raise {challenge.dial_name}")
    return user.press(move.option) if user.offers(move.option) else user


def solve(user):
    return make(user, next(user.panel.room.board.challenge.solutions()))


def miss(user):
    challenge = user.panel.room.board.challenge
    return make(user, next(move for move in challenge.moves() if not challenge.judge(move).met))


def at_the_end(user, title, button):
    return user.press(title).press("The lesson’s end").press(button)


def test_the_first_view_and_a_lessons_page_are_light():
    script = (
        "import sys; from t13book.widgets.learn import *; LearnPanel(); take_lesson('sway'); "
        "heavy = ('.sheet.panel', '.sway.panel', 'exercises', 'puzzles', 'icepool'); "
        "print(*(name for name in sys.modules if name.endswith(heavy)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []


def test_a_newcomer_rolls_at_the_second_tap_and_only_then_meets_a_term(user):
    assert not user.press("Start the first lesson").select(".word")
    assert len(user.press("Roll 2d6").select(".die")) == 2
    assert "The number that a Test must beat" in user.press("Difficulty").popped


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_is_played_through_and_then_offers_its_full_panel_and_exercises(user, lesson):
    user.press(lesson.title)
    for step in lesson.steps:
        assert f"done:{lesson.page}" not in user.panel.browser.stored
        solve(user).press("Finish" if step is lesson.steps[-1] else "Next")
    assert "Lesson done" in user.text
    assert f"done:{lesson.page}" in user.panel.browser.stored

    assert user.press(lesson.invitation).error == ""
    assert lesson.panel in {type(widget).__name__ for widget in shown(user.panel)}
    user.press("Work the figures yourself")
    for exercise in lesson.exercises:
        answer(user, exercise)
    assert user.text.count("Right.") == 2


def test_a_poor_move_shows_what_it_cost_and_the_answer_can_be_asked_for(user):
    assert not user.press("Defences").offers("Show me")
    assert "Not yet. 4♥ gets through: a Distract Wound" in user.press("J♥").text
    assert not user.offers("Next")
    assert "The Dodge, at 12, reaches the attack's 12" in user.press("Show me").text
    assert user.press("Try it another way").offers("7♦")


def test_cards_are_picked_before_they_are_played(user):
    user.press("Summoning Wounds").press("Step 3 of 4").press("3♦")
    assert user.control("Attack")["title"] == "Pick 2 cards."
    assert "You deal a Mortal Wound" in user.press("Q♥").press("9♠").press("Attack").text


def test_a_late_press_does_nothing_to_the_next_step(user):
    board = user.press("Defences").panel.room.board
    stale = board.serial
    user.press("Step 2 of 4")
    with pytest.raises(T13Error, match="has been replaced"):
        board.play_card(stale, 1)


def test_skipping_to_the_end_finishes_nothing(user):
    assert "2 steps still to do" in solve(user.press("Sway")).press("The lesson’s end").text
    assert user.press("Lessons").offers("Carry on: A first roll")


def test_a_lessons_own_page_carries_on_from_the_learn_tab(folder, user):
    solve(user.press("Sway"))
    _, steps = take_lesson("sway", Book(folder)).children
    page = User(steps).arrive(stored=user.panel.browser.stored)
    solve(solve(page.press("A week").press("Next")).press("Step 1 of 3, done"))
    assert page.press("The lesson’s end").select('a.go[href="04-tests.ipynb"]')
    assert "Lesson done" in page.text


def test_the_first_releases_progress_and_addresses_still_work(folder):
    learner = frozen("learner")
    user = User(LearnPanel(Book(folder))).arrive(stored=learner["stored"])
    marks = [tile.select_one("small.good") for tile in user.select(".lesson")]
    assert {n: mark.text for n, mark in enumerate(marks, 1) if mark} == {
        1: "Done",
        2: "Done",
        3: "Begun",
        7: "Done",
    }
    assert [button.text for button in user.select(".go")] == ["Carry on: Sway"]
    assert user.panel.browser.stored == learner["stored"]
    answer(at_the_end(user, "Sway", "Work the figures yourself"), "Potency")
    assert user.press("Lessons").offers("Carry on: Tests")

    for number, (name, title) in enumerate(learner["lessons"], 1):
        assert (bundled("notebooks") / f"lessons/{name}.ipynb").is_file()
        for address in (number, name, name[3:], title):
            user.panel.follow(lesson=str(address))
            assert (user.panel.value.name, user.panel.place()) == (name, {"lesson": str(number)})


def test_the_last_lesson_leads_on_to_the_puzzles(user):
    assert "0 solved" in at_the_end(user, "Refereeing", "Next: puzzles →").text


def test_every_kind_of_puzzle_comes_in_turn_and_is_solved_by_its_controls(user):
    user.press("Solve a puzzle")
    kinds = []
    for _ in PUZZLES:
        kinds.append(user.panel.puzzles.kind)
        solve(user).press("Next puzzle")
    assert kinds == list(PUZZLES)
    assert "7 solved" in user.text
    assert "Puzzles (done)" in user.press("Lessons").text


def test_a_kind_that_was_missed_comes_back_until_it_is_solved_twice(folder, user):
    user.press("Puzzles").press("Take him alive")
    assert "will come back" in solve(miss(user)).text
    assert "0 solved" in user.text

    later = User(LearnPanel(Book(folder), seed=1)).arrive(
        "?view=Puzzles", user.panel.browser.stored
    )
    assert "You missed one of these before" in later.text
    kinds = []
    for _ in range(6):
        kinds.append(later.panel.puzzles.kind)
        solve(later).press("Next puzzle")
    assert [place for place, kind in enumerate(kinds) if kind == "Take him alive"] == [0, 2]
    assert later.press("Lessons").press("Forget my progress").panel.browser.stored == {}


def test_a_count_that_the_browser_garbled_is_no_count(folder):
    stored = {"solved:Take him alive": "lots", "missed:Field dressing": "-1"}
    assert "0 solved" in User(LearnPanel(Book(folder))).arrive("?view=Puzzles", stored).text


def test_the_first_lessons_panel_is_the_ladder_and_the_thirds_is_prices(user):
    assert at_the_end(user, "A first roll", "Look up any Boon").offers("Look up a Boon")
    assert not user.offers("Describe the action")
    at_the_end(user.press("Lessons"), "Sway", "Price an action of your own")
    assert user.offers("Describe the action")
    assert not user.offers("Boon ladder")


def test_every_lesson_opens_with_an_empty_roster(tmp_path):
    user = User(LearnPanel(Book(tmp_path))).arrive()
    for lesson in LESSONS:
        assert at_the_end(user.press("Lessons"), lesson.title, lesson.invitation).error == ""


def test_a_wrong_answer_shows_where_and_only_a_fresh_right_one_counts(user):
    answer(at_the_end(user, "Facets", "Work the figures yourself"), "Pairs and Scale", wrong=1)
    assert "you said 99" in user.text
    assert "with Scale" in user.select(".astray .fresh")[0].get_text()
    assert "get a fresh one right" in answer(user, "Pairs and Scale").text
    assert not user.panel.room.progress.started

    answer(user.press("Another question"), "Pairs and Scale")
    assert "Begun" in user.press("Lessons").text


def test_a_blank_answer_is_asked_for_and_costs_nothing(user):
    at_the_end(user, "Facets", "Work the figures yourself")
    assert "Give an answer" in user.press("Check", -2).error
    answer(user, "Pairs and Scale")
    assert user.panel.room.progress.started


def test_progress_passes_between_a_notebook_and_the_learn_tab_and_can_be_forgotten(folder):
    notebook = User(exercises("boons", Book(folder), seed=1)).arrive()
    for exercise in LESSONS[0].exercises:
        answer(notebook, exercise)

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
    at_the_end(user, "Facets", "Explore a whole character")
    assert user.select(".saving [role=status]")[0].text == "For practice"
    user.press("Roll Lock-picking")
    assert "Flesh 6♦ takes a die from each Pool" in user.text
    user.press("Job").press(label_of(user.select(".throw-now .btn")[0]))
    user.press("Roll Lock-picking").press("More options in Dice")
    assert user.panel.current == "Learn"
    assert "Unwounded" in user.press("← Back to the lesson’s panel").text
    assert (
        "Flesh 6♦" in at_the_end(user.press("Lessons"), "Healing", "Treat Wounds on a sheet").text
    )
    assert files(folder) == before


def test_a_character_made_in_the_lesson_is_kept(folder, user):
    at_the_end(user, "Making a character", "Make a character of your own")
    user.fill("What are they called?", "Desi").press("Begin")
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
    assert user.select('a[href="../apps/ordeal.ipynb?ready=first"]')
    book, went = Book(folder), []
    book.navigator = lambda tab, **params: went.append((tab, params))
    User(LearnPanel(book)).press("Fight a duel")
    assert went == [("Ordeal", {"ready": "first"})]


def test_the_first_page_leads_to_making_a_character(folder, user):
    assert user.select('a[href="../apps/sheet.ipynb?view=New"]')
    assert (
        "Who do you want to play?"
        in User(Workbook(Book(folder))).arrive().press("Make a character").text
    )


def test_a_duel_won_in_another_tab_moves_the_path_on(folder):
    user = User(Workbook(Book(folder))).arrive()
    assert [button.text for button in user.select(".path .go")] == ["Fight a duel"]
    user.press("Sway").panel.browser.remember("duel:first", "1")
    user.press("Learn")
    assert [button.text for button in user.select(".path .go")] == ["Start the first lesson"]


def test_after_the_puzzles_the_path_climbs_each_rung_of_the_ladder(folder):
    user = User(LearnPanel(Book(folder)))
    done = [f"done:{lesson.page}" for lesson in LESSONS]
    user.arrive(stored=dict.fromkeys(done, "1"))
    assert [button.text for button in user.select(".path .go")] == ["Solve a puzzle"]
    user.panel.browser.remember("done:puzzles", "1")
    for rung in LADDER[1:]:
        (link,) = user.press("Lessons").select(".path .go")
        assert link["href"].endswith(f"?ready={rung.key}")
        user.panel.browser.remember(f"duel:{rung.key}", "1")
    assert "Harder duels (done)" in user.press("Lessons").text


def test_the_glossary_is_browsed_and_searched(user):
    assert "Reduces to Score 4" in user.press("Glossary").press("Boon").popped
    assert user.press("Defences").offers("Parry")
    assert "a copy of 7♥ passes inward" in user.fill("Look up a term", "soak").text
    assert "Nothing mentions “<img src=x>”" in user.fill("Look up a term", "<img src=x>").text
    assert not user.select("img")


def test_an_address_can_name_a_lesson_or_a_term(folder):
    assert "Raise Key" in User(LearnPanel(Book(folder))).arrive("?lesson=facets").text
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
            at_the_end(user.press("Lessons"), lesson.title, lesson.invitation)
        return len(w.widget._instances)

    assert tour() == tour()


def test_the_first_duels_address_needs_no_tab(folder):
    user = User(Workbook(Book(folder))).arrive("?ready=first")
    assert user.panel.tab == "Ordeal"
    assert "You are Isolde" in user.text
