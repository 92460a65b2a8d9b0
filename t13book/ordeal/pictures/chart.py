"""Laying a map out for drawing: who stands where, and where each place goes on the page."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from t13book.ordeal.setup.setup import Setup
from t13book.ordeal.state.board import Board

_SIDE_COLOURS = 4


@dataclass(frozen=True)
class Token:
    """A counter. `side` picks its colour."""

    name: str
    side: int
    now: bool = False
    down: bool = False

    @property
    def mark(self) -> str:
        """Its initials, or its first letter and its number."""
        first, *rest = self.name.split()
        if not rest:
            return first[:2]
        return first[0] + (rest[-1][-2:] if rest[-1].isdigit() else rest[-1][0].upper())


Tokens = Mapping[str, list[Token]]


def _by_place(tokens: Iterable[tuple[str, Token]]) -> Tokens:
    found: dict[str, list[Token]] = {}
    for place, token in tokens:
        found.setdefault(place, []).append(token)
    return found


def _colour(setup: Setup, side: str) -> int:
    return setup.sides.index(setup.side(side)) % _SIDE_COLOURS


def tokens_in_play(board: Board) -> Tokens:
    def token(name: str) -> Token:
        side = _colour(board.setup, board.side(name))
        return Token(name, side, name == board.acting, not board.able(name))

    return _by_place((board.players[name].place, token(name)) for name in board.present())


def tokens_at_the_start(setup: Setup) -> Tokens:
    placed: list[tuple[str, Token]] = []
    for entrant in setup.entrants if not setup.map_problems() else ():
        names = entrant.names(token.name for _, token in placed)
        tokens = [Token(name, _colour(setup, entrant.side)) for name in names]
        spots = setup.starting_places(entrant, (place for place, _ in placed))
        placed += zip(spots, tokens, strict=True)
    return _by_place(placed)


def ring(places: tuple[str, ...]) -> dict[str, tuple[int, int]]:
    """Set places round an oval from its left end, as percentages across and down."""
    angles = [2 * math.pi * n / len(places) for n in range(len(places))]
    # Rows are evenly spaced, or wide names would overlap at the top and the bottom.
    across = _percentages([-math.cos(angle) for angle in angles])
    down = _percentages([-math.asin(math.sin(angle)) for angle in angles])
    return dict(zip(places, zip(across, down, strict=True), strict=True))


def _percentages(figures: list[float]) -> list[int]:
    low, span = min(figures), round(max(figures) - min(figures), 6)
    return [round(100 * (figure - low) / span) if span else 50 for figure in figures]
