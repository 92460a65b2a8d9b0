"""An adventure's file."""

import os
import warnings
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from t13book.core.documents import MEGABYTE, read_document
from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold
from t13book.store.adventures.adventure import FORMAT, Adventure
from t13book.store.disk import read_bytes
from t13book.store.file_names import readable
from t13book.store.files import as_path, replace_file
from t13book.store.formats import known_format
from t13book.store.text import seal
from t13book.store.text.patching import rewritten
from t13book.store.text.writing import as_yaml

READY_FILE = "the-wrong-light.yaml"


class Reading(NamedTuple):
    """An adventure, and what in its file may not have been meant, each with its line."""

    adventure: Adventure
    doubts: tuple[str, ...]


# The open adventure's file is looked at again for every drawing.
@lru_cache(maxsize=32)
def read_adventure(raw: bytes, name: str) -> Reading:
    document = read_document(raw, name)
    if not document.data:
        raise T13Error(f"{name} is empty.")
    if not (isinstance(document.data, dict) and "scenes" in map(fold, document.data)):
        raise T13Error(f"{name} is not an adventure: it has no line “scenes:”.")
    known_format(document, FORMAT, name)
    adventure = Adventure.of(document).but(format="")
    doubts = [f"{document.where(place)}: {text}" for place, text in adventure.doubts()]
    if seal.cut_short(raw):
        doubts.insert(0, seal.warning(name))
    return Reading(adventure, tuple(doubts))


def _as_data(adventure: Adventure) -> dict[str, Any]:
    plain = adventure.plain()
    for scene, written in zip(adventure.scenes, plain.setdefault("scenes", []), strict=True):
        if scene.ordeal:
            # With nothing but defaults, it would be blank, and read back as no Ordeal.
            written["ordeal"] = {"goal": scene.ordeal.goal.lower()} | written["ordeal"]
    return {"format": FORMAT} | plain


def write_adventure(adventure: Adventure, name: str, old: bytes | None = None) -> bytes:
    """Return the bytes of a file called `name`, with the comments and layout of the `old` ones."""
    data = _as_data(adventure)

    def reads_back(raw: bytes) -> bool:
        return _as_data(read_adventure(raw, name).adventure) == data

    if old is None:
        raw = seal.sealed(seal.opened(as_yaml(data)).encode())
    elif reads_back(old):
        return old
    else:
        was = _as_data(read_adventure(old, name).adventure)
        raw = seal.sealed(rewritten(seal.unsealed(old), was, data, reads_back))
    if len(raw) > MEGABYTE:
        raise T13Error(f"{quoted(adventure.name)} would be larger than the limit of 1 MB.")
    # Never write what could not be opened again.
    read_adventure(raw, name)
    return raw


def load_adventure(path: str | os.PathLike[str]) -> Adventure:
    """Read an adventure's file. Anything in it that is not used gives a warning.

    >>> import tempfile
    >>> import t13book as t13
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     t13.load_adventure(t13.save_adventure(t13.ready_adventure(), f"{folder}/light.yaml"))
    <The Wrong Light: an adventure in 5 scenes>
    """
    file = as_path(path)
    adventure, doubts = read_adventure(read_bytes(file), readable(file.name))
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=2)
    return adventure


def save_adventure(
    adventure: Adventure, path: str | os.PathLike[str], overwrite: bool = False
) -> Path:
    """Write an adventure. With `overwrite` it replaces another, and keeps that file's comments.

    >>> import tempfile
    >>> import t13book as t13
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     t13.save_adventure(t13.ready_adventure(), f"{folder}/light.yaml").name
    'light.yaml'
    """
    if not isinstance(adventure, Adventure):
        raise T13Error(f"Only an adventure can be saved this way, not {quoted(adventure)}.")
    file = as_path(path)
    replace_file(
        file, lambda old: write_adventure(adventure, file.name, old), {}, overwrite, MEGABYTE
    )
    return file


def ready_file() -> bytes:
    return (files(__package__) / "data" / READY_FILE).read_bytes()


def ready_adventure() -> Adventure:
    """Return The Wrong Light, the adventure that ships with t13book.

    >>> import t13book as t13
    >>> t13.ready_adventure()
    <The Wrong Light: an adventure in 5 scenes>
    """
    return read_adventure(ready_file(), READY_FILE).adventure
