"""Three Ordeals that are ready to play, each with characters of its own."""

from functools import cache
from importlib.resources import files

from t13book.core.documents import read_document
from t13book.core.names import look_up
from t13book.ordeal.setup.setup import Setup

READY = ("duel", "chase", "crafting")


def ready_ordeal(name: str) -> Setup:
    """Return the set-up of the duel, the chase or the piece of crafting.

    >>> from t13book.ordeal import ready_ordeal
    >>> ready_ordeal("Duel").sides
    ('Isolde', 'Corvin')
    """
    return _read(look_up(name, {title: title for title in READY}, "ready Ordeal"))


@cache
def _read(name: str) -> Setup:
    source = files(__package__) / "data" / f"{name}.yaml"
    return Setup.of(read_document(source.read_bytes(), source.name))
