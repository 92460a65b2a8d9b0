"""The base of every T13 panel."""

import ipywidgets as w
from markupsafe import Markup

from t13book.widgets.book.book import Book
from t13book.widgets.kit import Panel, action
from t13book.widgets.kit.browser import SERVER_PARAMETERS
from t13book.widgets.kit.surface import message


class BookPanel(Panel):
    """A panel that follows a `Book`. It starts listening when it first calls `show`."""

    def __init__(self, book: Book | None = None) -> None:
        self.book = book or Book.shared()
        super().__init__(self.book.browser)
        self._listening = self._stale = False

    def changed(self) -> None:
        """Bring the panel's own state into line with the book. A redraw follows."""

    def follow(self, **params: str) -> None:
        """Take parameters from `Book.go`, or from the address. Unknown ones are ignored."""

    def place(self) -> dict[str, str] | None:
        """Return what `follow` needs to come back here after a reload. None leaves the address."""
        return None

    @action(repeats=True)
    def explain(self, rule: str) -> Markup:
        from t13book.learn.glossary import card

        return card(rule, self.book.rules)

    def about(self) -> str:
        # A lesson's practice characters have the same keys as the real ones.
        return f"{self.book.storage} {self.subject()}"

    def answered(self) -> None:
        super().answered()
        self.browser.mark_place((self.browser.whereabouts or self.place)())

    def show(self, *widgets: w.Widget) -> None:
        super().show(*widgets)
        if not self._listening:
            self._listening = True
            self.book.watch(self._book_changed)
            self.browser.on_arrival(self._arrived)
            self.observe(lambda _: self._book_changed() if self._stale else None, "_dom_classes")

    def close(self) -> None:
        if hasattr(self, "book"):
            self.book.unwatch(self._book_changed)
        super().close()

    def _parameters(self) -> dict[str, str]:
        query = self.browser.query
        return {key: text for key, text in query.items() if key not in SERVER_PARAMETERS}

    def _arrived(self) -> None:
        # In the workbook it is the workbook that decides which tab an address is for.
        params = self._parameters()
        if params and not self.book.navigator:
            self.guarded(lambda: self.follow(**params))()

    def _book_changed(self) -> None:
        try:
            self.changed()
        except Exception as error:
            self.alert.say(message(error))
        # A tab that is out of sight is redrawn when it is next shown.
        self._stale = "hidden" in self._dom_classes
        if not self._stale and not self.acting:
            self.refresh()
