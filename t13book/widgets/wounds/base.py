"""What the Wound list and the Stress list share: a character, and the last thing done to them."""

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from t13book.character import Sheet
from t13book.character.change import Change
from t13book.core.steps import Step
from t13book.widgets.book import Book, Receipt
from t13book.widgets.kit import action

Others = Iterable[tuple[str, Sheet]]


@dataclass(frozen=True)
class Done:
    key: str
    steps: tuple[Step, ...]
    receipt: Receipt
    of_stress: bool
    number: int


class Care:
    """Actions are prefixed, as they share a surface with those of the panel that shows them.

    Attributes:
        form: Which form is open: its name, and for a Wound its tag and label.
    """

    def __init__(self, book: Book, key: Callable[[], str]) -> None:
        self.book, self.key = book, key
        self._form: tuple[str, tuple[str, ...]] = ("", ())
        self._done: Done | None = None
        self._numbers = itertools.count()

    @property
    def sheet(self) -> Sheet:
        return self.book.sheet(self.key())

    @property
    def form(self) -> tuple[str, ...]:
        return self._form[1] if self._form[0] == self.key() else ()

    @property
    def done(self) -> Done | None:
        done = self._done
        return done if done and done.key == self.key() and not done.receipt.taken_back else None

    def record(
        self, what: str, change: Change, others: Others = (), *, of_stress: bool = False
    ) -> Receipt:
        """Save a change at once."""
        sheets = ((self.key(), change.sheet), *others)
        changes = {key: (self.book.sheet(key), after) for key, after in sheets}
        receipt = self.book.record(what, changes, by=self.key())
        self._done = Done(self.key(), change.steps, receipt, of_stress, next(self._numbers))
        self._form = ("", ())
        return receipt

    def others(self) -> list[tuple[str, str]]:
        """Return the key and label of everyone else in the roster."""
        return [(key, label) for key, label in self.book.labels().items() if key != self.key()]

    @action
    def care_form(self, *form: str) -> None:
        self._form = (self.key(), () if form == self.form else form)

    @action
    def care_undo(self) -> None:
        if self.done:
            self.book.take_back(self.done.receipt)
