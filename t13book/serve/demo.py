"""A private roster for each visitor to a demonstration."""

import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from t13book.store.folder import FOLDER_VARIABLE, copy_samples
from t13book.store.temporary import TEMPORARY_VARIABLE


class Guests:
    """Copies of the samples in a scratch folder. All of one visitor's pages share one copy."""

    def __init__(self, keep_seconds: float) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="t13book-demo-")
        self._keep_seconds = keep_seconds
        self._kernels: dict[str, set[str]] = {}
        self._seen: dict[str, float] = {}

    def environment(self, guest: str, kernel_id: str) -> dict[str, str]:
        """Return what a guest's new kernel needs to find their roster."""
        if guest not in self._kernels:
            copy_samples(self._home(guest) / "characters")
        self._kernels.setdefault(guest, set()).add(kernel_id)
        self._seen[guest] = time.monotonic()
        return {FOLDER_VARIABLE: str(self._home(guest) / "characters"), TEMPORARY_VARIABLE: "1"}

    def sweep(self, in_use: Callable[[str], bool]) -> None:
        """Delete the rosters of guests who have left. Their browsers keep a copy."""
        now = time.monotonic()
        for guest, kernels in list(self._kernels.items()):
            self._kernels[guest] = set(filter(in_use, kernels))
            if self._kernels[guest]:
                self._seen[guest] = now
            elif now - self._seen[guest] > self._keep_seconds:
                shutil.rmtree(self._home(guest), ignore_errors=True)
                del self._kernels[guest], self._seen[guest]

    def close(self) -> None:
        self._scratch.cleanup()

    def _home(self, guest: str) -> Path:
        return Path(self._scratch.name) / guest
