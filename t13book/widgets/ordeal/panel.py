"""The Ordeal panel: the list of Ordeals, setting one up, and the table."""

from contextlib import suppress

from markupsafe import Markup

from t13book.core.decisions import REFEREE
from t13book.core.errors import T13Error
from t13book.core.names import fold
from t13book.ordeal import orders
from t13book.ordeal.game import Ordeal
from t13book.ordeal.log import lines_of
from t13book.ordeal.ready import READY, ready_ordeal
from t13book.ordeal.setup import Setup
from t13book.store.ordeals import LARGEST, LiveOrdeal, Shelf, read_ordeal, seats
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.kit import Upload, action
from t13book.widgets.ordeal.hand import Hand
from t13book.widgets.ordeal.pages import PAGES
from t13book.widgets.ordeal.planner import Planner
from t13book.widgets.ordeal.sitting import Sitting
from t13book.widgets.ordeal.story import Story
from t13book.widgets.ordeal.tools import Tools, token_key
from t13book.widgets.ordeal.trials import Trials

_AT_A_GLANCE, _LISTED = 8, 30
# Where a tab keeps which Ordeal is open, and its game of each ready one, for after a reload.
_OPEN = "tab:ordeal:"


class OrdealPanel(BookPanel):
    """Play a whole Ordeal, alone against the computer or with a seat for each player.

    Args:
        ready: `duel`, `chase` or `crafting`, to start that Ordeal at once.
        seed: Fixes the shuffle of every Ordeal that this panel starts.

    In an address, `?ready=duel` does the same, and a seat's link has `?ordeal=…&seat=…`.
    """

    def __init__(self, book: Book | None = None, ready: str = "", seed: int | None = None) -> None:
        super().__init__(book)
        self.shelf, self.seed = Shelf(self.book.roster.folder), seed
        self.sitting: Sitting | None = None
        self._noted: Sitting | None = None
        self._simulated: Setup | None = None
        self.planning, self.deleting, self._ready = False, "", ""
        self.planner, self.trials = Planner(self.book), Trials()
        self.hand, self.tools = Hand(self._seated), Tools(self._seated, self.book)
        self.story = Story(self._seated, self.browser)
        if ready:
            self.follow(ready=ready)
        helpers = (self.planner, self.trials, self.hand, self.tools, self.story)
        self.show(self.surface(self._draw, *helpers))
        self.browser.on_arrival(self._come_back)
        self.browser.on_tick(self._tick)

    def follow(self, **params: str) -> None:
        if "ordeal" in params:
            self.resume(params["ordeal"], params.get("seat", ""))
        elif "ready" in params:
            setup = ready_ordeal(params["ready"])
            self._ready = fold(params["ready"])
            if not self._reopen():
                self._deal(setup, self._ready)

    def _seated(self) -> Sitting:
        if self.sitting is None:
            raise T13Error("No Ordeal is open.")
        return self.sitting

    def _reopen(self) -> bool:
        """Go back to the Ordeal that this tab had open, unless it is a ready one that is over."""
        with suppress(T13Error):
            live = self.shelf.open(key := self.browser.stored.get(_OPEN + self._ready, ""))
            if not (self._ready and live.state.outcome):
                self._sit(live, self._own_token(key), self._ready)
                return True
        return False

    def _come_back(self) -> None:
        untouched = self.sitting is None or not self.sitting.live.saved
        if untouched and "ordeal" not in self.browser.query and self._reopen():
            self.refresh()

    def _tick(self) -> None:
        try:
            changed = self.sitting is not None and self.sitting.look()
            changed |= self._keep_up()
        except T13Error as error:
            self.sitting, changed = None, True
            self.alert.say(str(error))
        if changed:
            self.refresh()

    def _keep_up(self) -> bool:
        """Move a player on to the game that the Referee has started again, if there is one."""
        first = self.sitting
        while (sitting := self.sitting) and not sitting.refereeing and sitting.live.head.sequel:
            try:
                live = self.shelf.open(sitting.live.head.sequel)
            except T13Error:
                break
            self._sit(live, sitting.token)
            self._seated().replayed = True
        return self.sitting is not first

    def refresh(self) -> None:
        sitting = self.sitting
        if sitting and sitting.refereeing and sitting.live.saved and sitting is not self._noted:
            self._noted = sitting
            for name in {"", self._ready}:
                self.browser.remember(_OPEN + name, sitting.key)
        super().refresh()

    def _sit(self, live: LiveOrdeal, token: str = "", ready: str = "") -> None:
        self.sitting, self.planning, self._ready = Sitting(live, token), False, ready
        self.tools.drawer, self.story.round = "", None
        self.trials.put_simulation_away()
        self.alert.say("")
        if token and self.sitting.refereeing:
            self.browser.remember(token_key(self.sitting.key), token)

    def _deal(self, setup: Setup, ready: str = "") -> LiveOrdeal:
        state, steps = Ordeal.deal(setup, seed=self.seed, rules=self.book.rules)
        state, more = orders.carry_on(state)
        self._sit(live := self.shelf.new(state, lines_of(steps + more, 1)), ready=ready)
        return live

    def _own_token(self, key: str) -> str:
        """Return the Referee's secret, if this browser has it and the Ordeal still asks for it."""
        held = self.browser.stored.get(token_key(key), "")
        return held if seats.tokens(self.shelf.place(key)) else ""

    @action
    def resume(self, key: str, token: str = "") -> None:
        self._sit(self.shelf.open(key), token or self._own_token(key))
        self._keep_up()

    @action
    def play_ready(self, name: str) -> None:
        self._deal(ready_ordeal(name), name)

    @action
    def play_again(self) -> None:
        old, token = self._seated().as_referee(), self._seated().token
        self.planner.begin_with(old.state.board.planned)
        new = self._deal(self.planner.ready(), self._ready)
        if token:
            new.save()
            # People sit down in the same order, though they may have been renamed since.
            names = dict(zip(old.state.board.players, new.state.board.players, strict=False))
            seats.carry_over(old.folder, new.folder, names)
            self._sit(new, token, self._ready)
            old.lead_on(new.folder.name)

    @action
    def plan_new(self, ready: str = "") -> None:
        if ready:
            self.planner.begin_with(ready_ordeal(ready))
        self.planning = True

    @action
    def plan_at_random(self) -> None:
        self.planner.at_random()
        self.planning = True

    @action
    def start(self) -> None:
        self._deal(self.planner.ready()).save()

    @action
    def simulate(self) -> None:
        setup = (
            self.sitting.as_referee().state.board.planned if self.sitting else self.planner.ready()
        )
        self.trials.start(setup, self.book.rules)
        self._simulated = self.planner.setup

    @action
    def leave_table(self) -> None:
        self.sitting, self.planning = None, False
        self.trials.put_simulation_away()
        self.browser.remember(_OPEN, None)
        self._ready = ""

    @action
    def upload_ordeal(self, file: Upload) -> None:
        live = self.shelf.new(*read_ordeal(file.content, file.name))
        live.save()
        self._sit(live)

    @action
    def delete(self, key: str, sure: bool) -> None:
        seats.seat_of(self.shelf.place(key), self._own_token(key))
        if sure:
            self.shelf.delete(key)
            self.browser.remember(token_key(key), None)
        self.deleting = "" if sure or self.deleting == key else key

    def _draw(self) -> Markup:
        if self.sitting:
            return self._table(self.sitting)
        if self.planning:
            if self.planner.setup is not self._simulated:
                self.trials.put_simulation_away()
            return self.planner.draw(self.trials.draw())
        ready = {name: ready_ordeal(name) for name in READY}
        saved = self.shelf.listing()
        return PAGES.render(
            "lobby.html", ready=ready, saved=saved[:_LISTED], deleting=self.deleting, limit=LARGEST
        )

    def _table(self, sitting: Sitting) -> Markup:
        board, asked = sitting.board, sitting.state.decision
        names = list(board.players)
        if len(names) > _AT_A_GLANCE and not self.tools.everyone:
            target = board.strike.attack.target if board.strike else REFEREE
            near = (sitting.seat, board.acting, target, asked and asked.who, *board.waiting, *names)
            kept = [name for name in dict.fromkeys(near) if name in board.players][:_AT_A_GLANCE]
            names = [name for name in names if name in kept]
        return PAGES.render(
            "table.html",
            sitting=sitting,
            board=board,
            setup=board.setup,
            names=names,
            crowded=len(board.players) > _AT_A_GLANCE,
            tools=self.tools,
            story=self.story,
            dock=self.hand.draw(),
            trials=self.trials.draw(),
        )
