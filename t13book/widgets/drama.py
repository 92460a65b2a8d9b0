"""Saving what play has done to the Drama Pool and the Tension, so that it can be undone."""

from t13book.character.stress.drama import DramaPool
from t13book.widgets.book import Book, Receipt


def record_drama(book: Book, receipt: Receipt, before: DramaPool, after: DramaPool) -> None:
    """Repeat a change on the roster's own Pool, as part of a `receipt`."""
    if after.faces != before.faces:
        receipt.drama_dice = (before.faces, after.faces)
        book.move_drama_dice(*receipt.drama_dice)
    receipt.tension_moved = after.tension - before.tension
    if receipt.tension_moved:
        book.move_tension(receipt.tension_moved)
