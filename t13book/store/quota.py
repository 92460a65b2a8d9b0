"""The most that a visitor to a demonstration may keep on the disk."""

import os
from contextlib import suppress
from pathlib import Path

from t13book.core.documents import MEGABYTE
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.words import number
from t13book.store.folder import FOLDER_VARIABLE

QUOTA_VARIABLE = "T13BOOK_DISK_QUOTA"
# A disk gives even the smallest file or folder a block.
_BLOCK = 4096


def check_room(doing: str, more: int) -> None:
    """Refuse a write that would take the roster folder past its quota, if it has one."""
    quota, folder = os.getenv(QUOTA_VARIABLE), os.getenv(FOLDER_VARIABLE)
    if not quota or not folder or more <= 0:
        return
    most = whole(quota, QUOTA_VARIABLE, high=10**18)
    if sum(map(_taken_by, Path(folder).rglob("*"))) + more > most:
        raise T13Error(
            f"Cannot {doing}: this demonstration keeps at most {number(most / MEGABYTE)} MB for "
            "each visitor. Nothing was changed. Delete an Ordeal to make room, or download your "
            "files and run t13book on your own computer."
        )


def growth(path: Path, content: bytes) -> int:
    """Return how much more of the disk a file would take with this content."""
    return max(len(content), _BLOCK) - _taken_by(path)


def _taken_by(path: Path) -> int:
    # Another of the visitor's pages may have just removed it.
    with suppress(OSError):
        return max(path.stat().st_size, _BLOCK)
    return 0
