"""The two live cells of a lesson's notebook."""

import ipywidgets as w

from t13book.learn.lessons import Lesson, lesson
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.kit.traits import Described
from t13book.widgets.learn.bench import Bench
from t13book.widgets.learn.progress import Progress
from t13book.widgets.learn.quiz import TEMPLATES, Quiz
from t13book.widgets.temporary import Temporary


class LessonPanel(Described, w.VBox):  # type: ignore[misc]
    """What `try_it` shows: any notice about the server, and then the lesson's panel."""


class TryIt(BookPanel):
    """One lesson's panel, under a word on whose characters it has."""

    def __init__(self, book: Book, taught: Lesson) -> None:
        super().__init__(book)
        # A lesson's own page always opens as the lesson needs it.
        self.browser.whereabouts = self.place
        self.bench = Bench(book, self.refresh)
        self.bench.lay_out(taught)
        above = [self.surface(self.bench.draw, self.bench)] if taught.practice else []
        self.show(*above, self.bench.widget)


class Exercises(BookPanel):
    """One lesson's exercises, under the terms that it introduced."""

    def __init__(self, book: Book | None, taught: Lesson, seed: int | None) -> None:
        from t13book.learn.prose import terms

        super().__init__(book)
        self.quiz = Quiz(Progress(self.browser), seed)
        self.quiz.begin(taught)
        tags = TEMPLATES.render("terms.html", terms=terms(taught.text))
        self.show(self.surface(lambda: self.quiz.draw() + tags, self.quiz))


def try_it(name: str | int, book: Book | None = None) -> w.Widget:
    """Return the panel that a lesson is about, opened where the lesson needs it."""
    taught, notice = lesson(name), Temporary(book)
    return LessonPanel([notice, TryIt(notice.book, taught)])


def exercises(name: str | int, book: Book | None = None, seed: int | None = None) -> Exercises:
    """Return a lesson's exercises."""
    return Exercises(book, lesson(name), seed)
