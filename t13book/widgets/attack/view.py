"""Drawing an attack in flight, and asking its questions."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from t13book.combat.bouts.coach import Advice
from t13book.combat.bouts.replay import read_move
from t13book.combat.exchange.monster_cards import called
from t13book.combat.state.strike import Strike, total
from t13book.combat.tarot.hands import HAND_TOPICS
from t13book.core.decisions import Decision, Move
from t13book.core.errors import T13Error
from t13book.draw.html import Templates
from t13book.rules.cards import Card
from t13book.widgets.kit import action

TEMPLATES = Templates("t13book.widgets.attack", total=total, monster_pool_called=called)
MOST_ADVICE = 5


def lanes(strike: Strike | None) -> Markup:
    """Draw the attack, the defence that it faces and what has got through."""
    return TEMPLATES.render("lanes.html", strike=strike) if strike else Markup()


def advice_table(advice: Sequence[Advice], chosen: Move[Card] | None = None) -> Markup:
    """Draw the coach's best few options, and the one chosen if it is not among them."""

    def same(advised: Advice) -> bool:
        return bool(chosen and _unordered(advised.move) == _unordered(chosen))

    rows = [
        (advised, same(advised))
        for n, advised in enumerate(advice)
        if n < MOST_ADVICE or same(advised)
    ]
    return TEMPLATES.render("advice.html", rows=rows) if rows else Markup()


def _unordered(move: Move[Card]) -> tuple[str, int | None, list[str]]:
    return move.option, move.number, sorted(map(str, move.cards))


class DecisionBox:
    """The controls for whatever a machine is asking. Give it to a surface as a helper.

    Each control carries the `moment` that it was drawn for, which is handed on to `play`.
    """

    def __init__(
        self, asking: Callable[[], Decision[Card] | None], play: Callable[[str, Move[Card]], None]
    ) -> None:
        self._asking, self._play = asking, play
        self._picked: tuple[str, frozenset[int]] = ("", frozenset())

    @property
    def _asked(self) -> Decision[Card]:
        asked = self._asking()
        if asked is None:
            raise T13Error("That choice has passed.")
        return asked

    def _picked_at(self, moment: str) -> frozenset[int]:
        return self._picked[1] if self._picked[0] == moment else frozenset()

    def draw(self, moment: str, advised: Move[Card] | None = None) -> Markup:
        """Draw the question, marking the option that is `advised`."""
        asked = self._asking()
        if asked is None:
            return Markup()
        picked = self._picked_at(moment)
        return TEMPLATES.render(
            "decision.html",
            asked=asked,
            moment=moment,
            picked=picked,
            advised=advised,
            private=asked.topic in HAND_TOPICS,
        )

    def _answer(self, moment: str, move: Move[Card]) -> None:
        self._play(moment, move)
        self._picked = ("", frozenset())

    @action
    def answer(self, moment: str, text: str = "") -> None:
        self._answer(moment, read_move(self._asked, text))

    @action(repeats=True)
    def pick_card(self, moment: str, place: int) -> None:
        """Pick up or put down a card. A hand may hold two alike, and is fixed for its moment."""
        self._picked = (moment, self._picked_at(moment) ^ {place})

    @action
    def play_cards(self, moment: str, place: int | None = None) -> None:
        """Play one card at a tap or, with no `place`, all that are picked."""
        places = self._picked_at(moment) if place is None else {place}
        hand = enumerate(self._asked.cards)
        self._answer(moment, Move(cards=tuple(card for at, card in hand if at in places)))
