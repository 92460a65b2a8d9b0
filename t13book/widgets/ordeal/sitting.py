"""One page's place at a live Ordeal: who it is, what it may see, and making its moves."""

from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import islice
from typing import Any

from t13book.core.decisions import REFEREE, Decision, Move
from t13book.core.errors import T13Error
from t13book.ordeal import orders
from t13book.ordeal.game import Ordeal, Steps
from t13book.ordeal.setup.kinds import Goal
from t13book.ordeal.setup.setup import Showing
from t13book.ordeal.solo.choices import lone_side
from t13book.ordeal.state.board import Board
from t13book.rules.cards import Card
from t13book.store.ordeals import LiveOrdeal, Stale, seats
from t13book.store.ordeals.head import players_by_key

Change = Callable[[Ordeal], tuple[Ordeal, Steps]]
# One attack can ask for this many choices.
_LOOK_BACK = 8
# With more, the coach would keep every click waiting.
_MOST_IN_SOLO = 8


class Sitting:
    """A seat sees only its own view of the table, so no template can leak another's cards.

    Args:
        linked: Gives the keys of the characters whose players have a link of their own.

    Attributes:
        peeking: On a shared screen, whose cards have been asked for.
        replayed: This seat was brought here from an earlier game.
    """

    def __init__(
        self, live: LiveOrdeal, token: str = "", linked: Callable[[], Collection[str]] = tuple
    ) -> None:
        self.live, self.token, self._linked = live, token, linked
        self._has_players = self._find_players()
        self.seat = self._whose()
        if self.seat != REFEREE and self.seat not in live.state.board.players:
            raise T13Error(f"{self.seat} is not at this table at the moment.")
        self.peeking, self.replayed = "", False
        self._seen: tuple[Ordeal, Ordeal] | None = None

    @property
    def key(self) -> str:
        return self.live.folder.name

    @property
    def revision(self) -> int:
        return self.live.head.revision

    @property
    def position(self) -> tuple[str, int]:
        """Differs after any move, and at any other table, but not for a change of orders."""
        return self.key, self.revision

    @property
    def refereeing(self) -> bool:
        return self.seat == REFEREE

    @property
    def solo(self) -> bool:
        """Whether one person plays the only side that the computer does not, with no seats."""
        board = self.live.state.board
        alone = bool(board.setup.computer) or board.setup.unrefereed
        coachable = len(board.players) <= _MOST_IN_SOLO and board.setup.goal is not Goal.PARLEY
        seated = bool(self.token) or self._has_players
        return alone and coachable and self.refereeing and not seated and bool(lone_side(board))

    def _find_players(self) -> bool:
        """Whether a player's link leads to this table."""
        keys = players_by_key(self.live.state.board).keys()
        return bool(keys) and not keys.isdisjoint(self._linked())

    def last_steps(self) -> tuple[Steps, Steps]:
        """Return the steps of a few earlier moves, and those of the last."""
        latest, *earlier = map(self.live.steps, islice(self.live.moves(), _LOOK_BACK))
        return tuple(step for steps in reversed(earlier) for step in steps), latest

    @property
    def state(self) -> Ordeal:
        if self._seen is None or self._seen[0] is not self.live.state:
            self._seen = (self.live.state, self.live.state.view(self.seat))
        return self._seen[1]

    @property
    def board(self) -> Board:
        return self.state.board

    @property
    def showing(self) -> Showing:
        return self.live.state.board.setup.showing if self.refereeing else Showing.PLAYED

    @property
    def all_knowing(self) -> bool:
        """Whether hidden Stages and Obstacles are shown."""
        watching = self.showing is Showing.PLAYED and not self.board.setup.unrefereed
        return self.refereeing and (self.showing is Showing.ALL or watching)

    def sees(self, name: str) -> bool:
        if not self.refereeing:
            return name == self.seat
        if self.showing is Showing.NONE:
            return name == self.peeking
        return self.showing is Showing.ALL or not self.board.computer_plays(name)

    @property
    def asked(self) -> Decision[Card] | None:
        """The decision that stands, if this page may make it."""
        asked = self.state.decision
        if asked is None or not (self.refereeing or asked.who == self.seat):
            return None
        by_hand = asked.who == REFEREE or asked.topic in ("draw", "roll")
        return asked if by_hand or not self.board.computer_plays(asked.who) else None

    def nearest(self) -> list[str]:
        """Name everyone, starting with those whom the present choice is most about."""
        board, waiting = self.board, self.state.decision
        first = [waiting.who if waiting else "", board.acting]
        if board.strike:
            first += [board.strike.attack.attacker, board.strike.attack.target]
        first.append(self.seat)
        if board.acting:
            first += board.foes(board.acting)[:1]
        names = dict.fromkeys([*first, *board.waiting, *board.players])
        return [name for name in names if name in board.players]

    def look(self) -> bool:
        """Take in moves made elsewhere, and make sure that this seat is still this page's."""
        changed = self.live.poll()
        self._check_seat()
        self._cover()
        had_players, self._has_players = self._has_players, self._find_players()
        return changed or had_players != self._has_players

    def _whose(self) -> str:
        return seats.seat_of(self.live.folder, self.token)

    def _check_seat(self) -> None:
        if self._whose() not in (
            REFEREE,
            *self.live.state.board.players,
        ):
            raise T13Error(f"{self.seat} is not at this table at the moment.")

    def _cover(self) -> None:
        asked = self.live.state.decision
        if asked is None or asked.who != self.peeking:
            self.peeking = ""

    def _commit(
        self, change: Change, seen: int | None, made: tuple[Move[Card], ...] = (), aim: str = ""
    ) -> None:
        def and_the_rest(state: Ordeal) -> tuple[Ordeal, Steps]:
            self._check_seat()
            state, steps = change(state)
            state, more = orders.carry_on(state)
            return state, steps + more

        try:
            self.live.move(and_the_rest, seen, made, aim)
        finally:
            self._cover()

    def move(
        self, change: Change, seen: int, made: tuple[Move[Card], ...] = (), aim: str = ""
    ) -> None:
        """Answer the decision that stood at the revision `seen`, with the moves `made`."""

        def if_mine(state: Ordeal) -> tuple[Ordeal, Steps]:
            if not (self.refereeing or self.asked):
                raise T13Error(f"That is not {self.seat}'s choice to make.")
            return change(state)

        self._commit(if_mine, seen, made, aim)

    def rule(self, change: Change, seen: int | None = None) -> None:
        """Make a change that is the Referee's to make. With `seen`, it cannot land twice."""
        self.as_referee()
        self._commit(change, seen)

    def act_for(self, who: str, change: Change, seen: int) -> None:
        """Bet or use an effect, which a seat may do for its own character."""
        if who != self.seat:
            self.as_referee()
        self._commit(change, seen)

    def stand(self, who: str, **given: Any) -> None:
        """Change someone's orders, and carry them out if they answer the choice that stands."""
        self._check_seat()
        if who != self.seat:
            self.as_referee()
        self.live.stand(who, **given)
        asked = self.asked
        if asked and asked.who == who and orders.automatic(self.live.state) is not None:
            # If it was answered elsewhere in the meantime, the orders still stand.
            with suppress(Stale):
                self._commit(lambda state: (state, ()), self.revision)

    def as_referee(self) -> LiveOrdeal:
        self._check_seat()
        if not self.refereeing:
            raise T13Error("Only the Referee can do that.")
        return self.live
