"""Receipts that are kept with the roster, so that any page can undo what one page did."""

import json
from pathlib import Path

from t13book.core.documents import MEGABYTE
from t13book.core.errors import T13Error
from t13book.store.disk import PRIVATE, explained, read_bytes, write_atomically
from t13book.store.merging.receipts import Receipt

_MOST_KEPT, _LARGEST = 20, 8 * MEGABYTE


class SharedReceipts:
    """A file for each, which also says whether it has been taken back."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / PRIVATE / "undo"

    def _path(self, id: str) -> Path:
        return self._folder / f"{id.encode(errors='replace').hex()[:200]}.json"

    def find(self, id: str) -> Receipt | None:
        """One that is damaged is as good as gone: it can no longer be undone from elsewhere."""
        try:
            return Receipt.of(**json.loads(read_bytes(self._path(id), _LARGEST))) if id else None
        except (T13Error, OSError, ValueError, TypeError, AttributeError):
            return None

    def keep(self, receipt: Receipt) -> None:
        write_atomically(self._path(receipt.id), json.dumps(receipt.plain()).encode())
        with explained("tidy the list of what can be undone"):
            kept = sorted(self._folder.glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
            for old in kept[:-_MOST_KEPT]:
                old.unlink(missing_ok=True)
