"""One challenge on show: the cards picked, the dial's setting and what came of the last try."""

import re
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from t13book.core.challenges import Challenge, Upshot
from t13book.core.decisions import Move
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.draw.html import Templates
from t13book.widgets.kit import action

_TERM = re.compile(r"\*\*(.+?)\*\*")
TEMPLATES = Templates("t13book.widgets.teaching", split_at_terms=_TERM.split)


def terms(text: str) -> list[str]:
    """Return the terms that a challenge's text brings in."""
    return _TERM.findall(text)


class Board:
    """The actions and the drawing of whichever challenge was last `set`.

    Args:
        linked: Terms and rules open the glossary, through the panel's `explain`.

    Attributes:
        serial: Tells one challenge from the next, so that a late press cannot act on the wrong one.
        slipped: A try at this challenge has failed.
    """

    def __init__(self, linked: bool = True) -> None:
        self.linked, self.serial, self.tries = linked, 0, 0
        self.upshot: Upshot | None = None
        self.picked: list[int] = []
        self.notch, self.slipped = 0, False
        self._challenge: Challenge | None = None
        self._tried: Callable[[Upshot], None] = lambda _: None

    @property
    def challenge(self) -> Challenge:
        if self._challenge is None:
            raise T13Error("No lesson or puzzle is open.")
        return self._challenge

    @property
    def met(self) -> bool:
        return bool(self.upshot and self.upshot.met)

    def set(self, challenge: Challenge, tried: Callable[[Upshot], None]) -> None:
        """Show a challenge. `tried` is told of every try at it."""
        self._challenge, self._tried = challenge, tried
        self.serial += 1
        self.upshot, self.picked, self.notch, self.slipped = None, [], 0, False

    @action(repeats=True)
    def pick_card(self, serial: int, place: int) -> None:
        challenge = self._current(serial)
        whole(place, "The card's place", 0, len(challenge.hand) - 1)
        if place in self.picked:
            self.picked.remove(place)
        else:
            # One card too many puts back the one that was picked first.
            self.picked = [*self.picked, place][-challenge.most :]

    @action
    def play_card(self, serial: int, place: int) -> None:
        self.pick_card(serial, place)
        self.make_move(serial, "")

    @action(repeats=True)
    def turn_dial(self, serial: int, by: int) -> None:
        last = len(self._current(serial).dial) - 1
        self.notch, self.upshot = max(min(self.notch + by, last), 0), None

    @action
    def make_move(self, serial: int, option: str) -> None:
        self._show(self._current(serial).play(self._move(option)))

    @action
    def show_answer(self, serial: int) -> None:
        challenge = self._current(serial)
        move = next(challenge.solutions())
        self.notch = challenge.dial.index(move.number) if challenge.dial else 0
        self.slipped = True
        self._show(challenge.judge(move))

    @action
    def try_again(self, serial: int) -> None:
        self._current(serial)
        self.upshot = None

    def draw(self, heading: Markup, onward: Markup) -> Markup:
        """Draw the challenge under a heading. `onward` is the way on, once it has been met."""
        challenge = self.challenge
        reading = challenge.judge(self._move(challenge.options[0])) if challenge.dial else None
        return TEMPLATES.render(
            "board.html", board=self, heading=heading, onward=onward, reading=reading
        )

    def _current(self, serial: int) -> Challenge:
        if serial != self.serial:
            raise T13Error("That step has been replaced. Try the one on show.")
        return self.challenge

    def _move(self, option: str) -> Move[Any]:
        challenge = self.challenge
        number = challenge.dial[self.notch] if challenge.dial else None
        return Move(option, tuple(challenge.hand[place] for place in self.picked), number)

    def _show(self, upshot: Upshot) -> None:
        self.upshot, self.picked = upshot, []
        self.tries += 1
        self.slipped = self.slipped or not upshot.met
        self._tried(upshot)
