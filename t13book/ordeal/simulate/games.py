"""One game played by the computer, and the counts that are kept while it runs."""

import math
import time
from collections import Counter
from collections.abc import Mapping

from t13book.core.decisions import REFEREE, Move
from t13book.ordeal import asking, computer
from t13book.ordeal.game import Ordeal
from t13book.ordeal.state.board import Board
from t13book.rules.cards import Card

# A game is stopped after this many Moments for each combatant. Phases would be no measure of its
# length: in a crowd, a Trick ends most of them when only a few people have acted.
LONGEST = 100


class Game:
    """A game in progress, which can be played a little at a time.

    Attributes:
        moments: How many Moments have begun, not counting those that asked nothing.
        decisions: How many choices each combatant would have been asked at the table.
        fallen: Those who have been unconscious at some point.
    """

    def __init__(self, state: Ordeal, sides: Mapping[str, computer.Player] | None = None) -> None:
        self.state, self._sides = state, sides or {}
        self.moments = 0
        self.decisions = Counter[str]()
        self.fallen: set[str] = set()
        self._turn = (0, "")

    @property
    def over(self) -> bool:
        return self.state.decision is None or self._too_long(self.state.board)

    def play(self, until: float = math.inf, *, logged: bool = False) -> "Game":
        """Play on until the game is over, or the monotonic time `until`. A log takes longer."""

        def move(now: Ordeal) -> Move[Card] | None:
            assert now.decision
            board, who = now.board, now.decision.who
            self._note_turn(board)
            if self._too_long(board) or time.monotonic() > until:
                return None
            if who == REFEREE:
                return computer.choose(now)
            if asking.takes_a_press(now):
                self.decisions[who] += 1
            return self._sides.get(board.side(who), computer.choose)(now)

        self.state, _ = self.state.play_out(move, quietly=not logged)
        return self

    def _too_long(self, board: Board) -> bool:
        return max(self.moments, board.phases) > LONGEST * len(board.players)

    def _note_turn(self, board: Board) -> None:
        turn = (board.phases, board.acting)
        if turn == self._turn:
            return
        self._turn = turn
        if board.acting:
            self.moments += 1
        combatants = board.combatants.items()
        self.fallen.update(name for name, combatant in combatants if combatant.sheet.unconscious)


def play(state: Ordeal, sides: Mapping[str, computer.Player] | None = None) -> Ordeal:
    """Play to the end, or until it has gone on too long. The computer has any side not given."""
    return Game(state, sides).play(logged=True).state
