"""The seat that a player's link gives, in whatever Ordeal their character is playing."""

from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.ordeal.game import Ordeal
from t13book.store.ordeals import LiveOrdeal
from t13book.store.ordeals.head import players_by_key
from t13book.widgets.book import Book
from t13book.widgets.kit import Output
from t13book.widgets.ordeal.pages import PAGES
from t13book.widgets.ordeal.sitting import Sitting
from t13book.widgets.ordeal.table_panel import TablePanel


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


class SeatPanel(TablePanel):
    """The table alone: no list of Ordeals, and no way to set one up."""

    def __init__(self, book: Book) -> None:
        # When the Ordeal on show was last played, before any ending.
        self._running_at = 0.0
        super().__init__(book)
        self.show(self.surface(self._draw, *self.at_table))
        self.look()

    @Output
    def value(self) -> Ordeal | None:
        """The Ordeal at the table, as this seat may see it."""
        return self._seen()

    def subject(self) -> str:
        return f"{self.sitting.key} {self.sitting.seat}" if self.sitting else ""

    def look(self) -> None:
        """The page that holds this panel calls this, and decides what is on show."""
        self._tick()

    def _look_around(self) -> bool:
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
        self._take_seat(_PlayersSitting(self.shelf.open(latest.key), key))
        return True

    def _draw(self) -> Markup:
        return self._table(self.sitting) if self.sitting else PAGES.render("no_seat.html")
