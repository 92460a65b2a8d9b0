"""What a learner has done, which their browser remembers."""

from t13book.learn.lessons import LESSONS, Lesson
from t13book.widgets.kit import Browser

# What is finished goes last when all is forgotten, or another tab would tick it again.
_KEYS = ("passed:", "step:", "solved:", "missed:", "duel:", "done:")


class Progress:
    """Each step and exercise has a key of its own, so that two tabs cannot undo each other's.

    A lesson is done once all its steps are, or all its exercises.
    """

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        browser.on_arrival(self._tick_finished)
        browser.on_storage(self._tick_finished)

    def passed(self, exercise: str) -> bool:
        return f"passed:{exercise}" in self._browser.stored

    def count(self, lesson: Lesson) -> int:
        return sum(map(self.passed, lesson.exercises))

    def done(self, lesson: Lesson) -> bool:
        return f"done:{lesson.page}" in self._browser.stored

    def begun(self, lesson: Lesson) -> bool:
        stepped = any(key.startswith(f"step:{lesson.page}:") for key in self._browser.stored)
        return stepped or self.done(lesson) or self.count(lesson) > 0

    def won(self, duel: str) -> bool:
        return f"duel:{duel}" in self._browser.stored

    @property
    def puzzled(self) -> bool:
        """Whether a puzzle of every kind has been solved."""
        return "done:puzzles" in self._browser.stored

    @property
    def started(self) -> bool:
        """Whether any lesson has been begun."""
        return any(map(self.begun, LESSONS))

    @property
    def anything(self) -> bool:
        return any(key.startswith(_KEYS) for key in self._browser.stored)

    @property
    def upcoming(self) -> Lesson | None:
        return next((lesson for lesson in LESSONS if not self.done(lesson)), None)

    def note(self, exercise: str) -> None:
        self._browser.remember(f"passed:{exercise}", "1")
        self._tick_finished()

    def _tick_finished(self) -> None:
        """Tell the landing page, whichever tabs a lesson's exercises were done in."""
        for lesson in LESSONS:
            if self.count(lesson) == len(lesson.exercises):
                self._browser.remember(f"done:{lesson.page}", "1")

    def forget(self) -> None:
        for prefix in _KEYS:
            for key in [key for key in self._browser.stored if key.startswith(prefix)]:
                self._browser.remember(key, None)
