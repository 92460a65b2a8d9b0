"""An icepool evaluator for the worst Wound that a hand can summon."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

import icepool  # type: ignore[import-untyped]

from t13book.rules.cards import JOKER

# A card is its Pips, its face (or 0 if that cannot matter) and the level it allows as Limit card.
Worth = tuple[int, int, int]
# Either the level, once no later card can change it, or: the plays left, the Pips so far, the
# Limit so far, and (when no plays are left) the Pips of all but the weakest card played.
State = int | tuple[int, int, int, int]
# The plays left, the Pips so far and the Limit.
Play = tuple[int, int, int]


class _BestPlay(icepool.MultisetEvaluator[Worth, int]):  # type: ignore[misc]
    """Reads cards from most Pips to fewest.

    The best play is the cards with most Pips, or else those with the weakest swapped for a card
    with a higher Limit. The work grows with the number of states, so Pips are counted no higher
    than the dearest Wound still possible, and a settled hand is only its level.
    """

    def __init__(self, play: int, costs: Sequence[int], cards: Sequence[Worth]) -> None:
        self._play, self._costs = play, costs
        # The highest Limit among the cards that come after each.
        self._later = {
            card: max((rival[2] for rival in cards if rival < card), default=0) for card in cards
        }
        self._paid = [sum(pips >= cost for cost in costs[1:]) for pips in range(max(costs) + 1)]

    def initial_state(self, order: icepool.Order, *_: Any, **__: Any) -> State:
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return self._play, 0, 0, 0

    def next_state(self, state: Any, _: icepool.Order, card: Worth, /, *counts: Any) -> State:
        if type(state) is int:
            return state
        (left, total, limit, spare), count = state, sum(counts)
        if count:
            pips, _face, allows = card
            if left:
                taken = min(count, left)
                left, total, limit = left - taken, total + taken * pips, max(limit, allows)
                if not left:
                    # From here `limit` is the best level found.
                    spare, limit, total = total - pips, min(limit, self._level(total)), 0
            else:
                limit = max(limit, min(allows, self._level(spare + pips)))
        later = self._later[card]
        if not left:
            hopeless = min(later, self._level(spare + card[0])) <= limit
            return limit if hopeless else (0, 0, limit, min(spare, self._costs[later]))
        dearest = self._costs[max(limit, later)]
        if later <= limit and total >= dearest:
            return int(limit)
        return left, min(total, dearest), limit, 0

    def final_outcome(self, state: Any, /, *_: Any, **__: Any) -> int:
        if type(state) is int:
            return state
        left, total, limit, _spare = state
        return int(min(limit, self._level(total)) if left else limit)

    def _level(self, pips: int) -> int:
        return self._paid[pips] if pips < len(self._paid) else self._paid[-1]


class _BestTrumpPlay(_BestPlay):
    """For when a Trump raises the Limit.

    The Limit card is still the highest by face, so K♦ beside Q♠ lowers the Limit. Two plays are
    followed: the cards with most Pips, and the same without any face above the first card's.
    """

    def __init__(self, play: int, costs: Sequence[int], cards: Sequence[Worth]) -> None:
        super().__init__(play, costs, cards)
        self._faces = {card: max(rival[1] for rival in cards if rival <= card) for card in cards}

    def initial_state(self, order: icepool.Order, *_: Any, **__: Any) -> Any:
        super().initial_state(order)
        return 0, (self._play, 0, 0), (self._play, 0, 0)

    def next_state(self, state: Any, _: icepool.Order, card: Worth, /, *counts: Any) -> Any:
        if type(state) is int:
            return state
        (top, every, capped), (pips, face, allows) = state, card
        if top and self._faces[card] <= top:
            # No face from here on is higher, so which one led can be forgotten.
            top = JOKER
            if every[2] == capped[2]:
                # The Limit can no longer fall, so leaving cards out gains nothing.
                capped = every
        count = sum(counts)
        if not count:
            return top, every, capped
        top, first = top or face, every[0] == self._play
        every = self._added(every, count, pips, allows if first or face > top else every[2])
        if face <= top:
            capped = self._added(capped, count, pips, allows if first else capped[2])
        state = top, every, capped
        paid_up = capped[1] >= self._costs[capped[2]]
        return self.final_outcome(state) if paid_up or not (every[0] or capped[0]) else state

    def _added(self, play: Play, count: int, pips: int, limit: int) -> Play:
        left, total, _limit = play
        if not left:
            return play
        total = min(total + min(count, left) * pips, self._costs[limit])
        if count < left:
            return left - count, total, limit
        # A finished play is only its level.
        level = min(limit, self._level(total))
        return 0, self._costs[level], level

    def final_outcome(self, state: Any, /, *_: Any, **__: Any) -> int:
        if type(state) is int:
            return state
        return max(int(min(limit, self._level(total))) for _left, total, limit in state[1:])


def best_levels(
    held: Mapping[Worth, int], deck: Mapping[Worth, int], draw: int, play: int, costs: Sequence[int]
) -> list[tuple[int, Fraction]]:
    """Return the chance of each level from the `held` cards and `draw` more from `deck`."""
    hands: list[Any] = [icepool.Deck(deck).deal(draw)] if draw else []
    hands += [dict(held)] if held else []
    cards = [*held, *(deck if draw else ())]
    evaluator = _BestTrumpPlay if any(face for _, face, _ in cards) else _BestPlay
    levels: Any = evaluator(play, costs, cards).evaluate(*hands)
    return [(level, Fraction(ways, levels.denominator())) for level, ways in levels.items()]
