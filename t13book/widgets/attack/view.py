"""Drawing an attack in flight, and asking its questions."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from t13book.combat.coach import Advice
from t13book.combat.replay import read_move
from t13book.combat.strike import Strike, total
from t13book.core.decisions import Decision, Move
from t13book.core.errors import T13Error
from t13book.draw.html import Templates
from t13book.rules.cards import Card
from t13book.widgets.kit import action

TEMPLATES = Templates("t13book.widgets.attack", total=total)
MOST_ADVICE = 5


def lanes(strike: Strike | None) -> Markup:
    """Draw the attack, the defence that it faces and what has got through."""
    return TEMPLATES.render("lanes.html", strike=strike) if strike else Markup()


def advice_table(advice: Sequence[Advice], chosen: Move[Card] | None = None) -> Markup:
    """Draw the coach's best few options, and the one chosen if it is not among them."""

    def same(one: Advice) -> bool:
        return bool(chosen and _unordered(one.move) == _unordered(chosen))

    rows = [(one, same(one)) for n, one in enumerate(advice) if n < MOST_ADVICE or same(one)]
    return TEMPLATES.render("advice.html", rows=rows) if rows else Markup()


def _unordered(move: Move[Card]) -> tuple[str, int | None, list[str]]:
    return move.option, move.number, sorted(map(str, move.cards))


class DecisionBox:
    """The controls for whatever a machine is asking. Give it to a surface as a helper."""

    def __init__(
        self, asking: Callable[[], Decision[Card] | None], play: Callable[[Move[Card]], None]
    ) -> None:
        self._asking, self._play = asking, play
        self._picked: tuple[Decision[Card] | None, frozenset[int]] = (None, frozenset())

    @property
    def _asked(self) -> Decision[Card]:
        if (asked := self._asking()) is None:
            raise T13Error("That choice has passed.")
        return asked

    @property
    def picked(self) -> frozenset[int]:
        return self._picked[1] if self._picked[0] == self._asking() else frozenset()

    def draw(self) -> Markup:
        asked = self._asking()
        if asked is None:
            return Markup()
        return TEMPLATES.render("decision.html", asked=asked, picked=self.picked)

    def _answer(self, move: Move[Card]) -> None:
        self._play(move)
        self._picked = (None, frozenset())

    @action
    def answer(self, text: str = "") -> None:
        self._answer(read_move(self._asked, text))

    @action
    def pick_card(self, place: int, name: str) -> None:
        asked = self._asked
        if place >= len(asked.cards) or str(asked.cards[place]) != name:
            raise T13Error("That choice has passed.")
        if asked.most == 1:
            self._answer(Move(cards=(asked.cards[place],)))
        else:
            self._picked = (asked, self.picked ^ {place})

    @action
    def play_picked(self) -> None:
        self._answer(Move(cards=tuple(self._asked.cards[n] for n in sorted(self.picked))))
