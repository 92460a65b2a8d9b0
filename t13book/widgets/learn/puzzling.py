"""Dealing puzzles one after another, and bringing back the kinds that went wrong."""

from markupsafe import Markup

from t13book.core.challenges import Upshot
from t13book.core.chance import Chance
from t13book.core.names import look_up
from t13book.learn.puzzles import PUZZLES, puzzle
from t13book.widgets.kit import Browser, action
from t13book.widgets.learn.quiz import TEMPLATES
from t13book.widgets.teaching import Board

# A kind that was missed comes back until it has been solved at the first try this often.
_CLEAN_SOLVES_OWED = 2


class Puzzling:
    """The browser keeps, for each kind, how many were solved and how many are still owed."""

    def __init__(self, board: Board, browser: Browser, seed: int | None) -> None:
        self.board, self._browser = board, browser
        self._chance = Chance.seeded(seed)
        self.kind, self.returned, self._marked = "", False, False

    def solved(self, kind: str) -> int:
        return self._count(f"solved:{kind}")

    def owed(self, kind: str) -> int:
        return self._count(f"missed:{kind}")

    @action
    def deal_puzzle(self, kind: str = "") -> None:
        """Deal the kind that is named, or else the one that is most needed."""
        kinds = {name: name for name in PUZZLES}
        kind = look_up(kind, kinds, "kind of puzzle") if kind else self._due()
        seed, self._chance = self._chance.roll(2**48)
        self.board.set(puzzle(kind, seed), self._mark)
        self.kind, self.returned, self._marked = kind, self.owed(kind) > 0, False

    def draw(self) -> Markup:
        heading = TEMPLATES.render(
            "puzzle.html", puzzles=self, total=sum(map(self.solved, PUZZLES))
        )
        onward = TEMPLATES.render("next_puzzle.html", puzzles=self)
        kinds = TEMPLATES.render("puzzle_kinds.html", puzzles=self, kinds=PUZZLES)
        return self.board.draw(heading, onward) + kinds

    def _due(self) -> str:
        """No kind comes twice running, so that one that was missed is recalled and not copied."""
        kinds = list(PUZZLES)
        place = kinds.index(self.kind) if self.kind else -1
        in_turn = kinds[place + 1 :] + kinds[: max(place, 0)]
        missed = [kind for kind in in_turn if self.owed(kind)]
        return missed[0] if missed else min(in_turn, key=self.solved)

    def _mark(self, upshot: Upshot) -> None:
        """Only the first try counts."""
        if self._marked:
            return
        self._marked, owed = True, _CLEAN_SOLVES_OWED
        if upshot.met:
            self._browser.remember(f"solved:{self.kind}", str(self.solved(self.kind) + 1))
            owed = self.owed(self.kind) - 1
        self._browser.remember(f"missed:{self.kind}", str(owed) if owed > 0 else None)
        if all(self.solved(kind) for kind in PUZZLES):
            self._browser.remember("done:puzzles", "1")

    def _count(self, key: str) -> int:
        kept = self._browser.stored.get(key, "")
        return int(kept) if kept.isdecimal() else 0
