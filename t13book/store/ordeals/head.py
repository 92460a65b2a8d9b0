"""`head.json`: where an Ordeal has got to, and what holds there whatever is undone."""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path

from t13book.core.errors import T13Error
from t13book.ordeal.game import Ordeal
from t13book.ordeal.kinds import Standing
from t13book.ordeal.setup import Showing
from t13book.store.disk import read_bytes
from t13book.store.ordeals.snapshot import FORMAT, check_format, damage, loaded

HEAD = "head.json"


@dataclass(frozen=True)
class Head:
    """Where an Ordeal has got to.

    Attributes:
        revision: How many times it has changed, undoing included.
        at: The present move.
        redo: The top of the stack of moves that were undone.
        recorded: This copy sent its results to the sheets, or was uploaded saying so.
        id: What its downloads, and the tables uploaded from them, share.
        orders: Each standing defence, and whether small choices are made, as last set.
        showing: Whose Pools are on show, if that has been changed since the set-up.
        sequel: The key of the table that its seats have moved on to.
    """

    format: int = FORMAT
    name: str = ""
    summary: str = ""
    revision: int = 0
    at: int = -1
    redo: int | None = None
    recorded: bool = False
    id: str = ""
    orders: dict[str, tuple[Standing, bool]] = field(default_factory=dict)
    showing: Showing | None = None
    sequel: str = ""

    def over(self, state: Ordeal) -> Ordeal:
        """Lay the orders, and whose Pools are on show, over any move's state."""
        board = state.start
        for name, (standing, tidy) in self.orders.items():
            if (one := board.players.get(name)) and (one.standing, one.tidy) != (standing, tidy):
                board = board.playing(name, standing=standing, tidy=tidy)
        if self.showing not in (None, board.setup.showing):
            board = replace(board, setup=board.setup.edit(showing=self.showing))
        return state if board is state.start else state.amended(board)[0]


def check_there(folder: Path) -> None:
    if not (folder / HEAD).exists():
        raise T13Error("This Ordeal has been deleted.")


def read_head(folder: Path) -> Head:
    check_there(folder)
    raw = read_bytes(folder / HEAD)
    with damage(f"The Ordeal {folder.name}"):
        data = json.loads(raw)
        check_format(data["format"], "It")
        return loaded(Head, data)
