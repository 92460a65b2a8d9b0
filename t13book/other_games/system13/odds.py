"""The exact distribution of what the cards still to be drawn will add to an action."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from math import factorial

from t13book.other_games.system13.cards import Cards, Suit

# All that matters about a pile: each card's value and whether it is Trump, sorted.
_Pile = tuple[tuple[int, bool], ...]
# For each size of subset, how many subsets make each sum.
_Subsets = list[Counter[int]]


def swing(deck: Cards, discard: Cards, trump: Suit | None, opposed: bool) -> Mapping[int, Fraction]:
    """Give the chance of each value of (Trump chain − Narrator's card).

    The deck's contents are known and its order is not. With no `trump` suit nothing is drawn for
    the hero; otherwise the chain is followed to its end, through a reshuffle if need be.
    """
    top, under = (tuple(sorted((c.value, c.suit is trump) for c in p)) for p in (deck, discard))
    return _chain(top, under, opposed) if trump else _narrator(top or under, opposed)


def _narrator(pile: _Pile, opposed: bool) -> dict[int, Fraction]:
    if not (opposed and pile):
        return {0: Fraction(1)}
    counts = Counter(value for value, _ in pile)
    return {-value: Fraction(count, len(pile)) for value, count in counts.items()}


@lru_cache(maxsize=32)
def _chain(deck: _Pile, discard: _Pile, opposed: bool) -> Mapping[int, Fraction]:
    whole_deck = sum(value for value, _ in deck)
    enders = Counter(value for value, is_trump in deck if not is_trump)
    if not enders:
        rest = _chain(discard, (), opposed) if discard else {0: Fraction(1)}
        return {whole_deck + more: chance for more, chance in rest.items()}

    subsets = _subsets([value for value, is_trump in deck if is_trump])
    orders = Counter[int]()
    if not opposed:
        orders = _orders(subsets, enders, len(deck) - 1)
    else:
        # Fix the card that follows the chain, and count the chains that the others can make.
        for (value, is_trump), copies in Counter(deck).items():
            trumps = _less(subsets, value) if is_trump else subsets
            others = enders if is_trump else enders - Counter([value])
            for gain, count in _orders(trumps, others, len(deck) - 2).items():
                orders[gain - value] += count * copies
    chances = defaultdict(
        Fraction, {k: Fraction(n, factorial(len(deck))) for k, n in orders.items()}
    )
    if opposed and enders.total() == 1:
        # The only ender may lie last, and then the Narrator draws after a reshuffle.
        for loss, chance in _narrator(discard, opposed).items():
            chances[whole_deck + loss] += chance / len(deck)
    return dict(chances)


def _orders(subsets: _Subsets, enders: Counter[int], free: int) -> Counter[int]:
    """Count deck orders by the chain's sum: some Trumps, an ender, then the rest of `free`."""
    orders = Counter[int]()
    if not enders:
        return orders
    runs = Counter[int]()
    for size, sums in enumerate(subsets):
        arrangements = factorial(size) * factorial(free - size)
        for gain, count in sums.items():
            runs[gain] += count * arrangements
    for gain, count in runs.items():
        for value, copies in enders.items():
            orders[gain + value] += count * copies
    return orders


def _subsets(values: list[int]) -> _Subsets:
    subsets = [Counter([0])]
    for value in values:
        subsets.append(Counter())
        for size in range(len(subsets) - 1, 0, -1):
            for gain, count in subsets[size - 1].items():
                subsets[size][gain + value] += count
    return subsets


def _less(subsets: _Subsets, value: int) -> _Subsets:
    """Undo the adding of one card, which is quicker than counting again without it."""
    fewer = [Counter([0])]
    for sums in subsets[1:-1]:
        fewer.append(sums - Counter({gain + value: count for gain, count in fewer[-1].items()}))
    return fewer
