"""The Referee's notes on a scene, beside the table at which it is being played."""

from collections.abc import Callable
from contextlib import suppress

from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.store.evenings.campaign import Campaign
from t13book.widgets.book import Book
from t13book.widgets.kit import action
from t13book.widgets.ordeal.pages import PAGES
from t13book.widgets.ordeal.sitting import Sitting


class SceneNotes:
    """They are read on sitting down and on opening them, so that no move waits for the file."""

    def __init__(self, sitting: Callable[[], Sitting], book: Book) -> None:
        self._sitting, self._book = sitting, book
        self._read_at: Sitting | None = None
        self._text, self._is_open = "", False

    def _read(self) -> None:
        self._read_at, self._text = self._sitting(), ""
        # The Adventure view is where a damaged file is explained.
        with suppress(T13Error):
            scene = Campaign(self._book).scene_of(self._read_at.key)
            self._text = scene.notes if scene else ""

    def draw(self) -> Markup:
        sitting = self._sitting()
        if not sitting.refereeing:
            return Markup()
        if sitting is not self._read_at:
            self._read()
        # A guest can sit as an Ordeal's Referee without being the party's.
        if not (self._text and self._book.table.refereeing):
            return Markup()
        return PAGES.render("scene_notes.html", text=self._text if self._is_open else "")

    @action(repeats=True)
    def show_scene_notes(self, wanted: bool) -> None:
        self._is_open = wanted
        self._read()
