"""A lesson's steps, one at a time."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from markupsafe import Markup

from t13book.core.challenges import Deal, Upshot
from t13book.core.chance import Chance
from t13book.core.names import whole
from t13book.widgets.kit import Browser, action
from t13book.widgets.teaching.board import TEMPLATES, Board, terms


@cache
def _named_in(step: Deal) -> list[str]:
    return terms(step(Random(0)).naming)


class Walkthrough:
    """Puts a lesson's steps on a board. The browser remembers which have been done.

    Args:
        on_moving: Called whenever another step, or the end, comes on show.

    Attributes:
        place: The step on show, counting from 0. Past the last, the lesson has `ended`.
    """

    def __init__(
        self,
        board: Board,
        browser: Browser,
        seed: int | None,
        on_moving: Callable[[], None] = lambda: None,
    ) -> None:
        self.board, self._browser, self._on_moving = board, browser, on_moving
        self._random = Random(Chance.seeded(seed).seed)
        self.page, self.place = "", 0
        self.steps: Sequence[Deal] = ()

    def begin(self, page: str, steps: Sequence[Deal]) -> None:
        """Open a lesson at the first step still to do, or at its start if none is."""
        self.page, self.steps = page, steps
        self.go_to_step(self._first_undone())

    def resume(self) -> None:
        """Catch up with a browser that has only now said what it remembers."""
        if not self.board.tries and self.place != self._first_undone():
            self.go_to_step(self._first_undone())

    @property
    def ended(self) -> bool:
        return self.place == len(self.steps)

    @property
    def left(self) -> int:
        return sum(not self.passed(step) for step in self.steps)

    @property
    def terms(self) -> list[str]:
        """The words that the lesson brings in."""
        return [term for step in self.steps for term in _named_in(step)]

    def passed(self, step: Deal) -> bool:
        return self._key(step) in self._browser.stored

    @action
    def go_to_step(self, place: int) -> None:
        if whole(place, "The step", 0, len(self.steps)) < len(self.steps):
            self.board.set(self.steps[place](self._random), self._note)
        self.place = place
        self._on_moving()

    def draw(self, title: Markup, ending: Callable[[], Markup]) -> Markup:
        heading = TEMPLATES.render("heading.html", walk=self, title=title)
        if self.ended:
            return TEMPLATES.render("ended.html", walk=self, heading=heading, ending=ending())
        return self.board.draw(heading, TEMPLATES.render("onward.html", walk=self))

    def _first_undone(self) -> int:
        return next((place for place, step in enumerate(self.steps) if not self.passed(step)), 0)

    def _key(self, step: Deal) -> str:
        return f"step:{self.page}:{step.__name__}"

    def _note(self, upshot: Upshot) -> None:
        if upshot.met:
            self._browser.remember(self._key(self.steps[self.place]), "1")
            if all(map(self.passed, self.steps)):
                self._browser.remember(f"done:{self.page}", "1")
