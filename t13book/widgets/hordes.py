"""Saving how many there are in a Horde, from the Dice tab or the Attack tab."""

from t13book.character.uses import piles
from t13book.widgets.book import Book


def record_members(book: Book, key: str, members: str) -> None:
    book.poll()
    sheet = book.sheet(key)
    book.record("the number in the Horde", {key: (sheet, piles.with_members(sheet, members))})
