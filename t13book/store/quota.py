"""The limit on what one visitor to a demonstration may keep on the host's disk."""

import os
from contextlib import suppress
from pathlib import Path

from t13book.core.documents import MEGABYTE
from t13book.core.errors import T13Error
from t13book.store.folder import FOLDER_VARIABLE

QUOTA_VARIABLE = "T13BOOK_QUOTA"
# A disk gives even an empty file or folder a block.
_BLOCK = 4096


def check_room(*sizes: int) -> None:
    """Refuse to write files of these sizes if the roster has a quota that they would pass."""
    quota = os.getenv(QUOTA_VARIABLE)
    if not quota:
        return
    wanted = sum(max(size, _BLOCK) for size in sizes)
    if _used(Path(os.environ[FOLDER_VARIABLE])) + wanted > int(quota):
        raise T13Error(
            f"There is no room to save that: this demonstration keeps {int(quota) // MEGABYTE} MB "
            "for each visitor. You can still download your work, and carry on with it in a "
            "t13book of your own."
        )


def _used(folder: Path) -> int:
    used = 0
    for path in folder.rglob("*"):
        # Another of the visitor's pages may be replacing it.
        with suppress(FileNotFoundError):
            used += max(path.lstat().st_size, _BLOCK)
    return used
