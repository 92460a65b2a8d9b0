"""Every zone of both players, hidden ones included. Players are given a `View` of it."""

from dataclasses import dataclass, replace
from typing import Any

from t13book.core.reprs import Brief
from t13book.other_games.thirteen.cards import Card

MADNESS_LIMIT = 13


@dataclass(frozen=True, slots=True)
class Piece:
    """One physical card. Its `id` is given after the shuffle, so it tells nothing of the face."""

    id: int
    card: Card

    def __str__(self) -> str:
        return self.card.name


@dataclass(frozen=True, slots=True)
class InPlay(Piece):
    """A Being or Object, the number of Souls on it, and the abilities it has used this turn."""

    souls: int = 0
    expended: bool = False
    used: tuple[int, ...] = ()

    @property
    def strength(self) -> int:
        extra = max(self.souls - self.card.cost, 0)
        return (self.card.strength or 0) + self.card.strength_per_soul * extra

    @property
    def uncanny(self) -> int:
        return self.card.uncanny or 0


Pieces = tuple[Piece, ...]


@dataclass(frozen=True, slots=True)
class Side:
    """One player's zones. The deck's top card is first.

    Attributes:
        souls: The recovered Souls in the Soul Pool.
        spent: The expended Souls in the Soul Pool.
        attached: The Souls on cards in play. Being face down, they are all alike.
        madness_owed: Madness collected when the deck had no card to stand for it.
    """

    name: str
    deck: Pieces = ()
    hand: Pieces = ()
    play: tuple[InPlay, ...] = ()
    lost: Pieces = ()
    souls: Pieces = ()
    spent: Pieces = ()
    attached: Pieces = ()
    madness_zone: Pieces = ()
    madness_owed: int = 0

    @property
    def madness(self) -> int:
        return len(self.madness_zone) + self.madness_owed

    @property
    def beings(self) -> tuple[InPlay, ...]:
        return tuple(piece for piece in self.play if piece.card.is_being)

    @property
    def corpses(self) -> Pieces:
        return tuple(piece for piece in self.lost if piece.card.is_being)

    def in_play(self, id: int) -> InPlay:
        return next(piece for piece in self.play if piece.id == id)


@dataclass(frozen=True, slots=True)
class Hunt:
    """A hunt under way. With no `target`, the enemy player is hunted or none is chosen yet."""

    hunter: int
    target: int | None = None


@dataclass(frozen=True, slots=True)
class Result:
    """How the game ended. `winner` is a name, or None for a draw."""

    winner: str | None
    reason: str

    def __str__(self) -> str:
        return "The game is drawn" if self.winner is None else f"{self.winner} wins"


@dataclass(frozen=True, slots=True)
class Board(Brief):
    """The table.

    Attributes:
        active: The seat, 0 or 1, whose turn it is.
        moves: Cards played, abilities used and hunts made this turn.
        idle: Turns in a row in which the player could change nothing.
        revealed: Rises whenever someone learns something hidden, which no undo could take back.
    """

    sides: tuple[Side, ...]
    active: int = 0
    turn: int = 0
    moves: int = 0
    idle: int = 0
    revealed: int = 0
    hunt: Hunt | None = None
    result: Result | None = None

    def with_side(self, seat: int, **zones: Any) -> "Board":
        side = replace(self.sides[seat], **zones)
        return replace(self, sides=(self.sides[0], side) if seat else (side, self.sides[1]))

    def with_card(self, seat: int, id: int, **changes: Any) -> "Board":
        play = self.sides[seat].play
        return self.with_side(
            seat,
            play=tuple(replace(piece, **changes) if piece.id == id else piece for piece in play),
        )

    def revealing(self) -> "Board":
        return replace(self, revealed=self.revealed + 1)


def without(pieces: Pieces, id: int) -> Pieces:
    return tuple(piece for piece in pieces if piece.id != id)
