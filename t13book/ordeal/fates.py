"""How each combatant came out of a simulated game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from t13book.character.stress import stress
from t13book.core import tables
from t13book.ordeal.game import Ordeal
from t13book.ordeal.state.pieces import Out
from t13book.rules.wounds import WoundLevel

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS: tables.Columns = {
    "game": int,
    "rounds": int,
    "phases": int,
    "name": str,
    "side": str,
    "won": bool,
    "out": tables.Choice(Out),
    "unconscious": bool,
    "wounds": int,
    "worst_wound": tables.Choice(WoundLevel, ordered=True),
    "chi_change": int,
    "stress": int,
}


@dataclass(frozen=True)
class Fate:
    """One combatant at the end of one game. Only the Wounds taken in it are counted."""

    name: str
    side: str
    won: bool
    out: Out | None
    unconscious: bool
    wounds: int
    worst_wound: WoundLevel
    chi_change: int
    stress: int


def fate(ended: Ordeal, name: str) -> Fate:
    board = ended.board
    before, after = board.entrant(name).sheet, board.combatants[name].sheet
    new = Counter(wound.level for wound in after.own_wounds)
    new -= Counter(wound.level for wound in before.own_wounds)
    return Fate(
        name=name,
        side=board.side(name),
        won=ended.outcome is not None and board.side(name) in ended.outcome.winners,
        out=board.players[name].out,
        unconscious=after.unconscious,
        wounds=new.total(),
        worst_wound=max(new, default=WoundLevel.UNWOUNDED),
        chi_change=after.chi - before.chi,
        stress=stress.total(after),
    )


def fates_frame(games: Iterable[tuple[int, int, tuple[Fate, ...]]]) -> "pd.DataFrame":
    """Lay out games, each given as its Rounds, its Phases and its fates."""
    rows = (
        {"game": game, "rounds": rounds, "phases": phases, **vars(ending)}
        for game, (rounds, phases, fates) in enumerate(games, 1)
        for ending in fates
    )
    return tables.typed_frame(rows, _COLUMNS)
