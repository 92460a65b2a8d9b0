"""The real panel in the middle of a lesson."""

import ipywidgets as w

from t13book import widgets
from t13book.learn.lessons import Lesson
from t13book.widgets.book import Book, BookPanel
from t13book.widgets.kit import Surface, box


class Bench:
    """Builds a lesson's panel when it is first needed. Lessons share one panel of each kind."""

    def __init__(self, book: Book) -> None:
        self.widget = box(style="stack hidden")
        self._book = book
        self._panels: dict[str, BookPanel] = {}
        self._parts: dict[str, tuple[w.Widget, ...]] = {}

    def clear(self) -> None:
        for widget in (self.widget, *self._panels.values()):
            widget.add_class("hidden")

    def lay_out(self, lesson: Lesson) -> BookPanel:
        """Show a lesson's panel, opened where the lesson needs it."""
        if lesson.panel not in self._panels:
            self._panels[lesson.panel] = getattr(widgets, lesson.panel)(self._book)
            self._parts[lesson.panel] = self._panels[lesson.panel].children
        self.clear()
        panel, parts = self._panels[lesson.panel], self._parts[lesson.panel]
        surfaces = dict(enumerate(part for part in parts if isinstance(part, Surface)))
        skipped = None if lesson.skips is None else surfaces[lesson.skips]
        panel.children = tuple(part for part in parts if part is not skipped)
        panel.remove_class("hidden")

        opening = dict(lesson.opening)
        if opening.get("character") not in self._book.sheets():
            opening.pop("character", None)
        panel.guarded(lambda: panel.follow(**opening))()
        self.widget.children = tuple(self._panels.values())
        self.widget.remove_class("hidden")
        return panel
