"""The Ordeals that are kept beside a roster."""

import re
import secrets
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from t13book.core.errors import T13Error, quoted
from t13book.ordeal.game import Ordeal
from t13book.ordeal.log import Line
from t13book.store.disk import PRIVATE, explained, file_stem
from t13book.store.ordeals.file import Origin
from t13book.store.ordeals.head import HEAD, read_head
from t13book.store.ordeals.live import LiveOrdeal
from t13book.store.ordeals.seats import SEATS

_KEY = re.compile(r"[\w-]{1,64}")
_MADE_KEY = re.compile(r"[\w-]{1,55}-[0-9a-f]{8}")


@dataclass(frozen=True)
class Listed:
    """One saved Ordeal. One that cannot be read has the reason as its summary."""

    key: str
    name: str
    summary: str
    changed: float
    seated: bool

    @property
    def when(self) -> str:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(self.changed)).lstrip("0")


class Shelf:
    def __init__(self, roster: Path) -> None:
        self.folder = roster / PRIVATE / "ordeals"

    def place(self, key: str) -> Path:
        """Return an Ordeal's folder. A key comes from a link, so it can be anything."""
        with explained("look for that Ordeal"):
            if not (_KEY.fullmatch(key) and (self.folder / key / HEAD).is_file()):
                raise T13Error(f"There is no Ordeal called {quoted(key)} here. Was it deleted?")
        return self.folder / key

    def open(self, key: str) -> LiveOrdeal:
        live = LiveOrdeal(self.place(key))
        live.poll()
        return live

    def new(self, state: Ordeal, log: tuple[Line, ...], origin: Origin | None = None) -> LiveOrdeal:
        key = f"{file_stem(state.board.setup.name)}-{secrets.token_hex(4)}"
        return LiveOrdeal.new(self.folder / key, state, log, origin or Origin(key))

    def free_place(self, key: str) -> Path:
        """Return a folder for an Ordeal that is coming back: its own, if that is free."""
        with explained("look for that Ordeal"):
            taken = [path.name.casefold() for path in self.folder.glob("*")]
        own = _MADE_KEY.fullmatch(key) and key.casefold() not in taken
        return self.folder / (key if own else file_stem(key, taken))

    def delete(self, key: str) -> None:
        folder = self.place(key)
        with explained("delete that Ordeal"):
            (folder / HEAD).unlink()
        shutil.rmtree(folder, ignore_errors=True)

    def listing(self) -> list[Listed]:
        """Return every saved Ordeal, the last one played first."""
        found = []
        for path in self.folder.glob(f"*/{HEAD}"):
            folder = path.parent
            try:
                changed = path.stat().st_mtime
                head = read_head(folder)
                name, summary = head.name, head.summary
            except T13Error as error:
                name, summary = folder.name, str(error)
            except OSError:
                continue
            found.append(Listed(folder.name, name, summary, changed, (folder / SEATS).exists()))
        return sorted(found, key=lambda one: -one.changed)
