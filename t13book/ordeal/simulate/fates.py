"""How a simulated game ended, and how each combatant came out of it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from t13book.character import Sheet
from t13book.character.model import accounts
from t13book.character.stress import stress
from t13book.core import tables
from t13book.core.names import Term
from t13book.core.words import counted, listed
from t13book.ordeal.simulate.games import Game
from t13book.ordeal.state.pieces import Out
from t13book.rules.facets import Facet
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
    "taken_out": bool,
    "killed": bool,
    "wounds": int,
    "worst_wound": tables.Choice(WoundLevel, ordered=True),
    "chi_spent": int,
    "chi_change": int,
    "stress": int,
    "decisions": int,
}


class Harm(Term):
    """What a game can do to someone, from the least grave to the gravest."""

    MAIMED = "Maimed"
    TAKEN_OUT = "Taken out"
    MORTAL = "Mortal"
    KILLED = "Killed"

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def phrase(self) -> str:
        """What someone who suffers it is."""
        return {
            "Maimed": "Maimed or worse",
            "Taken out": "taken out",
            "Mortal": "Mortally Wounded or worse",
            "Killed": "killed",
        }[self]


@dataclass(frozen=True, repr=False)
class Fate:
    """One combatant at the end of one game. Only the Wounds taken in it are counted.

    Attributes:
        taken_out: They were beaten, or were unconscious at some point.
        killed: They are left with a bodily Wound of Carnage or worse, or with no Health.
        chi_spent: All that they paid or lost, whatever they earned back.
    """

    name: str
    side: str
    won: bool
    out: Out | None
    unconscious: bool
    taken_out: bool
    killed: bool
    wounds: int
    worst_wound: WoundLevel
    chi_spent: int
    chi_change: int
    stress: int
    decisions: int

    def __repr__(self) -> str:
        return f"<{self.name}: {self.worst_wound}{', taken out' if self.taken_out else ''}>"

    def suffered(self, harm: Harm) -> bool:
        if harm is Harm.MAIMED:
            return self.killed or self.worst_wound >= WoundLevel.MAIMING
        if harm is Harm.MORTAL:
            return self.killed or self.worst_wound >= WoundLevel.MORTAL
        return self.killed if harm is Harm.KILLED else self.taken_out


@dataclass(frozen=True, repr=False)
class Played:
    """A game that is over.

    Attributes:
        stopped: It went on too long, and had no ending.
    """

    winners: tuple[str, ...]
    stopped: bool
    rounds: int
    phases: int
    fates: tuple[Fate, ...]

    @classmethod
    def of(cls, game: Game) -> "Played":
        board, outcome = game.state.board, game.state.outcome
        winners = outcome.winners if outcome else ()
        fates = tuple(_fate(game, name, winners) for name in board.combatants)
        return cls(winners, outcome is None, board.round, board.phases, fates)

    def __repr__(self) -> str:
        return f"<Won by {listed(self.winners) or 'nobody'} in {counted(self.rounds, 'Round')}>"


def _new_wounds(before: Sheet, after: Sheet, *, bodily: bool = False) -> Counter[WoundLevel]:
    def levels(sheet: Sheet) -> Counter[WoundLevel]:
        harmful = (wound for wound in sheet.own_wounds if not wound.kind)
        return Counter(wound.level for wound in harmful if not (bodily and wound.mental))

    return levels(after) - levels(before)


def _is_killed(before: Sheet, after: Sheet) -> bool:
    drained = after.sway(Facet.NATURE) == 0 and before.sway(Facet.NATURE) > 0
    bodily = _new_wounds(before, after, bodily=True)
    return drained or any(level >= WoundLevel.CARNAGE for level in bodily)


def _fate(game: Game, name: str, winners: tuple[str, ...]) -> Fate:
    board = game.state.board
    before, after = board.entrant(name).sheet, board.combatants[name].sheet
    new, out = _new_wounds(before, after), board.players[name].out
    worst, killed = max(new, default=WoundLevel.UNWOUNDED), _is_killed(before, after)
    # A Mortal Wound fells someone at once, but they may be up again before anything is asked.
    felled = name in game.fallen or after.unconscious or worst >= WoundLevel.MORTAL
    lines = accounts.added(before.character.ledger, after.character.ledger)
    return Fate(
        name=name,
        side=board.side(name),
        won=board.side(name) in winners,
        out=out,
        unconscious=after.unconscious,
        taken_out=felled or killed or out in (Out.BEATEN, Out.BLACKED_OUT),
        killed=killed,
        wounds=new.total(),
        worst_wound=worst,
        chi_spent=sum(-line.chi for line in lines if line.chi < 0),
        chi_change=after.chi - before.chi,
        stress=stress.total(after),
        decisions=game.decisions[name],
    )


def fates_frame(games: Iterable[Played]) -> "pd.DataFrame":
    rows = (
        {"game": count, "rounds": game.rounds, "phases": game.phases, **vars(fate)}
        for count, game in enumerate(games, 1)
        for fate in game.fates
    )
    return tables.typed_frame(rows, _COLUMNS)
