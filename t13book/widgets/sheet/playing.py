"""Saving what happens at the table, and showing its working."""

from collections.abc import Callable, Iterable

from markupsafe import Markup

from t13book.character.change import Change
from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.widgets.book import Receipt
from t13book.widgets.sheet.stand import Card, Outcome, Stand
from t13book.widgets.sheet.views import TEMPLATES


class Playing:
    def __init__(self, stand: Stand) -> None:
        self.stand = stand

    def _outcome(self, steps: Iterable[Step]) -> Markup:
        return TEMPLATES.render("outcome.html", steps=tuple(steps))

    def _record(self, change: Change, what: str) -> Receipt:
        return self.stand.record(change, what)

    def _told(self, steps: Iterable[Step], receipt: Receipt) -> Markup:
        """Show what something came to: in hand in the Play view, and elsewhere in a pop-up."""
        if self.stand.view != "Play":
            return self._outcome(steps)
        self.stand.outcome = Outcome(tuple(steps), receipt)
        self.stand.open(Card.OUTCOME)
        return Markup()

    def _done(self, change: Change, what: str) -> Markup:
        return self._told(change.steps, self._record(change, what))

    def _once(self, play: Callable[[], Change], what: str) -> Markup:
        """Do something that a second person must not also do, and pay for, from an older sheet."""
        play()
        self.stand.book.poll()
        try:
            change = play()
        except T13Error as error:
            raise T13Error(f"Someone else got there first, so nothing was done. {error}") from None
        return self._done(change, what)


class Embodied(Playing):
    """For what is done with the body's gear and Wounds, which an Alternate's own sheet lacks."""

    def _record(self, change: Change, what: str) -> Receipt:
        return self.stand.share(what, {self.stand.key: (self.stand.equipped, change.sheet)})
