"""What a learner has done, which their browser remembers."""

from t13book.learn.lessons import LESSONS, Lesson
from t13book.widgets.kit import Browser


class Progress:
    """Each exercise has a key of its own, so that two tabs cannot undo each other's."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        browser.on_arrival(self._tick_finished)
        browser.on_storage(self._tick_finished)

    def passed(self, exercise: str) -> bool:
        return f"passed:{exercise}" in self._browser.stored

    def count(self, lesson: Lesson) -> int:
        return sum(map(self.passed, lesson.exercises))

    def done(self, lesson: Lesson) -> bool:
        return self.count(lesson) == len(lesson.exercises)

    @property
    def started(self) -> bool:
        return any(map(self.count, LESSONS))

    @property
    def upcoming(self) -> Lesson | None:
        return next((lesson for lesson in LESSONS if not self.done(lesson)), None)

    def note(self, exercise: str) -> None:
        self._browser.remember(f"passed:{exercise}", "1")
        self._tick_finished()

    def _tick_finished(self) -> None:
        """Tell the landing page, whichever tabs a lesson's exercises were done in."""
        for lesson in LESSONS:
            if self.done(lesson):
                self._browser.remember(f"done:{lesson.page}", "1")

    def forget(self) -> None:
        # Exercises go first, or another tab would tick their lesson again.
        for key in sorted(self._browser.stored, reverse=True):
            if key.startswith(("passed:", "done:")):
                self._browser.remember(key, None)
