"""Comparing piles of cards in which equal cards may repeat."""

from collections.abc import Iterable
from typing import TypeVar

C = TypeVar("C")


def beyond(wanted: Iterable[C], held: Iterable[C]) -> list[C]:
    """Return those `wanted` that are left over once each of `held` has met one of them.

    >>> beyond("banana", "nab")
    ['a', 'n', 'a']
    """
    left = list(wanted)
    for card in held:
        if card in left:
            left.remove(card)
    return left
