"""Lasting names for the entries of a list, which have none of their own."""

import secrets

from t13book.core.errors import T13Error


class Handles:
    """A control names its entry by handle, so it can never reach one that took that place since."""

    def __init__(self, entry: str) -> None:
        self._entry = entry
        self._handles: list[str] = []

    def at(self, place: int) -> str:
        while len(self._handles) <= place:
            self._handles.append(secrets.token_hex(4))
        return self._handles[place]

    def place_of(self, handle: str) -> int:
        if handle not in self._handles:
            raise T13Error(f"That {self._entry} has already been removed.")
        return self._handles.index(handle)

    def remove(self, handle: str) -> int:
        """Forget an entry, and return the place that it had."""
        place = self.place_of(handle)
        del self._handles[place]
        return place

    def clear(self) -> None:
        self._handles.clear()
