"""A game as it is played at a screen: the computer's replies, the log, undo, and resuming."""

import json
from dataclasses import dataclass

from t13book.core.decisions import Move
from t13book.core.errors import T13Error
from t13book.core.history import History
from t13book.core.steps import Step
from t13book.other_games.thirteen.computer import computer_move
from t13book.other_games.thirteen.decks import Deck, read_deck
from t13book.other_games.thirteen.game import Game

_COMPUTER_SEAT = 1


@dataclass(frozen=True)
class Setup:
    """How a game began. With `computer`, it plays the second seat."""

    decks: tuple[Deck, Deck]
    names: tuple[str, str]
    computer: bool
    first: str | None
    seed: int


@dataclass(frozen=True)
class _Moment:
    game: Game
    steps: tuple[Step, ...]
    keys: tuple[str, ...] = ()
    fresh: int = 0

    def after(self, key: str) -> "_Moment":
        game, steps = self.game.apply(Move(key))
        return _Moment(game, self.steps + steps, (*self.keys, key), self.fresh + len(steps))


class Match:
    """Plays a game from `setup`, going on from the options in `keys` if any were chosen before."""

    def __init__(self, setup: Setup, keys: tuple[str, ...] = ()) -> None:
        self.setup = setup
        game, steps = Game.deal(*setup.decks, names=setup.names, first=setup.first, seed=setup.seed)
        now = _Moment(game, steps, fresh=len(steps))
        for key in keys:
            now = _Moment(now.game, now.steps, now.keys).after(key)
        self._history = History(self._answered(now))

    @property
    def game(self) -> Game:
        return self._history.present.game

    @property
    def steps(self) -> tuple[Step, ...]:
        return self._history.present.steps

    @property
    def fresh(self) -> int:
        """How many of the steps have come since a person last chose."""
        return self._history.present.fresh

    @property
    def cannot_undo(self) -> str:
        if self._history.can_undo:
            return ""
        return "Only moves since a hidden card was last seen can be undone."

    def choose(self, key: str) -> None:
        was = self._history.present
        now = self._answered(_Moment(was.game, was.steps, was.keys).after(key))
        if now.game.board.revealed == was.game.board.revealed:
            self._history.push(now)
        else:
            self._history = History(now)

    def undo(self) -> None:
        if self.cannot_undo:
            raise T13Error(self.cannot_undo)
        self._history.undo()

    def _answered(self, now: _Moment) -> _Moment:
        while self.setup.computer and now.game.chooser == _COMPUTER_SEAT:
            now = now.after(computer_move(now.game).option)
        return now

    def saved(self) -> str:
        """Write the match as text for `resumed`."""
        decks = [deck.source for deck in self.setup.decks]
        return json.dumps(vars(self.setup) | {"decks": decks, "keys": self._history.present.keys})

    @classmethod
    def resumed(cls, text: str) -> "Match":
        try:
            data = json.loads(text)
            deck1, deck2 = map(read_deck, data["decks"])
            setup = Setup(
                (deck1, deck2), tuple(data["names"]), data["computer"], data["first"], data["seed"]
            )
            return cls(setup, tuple(data["keys"]))
        except (ValueError, LookupError, TypeError, AttributeError):
            raise T13Error("The game that this browser kept could not be resumed.") from None
