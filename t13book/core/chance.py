"""Chance as a value, so that it can be stored, undone and shared."""

import hashlib
import random
import secrets
from collections.abc import Iterable
from typing import Self, TypeVar

from t13book.core.names import whole
from t13book.core.records import small_record

T = TypeVar("T")

_LARGEST_SEED = 2**128


@small_record
class Chance:
    """A seeded source of rolls and shuffles. Each use returns the source for the next.

    >>> (first, _), (again, _) = Chance(13).roll(6), Chance(13).roll(6)
    >>> first == again
    True
    """

    seed: int
    used: int = 0

    @classmethod
    def seeded(cls, seed: int | None = None) -> Self:
        """Start from `seed`, or from a fresh one."""
        if seed is None:
            return cls(secrets.randbelow(2**48))
        return cls(whole(seed, "The seed", -_LARGEST_SEED, _LARGEST_SEED))

    def roll(self, sides: int) -> tuple[int, "Chance"]:
        """Roll one die numbered from 1."""
        return self._bits() % sides + 1, Chance(self.seed, self.used + 1)

    def shuffled(self, items: Iterable[T]) -> tuple[tuple[T, ...], "Chance"]:
        """Return the items in a random order."""
        # Only `random()` is promised to give the same numbers in every Python version.
        source = random.Random(self._bits())
        order = sorted(items, key=lambda _: source.random())
        return tuple(order), Chance(self.seed, self.used + 1)

    def _bits(self) -> int:
        digest = hashlib.blake2b(f"{self.seed}:{self.used}".encode(), digest_size=16).digest()
        return int.from_bytes(digest)
