"""A game of Thirteen: a state machine in which every decision is among options."""

from dataclasses import replace
from typing import ClassVar, Self

from t13book.core.chance import Chance
from t13book.core.errors import T13Error
from t13book.core.machine import Machine, Tasks, do
from t13book.core.names import fold, look_up
from t13book.core.steps import Step
from t13book.other_games.names import tidy_name
from t13book.other_games.thirteen import turns
from t13book.other_games.thirteen.board import Board, Piece, Result, Side
from t13book.other_games.thirteen.cards import Verb
from t13book.other_games.thirteen.checker import check_deck
from t13book.other_games.thirteen.decks import Deck
from t13book.other_games.thirteen.view import SideView, View


class Game(Machine[Board, Piece]):
    """A game in progress. `board` holds hidden cards too; show players `view` instead."""

    tasks: ClassVar[Tasks] = turns.task

    @classmethod
    def deal(
        cls,
        deck1: Deck,
        deck2: Deck,
        *,
        names: tuple[str, str] = ("Player 1", "Player 2"),
        first: str | None = None,
        seed: int | None = None,
    ) -> tuple[Self, tuple[Step, ...]]:
        """Shuffle and start. `first` names who begins; otherwise a coin is tossed.

        A deck that breaks the deck rules may be played, and the steps say so.

        >>> from t13book.other_games import thirteen
        >>> game, steps = thirteen.Game.deal(*thirteen.our_decks(), first="Player 1", seed=13)
        >>> game.decision.who
        'Player 1'
        """
        players = [tidy_name(name, "A player") for name in names]
        if len({fold(name) for name in players}) != 2 or len(players) != 2:
            raise T13Error("The game needs two players with different names.")
        toss, chance = Chance.seeded(seed).roll(2)
        sides, notes, dealt = [], [], 0
        for name, deck in zip(players, (deck1, deck2), strict=True):
            cards, chance = chance.shuffled(deck.cards)
            sides.append(Side(name, tuple(Piece(*pair) for pair in enumerate(cards, dealt))))
            dealt += len(cards)
            for problem in check_deck(deck).problems:
                notes.append(Step(f"{name}’s deck is not legal. {problem}", problem.rule))
        seats = {name: seat for seat, name in enumerate(players)}
        active = toss - 1 if first is None else look_up(first, seats, "player")
        game, steps = cls.begin(Board(tuple(sides), active), do(turns.set_up))
        return game, (*notes, *steps)

    @property
    def result(self) -> Result | None:
        return self.board.result

    @property
    def chooser(self) -> int | None:
        """The seat that chooses next; None when the game is over."""
        return None if self.decision is None else self._seat(self.decision.who)

    def view(self, player: str | None = None) -> View:
        """Show what `player` may see, or what both may.

        >>> from t13book.other_games import thirteen
        >>> game, _ = thirteen.Game.deal(*thirteen.our_decks(), seed=13)
        >>> [side.hand is None for side in game.view("Player 1").sides]
        [False, True]
        """
        board, decision = self.board, self.decision
        seat = None if player is None else self._seat(player)
        if decision and seat != self.chooser:
            public = () if decision.topic == Verb.DISCARD else decision.options
            decision = replace(
                decision,
                options=tuple(option for option in public if not option.key.startswith("play:")),
            )
        sides = tuple(SideView.of(side, at == seat) for at, side in enumerate(board.sides))
        return View(
            sides, board.turn, board.active, self.chooser, decision, board.hunt, board.result
        )

    def _seat(self, name: str) -> int:
        return look_up(name, {side.name: at for at, side in enumerate(self.board.sides)}, "player")
