"""The Ordeals that are ready to play, each with characters of its own."""

from functools import cache
from importlib.resources import files

from t13book.core.documents import read_document
from t13book.core.names import look_up
from t13book.ordeal.setup.ladder import LADDER
from t13book.ordeal.setup.setup import Setup

READY = ("duel", "chase", "crafting", "parley")


def ready_ordeal(name: str) -> Setup:
    """Return the set-up of `duel`, `chase`, `crafting`, `parley` or a rung of the ladder.

    >>> from t13book.ordeal import ready_ordeal
    >>> ready_ordeal("Duel").sides
    ('Isolde', 'Corvin')
    """
    rungs = {rung.key: rung for rung in LADDER}
    key = look_up(name, {key: key for key in (*READY, *rungs)}, "ready Ordeal")
    return rungs[key].setup if key in rungs else _read(key)


@cache
def _read(name: str) -> Setup:
    source = files(__package__) / "data" / f"{name}.yaml"
    return Setup.of(read_document(source.read_bytes(), source.name))
