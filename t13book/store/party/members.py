"""Which of a roster's characters are the players', kept in the roster folder."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from t13book.core.documents import read_document
from t13book.core.errors import T13Error
from t13book.core.models import Many, Model, Name, Text
from t13book.store.disk import PRIVATE, explained, locked, read_bytes, write_atomically
from t13book.store.formats import known_format
from t13book.store.text.writing import as_yaml

PARTY_FILE = f"{PRIVATE}/party.yaml"
FORMAT = 1
LARGEST_PARTY = 40


class _Saved(Model):
    format: Text = ""
    members: Many[Name] = ()


# Every open page looks at the file twice a second.
@lru_cache(maxsize=4)
def read_party(raw: bytes) -> tuple[str, ...]:
    document = read_document(raw, PARTY_FILE)
    if document.data is None:
        return ()
    known_format(document, FORMAT, PARTY_FILE)
    saved = _Saved.of(document)
    if saved.model_extra and not saved.members:
        raise T13Error(f"{PARTY_FILE} needs “members:”, with a list of the characters' keys.")
    return _checked(saved.members)


def _checked(keys: Iterable[str]) -> tuple[str, ...]:
    members = tuple(dict.fromkeys(keys))
    if len(members) > LARGEST_PARTY:
        raise T13Error(f"A party has at most {LARGEST_PARTY} characters.")
    return members


def party_text(members: Iterable[str]) -> str:
    return as_yaml({"format": FORMAT, "members": list(members)})


def open_party(folder: Path) -> tuple[str, ...]:
    """Return the members' keys. One who is in the trash keeps their place until they are back."""
    path = folder / PARTY_FILE
    with explained(f"read {path}"):
        there = path.is_file()
    return read_party(read_bytes(path)) if there else ()


def change_party(folder: Path, joining: Iterable[str] = (), leaving: Iterable[str] = ()) -> bool:
    """Change what is saved at this moment, so that nobody else's change is lost.

    Say whether that made a difference.
    """
    gone = set(leaving)
    with locked(folder):
        saved = open_party(folder)
        members = _checked(key for key in (*saved, *joining) if key not in gone)
        if members != saved:
            write_atomically(folder / PARTY_FILE, party_text(members).encode())
    return members != saved
