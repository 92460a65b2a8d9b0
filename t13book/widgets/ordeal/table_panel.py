"""What the Referee's Ordeal panel and a player's seat share: one page's view of a table."""

from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.ordeal.game import Ordeal
from t13book.ordeal.setup.kinds import Goal
from t13book.ordeal.solo.choices import lone_fighter, lone_side
from t13book.store.disk import DiskError
from t13book.store.ordeals import Shelf
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.ordeal.ending import Ending
from t13book.widgets.ordeal.hand import Hand
from t13book.widgets.ordeal.pages import PAGES
from t13book.widgets.ordeal.scene_notes import SceneNotes
from t13book.widgets.ordeal.sitting import Sitting
from t13book.widgets.ordeal.solo.coach import Coach
from t13book.widgets.ordeal.solo.reviewing import Reviewing
from t13book.widgets.ordeal.solo.simple_view import SimpleView
from t13book.widgets.ordeal.story import Story
from t13book.widgets.ordeal.talk.parley import Parley
from t13book.widgets.ordeal.tools import Tools

_AT_A_GLANCE, _BESIDE_THE_CHOICE, _SHOWN_IN_FULL = 8, 2, 3


class TablePanel(BookPanel):
    """`at_table` have the actions of the table's controls."""

    def __init__(self, book: Book | None) -> None:
        super().__init__(book)
        self.shelf = Shelf(self.book.roster.folder)
        self.sitting: Sitting | None = None
        self._disk_is_failing = False
        self.coach = Coach(self._seated, self.browser)
        self.reviewing = Reviewing(self._seated, self.coach)
        self.simple = SimpleView(self._seated, self.coach, self.reviewing, self.when_idle)
        self.hand, self.tools = Hand(self._seated, self.coach), Tools(self._seated, self.book)
        self.story = Story(self._seated, self.browser, self.coach)
        self.ending = Ending(self._seated, self.book, self.reviewing)
        self.notes, self.parley = SceneNotes(self._seated, self.book), Parley(self._seated)
        self.at_table = (
            *(self.hand, self.tools, self.story, self.ending, self.notes),
            *(self.coach, self.reviewing, self.simple, self.parley),
        )

    def _seated(self) -> Sitting:
        if self.sitting is None:
            raise T13Error("No Ordeal is open.")
        return self.sitting

    def _seen(self) -> Ordeal | None:
        return self.sitting.live.with_log().view(self.sitting.seat) if self.sitting else None

    def _take_seat(self, sitting: Sitting) -> None:
        self.sitting, self.tools.drawer, self.story.round = sitting, "", None
        self.alert.say("")

    def _look_around(self) -> bool:
        """Take in what has changed away from this table, and say whether anything has."""
        raise NotImplementedError

    def _tick(self) -> None:
        try:
            changed = self.sitting is not None and self.sitting.look()
            changed |= self._look_around()
        except DiskError as error:
            # It may pass, so the page keeps its place at the table.
            self._disk_is_failing, changed = True, False
            self.alert.say(str(error))
        except T13Error as error:
            self.sitting, changed = None, True
            self.alert.say(str(error))
        else:
            if self._disk_is_failing:
                self._disk_is_failing = False
                self.alert.say("")
        if changed:
            self.refresh()

    def _table(self, sitting: Sitting, trials: str = "") -> Markup:
        parts = {
            "hand": self.hand,
            "story": self.story,
            "tools": self.tools,
            "drawers": PAGES.render(
                "drawers.html", sitting=sitting, tools=self.tools, trials=trials
            ),
            "ending": self.ending.draw(),
            "notes": self.notes.draw(),
            "simulating": bool(trials),
        }
        if sitting.board.setup.goal is Goal.PARLEY:
            return self.parley.draw(**parts)
        board, nearest = sitting.board, sitting.nearest()
        names = list(board.players)
        if not self.tools.everyone:
            names = [name for name in names if name in nearest[:_AT_A_GLANCE]]
        return PAGES.render(
            "table.html",
            sitting=sitting,
            board=board,
            setup=board.setup,
            names=names,
            simple=self.simple,
            yours=(lone_fighter(board) or lone_side(board)) if sitting.solo else "",
            nearest=[name for name in names if name in nearest[:_BESIDE_THE_CHOICE]],
            in_lines=len(board.players) > _SHOWN_IN_FULL,
            crowded=len(board.players) > _AT_A_GLANCE,
            **parts,
        )
