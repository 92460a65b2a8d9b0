"""The notice and the safety net for servers whose files vanish: Binder and `t13book --demo`."""

import secrets

from markupsafe import Markup

from t13book.core.words import counted, listed
from t13book.draw.html import Templates
from t13book.store import temporary
from t13book.store.archive import LARGEST_UPLOAD
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.kit import Upload, action

_TEMPLATES = Templates("t13book.widgets.learn")
_COPY, _BROWSER = "mirror:", "browser"


class Temporary(BookPanel):
    """Says that the roster is temporary, keeps a copy in the browser, and brings that copy back.

    It shows and does nothing on a server that keeps its files. Build it before a page's other
    panels, so that the roster is whole by the time they read the address.
    """

    def __init__(self, book: Book | None = None) -> None:
        super().__init__(book)
        self.news = ""
        self._copied: dict[str, str] | None = None
        self._saved: object = None
        if temporary.files_are_temporary():
            self.browser.on_arrival(self.guarded(self._restore))
            self.show(self.surface(self._draw))
        else:
            self.add_class("hidden")

    def changed(self) -> None:
        """Copy to the browser each file that has changed since the last copy."""
        saved = self.book.roster.characters, self.book.rules
        if self._copied is None or saved == self._saved:
            return
        now = temporary.differences(self.book.roster)
        for name in now.keys() | self._copied.keys():
            if now.get(name) != self._copied.get(name):
                self.browser.remember(_COPY + name, now.get(name))
        self._copied, self._saved = now, saved

    @action
    def download(self) -> None:
        self.browser.download("t13book-roster.zip", self.book.roster.export())
        unsaved = [self.book.sheet(key).name for key in self.book.drafts]
        self.news = f"Unsaved edits to {listed(unsaved)} are not in it." * bool(unsaved)

    @action
    def upload(self, file: Upload) -> None:
        self.news = str(self.book.roster.take_in(file.name, file.content))
        self.book.poll()

    def _restore(self) -> None:
        stored = self.browser.stored
        self.browser.remember(_BROWSER, stored.get(_BROWSER) or secrets.token_hex(8))
        kept = {k.removeprefix(_COPY): text for k, text in stored.items() if k.startswith(_COPY)}
        count, refusals = temporary.restore(self.book.roster, kept, stored[_BROWSER])
        back = [f"Brought back {counted(count, 'change')} from your last visit."] * bool(count)
        self.news = " ".join([*back, *refusals[:3]])
        # What the browser has already may come from a later session than this folder's.
        now = temporary.differences(self.book.roster)
        self._copied = {name: text for name, text in now.items() if name in kept}
        self.book.poll()
        self.changed()

    def _draw(self) -> Markup:
        return _TEMPLATES.render("temporary.html", news=self.news, limit=LARGEST_UPLOAD)
