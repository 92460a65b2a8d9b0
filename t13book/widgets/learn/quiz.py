"""A lesson's exercises: the questions on show, and how each attempt went."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from markupsafe import Markup

from t13book.core.chance import Chance
from t13book.core.errors import T13Error
from t13book.draw.html import Templates
from t13book.learn.lessons import Lesson
from t13book.widgets.kit import action
from t13book.widgets.learn.progress import Progress

if TYPE_CHECKING:
    from t13book.learn.exercises import Mark, Question

TEMPLATES = Templates("t13book.widgets.learn")


@dataclass
class Attempt:
    """`serial` tells one question from the next. `helped` is set once any working has shown."""

    question: "Question"
    serial: int
    answers: tuple[str, ...] = ()
    mark: "Mark | None" = None
    helped: bool = False


class Quiz:
    """The actions and the drawing of whichever lesson's exercises are open."""

    def __init__(self, progress: Progress, seed: int | None) -> None:
        self.progress = progress
        self.lesson: Lesson | None = None
        self.attempts: dict[str, Attempt] = {}
        self._chance = Chance.seeded(seed)

    def begin(self, lesson: Lesson) -> None:
        self.lesson = lesson
        for exercise in lesson.exercises:
            if exercise not in self.attempts:
                self.another(exercise)

    @action
    def another(self, exercise: str) -> None:
        # Not needed until a lesson is opened, and the workbook opens on the Learn tab.
        from t13book.learn.exercises import question

        was = self.attempts.get(exercise)
        while self.attempts.get(exercise) is was:
            seed, self._chance = self._chance.roll(2**48)
            asked = question(exercise, seed)
            if was is None or (asked.text, asked.hands) != (was.question.text, was.question.hands):
                self.attempts[exercise] = Attempt(asked, self._chance.used)

    @action
    def check(self, exercise: str, serial: int, **typed: str) -> None:
        attempt = self.attempts.get(exercise)
        if not (self.lesson and attempt and attempt.serial == serial):
            raise T13Error("That question has been replaced. Answer the new one.")
        answers = tuple(typed.values())
        attempt.mark, attempt.answers = attempt.question.mark(*answers), answers
        if not attempt.mark.right:
            attempt.helped = True
        elif not attempt.helped:
            self.progress.note(exercise)

    def draw(self) -> Markup:
        return TEMPLATES.render("quiz.html", quiz=self, lesson=self.lesson, progress=self.progress)
