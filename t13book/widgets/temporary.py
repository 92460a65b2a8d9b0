"""The notice and the safety net for servers whose files vanish: Binder and `t13book --demo`."""

import secrets
from functools import cached_property
from typing import TYPE_CHECKING

from markupsafe import Markup

from t13book.core.documents import MEGABYTE
from t13book.core.words import counted, listed
from t13book.draw.html import Templates
from t13book.store import temporary
from t13book.store.archive import LARGEST_UPLOAD, with_ordeals
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.kit import Upload, action

if TYPE_CHECKING:
    from t13book.store.ordeal_copies import OrdealCopies

_TEMPLATES = Templates("t13book.widgets.learn")
_COPY, _BROWSER = "mirror:", "browser"
# A browser keeps about 5 MB for a site, and Ordeals must never crowd the characters out.
_ROOM_FOR_ORDEALS = MEGABYTE


class Temporary(BookPanel):
    """Says that the roster is temporary, keeps a copy in the browser, and brings that copy back.

    It shows and does nothing on a server that keeps its files. Build it before a page's other
    panels, so that the roster is whole by the time they read the address.
    """

    def __init__(self, book: Book | None = None) -> None:
        super().__init__(book)
        self.news = ""
        self._copied: dict[str, str] | None = None
        self._copied_ordeals: dict[str, str] = {}
        self._copied_adventures: dict[str, str] = {}
        self._saved: object = None
        self._left_out = 0
        if temporary.files_are_temporary():
            self.browser.on_arrival(self.guarded(self._restore))
            self.browser.on_tick(self._copy_ordeals)
            self.browser.on_tick(self._copy_adventures)
            self.show(self.surface(self._draw))
        else:
            self.add_class("hidden")

    def changed(self) -> None:
        """Copy to the browser each file that has changed since the last copy."""
        saved = self.book.roster.characters, self.book.rules, self.book.drama, self.book.party
        if self._copied is None or saved == self._saved:
            return
        now = temporary.differences(self.book.roster)
        self._mirror(_COPY, self._copied, now)
        self._copied, self._saved = now, saved

    @cached_property
    def _ordeals(self) -> "OrdealCopies":
        from t13book.store.ordeal_copies import OrdealCopies

        return OrdealCopies(self.book.roster.folder)

    def _copy_ordeals(self) -> None:
        """Done between clicks, so that no move waits for it."""
        if self._copied is not None:
            now, left_out = self._ordeals.latest(_ROOM_FOR_ORDEALS)
            self._mirror(_COPY + temporary.ORDEAL, self._copied_ordeals, now)
            self._copied_ordeals = now
            if left_out != self._left_out:
                self._left_out = left_out
                self.refresh()

    def _copy_adventures(self) -> None:
        """They hold the Referee's notes, so no other browser is sent them."""
        if self._copied is not None and self.book.table.refereeing:
            now = temporary.adventures(self.book.roster)
            self._mirror(_COPY + temporary.ADVENTURE, self._copied_adventures, now)
            self._copied_adventures = now

    def _mirror(self, prefix: str, was: dict[str, str], now: dict[str, str]) -> None:
        for name in was.keys() - now.keys():
            self.browser.remember(prefix + name, None)
        for name, text in now.items():
            if was.get(name) != text:
                self.browser.remember(prefix + name, text)

    @action
    def download(self) -> None:
        packed, of_adventures = self.book.table.export()
        everything = with_ordeals(packed, self._ordeals.files())
        self.browser.download("t13book-roster.zip", everything)
        unsaved = [self.book.sheet(key).name for key in self.book.drafts]
        of_edits = f"Unsaved edits to {listed(unsaved)} are not in it." if unsaved else ""
        self.news = f"{of_edits} {of_adventures}".strip()

    @action
    def upload(self, file: Upload) -> None:
        self.news = str(self.book.roster.take_in(file.name, file.content))
        self.book.poll()

    def _restore(self) -> None:
        stored = self.browser.stored
        self.browser.remember(_BROWSER, stored.get(_BROWSER) or secrets.token_hex(8))
        kept = {k.removeprefix(_COPY): text for k, text in stored.items() if k.startswith(_COPY)}
        count, refusals = temporary.restore(self.book.roster, kept, stored[_BROWSER])
        back = [f"Brought back {counted(count, 'change')} from your last visit."] if count else []
        self.news = " ".join([*back, *refusals[:3]])
        # What the browser has already may come from a later session than this folder's.
        now = temporary.differences(self.book.roster)
        self._copied = {name: text for name, text in now.items() if name in kept}
        if any(name.startswith(temporary.ORDEAL) for name in kept):
            here = ((key, raw.decode()) for key, raw in self._ordeals.files().items())
            self._copied_ordeals = {k: text for k, text in here if temporary.ORDEAL + k in kept}
        if any(name.startswith(temporary.ADVENTURE) for name in kept):
            texts = temporary.adventures(self.book.roster).items()
            self._copied_adventures = {k: t for k, t in texts if temporary.ADVENTURE + k in kept}
        self.book.poll()
        self.changed()

    def _draw(self) -> Markup:
        return _TEMPLATES.render(
            "temporary.html",
            news=self.news,
            keeps=self.browser.keeps,
            left_out=counted(self._left_out, "Ordeal") if self._left_out else "",
            limit=LARGEST_UPLOAD,
        )
