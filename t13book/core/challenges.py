"""One small thing for a learner to do, which a game's engine judges."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, product
from random import Random
from typing import Any

from t13book.core.decisions import Move
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.core.reprs import Brief
from t13book.core.steps import Step
from t13book.core.words import counted

Piles = Mapping[str, Sequence[Any]]


@dataclass(frozen=True)
class Upshot(Brief):
    """What came of a move.

    Attributes:
        met: Whether it did what was asked.
        story: What happened, or why it was not enough.
        steps: The engine's working.
        trump: The suit whose cards, in the `piles`, show their bonus.
        figures: Numbers to show large, under their names.
    """

    met: bool
    headline: str
    story: str = ""
    steps: Sequence[Step] = ()
    dice: Sequence[int] = ()
    piles: Piles = field(default_factory=dict)
    trump: Any = None
    figures: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Challenge(Brief):
    """A move is one of the `options`, with cards from the `hand` or a number on the `dial` if any.

    Attributes:
        scene: The situation, in a sentence or two.
        talk: Lines of table talk, each with its speaker.
        ask: The one thing to do.
        naming: What is explained afterwards. A new term is marked **so**.
        trump: The suit whose cards, in the `piles`, show their bonus.
        least: The fewest cards that a move takes, as `most` is the most.
        dial: The numbers to choose among, starting at the first.
        rolls: Dice decide it, so the same move is worth making again.
    """

    scene: str
    ask: str
    options: tuple[str, ...]
    judge: Callable[[Move[Any]], Upshot] = field(repr=False)
    naming: str = ""
    talk: tuple[tuple[str, str], ...] = ()
    piles: Piles = field(default_factory=dict)
    trump: Any = None
    table: Sequence[Mapping[str, object]] = ()
    hand: Sequence[Any] = ()
    least: int = 1
    most: int = 1
    dial: Sequence[int] = ()
    dial_name: str = ""
    rolls: bool = False

    def moves(self) -> Iterator[Move[Any]]:
        """Yield every move that can be made, those with the fewest cards first."""
        sizes = range(self.least, self.most + 1) if self.hand else [0]
        picks = (pick for size in sizes for pick in combinations(self.hand, size))
        numbers: Sequence[int | None] = self.dial or [None]
        for pick, number, option in product(picks, numbers, self.options):
            yield Move(option, pick, number)

    def solutions(self) -> Iterator[Move[Any]]:
        """Yield every move that does what is asked.

        >>> from t13book.learn.puzzles import puzzle
        >>> len(list(puzzle("The next best Facet", seed=1).solutions()))
        1
        """
        return (move for move in self.moves() if self.judge(move).met)

    def why_not(self, count: int) -> str:
        """Say why this many cards are no move; empty if they are one."""
        if not self.hand or self.least <= count <= self.most:
            return ""
        span = "" if self.least == self.most else f"{self.least} to "
        return f"Pick {span}{counted(self.most, 'card')}."

    def play(self, move: Move[Any]) -> Upshot:
        """Judge a move, or refuse one that cannot be made. A lone option need not be named.

        >>> from t13book.learn.puzzles import puzzle
        >>> dealt = puzzle("Take him alive", seed=1)
        >>> dealt.play(next(dealt.solutions())).met
        True
        """
        if move.option or len(self.options) > 1:
            option = look_up(move.option, {name: name for name in self.options}, "choice")
        else:
            option = self.options[0]
        pick = tuple(card for card in self.hand if card in move.cards)
        if len(pick) != len(move.cards):
            raise T13Error("Play only cards from the hand, and each of them once.")
        if refusal := self.why_not(len(pick)):
            raise T13Error(refusal)
        if self.dial and move.number not in self.dial:
            raise T13Error(f"Choose a number from {min(self.dial)} to {max(self.dial)}.")
        return self.judge(Move(option, pick, move.number if self.dial else None))


Deal = Callable[[Random], Challenge]


def cheapest(challenge: Challenge, price: Callable[[Move[Any]], int], unit: str) -> Challenge:
    """Accept only those solutions that cost least. `unit` is what `price` counts."""
    lowest = min(map(price, challenge.solutions()), default=0)

    def judge(move: Move[Any]) -> Upshot:
        upshot = challenge.judge(move)
        if upshot.met and price(move) > lowest:
            spent = counted(price(move), unit)
            return replace(upshot, met=False, story=f"That takes {spent}, and {lowest} will do.")
        return upshot

    return replace(challenge, judge=judge)
