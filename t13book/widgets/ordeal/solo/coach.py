"""The coach at a solo table. It thinks after the page is drawn, so that no click waits for it."""

from collections.abc import Callable

from t13book.ordeal.game import Ordeal
from t13book.ordeal.solo.coaching import Coaching, coaching
from t13book.widgets.kit import Browser, action
from t13book.widgets.ordeal.sitting import Sitting

_COACHED = "ordeal-coached"
_REMEMBERED = 60


class Coach:
    """It remembers its advice on recent positions, for Undo and for the review."""

    def __init__(self, sitting: Callable[[], Sitting], browser: Browser) -> None:
        self._sitting, self._browser = sitting, browser
        self._known: list[tuple[Ordeal, Coaching]] = []

    @property
    def is_on(self) -> bool:
        """On until switched off in a solo game, and off until switched on at any other table."""
        usual = "yes" if self._sitting().solo else "no"
        return self._browser.stored.get(_COACHED, usual) == "yes"

    @property
    def is_asked(self) -> bool:
        """Whether it has a say in the choice that stands."""
        sitting = self._sitting()
        asked = sitting.asked
        own = asked and asked.who in sitting.board.players and asked.kind not in ("draw", "roll")
        return bool(own and sitting.solo and self.is_on)

    @property
    def advice(self) -> Coaching | None:
        """Its advice on the choice that stands, once it has thought."""
        return self.recall(self._sitting().live.state) if self.is_asked else None

    def recall(self, state: Ordeal) -> Coaching | None:
        for known, advice in reversed(self._known):
            if known is state or (known.decision == state.decision and known == state):
                return advice
        return None

    def think_about(self, state: Ordeal) -> None:
        if self.recall(state) is None:
            self._known = [*self._known[-_REMEMBERED:], (state, coaching(state))]

    @action(repeats=True)
    def coach_thinks(self) -> None:
        if self.is_asked:
            self.think_about(self._sitting().live.state)

    @action(repeats=True)
    def use_coach(self, wanted: bool) -> None:
        self._browser.remember(_COACHED, "yes" if wanted else "no")
