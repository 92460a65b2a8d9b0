"""What a player's link opens: their sheet, their seat and the table's rolls, and nothing else."""

from contextlib import suppress

from markupsafe import Markup

from t13book.core.names import look_up
from t13book.store.disk import DiskError
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.dice.history import History
from t13book.widgets.kit import action, box
from t13book.widgets.ordeal.party_seat import SeatPanel
from t13book.widgets.party.drawing import TEMPLATES
from t13book.widgets.sheet import SheetPanel

SHEET, ORDEAL, ROLLS = TABS = ("My sheet", "Ordeal", "Rolls")


class PlayerPage(BookPanel):
    """It shows nothing until the address has given a player's secret, as `?player=…`."""

    def __init__(self, book: Book | None = None) -> None:
        # Never the kernel's shared book, whose other panels would become a player's too.
        super().__init__(book or Book())
        self.book.table.for_a_player = True
        self.tab, self._secret = SHEET, ""
        self.sheet: SheetPanel | None = None
        self.seat: SeatPanel | None = None
        self._seen: tuple[str, bool] = ("", False)
        self._history, self._pages = History(self.book), box(style="stack")
        self.browser.whereabouts = self.place
        self.show(self.surface(self._draw, self._history), self._pages)
        self.browser.on_tick(self._tick)

    def gist(self) -> str:
        return self.book.table.player or "no player's link"

    def follow(self, **params: str) -> None:
        self._secret = params.get("player", "")
        self._check_link()
        if params.get("tab") in TABS:
            self.open_page(params["tab"])

    def place(self) -> dict[str, str]:
        return {"player": self._secret, "tab": self.tab}

    def changed(self) -> None:
        self._check_link()

    def _check_link(self) -> None:
        """Open the player's panels, or close them if the link has stopped working."""
        table = self.book.table
        key = table.links.whose(self._secret)
        key = key if key in self.book.party else ""
        if key == table.player:
            return
        for panel in self._pages.children:
            panel.close()
        table.player, self.sheet, self.seat = key, None, None
        if key:
            self.sheet, self.seat = SheetPanel(self.book, key), SeatPanel(self.book)
            self.sheet.observe(lambda _: self.refresh(), "view")
            self._follow_the_ordeal()
        self._pages.children = tuple(filter(None, (self.sheet, self.seat)))
        self.open_page(self.tab)

    def _follow_the_ordeal(self) -> bool:
        """Turn to an Ordeal that has just begun. Say whether the tabs have anything new to tell."""
        sitting = self.seat.sitting if self.seat else None
        was, self._seen = self._seen, (sitting.key, bool(sitting.asked)) if sitting else ("", False)
        begun = sitting and sitting.key != was[0]
        if begun and not (self.sheet and self.sheet.typing):
            self.open_page(ORDEAL)
        return was != self._seen

    def _tick(self) -> None:
        player = self.book.table.player
        # The link is looked at again at the next tick.
        with suppress(DiskError):
            self._check_link()
        if self.seat:
            self.seat.look()
        if self._follow_the_ordeal() or player != self.book.table.player:
            self.refresh()

    @action(repeats=True)
    def open_page(self, name: str) -> None:
        self.tab = look_up(name, {tab: tab for tab in TABS}, "tab")
        for tab, panel in ((SHEET, self.sheet), (ORDEAL, self.seat)):
            if panel:
                (panel.remove_class if tab == self.tab else panel.add_class)("hidden")

    @action(repeats=True)
    def go_to_request(self) -> None:
        self.open_page(SHEET)
        if self.sheet:
            self.sheet.view = "Play"

    def _draw(self) -> Markup:
        table = self.book.table
        if not table.player:
            return TEMPLATES.render("no_link.html", arrived=self.browser.arrived)
        sitting = self.seat.sitting if self.seat else None
        # The sheet's Play view shows the Referee's requests itself.
        in_play = self.tab == SHEET and self.sheet and self.sheet.view == "Play"
        return TEMPLATES.render(
            "player.html",
            labels=self.book.labels(),
            tabs=TABS,
            tab=self.tab,
            asked=table.asked_of(table.player) if not in_play else [],
            turn_in=sitting.board.setup.name if sitting and sitting.asked else "",
            latest=table.rolls()[-1:],
            history=self._history.history() if self.tab == ROLLS else "",
        )
