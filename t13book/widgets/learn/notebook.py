"""A lesson in a notebook: its steps, or the full panel or the exercises by themselves."""

import ipywidgets as w

from t13book.learn.lessons import Lesson, lesson
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.kit.traits import Described
from t13book.widgets.learn.bench import Bench
from t13book.widgets.learn.classroom import Classroom
from t13book.widgets.learn.progress import Progress
from t13book.widgets.learn.quiz import Quiz
from t13book.widgets.temporary import Temporary


class LessonPanel(Described, w.VBox):  # type: ignore[misc]
    """Any notice about the server, and then a part of a lesson."""


class Steps(BookPanel):
    """One lesson, a step at a time."""

    def __init__(self, book: Book, taught: Lesson, seed: int | None) -> None:
        super().__init__(book)
        self.browser.whereabouts = self.place
        self.room = Classroom(book, self.refresh, seed, own_page=True)
        self.room.begin(taught)
        self.show(self.surface(self.room.draw, *self.room.helpers), self.room.bench.widget)


class TryIt(BookPanel):
    """One lesson's full panel, under a word on whose characters it has."""

    def __init__(self, book: Book, taught: Lesson) -> None:
        super().__init__(book)
        # A lesson's own page always opens as the lesson needs it.
        self.browser.whereabouts = self.place
        self.bench = Bench(book, self.refresh)
        self.bench.lay_out(taught)
        above = [self.surface(self.bench.draw, self.bench)] if taught.practice else []
        self.show(*above, self.bench.widget)


class Exercises(BookPanel):
    """One lesson's exercises."""

    def __init__(self, book: Book | None, taught: Lesson, seed: int | None) -> None:
        super().__init__(book)
        self.quiz = Quiz(Progress(self.browser), seed)
        self.quiz.begin(taught)
        self.show(self.surface(self.quiz.draw, self.quiz))


def take_lesson(name: str | int, book: Book | None = None, seed: int | None = None) -> w.Widget:
    """Return a lesson, to be taken a step at a time. A `seed` makes its rolls repeatable.

    >>> from t13book.widgets.learn import take_lesson
    >>> panel = take_lesson("wounds")
    """
    taught, notice = lesson(name), Temporary(book)
    return LessonPanel([notice, Steps(notice.book, taught, seed)])


def try_it(name: str | int, book: Book | None = None) -> w.Widget:
    """Return the full panel that a lesson is about, opened where the lesson needs it."""
    taught, notice = lesson(name), Temporary(book)
    return LessonPanel([notice, TryIt(notice.book, taught)])


def exercises(name: str | int, book: Book | None = None, seed: int | None = None) -> Exercises:
    """Return a lesson's exercises."""
    return Exercises(book, lesson(name), seed)
