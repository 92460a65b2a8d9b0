"""Saving what happens at the table, and showing its working."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from t13book.character.change import Change
from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.widgets.sheet.stand import Stand
from t13book.widgets.sheet.views import TEMPLATES


class Playing:
    def __init__(self, stand: Stand) -> None:
        self.stand = stand

    def _outcome(self, steps: Iterable[Step]) -> Markup:
        return TEMPLATES.render("outcome.html", steps=tuple(steps))

    def _record(self, change: Change, what: str) -> None:
        self.stand.record(change, what)

    def _done(self, change: Change, what: str) -> Markup:
        self._record(change, what)
        return self._outcome(change.steps)

    def _once(self, play: Callable[[], Change], what: str) -> Markup:
        """Do something that a second person must not also do, and pay for, from an older sheet."""
        play()
        self.stand.book.poll()
        try:
            change = play()
        except T13Error as error:
            raise T13Error(f"Someone else got there first, so nothing was done. {error}") from None
        return self._done(change, what)
