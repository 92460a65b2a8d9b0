"""Choosing cards by tapping or typing."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import ipywidgets as w
from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.words import counted
from t13book.draw.html import Templates
from t13book.rules.cards import JOKER, MOST_CARDS, Card, Cards, Suit, card, cards, spelled
from t13book.widgets.kit import Browser, Input, Panel, action
from t13book.widgets.kit.traits import ObservableWidget
from t13book.widgets.pickers.terms import FITS_A_PHONE

_TEMPLATES = Templates("t13book.widgets.pickers")
_SUITS = [[Card(rank, suit) for rank in range(2, JOKER)] for suit in Suit]


@cache
def _page() -> Browser:
    """One copy of the stylesheet serves every picker."""
    return Browser()


class TooFewCards(T13Error):
    """An empty hand is a step on the way to the next one, so IPython shows a line and no stack."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class Pack(Panel):
    """The whole pack, laid out to be tapped."""

    def __init__(self, draw: Callable[[], Markup], tapped: Callable[[Card], None]) -> None:
        super().__init__(_page())
        self._tapped = tapped
        self.layout = {"max_width": "620px", "margin": "2px 0 6px", "padding": "6px"}
        self.show(self.surface(draw))

    @action
    def tap(self, name: str) -> None:
        self._tapped(card(name))

    @action(repeats=True)
    def explain_card(self, name: str, *_: str) -> Markup:
        from t13book.learn.guide import card_guide

        return card_guide(name).draw(linked=False, popped=True)


class CardPicker(ObservableWidget, w.VBox):
    """A box to type cards in, over a pack to tap. Its `value` is what `t13.cards` returns.

    A tap takes a card or puts it back. To hold the same card twice, type it.

    Args:
        value: The cards to begin with, such as "AS JD".
        least: `interact` asks for cards, and calls nothing, until it has this many.
        most: The most that may be chosen. With 1, a tap swaps the card.
        description: The label.
        **settings: Anything else that `ipywidgets.VBox` takes, such as `layout`.

    >>> from t13book.widgets import CardPicker
    >>> picker = CardPicker("AS JD")
    >>> picker.value = "ten of hearts, 3c"
    >>> [card.face for card in picker.value]
    [10, 3]
    """

    def __init__(
        self,
        value: Cards = (),
        *,
        least: int = 1,
        most: int = MOST_CARDS,
        description: str = "Cards",
        **settings: Any,
    ) -> None:
        self._most = whole(most, "The most cards", 1, MOST_CARDS)
        self._least = whole(least, "The fewest cards", 0, self._most)
        self._hand, self._mistake = cards(value, self._most), ""
        super().__init__(**settings)
        self._box = w.Text(
            spelled(self._hand),
            description=description,
            placeholder="like AS 10d, or tap below",
            continuous_update=False,
            layout=FITS_A_PHONE,
        )
        self._box.observe(self._typed, "value")
        self._pack = Pack(self._draw, self._tapped)
        self.children = (self._box, self._pack)
        self.announce()

    @Input
    def value(self) -> tuple[Card, ...]:
        """The cards, in the order chosen. Set it to text or to cards."""
        return self._hand

    @property
    def description(self) -> str:
        return str(self._box.description)

    @description.setter
    def description(self, text: str) -> None:
        self._box.description = text

    def get_interact_value(self) -> tuple[Card, ...]:
        if len(self._hand) < self._least:
            raise TooFewCards(f"Tap or type at least {counted(self._least, 'card')}.")
        return self._hand

    def _take(self, inputs: Mapping[str, Any]) -> None:
        self._hand, self._mistake = cards(inputs["value"], self._most), ""
        self._box.value = spelled(self._hand)

    def _typed(self, change: Any) -> None:
        # `_take` writes in the box too, and has already read the cards.
        if change.new == spelled(self._hand) and not self._mistake:
            return
        try:
            self._hand, self._mistake = cards(change.new, self._most), ""
        except T13Error as error:
            self._mistake = str(error)
        self.refresh()

    def _tapped(self, tapped: Card) -> None:
        hand = list(self._hand)
        if tapped in hand:
            hand.remove(tapped)
        elif self._most == 1:
            hand = [tapped]
        else:
            hand.append(tapped)
        self._take({"value": hand})
        self.refresh()

    def refresh(self) -> None:
        self._pack.refresh()
        self.announce()

    def _observer_failed(self, text: str) -> None:
        self._pack.alert.say(text)

    def _observers_recovered(self, text: str) -> None:
        self._pack.alert.say("")

    def gist(self) -> str:
        return spelled(self._hand) or "no cards"

    def _draw(self) -> Markup:
        return _TEMPLATES.render(
            "pack.html", suits=_SUITS, joker=Card(JOKER), hand=self._hand, mistake=self._mistake
        )
