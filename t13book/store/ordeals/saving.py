"""Loading and saving an Ordeal from Python, in the file that the Ordeal tab downloads."""

import os
from dataclasses import replace
from pathlib import Path

from t13book.core.errors import T13Error, quoted
from t13book.ordeal.game import Ordeal
from t13book.ordeal.state.log import Log
from t13book.store.disk import read_bytes
from t13book.store.file_names import readable
from t13book.store.files import as_path, replace_file
from t13book.store.ordeals.file import LARGEST, read_ordeal, write_ordeal


def load_ordeal(path: str | os.PathLike[str]) -> Ordeal:
    """Read an Ordeal and its log, from a download of the Ordeal tab or from `save_ordeal`.

    >>> import tempfile
    >>> import t13book as t13
    >>> duel, _ = t13.ordeal.Ordeal.deal(t13.ordeal.ready_ordeal("duel"), seed=1)
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = t13.save_ordeal(duel, f"{folder}/duel.ordeal.json")
    ...     t13.load_ordeal(path).log == duel.log
    True
    """
    file = as_path(path)
    raw = read_bytes(file, LARGEST)
    state, lines, origin = read_ordeal(raw, readable(file.name))
    return replace(state, log=Log(lines), origin=origin, files={file.resolve(): raw})


def save_ordeal(ordeal: Ordeal, path: str | os.PathLike[str], overwrite: bool = False) -> Path:
    """Write an Ordeal and its log, as a file that `load_ordeal` and the Ordeal tab can open.

    Without `overwrite`, it refuses a file that has changed since this Ordeal read or wrote it, and
    one that holds something else.

    >>> import tempfile
    >>> import t13book as t13
    >>> duel, _ = t13.ordeal.Ordeal.deal(t13.ordeal.ready_ordeal("duel"), seed=1)
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     t13.save_ordeal(duel, f"{folder}/duel.ordeal.json").name
    'duel.ordeal.json'
    """
    if isinstance(ordeal, tuple):
        raise T13Error("Give the Ordeal without its steps, as in: ordeal, steps = Ordeal.deal(…).")
    if not isinstance(ordeal, Ordeal):
        raise T13Error(f"Only an Ordeal that has been dealt can be saved, not {quoted(ordeal)}.")
    if ordeal.seen_by:
        raise T13Error(
            f"This is only what {ordeal.seen_by} can see of the Ordeal. Save the whole of it."
        )
    file = as_path(path)
    raw = write_ordeal(ordeal, ordeal.log, ordeal.origin)
    read_ordeal(raw, "This Ordeal would not load again, so it was not saved. Its file")
    replace_file(file, lambda _: raw, ordeal.files, overwrite, LARGEST)
    return file
