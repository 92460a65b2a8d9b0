"""The base of every T13 panel."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import ipywidgets as w
from markupsafe import Markup

from t13book.core.errors import T13Error, quoted
from t13book.draw.html import EITHER_JOKER, Templates
from t13book.rules.house import DEFAULT_RULES
from t13book.widgets.book.book import Book
from t13book.widgets.kit import Panel, Surface, action
from t13book.widgets.kit.browser import SERVER_PARAMETERS
from t13book.widgets.kit.surface import message

_TEMPLATES = Templates("t13book.widgets.book")


class BookPanel(Panel):
    """A panel that follows a `Book`. It starts listening when it first calls `show`.

    Attributes:
        directed: Code has set its inputs. From then on it ignores the page's address and what the
            browser kept, which it would have to share with any other panel on the page.
    """

    _has_save = False

    def __init__(self, book: Book | None = None) -> None:
        if not isinstance(book, Book | None):
            raise T13Error(
                f"A panel's first argument is a Book, not {quoted(book)}. Give anything else by "
                f"name; help({type(self).__name__}) lists the names."
            )
        self.book = book or Book.shared()
        super().__init__(self.book.browser)
        self._listening = self._stale = self.directed = False

    def changed(self) -> None:
        """Bring the panel's own state into line with the book. A redraw follows."""

    def follow(self, **params: str) -> None:
        """Take parameters from `Book.go`, or from the address. Unknown ones are ignored."""

    def place(self) -> dict[str, str] | None:
        """Return what `follow` needs to come back here after a reload. None leaves the address."""
        return None

    def cast(self) -> Iterable[str]:
        """Return the keys of the characters on show."""
        return ()

    def surface(self, draw: Callable[[], Markup], *helpers: object) -> Surface:
        if self._surfaces:
            return super().surface(draw, *helpers)
        return super().surface(lambda: self._unfiled_notice() + draw(), *helpers)

    def refresh(self) -> None:
        super().refresh()
        self.book.announce()

    @action
    def file_character(self, key: str) -> None:
        self.book.save(key)

    @action(repeats=True)
    def explain(self, rule: str) -> Markup:
        from t13book.learn.glossary import card

        return card(rule, self.book.rules)

    @action(repeats=True)
    def explain_card(self, name: str, reading: str = "", bonus: str = "") -> Markup:
        from t13book.learn.guide import card_guide

        guides = map(card_guide, ("RJ", "BJ") if name == EITHER_JOKER else (name,))
        return Markup().join(one.draw(first=reading, bonus=bonus, popped=True) for one in guides)

    def about(self) -> str:
        # A lesson's practice characters have the same keys as the real ones.
        return f"{self.book.storage} {self.subject()}"

    def answered(self) -> None:
        # The address changes first, so that a reload comes back to whatever has been seen.
        try:
            if self.browser.whereabouts or not self.directed:
                self.browser.mark_place((self.browser.whereabouts or self.place)())
        finally:
            super().answered()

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

    def _change(self, inputs: Mapping[str, Any]) -> None:
        with self.book.admitting():
            self._take(inputs)
            self.directed = True

    def _find(self, inputs: Mapping[str, Any], trait: str) -> str:
        """Return the key of the character whom a trait is being set to."""
        return self.book.find(inputs[trait], (self.model_id, trait))

    def _unfiled_notice(self) -> Markup:
        book = self.book
        if not book.unfiled.characters:
            return Markup()
        usual = (DEFAULT_RULES, book.rules)
        people = [
            (key, book.whole(key).name, book.newcomers.made[key].rules not in usual)
            for key in dict.fromkeys(self.cast())
            if key in book.unfiled
        ]
        return _TEMPLATES.render("unfiled.html", people=people, offering=not self._has_save)

    def _parameters(self) -> dict[str, str]:
        query = self.browser.query
        return {key: text for key, text in query.items() if key not in SERVER_PARAMETERS}

    def _arrived(self) -> None:
        # In the workbook it is the workbook that decides which tab an address is for.
        params = self._parameters()
        if params and not (self.book.navigator or self.directed):
            self.guarded(lambda: self.follow(**params))()

    def _book_changed(self) -> None:
        try:
            self.changed()
        except Exception as error:
            self.alert.say(message(error))
        # A tab that is out of sight is redrawn when it is next shown.
        self._stale = "hidden" in self._dom_classes
        if self._stale:
            self.announce()
        elif not self.acting:
            self.refresh()
