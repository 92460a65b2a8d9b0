"""One lesson: its steps, and at their end the full panel and the exercises."""

from collections.abc import Callable

from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.learn.lessons import LESSONS, Lesson
from t13book.widgets.book import Book
from t13book.widgets.kit import action
from t13book.widgets.learn.bench import Bench
from t13book.widgets.learn.progress import Progress
from t13book.widgets.learn.quiz import TEMPLATES, Quiz
from t13book.widgets.teaching import Board, Walkthrough


class Classroom:
    """What the Learn tab and a lesson's own page share.

    Args:
        own_page: The lesson is alone on its page, which has its title and links to the others.
    """

    def __init__(
        self, book: Book, redraw: Callable[[], None], seed: int | None, *, own_page: bool = False
    ) -> None:
        self.lesson: Lesson | None = None
        self.progress = Progress(book.browser)
        self.board = Board()
        self.walk = Walkthrough(self.board, book.browser, seed, on_moving=self._put_away)
        self.quiz = Quiz(self.progress, seed)
        self.bench = Bench(book, redraw)
        self.own_page, self._redraw = own_page, redraw
        book.browser.on_arrival(self._resume)

    @property
    def helpers(self) -> tuple[object, ...]:
        """Everything that has actions for a surface."""
        return self, self.board, self.walk, self.quiz, self.bench

    def begin(self, lesson: Lesson) -> None:
        self.walk.begin(lesson.page, lesson.steps)
        self.lesson = lesson

    def leave(self) -> None:
        self.lesson = None
        self._put_away()

    @action
    def open_panel(self) -> None:
        self._put_away()
        self.bench.lay_out(self._open())

    @action
    def open_exercises(self) -> None:
        self._put_away()
        self.quiz.begin(self._open())

    def draw(self) -> Markup:
        title = TEMPLATES.render("title.html", room=self, title=self._open().title)
        drawn = self.walk.draw(title, self._ending)
        return drawn + (self.quiz.draw() if self.quiz.lesson else self.bench.draw())

    def _ending(self) -> Markup:
        following = LESSONS[LESSONS.index(self._open()) + 1 :]
        return TEMPLATES.render("ending.html", room=self, following=next(iter(following), None))

    def _open(self) -> Lesson:
        if self.lesson is None:
            raise T13Error("No lesson is open.")
        return self.lesson

    def _resume(self) -> None:
        if self.lesson:
            self.walk.resume()
            self._redraw()

    def _put_away(self) -> None:
        self.quiz.lesson = None
        self.bench.clear()
