"""Choosing which characters are the players'."""

from markupsafe import Markup

from t13book.widgets.book import Book
from t13book.widgets.kit import action
from t13book.widgets.party.drawing import TEMPLATES

# In a larger roster, characters are chosen from a menu.
_MOST_TICKS = 16


class Gathering:
    def __init__(self, book: Book) -> None:
        self.book, self._begun = book, False

    @property
    def on_show(self) -> bool:
        return self._begun or not self.book.party

    @action(repeats=True)
    def gather(self, begun: bool) -> None:
        self._begun = begun

    @action
    def set_member(self, key: str, member: bool) -> None:
        self._begun = True
        if member:
            self.book.change_party(joining=[key])
        else:
            self.book.change_party(leaving=[key])

    @action
    def add_member(self, key: str) -> None:
        if key:
            self.set_member(key, True)

    def draw(self) -> Markup:
        book = self.book
        labels, party = book.labels(whole=True), book.party
        few = len(book.roster.characters) <= _MOST_TICKS
        # In order of name, so that a box does not move as it is ticked.
        saved = [(key, labels[key]) for key in book.wholes() if key in book.roster.characters]
        return TEMPLATES.render(
            "gathering.html",
            book=book,
            ticks=[pair for pair in saved if few or pair[0] in party],
            others=[] if few else [(key, str(label)) for key, label in saved if key not in party],
        )
