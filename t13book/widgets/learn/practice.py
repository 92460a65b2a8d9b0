"""Copies of the sample characters, for a learner to wound and spend from."""

import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from t13book.store.disk import explained
from t13book.store.folder import copy_samples
from t13book.store.temporary import differences
from t13book.widgets.book import Book
from t13book.widgets.kit import Browser

_PREFIX = "t13book-practice-"
_ABANDONED_SECONDS = 24 * 60 * 60


class Practice(Book):
    """The samples in a scratch folder, under the default house rules, on a page already open."""

    for_practice = True

    def __init__(self, browser: Browser) -> None:
        _sweep()
        with explained("make the practice characters"):
            self._scratch = tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True)
            super().__init__(copy_samples(Path(self._scratch.name) / "practice"))
        self.browser.close()
        self.table.browser = browser
        # One key for every scratch folder, or the browser would collect their unsaved edits.
        self.browser, self.storage = browser, "tab:drafts:practice"

    def start_afresh(self) -> None:
        self.roster.scan()
        if self.drafts or differences(self.roster):
            shutil.rmtree(self.roster.folder, ignore_errors=True)
            with explained("make the practice characters"):
                copy_samples(self.roster.folder)
            self.drafts.clear()
            self.receipts.clear()
            self.roster.scan()
            self._update()


def _sweep() -> None:
    """Remove old scratch folders, as a kernel that is killed leaves its own behind."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if time.time() - (folder / "practice").stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(folder)
