"""The review of a solo game, worked out a few choices at a time once the ending is on screen."""

import time
from collections.abc import Callable, Iterator

from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.ordeal import foresight
from t13book.ordeal.solo import reviews
from t13book.ordeal.solo.reviews import Judged, Review
from t13book.store.ordeals.journal import Entry
from t13book.widgets.kit import action
from t13book.widgets.ordeal.sitting import Sitting
from t13book.widgets.ordeal.solo.coach import Coach
from t13book.widgets.ordeal.solo.pages import PAGES

# How long the review may keep the page from answering a press.
_SLICE_SECONDS = 0.1


class Reviewing:
    def __init__(self, sitting: Callable[[], Sitting], coach: Coach) -> None:
        self._sitting, self._coach = sitting, coach
        self._position: object = None
        self._waiting: list[Entry] = []
        self._judged: list[tuple[Entry, Judged]] = []

    @property
    def applies(self) -> bool:
        sitting = self._sitting()
        outcome = sitting.state.outcome
        fought_out = outcome and not outcome.called_off and foresight.can_foresee(sitting.state)
        return bool(sitting.solo and fought_out)

    def _keep_up(self) -> None:
        sitting = self._sitting()
        if self._position != sitting.position:
            self._position, self._judged = sitting.position, []
            self._waiting = [entry for entry in sitting.live.moves() if entry.made]

    @property
    def why(self) -> str:
        sitting = self._sitting()
        earlier, latest = sitting.last_steps()
        return reviews.why_it_ended(sitting.live.state, earlier + latest)

    @property
    def review(self) -> Review | None:
        """The review, once every choice has been judged."""
        self._keep_up()
        if self._waiting or not self._judged:
            return None
        choices = tuple(judged for _, judged in self._judged)
        return Review(self._sitting().live.state, self.why, choices)

    def finished(self) -> Review | None:
        """Judge whatever is left, and return the review if the game has one."""
        if not self.applies:
            return None
        while self.review is None and self._waiting:
            self.review_more()
        return self.review

    def draw(self) -> Markup:
        if review := self.review:
            return reviews.TEMPLATES.render("review.html", review=review)
        if not self._waiting:
            return Markup()
        done = len(self._judged)
        return PAGES.render("reviewing.html", done=done, total=done + len(self._waiting))

    def _judge(self, entry: Entry) -> Iterator[Judged]:
        """Judge the moves of one press. Only the last is followed by anything worth telling."""
        live = self._sitting().live
        state = live.state_before(entry)
        for move in entry.made:
            if state.why_not(move):
                # The rules have changed since the game was saved.
                return
            if reviews.is_judged(state):
                steps = live.steps(entry) if move is entry.made[-1] else ()
                yield reviews.judge(state, move, steps, self._coach.recall(state))
            state, _ = state.apply(move)

    @action(repeats=True)
    def review_more(self) -> None:
        self._keep_up()
        deadline = time.monotonic() + _SLICE_SECONDS
        while self._waiting and time.monotonic() < deadline:
            entry = self._waiting.pop()
            self._judged += [(entry, judged) for judged in self._judge(entry)]

    @action
    def try_again(self, seen: int) -> None:
        review = self.review
        if review is None:
            raise T13Error("There is no turning point to go back to.")
        point = review.mistake or review.turning_point
        entry = next(entry for entry, judged in self._judged if judged is point)
        self._sitting().as_referee().undo_through(entry, seen)
