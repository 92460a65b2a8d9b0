"""The seat that a player's link gives, in whatever Ordeal their character is playing."""

from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.store.ordeals import LiveOrdeal
from t13book.store.ordeals.head import players_by_key
from t13book.widgets.book import Book
from t13book.widgets.ordeal.pages import PAGES
from t13book.widgets.ordeal.panel import OrdealPanel
from t13book.widgets.ordeal.sitting import Sitting


class _PlayersSitting(Sitting):
    """It goes by the character's key, so the Ordeal needs no seat links of its own."""

    def __init__(self, live: LiveOrdeal, key: str) -> None:
        self._key = key
        super().__init__(live)

    def _whose(self) -> str:
        name = players_by_key(self.live.state.board, [self._key]).get(self._key)
        if name is None:
            raise T13Error("Your character is no longer in that Ordeal.")
        return name


class SeatPanel(OrdealPanel):
    """The table alone: no list of Ordeals, and no way to set one up."""

    def __init__(self, book: Book) -> None:
        # When the Ordeal on show was last played, before any ending.
        self._running_at = 0.0
        super().__init__(book)
        self.directed = True
        self.look()

    def _listen(self) -> None:
        """The page that holds this panel calls `look`, and decides what is on show."""

    def look(self) -> None:
        self._tick()

    def follow(self, **params: str) -> None:
        """No address leads anywhere else."""

    def refuses(self, name: str, owner: object) -> bool:
        away = owner in (self, self.lobby, self.planner, self.trials, self.first, self.ladder)
        return away and name not in ("explain", "explain_card")

    def _sitting_at(self, live: LiveOrdeal, token: str) -> Sitting:
        return _PlayersSitting(live, self.book.table.player)

    def _keep_up(self) -> bool:
        """Sit at the running Ordeal that was played last.

        One that has ended stays on show until another is played, rather than giving way to one
        that was abandoned long ago.
        """
        key, sitting = self.book.table.player, self.sitting
        latest = next((found for found in self.shelf.listing() if key in found.head.playing), None)
        ended = sitting and key not in sitting.live.head.playing
        if latest is None or (ended and latest.changed <= self._running_at):
            return False
        self._running_at = latest.changed
        if sitting and sitting.key == latest.key:
            return False
        self._sit(self.shelf.open(latest.key))
        return True

    def _draw(self) -> Markup:
        return self._table(self.sitting) if self.sitting else PAGES.render("no_seat.html")
