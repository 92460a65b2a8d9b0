"""The odds of a multi-card Test."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache

import icepool  # type: ignore[import-untyped]

from t13book.odds.limits import check_draw
from t13book.odds.rolls import cases
from t13book.rules.boons import cards_for_score
from t13book.rules.cards import PACK
from t13book.rules.results import Result, beaten
from t13book.rules.testing import CardTest

# The Pips of each card in a pack: whole, and as a half card.
Pips = tuple[tuple[int, int], ...]


@lru_cache(maxsize=256)
def _best(pack: Pips, packs: int, count: int, play: int, half: bool) -> dict[int, Fraction]:
    """Return the chance of each total from the best `play` of `count` cards and any half card."""
    deck = Counter(whole for whole, _ in pack * packs)
    firsts = Counter(pack) if half else {None: len(pack)}
    found: dict[int, Fraction] = defaultdict(Fraction)
    for first, ways in firsts.items():
        hand = icepool.Deck(deck - Counter(first[:1] if first else ())).deal(count)
        held = hand.additive_union([first[1]]) if first else hand
        rolled = held.highest(play).sum()
        for total, quantity in rolled.items():
            found[total] += Fraction(ways * quantity, len(pack) * rolled.denominator())
    return found


def _judged(test: CardTest, total: int) -> list[tuple[Result, Fraction | int]]:
    """Return how a play may come out, with any cards that being Inevitable adds to it."""
    count, more = test.inevitable
    if not count or total >= test.target:
        return [(beaten(total, test.target), 1)]
    pack = tuple((test.pips(card, more),) * 2 for card in PACK)
    added = _best(pack, test.packs, count, count, False)
    return [(beaten(total + pips, test.target), chance) for pips, chance in added.items()]


def weights(test: CardTest) -> tuple[list[tuple[Result, Fraction]], Fraction]:
    """Return the chance of each way to a result, and the chance of a Crisis."""
    pack = tuple((test.pips(card), test.pips(card.halved())) for card in PACK)
    half, skilled = test.draw < 1, cases(test.dice)
    check_draw(max(test.draw, 1) + (cards_for_score(test.dice.dice.highest) if test.dice else 0))
    check_draw(test.inevitable[0] or 1)
    found = []
    for case, (chance, rolled) in skilled.items():
        extras = rolled.map(cards_for_score) if test.dice else rolled
        for extra, ways in extras.items():
            share, count = chance * Fraction(ways, extras.denominator()), int(test.draw) + extra
            for total, part in _best(pack, test.packs, count, test.play, half).items():
                for result, then in _judged(test, total + test.bonus):
                    result = result if case is None else result.in_crisis(case)
                    found.append((result, share * part * then))
    return found, 1 - (skilled[None][0] if None in skilled else Fraction(0))
