"""What each Ordeal has sent to a roster's sheets, whichever copy of it did the sending."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from t13book.core.documents import MEGABYTE
from t13book.ordeal.entrants import ASheet
from t13book.store.disk import locked, read_bytes, write_atomically
from t13book.store.ordeals.snapshot import damage, dumped, loaded

_FOLDER, _LARGEST = ".sent", 100 * MEGABYTE


@dataclass(frozen=True)
class Sent:
    """An Ordeal's results, as they stand on the sheets.

    Attributes:
        copy: The folder of the table that sent them. Blank once they have been taken back.
        changes: Each sheet that was written, by key, before and after play.
    """

    copy: str = ""
    changes: dict[str, tuple[ASheet, ASheet]] = field(default_factory=dict)


class Ledger:
    """One Ordeal's note. It outlives the table, as a download of it may come back."""

    def __init__(self, shelf: Path, identity: str) -> None:
        name = hashlib.blake2b(identity.encode(), digest_size=16).hexdigest()
        self._path = shelf / _FOLDER / f"{name}.json"

    def read(self) -> Sent | None:
        """Return the note, or None if this roster has never had the Ordeal's results."""
        if not self._path.exists():
            return None
        with damage(str(self._path)):
            return loaded(Sent, json.loads(read_bytes(self._path, _LARGEST)))

    def change(self, plan: Callable[[Sent | None], tuple[Sent, Callable[[], object]]]) -> None:
        """Under a lock, ask `plan` for the new note and for what writes the sheets, and do both."""
        with locked(self._path.parent):
            new, write = plan(old := self.read())
            # The note goes first, so that a full disk cannot leave results to be sent again.
            self._write(new)
            try:
                write()
            except Exception:
                if old is None:
                    self._path.unlink()
                else:
                    self._write(old)
                raise

    def _write(self, sent: Sent) -> None:
        write_atomically(self._path, json.dumps(dumped(sent)).encode())
