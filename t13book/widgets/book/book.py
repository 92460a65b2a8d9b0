"""The state that the panels of one kernel share."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from t13book.character.kinds import CharacterType
from t13book.store import drafts
from t13book.store.desk import Desk
from t13book.store.roster import Roster
from t13book.widgets.kit import Browser

_RECEIPTS = "tab:undo"


class Book(Desk):
    """A roster that stays up to date while its page is open, and keeps unsaved edits there.

    Attributes:
        current: The key of the character last chosen in any panel.
        navigator: What `go` calls, with a tab's name and its parameters. None outside the workbook.
        storage: The browser's key for this roster's unsaved edits.
    """

    _shared: ClassVar["Book | None"] = None

    def __init__(self, characters: str | os.PathLike[str] | Roster | None = None) -> None:
        super().__init__(characters)
        self.navigator: Callable[..., None] | None = None
        self._current = ""
        self._listeners: list[Callable[[], None]] = []
        # One address may serve different rosters on different days.
        folder = hashlib.blake2b(os.fsencode(self.roster.folder), digest_size=6).hexdigest()
        self.storage = f"tab:drafts:{folder}"
        self._receipts_read = False
        # Each draft as it was last kept, and the page of whoever edited it.
        self._edited: dict[str, tuple[object, str]] = {}
        self.browser = Browser()
        self.browser.on_arrival(self._arrive)
        self.browser.on_joining(self._arrive)
        self.browser.on_tick(self.poll)
        self.browser.on_storage(self._tell)

    @classmethod
    def shared(cls) -> "Book":
        """Return this kernel's book, which panels use unless they are given another."""
        if Book._shared is None:
            Book._shared = cls()
        return Book._shared

    @property
    def current(self) -> str:
        """Until one is chosen it is a Grunt, the simplest to read. An empty roster has none."""
        if self._current in self._sheets:
            return self._current
        grunts = (key for key, sheet in self._sheets.items() if sheet.kind == CharacterType.GRUNT)
        return next(grunts, next(iter(self._sheets), ""))

    @current.setter
    def current(self, key: str) -> None:
        self._current = key

    def watch(self, listener: Callable[[], None]) -> None:
        """Call `listener` whenever a sheet or a house rule changes, and when the page arrives."""
        self._listeners.append(listener)

    def unwatch(self, listener: Callable[[], None]) -> None:
        self._listeners = [one for one in self._listeners if one != listener]

    def go(self, tab: str, **params: str) -> bool:
        """Switch the workbook to a tab, which follows `params`. Say whether there was one."""
        if self.navigator:
            self.navigator(tab, **params)
        return self.navigator is not None

    def _arrive(self) -> None:
        brought = drafts.unpack(self.browser.take(self.storage))
        self.drafts = brought | self.drafts
        self._edited = {key: edit for key, edit in self._edited.items() if key not in brought}
        self._current = self._current or next(iter(self.drafts), "")
        # Text that some other program left there counts as none.
        with suppress(ValueError, TypeError, AttributeError, LookupError):
            self.receipts.unpack(json.loads(self.browser.take(_RECEIPTS))[self.storage])
        self._receipts_read = True
        self._look()
        self._update()

    def _update(self) -> None:
        super()._update()
        if self.browser.arrived:
            self._keep_drafts()
        if self._receipts_read and (packed := self.receipts.pack()):
            self.browser.remember(_RECEIPTS, json.dumps({self.storage: packed}), or_nothing=True)
        self._tell()

    def _keep_drafts(self) -> None:
        """Keep each unsaved character in the browser of whoever last edited it."""
        for key, draft in self.drafts.items():
            if key not in self._edited or self._edited[key][0] != draft:
                self._edited[key] = draft, self.browser.page
        for page in self.browser.pages:
            own = {key: draft for key, draft in self.drafts.items() if self._edited[key][1] == page}
            self.browser.remember(self.storage, drafts.pack(own) if own else None, page=page)

    def _tell(self) -> None:
        for listener in list(self._listeners):
            listener()
