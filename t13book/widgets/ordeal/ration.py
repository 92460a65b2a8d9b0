"""How long a page on someone else's server may spend simulating."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

MOST_SECONDS = 60
# Each second of simulating takes this many to earn back.
_RECOVERY = 5
_WORTH_STARTING = 5


class Ration:
    def __init__(self) -> None:
        self._left, self._at = float(MOST_SECONDS), monotonic()

    @property
    def left(self) -> float:
        return min(self._left + (monotonic() - self._at) / _RECOVERY, MOST_SECONDS)

    @property
    def wait(self) -> float:
        """The seconds until there is enough to start on."""
        return max(_WORTH_STARTING - self.left, 0) * _RECOVERY

    @contextmanager
    def spending(self) -> Iterator[None]:
        left, began = self.left, monotonic()
        try:
            yield
        finally:
            self._at = monotonic()
            self._left = left - (self._at - began)
