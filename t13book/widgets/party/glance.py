"""The party at a glance, beside the table's rolls."""

from markupsafe import Markup

from t13book.widgets.book import Book
from t13book.widgets.dice.log import Log
from t13book.widgets.kit import action
from t13book.widgets.party.asking import Asking
from t13book.widgets.party.drawing import TEMPLATES
from t13book.widgets.party.gathering import Gathering

_ROLLS_SHOWN = 8


class Glance:
    def __init__(self, book: Book) -> None:
        self.book, self.log = book, Log(book)
        self.asking, self.gathering = Asking(self.log), Gathering(book)
        self.helpers = (self.log, self.asking, self.gathering)

    @action(repeats=True)
    def compare_party(self) -> None:
        self.book.go("Characters", view="Party")

    @action
    def clear_rolls(self) -> None:
        self.book.table.as_referee()
        self.book.table.log.clear()

    def draw(self) -> Markup:
        book = self.book
        refereeing = book.table.refereeing
        return TEMPLATES.render(
            "glance.html",
            book=book,
            refereeing=refereeing,
            gathering=self.gathering,
            asking=self.asking if refereeing and not self.gathering.on_show else None,
            history=self.log.history(_ROLLS_SHOWN),
        )
