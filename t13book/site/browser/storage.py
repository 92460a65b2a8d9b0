"""The note under a page that says where its work is kept, and offers a copy."""

from markupsafe import Markup

from t13book.draw.html import Templates
from t13book.store.archive import LARGEST_UPLOAD
from t13book.widgets.book import Book
from t13book.widgets.temporary import Temporary

_TEMPLATES = Templates("t13book.site.browser")


class StorageNote(Temporary):
    """It downloads and uploads as a temporary server's notice does. web/folder.js does the keeping.

    Attributes:
        trouble: "full" or "refused" while the roster cannot be stored.
        may_be_cleared: The browser has declined to promise that it will keep the roster.
    """

    def __init__(self, book: Book | None = None) -> None:
        self.trouble, self.may_be_cleared = "", False
        super().__init__(book)
        self.remove_class("hidden")
        self.show(self.surface(self._draw))

    def _draw(self) -> Markup:
        return _TEMPLATES.render("storage.html", note=self, limit=LARGEST_UPLOAD)
