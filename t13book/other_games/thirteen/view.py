"""What one player may see. The panel and the computer are given nothing else."""

from dataclasses import dataclass

from t13book.core.decisions import Decision
from t13book.core.reprs import Brief
from t13book.other_games.thirteen.board import Hunt, InPlay, Piece, Pieces, Result, Side


@dataclass(frozen=True)
class SideView(Brief):
    """A player's zones, with face-down cards only counted. `hand` is None unless it is yours."""

    name: str
    deck: int
    hand_size: int
    hand: Pieces | None
    play: tuple[InPlay, ...]
    lost: Pieces
    corpses: Pieces
    souls: int
    spent: int
    madness: int

    @classmethod
    def of(cls, side: Side, own: bool) -> "SideView":
        return cls(
            name=side.name,
            deck=len(side.deck),
            hand_size=len(side.hand),
            hand=side.hand if own else None,
            play=side.play,
            lost=side.lost,
            corpses=side.corpses,
            souls=len(side.souls),
            spent=len(side.spent),
            madness=side.madness,
        )

    @property
    def beings(self) -> tuple[InPlay, ...]:
        return tuple(piece for piece in self.play if piece.card.is_being)


@dataclass(frozen=True)
class View(Brief):
    """The game from one seat, or from neither.

    Attributes:
        active: The seat whose turn it is.
        chooser: The seat that chooses next; None when the game is over.
        decision: What they are asked, less any options that name cards in a hidden hand.
    """

    sides: tuple[SideView, ...]
    turn: int
    active: int
    chooser: int | None
    decision: Decision[Piece] | None
    hunt: Hunt | None
    result: Result | None
