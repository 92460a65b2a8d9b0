"""The Tension Level and the Drama Pool, kept in the roster folder."""

from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from t13book.character.stress.drama import DramaPool, PoolType
from t13book.core.documents import read_document
from t13book.core.errors import T13Error
from t13book.core.models import Many, Model, between, one_of
from t13book.rules.testing.tension import USUAL_TENSION
from t13book.store.disk import PRIVATE, DiskError, explained, locked, read_bytes, write_atomically
from t13book.store.formats import Newer, known_format
from t13book.store.text.writing import as_yaml

# Among the characters' files it would be taken for one.
DRAMA_FILE = f"{PRIVATE}/drama.yaml"
FORMAT = 1
UNTOUCHED = DramaPool()


class _Saved(Model):
    faces: Many[Annotated[int, between(1, 6)]] = ()
    tension: Annotated[int, between(1, 6)] = USUAL_TENSION
    type: Annotated[PoolType, one_of(PoolType)] = UNTOUCHED.type
    act: Annotated[int, between(1, 6)] = USUAL_TENSION
    plot: Annotated[int, between(1, 6)] = USUAL_TENSION


# Every open page looks at the file once a second.
@lru_cache(maxsize=4)
def read_drama(raw: bytes) -> DramaPool:
    document = read_document(raw, DRAMA_FILE)
    if document.data is None:
        return UNTOUCHED
    known_format(document, FORMAT, DRAMA_FILE)
    saved = _Saved.of(document)
    return DramaPool(saved.faces, saved.tension, saved.type, saved.act, saved.plot)


def drama_text(pool: DramaPool) -> str:
    return as_yaml({"format": FORMAT} | _Saved.of(asdict(pool)).model_dump(mode="json"))


def open_drama(folder: Path) -> DramaPool:
    path = folder / DRAMA_FILE
    with explained(f"read {path}"):
        there = path.is_file()
    return read_drama(read_bytes(path)) if there else UNTOUCHED


def change_drama(folder: Path, change: Callable[[DramaPool], DramaPool]) -> DramaPool:
    """Change what is saved at this moment, so that nobody else's change is lost.

    A damaged file is started afresh.
    """
    with locked(folder):
        try:
            saved = open_drama(folder)
        except (DiskError, Newer):
            raise
        except T13Error:
            saved = UNTOUCHED
        pool = change(saved)
        write_atomically(folder / DRAMA_FILE, drama_text(pool).encode())
    return pool


def take_drama(folder: Path, raw: bytes) -> bool:
    """Take in a copy, unless one is in use here. Say whether the two now agree."""
    theirs = read_drama(raw)
    return change_drama(folder, lambda ours: theirs if ours == UNTOUCHED else ours) == theirs
