"""A learner's way up the ladder of duels, which their browser remembers."""

from markupsafe import Markup

from t13book.ordeal.setup.kinds import Opponent
from t13book.ordeal.setup.ladder import FIRST, LADDER, Rung
from t13book.widgets.kit import Browser, action
from t13book.widgets.ordeal.solo.pages import PAGES

_WON, _OPPONENT = "duel:", "ordeal-opponent"


class Ladder:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def has_won(self, rung: Rung) -> bool:
        return _WON + rung.key in self._browser.stored

    def note_win(self, rung: Rung = FIRST) -> None:
        self._browser.remember(_WON + rung.key, "1")

    @property
    def opponent(self) -> Opponent:
        stronger = self._browser.stored.get(_OPPONENT) == Opponent.STRONGER
        return Opponent.STRONGER if stronger else Opponent.EASIER

    def draw(self) -> Markup:
        upcoming = next((rung for rung in LADDER if not self.has_won(rung)), None)
        return PAGES.render("ladder.html", ladder=self, rungs=LADDER, upcoming=upcoming)

    @action(repeats=True)
    def choose_opponent(self, name: str) -> None:
        self._browser.remember(_OPPONENT, Opponent.parse(name).value)
