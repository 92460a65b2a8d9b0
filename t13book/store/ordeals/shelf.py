"""The Ordeals that are kept beside a roster."""

import re
import secrets
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold
from t13book.ordeal.game import Ordeal
from t13book.ordeal.state.log import Line, Origin, owed_in
from t13book.store.disk import PRIVATE, DiskError, explained, move
from t13book.store.file_names import file_stem
from t13book.store.ordeals import recovery, seats
from t13book.store.ordeals.head import HEAD, Head, holds_ordeal, read_head
from t13book.store.ordeals.live import LiveOrdeal
from t13book.store.ordeals.sent import Ledger
from t13book.store.ordeals.snapshot import Damaged

_KEY = re.compile(r"[\w-]{1,64}")
_MADE_KEY = re.compile(r"[\w-]{1,55}-[0-9a-f]{8}")


@dataclass(frozen=True)
class Listed:
    """One saved Ordeal. One that cannot be read has the reason as its summary."""

    folder: Path
    head: Head
    changed: float

    @property
    def key(self) -> str:
        return self.folder.name

    @property
    def name(self) -> str:
        return self.head.name or self.key

    @property
    def summary(self) -> str:
        return self.head.summary

    @property
    def seated(self) -> bool:
        return seats.has_seats(self.folder)

    @property
    def when(self) -> str:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(self.changed)).lstrip("0")

    def matches(self, typed: str) -> bool:
        """Whether each word is in its name, its people's names, how it stands or its date."""
        if not typed:
            return True
        text = fold(" ".join([self.name, *self.head.people, self.summary, self.when]))
        return all(fold(word) in text for word in typed.split())


class Shelf:
    def __init__(self, roster: Path) -> None:
        self.folder = roster / PRIVATE / "ordeals"
        # Each Ordeal as it was last listed, with what its head's file looked like then.
        self._listed: dict[str, tuple[object, Listed]] = {}

    def place(self, key: str) -> Path:
        """Return an Ordeal's folder. A key comes from a link, so it can be anything."""
        if not (_KEY.fullmatch(key) and holds_ordeal(self.folder / key)):
            raise T13Error(f"There is no Ordeal called {quoted(key)} here. Was it deleted?")
        return self.folder / key

    def open(self, key: str) -> LiveOrdeal:
        live = LiveOrdeal(self.place(key))
        live.poll()
        if seats.are_damaged(live.folder):
            recovery.mend_seats(live.folder)
            live.poll()
        return live

    def new(self, state: Ordeal, log: tuple[Line, ...], origin: Origin | None = None) -> LiveOrdeal:
        key = f"{file_stem(state.board.setup.name)}-{secrets.token_hex(4)}"
        return LiveOrdeal.new(
            self.folder / key, state, log, origin or Origin(key, owed=owed_in(log))
        )

    def free_place(self, key: str) -> Path:
        """Return a folder for an Ordeal that is coming back: its own, if that is free."""
        with explained("look for that Ordeal"):
            taken = [path.name.casefold() for path in self.folder.glob("*")]
        own = _MADE_KEY.fullmatch(key) and key.casefold() not in taken
        return self.folder / (key if own else file_stem(key, taken))

    def delete(self, key: str) -> None:
        # Moved aside in one step, or what was left of it would be taken for a damaged Ordeal.
        gone = self.folder / f".deleted-{secrets.token_hex(4)}"
        with explained("delete that Ordeal"):
            move(self.place(key), gone)
        shutil.rmtree(gone, ignore_errors=True)

    def listing(self) -> list[Listed]:
        """Return every saved Ordeal, the last one played first. Only changed ones are read."""
        found = []
        for folder in self.folder.glob("[!.]*"):
            with suppress(OSError, DiskError):
                if holds_ordeal(folder):
                    found.append(self._look_at(folder))
        return sorted(found, key=lambda listed: -listed.changed)

    def _look_at(self, folder: Path) -> Listed:
        try:
            file = (folder / HEAD).stat()
        except FileNotFoundError:
            file = folder.stat()
        looks = file.st_mtime_ns, file.st_size, file.st_ino
        known_looks, known = self._listed.get(folder.name, (None, None))
        if known and known_looks == looks:
            return known
        try:
            head = read_head(folder)
        except Damaged:
            head = Head(summary="Damaged. It will open at its last whole move.")
        except T13Error as error:
            # This may pass, so it is not remembered.
            return Listed(folder, Head(summary=str(error)), file.st_mtime)
        listed = Listed(folder, head, file.st_mtime)
        self._listed[folder.name] = looks, listed
        return listed

    def has_unsent(self, listed: Listed) -> bool:
        """Whether an Ordeal is over, with results that have yet to reach a sheet."""
        head = listed.head
        if not head.results:
            return False
        try:
            note = Ledger(self.folder, head.id).outline()
        except T13Error:
            return False
        if note is None:
            return not head.recorded
        copy, reached = note
        return not reached or (copy == listed.key and not reached.issuperset(head.results))
