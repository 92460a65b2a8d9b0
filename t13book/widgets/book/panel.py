"""The base of every T13 panel."""

from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets as w
from markupsafe import Markup

from t13book.widgets.book.book import Book
from t13book.widgets.kit import Panel, Surface, action
from t13book.widgets.kit.surface import message

# These belong to the server, not to any panel.
_NOT_OURS = ("token", "theme", "voila-theme", "template", "voila-template", "self")


class _Surface(Surface):
    """Knows when one of its actions is running, after which the panel is redrawn anyway."""

    acting = False

    def handle(self, name: str, args: Iterable[Any], fields: dict[str, Any], ticket: str) -> None:
        self.acting = True
        try:
            super().handle(name, args, fields, ticket)
        finally:
            self.acting = False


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

    @action
    def explain(self, rule: str) -> Markup:
        from t13book.learn.glossary import card

        return card(rule, self.book.rules)

    @property
    def acting(self) -> bool:
        """Whether one of this panel's own controls is being answered."""
        return any(getattr(one, "acting", False) for one in self._surfaces)

    def surface(self, draw: Callable[[], Markup], *helpers: object) -> Surface:
        self._surfaces.append(_Surface(draw, (self, *helpers), self.refresh))
        return self._surfaces[-1]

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
        return {key: text for key, text in self.browser.query.items() if key not in _NOT_OURS}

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
