"""A private roster for each visitor to a demonstration."""

import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from t13book.core.documents import MEGABYTE
from t13book.store.folder import FOLDER_VARIABLE, copy_samples
from t13book.store.host import RATIONED_VARIABLE
from t13book.store.quota import QUOTA_VARIABLE
from t13book.store.temporary import TEMPORARY_VARIABLE

MOST_PAGES_EACH = 4
_LIMITS = {
    QUOTA_VARIABLE: str(20 * MEGABYTE),
    RATIONED_VARIABLE: "1",
    # Read by page_kernel's launch.py, before anything of ours is imported.
    "T13BOOK_MEMORY_QUOTA": str(400 * MEGABYTE),
    # NumPy would set memory aside for every core, which counts against the quota.
    "OPENBLAS_NUM_THREADS": "1",
}


class Guests:
    """Copies of the samples in a scratch folder. All of one visitor's pages share one copy."""

    def __init__(self, keep_seconds: float, in_use: Callable[[str], bool]) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="t13book-demo-")
        self._keep_seconds, self._in_use = keep_seconds, in_use
        self._kernels: dict[str, set[str]] = {}
        self._seen: dict[str, float] = {}

    def kernels_of(self, guest: str) -> set[str]:
        return set(filter(self._in_use, self._kernels.get(guest, ())))

    def environment(self, guest: str, kernel_id: str) -> dict[str, str]:
        """Return what a guest's new kernel needs to find their roster, and keep to their quota."""
        if guest not in self._kernels:
            copy_samples(self._home(guest) / "characters")
        self._kernels.setdefault(guest, set()).add(kernel_id)
        self._seen[guest] = time.monotonic()
        roster = str(self._home(guest) / "characters")
        return {FOLDER_VARIABLE: roster, TEMPORARY_VARIABLE: "1", **_LIMITS}

    def sweep(self) -> None:
        """Delete the rosters of guests who have left. Their browsers keep a copy."""
        now = time.monotonic()
        for guest in list(self._kernels):
            self._kernels[guest] = self.kernels_of(guest)
            if self._kernels[guest]:
                self._seen[guest] = now
            elif now - self._seen[guest] > self._keep_seconds:
                shutil.rmtree(self._home(guest), ignore_errors=True)
                del self._kernels[guest], self._seen[guest]

    def close(self) -> None:
        self._scratch.cleanup()

    def _home(self, guest: str) -> Path:
        return Path(self._scratch.name) / guest
