"""The full panel, which a lesson offers at its end."""

from collections.abc import Callable, Mapping
from functools import cached_property

import ipywidgets as w
from markupsafe import Markup

from t13book.learn.lessons import Lesson
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.homes import TABS, find
from t13book.widgets.kit import Surface, action, box
from t13book.widgets.learn.practice import Practice
from t13book.widgets.learn.quiz import TEMPLATES


class Bench:
    """Builds a lesson's panel when it is first needed. Lessons share one panel of each kind.

    Args:
        redraw: Called when what `draw` gives has changed.
    """

    def __init__(self, book: Book, redraw: Callable[[], None]) -> None:
        self.widget = box(style="stack bench hidden")
        self.panel: BookPanel | None = None
        self._book, self._redraw = book, redraw
        self._own: BookPanel | None = None
        self._panels: dict[tuple[str, Book], BookPanel] = {}
        self._parts: dict[BookPanel, tuple[w.Widget, ...]] = {}

    @cached_property
    def _practice(self) -> Practice:
        book = Practice(self._book.browser)
        book.navigator = self._go
        return book

    def clear(self) -> None:
        self._show(None)

    def lay_out(self, lesson: Lesson) -> None:
        """Show a lesson's panel, opened where the lesson needs it."""
        if lesson.practice:
            self._practice.start_afresh()
        book = self._practice if lesson.practice else self._book
        self._own = self._open(lesson.panel, book, lesson.opening, lesson.skips)

    @action(repeats=True)
    def back_to_lesson(self) -> None:
        self._show(self._own)

    def draw(self) -> Markup:
        if self.panel is None or self.panel.book is self._book:
            return Markup()
        return TEMPLATES.render("practice.html", strayed=self.panel is not self._own)

    def _go(self, tab: str, /, **params: str) -> None:
        """Follow a practice panel's link here, as the workbook's tabs have the real characters."""
        self._open(TABS[tab], self._practice, params)
        self._redraw()

    def _open(
        self, kind: str, book: Book, params: Mapping[str, str], skips: int | None = None
    ) -> BookPanel:
        panel = self._panels.get((kind, book))
        if panel is None:
            panel = self._panels[kind, book] = find(kind)(book)
            self._parts[panel] = panel.children
        parts = self._parts[panel]
        skipped = None if skips is None else [p for p in parts if isinstance(p, Surface)][skips]
        panel.children = tuple(part for part in parts if part is not skipped)
        self._show(panel)
        panel.guarded(lambda: panel.follow(**params))()
        self.widget.children = tuple(self._panels.values())
        return panel

    def _show(self, shown: BookPanel | None) -> None:
        self.panel = shown
        for panel in self._panels.values():
            (panel.remove_class if panel is shown else panel.add_class)("hidden")
        (self.widget.remove_class if shown else self.widget.add_class)("hidden")
