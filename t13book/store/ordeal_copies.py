"""A roster's Ordeals as plain files, for a browser to keep or a zip to carry."""

from contextlib import suppress
from pathlib import Path

from t13book.core.errors import T13Error
from t13book.store.disk import explained, file_stem
from t13book.store.ordeals import LiveOrdeal, Shelf, read_ordeal


class OrdealCopies:
    """An Ordeal with seats is never copied, as its file shows everyone's cards."""

    def __init__(self, roster: Path) -> None:
        self._shelf = Shelf(roster)
        self._written: dict[str, tuple[float, bytes]] = {}

    def files(self) -> dict[str, bytes]:
        """Return each Ordeal's download by key, the last one played first."""
        known, self._written = self._written, {}
        for one in self._shelf.listing():
            if one.seated:
                continue
            if one.key in known and known[one.key][0] == one.changed:
                self._written[one.key] = known[one.key]
            else:
                with suppress(T13Error):
                    self._written[one.key] = one.changed, self._shelf.open(one.key).download()
        return {key: raw for key, (_, raw) in self._written.items()}

    def latest(self, room: int) -> dict[str, str]:
        """Return the text of the last ones played, as far as they fit in so many bytes."""
        fitting = {}
        for key, raw in self.files().items():
            if len(raw) <= room:
                fitting[key], room = raw.decode(), room - len(raw)
        return fitting

    def put_back(self, key: str, raw: bytes) -> str:
        """Shelve a copy beside any other state of it, and return its name. Blank if it is here."""
        state, log, origin = read_ordeal(raw, "A saved Ordeal")
        if raw in self.files().values():
            return ""
        with explained("look for that Ordeal"):
            taken = [path.name for path in self._shelf.folder.glob("*")]
        LiveOrdeal.new(self._shelf.folder / file_stem(key, taken), state, log, origin).save()
        return state.board.setup.name
