"""Undo and redo over immutable snapshots."""

from typing import Generic, TypeVar

from t13book.core.errors import T13Error

T = TypeVar("T")


class History(Generic[T]):
    """A line of snapshots and a place in it. Every operation takes constant time.

    >>> history = History("a")
    >>> history.push("b")
    >>> history.undo(), history.redo()
    ('a', 'b')
    """

    def __init__(self, present: T) -> None:
        self.present = present
        self._past: list[T] = []
        self._future: list[T] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def push(self, snapshot: T) -> None:
        """Move on to `snapshot`, forgetting anything that was undone."""
        self._past.append(self.present)
        self._future.clear()
        self.present = snapshot

    def undo(self) -> T:
        return self._move(self._past, self._future, "undo")

    def redo(self) -> T:
        return self._move(self._future, self._past, "redo")

    def _move(self, source: list[T], target: list[T], verb: str) -> T:
        if not source:
            raise T13Error(f"There is nothing to {verb}.")
        target.append(self.present)
        self.present = source.pop()
        return self.present
