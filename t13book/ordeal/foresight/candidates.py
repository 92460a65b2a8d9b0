"""The moves that are worth looking ahead from."""

from collections.abc import Iterator
from itertools import combinations, islice

from t13book.core.decisions import Decision, Move
from t13book.ordeal.turns import snap_fire
from t13book.rules.cards import Card

_MOST = 7
# Where looking ahead was measured to gain next to nothing on the easier computer's rule of thumb.
BY_RULE_OF_THUMB = {
    "wild": "It makes the most of the Wild Pool.",
    "use": "That is what these cards were picked for.",
    "advantage": "Pips help straight away.",
    "discard": "Low cards are worth the fewest Pips.",
    "distract": "It costs the least.",
    "buy off": "It clears the most Distracts for the fewest cards.",
    "spare Pips": "It keeps the Wound in one piece.",
    # A promise is tested only after the Action, which is further than looking ahead goes.
    snap_fire.BID: "A Full Action is worth a little Sway, but not the risk of a promise.",
    snap_fire.AMOUNT: "It is the least that leads.",
    snap_fire.MATCH: "A high card is worth calling, and a Half-Action cannot fail.",
}
# Of a Moment's options, those whose gain would show by the next Moment.
_OF_A_MOMENT = ("wait", "quick", "full")


def candidates(asked: Decision[Card]) -> list[Move[Card]]:
    if asked.topic in BY_RULE_OF_THUMB:
        return []
    if asked.kind == "option":
        keys = [option.key for option in asked.legal]
        if asked.topic == "moment":
            keys = [key for key in keys if key.partition(":")[0] in _OF_A_MOMENT]
        return [Move(option=key) for key in keys[:_MOST]]
    if asked.kind == "number":
        amounts = dict.fromkeys((asked.least, (asked.least + asked.most) // 2, asked.most))
        return [Move(number=amount) for amount in amounts]
    if asked.kind == "cards":
        return [Move(cards=cards) for cards in islice(dict.fromkeys(_hands(asked)), _MOST)]
    return []


def _hands(asked: Decision[Card]) -> Iterator[tuple[Card, ...]]:
    """Yield the extremes first, since a long list is cut short."""
    high = sorted(asked.cards, key=lambda card: (-card.face, card.suit or ""))
    yield tuple(high[: asked.most])
    yield tuple(high[: asked.least])
    yield tuple(high[len(high) - asked.least :])
    for size in range(asked.most, asked.least - 1, -1):
        yield from islice(combinations(high, size), _MOST)
