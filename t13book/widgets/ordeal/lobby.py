"""The list of Ordeals: those that are ready to play, and every one that has been saved."""

from markupsafe import Markup

from t13book.ordeal.setup.ready_ordeals import READY, ready_ordeal
from t13book.store.adventures.setups import Setups
from t13book.store.ordeals import LARGEST, Shelf
from t13book.store.temporary import files_are_temporary
from t13book.widgets.book import Book
from t13book.widgets.kit import action
from t13book.widgets.ordeal.pages import PAGES

_AT_FIRST, _MORE = 10, 25


class Lobby:
    """`deleting` is the key of the Ordeal or set-up whose deletion is waiting to be confirmed."""

    def __init__(self, shelf: Shelf, book: Book) -> None:
        self._shelf, self._book, self._setups = shelf, book, Setups(book.roster.folder)
        self.sought = self.deleting = ""
        self._shown = _AT_FIRST

    def draw(self, ladder: Markup) -> Markup:
        saved = self._shelf.listing()
        found = [listed for listed in saved if listed.matches(self.sought)]
        shown = found[: self._shown]
        return PAGES.render(
            "lobby.html",
            lobby=self,
            ladder=ladder,
            running=saved[0] if saved and saved[0].head.playing else None,
            ready={name: ready_ordeal(name) for name in READY},
            rows=[(listed, self._shelf.has_unsent(listed)) for listed in shown],
            plans=self._setups.listing() if self._book.table.refereeing else {},
            adventures=self._book.navigator and self._book.table.refereeing,
            searchable=len(saved) > _AT_FIRST or self.sought,
            found=len(found),
            more=min(len(found) - len(shown), _MORE),
            temporary=files_are_temporary(),
            limit=LARGEST,
        )

    @action(repeats=True)
    def find_ordeal(self, text: str) -> None:
        self.sought, self._shown = text, _AT_FIRST

    @action(repeats=True)
    def list_more(self) -> None:
        self._shown += _MORE

    @action
    def ask_to_delete(self, key: str) -> None:
        self.deleting = key

    @action
    def delete_plan(self, key: str) -> None:
        self._book.table.as_referee()
        self._setups.record(key).delete()

    @action
    def open_adventures(self) -> None:
        self._book.go("Party", view="Adventure")
