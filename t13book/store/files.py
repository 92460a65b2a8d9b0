"""One character's file."""

import json
import os
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from t13book.character import Character, Sheet
from t13book.character.model import accounts, migration
from t13book.character.model.character import FORMAT
from t13book.character.model.ledger_lines import check_length
from t13book.core.documents import MEGABYTE, Document, read_document
from t13book.core.errors import T13Error, quoted
from t13book.core.models import listed_entries
from t13book.core.names import fold
from t13book.rules.house import HouseRules, Rules, house_rules
from t13book.store.disk import locked, read_bytes, write_atomically
from t13book.store.file_names import RULES_FILE, readable, split_name
from t13book.store.formats import known_format
from t13book.store.text import seal
from t13book.store.text.ledgers import (
    LARGEST_FILE,
    Shortened,
    Written,
    read_apart,
    shortened,
    size_limit,
)
from t13book.store.text.patching import is_json, rewritten, rewritten_json
from t13book.store.text.writing import as_yaml
from t13book.store.versions import Kept, keep_version

_KEYS = frozenset(map(fold, Character.model_fields))
_ONLY_IN_ADVENTURES = frozenset(map(fold, ("cast", "read_aloud", "ordeal")))
_SHARED_WITH_ADVENTURES = frozenset({"format", "name", "notes"})
_RULES = frozenset(map(fold, HouseRules.model_fields))


class HoldsHouseRules(T13Error):
    """The file is not a character, but a table's house rules."""


class HoldsAdventure(T13Error):
    """The file is not a character, but an adventure, whose notes must not be shown as a sheet's."""


def load(path: str | os.PathLike[str], rules: Rules = None) -> Sheet:
    """Read a character file, in YAML or JSON. One that seems to be cut short gives a warning.

    >>> import tempfile
    >>> import t13book as t13
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     path = t13.save(t13.sample("Mara Quill"), f"{folder}/mara.yaml")
    ...     t13.load(path)
    <Sheet of Mara Quill, Grunt>
    """
    file = as_path(path)
    raw, name = read_file(file), readable(file.name)
    try:
        character = read_character(raw, name)
    except HoldsAdventure:
        raise HoldsAdventure(f"{name} holds an adventure. Use t13.load_adventure.") from None
    sheet = Sheet(character, house_rules(rules), {file.resolve(): raw})
    if seal.cut_short(raw):
        warnings.warn(seal.warning(name), stacklevel=2)
    return sheet


def save(sheet: Sheet | Character, path: str | os.PathLike[str], overwrite: bool = False) -> Path:
    """Write a character, keeping the file's comments and an earlier version of it.

    Without `overwrite`, it refuses a file that has changed since this sheet read it, and one that
    this sheet never read.

    >>> import tempfile
    >>> import t13book as t13
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     t13.save(t13.sample("Mara Quill"), f"{folder}/mara.yaml").name
    'mara.yaml'
    """
    if isinstance(sheet, Character):
        sheet = Sheet(sheet)
    if not isinstance(sheet, Sheet):
        raise T13Error(f"Only a character can be saved, not {quoted(sheet)}.")
    file = as_path(path)

    def content(old: bytes | None) -> bytes:
        return write_character(sheet.character, file.name, old or _layout(sheet, file))

    replace_file(file, content, sheet.files, overwrite, LARGEST_FILE)
    return file


def replace_file(
    file: Path,
    content: Callable[[bytes | None], bytes],
    seen: dict[Path, bytes],
    overwrite: bool,
    limit: int,
) -> None:
    """Write what `content` makes of a file's old bytes, which are kept as an earlier version.

    `seen` holds what the caller last read from or wrote to each path, and is brought up to date.
    """
    with locked(file.parent, [file]):
        old = read_bytes(file, limit) if file.exists() else None
        known = seen.get(file.resolve())
        if old is not None and old != known and not overwrite:
            fault = "has changed since it was loaded" if known else "already holds something else"
            raise T13Error(f"{file.name} {fault}. Load it again, or pass overwrite=True.")
        new = content(old)
        if new != old:
            if old is not None:
                keep_version(file, old)
            write_atomically(file, new)
    seen[file.resolve()] = new


def _layout(sheet: Sheet, file: Path) -> bytes | None:
    """The file that a sheet came from, so that a copy in the same notation keeps its comments."""
    as_json = split_name(file.name)[1] == ".json"
    return next((raw for raw in sheet.files.values() if is_json(raw) == as_json), None)


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise T13Error(f"{quoted(path)} is not the name of a file.")
    return Path(path).expanduser()


# A save reads the same bytes to patch them, to check them and to list them.
@lru_cache(maxsize=32)
def _as_written(raw: bytes, name: str) -> Written:
    """Return just what a file says, and the format that it gives."""
    whole = read_apart(raw, name, _written_in)
    return whole or _written_in(read_document(raw, name, size_limit(raw)))


@lru_cache(maxsize=32)
def read_character(raw: bytes, name: str) -> Character:
    """Read a file's bytes. Each refusal names the file, and the line and field if it can.

    >>> from t13book.store.files import read_character
    >>> read_character(b"name: Jo", "jo.yaml")
    Character(name='Jo')
    """
    return accounts.balanced(migration.upgraded(*_as_written(raw, name)))


def read_file(path: Path) -> bytes:
    """Return the bytes of a character's file."""
    return read_bytes(path, LARGEST_FILE)


def read_kept(kept: Kept) -> Character:
    """Read an earlier version, or a character in the trash."""
    return read_character(read_file(kept.path), "That version")


def _is_adventure(entries: dict[str, Any]) -> bool:
    """A character may have `scenes` as a key of their own, and an adventure may have `level`."""
    keys = set(map(fold, entries))
    scenes = next((value for key, value in entries.items() if fold(key) == "scenes"), "")
    if isinstance(scenes, str):
        return False
    inner = (scene for scene in listed_entries(scenes) if isinstance(scene, dict))
    found = keys | {fold(key) for scene in inner for key in scene}
    return bool(found & _ONLY_IN_ADVENTURES) or keys & _KEYS <= _SHARED_WITH_ADVENTURES


def _written_in(document: Document) -> Written:
    if not document.data:
        raise T13Error(f"{document.name} is empty.")
    entries = document.data if isinstance(document.data, dict) else {}
    keys = set(map(fold, entries))
    if _is_adventure(entries):
        raise HoldsAdventure(
            f"{document.name} holds an adventure. Move it to the folder “adventures”."
        )
    version = known_format(document, FORMAT, document.name)
    if not (keys - {"format"}) & _KEYS:
        if keys & _RULES:
            raise HoldsHouseRules(
                f"{document.name} holds house rules, which are used only from {RULES_FILE}. "
                "Rename it, or upload it."
            )
        raise T13Error(f"{document.name} is not a character. Start it with a line like “name: Jo”.")
    return migration.as_written(document), version


def as_data(character: Character) -> dict[str, Any]:
    return {"format": FORMAT, "name": character.name} | character.plain()


def write_character(character: Character, name: str, old: bytes | None = None) -> bytes:
    """Return the bytes of a file called `name`, as like the `old` ones as they can be."""
    was = None
    with suppress(T13Error):
        was = read_character(old, name) if old else None
    if old and was == character:
        return old
    character = accounts.balanced(character)
    check_length(len(character.ledger))
    # YAML that someone has named .json would lose its comments as JSON.
    if split_name(name)[1] == ".json" and not (old and was and not is_json(old)):
        data = as_data(character)
        if old and was:
            data = rewritten_json(old, _as_typed(*_to_patch(old, name, character)), data)
        raw = (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode()
    elif old and was:
        raw = _patched(character, name, old)
    else:
        raw = seal.sealed(seal.opened(as_yaml(as_data(character))).encode())
    if len(raw) > size_limit(raw):
        limit = size_limit(raw) // MEGABYTE
        raise T13Error(f"{quoted(character.name)} would be larger than the limit of {limit} MB.")
    # Never write what could not be opened again.
    read_character(raw, name)
    return raw


def _to_patch(old: bytes, name: str, character: Character) -> Written:
    """Read a file. One that gives no format is not made to, unless it would then be misread."""
    written, version = _as_written(old, name)
    if not version and all(migration.upgraded(side, 0) == side for side in (written, character)):
        version = FORMAT
    return written, version


def _as_typed(written: Character, version: int) -> dict[str, Any]:
    """Return what a file holds, so that a patch also brings it up to the present format."""
    data = as_data(written)
    if version == 1:
        return migration.with_keys_as_typed(data) | {"format": version}
    if not version:
        del data["format"]
    return data


def _patched(character: Character, name: str, old: bytes) -> bytes:
    """Change only what differs in a YAML file. A long ledger's earlier rows are never parsed."""
    written, version = _to_patch(old, name, character)

    def patch(short: Shortened) -> bytes:
        was, now = (side.but(ledger=side.ledger[short.count :]) for side in (written, character))
        holds_now = partial(_holds, name, now)
        raw = rewritten(seal.unsealed(short.raw), _as_typed(was, version), as_data(now), holds_now)
        return short.restored(seal.sealed(raw))

    short = shortened(old, accounts.shared_lines(written.ledger, character.ledger))
    if short.count:
        with suppress(T13Error):
            raw = patch(short)
            if _holds(name, character, raw):
                return raw
    return patch(Shortened(old))


def _holds(name: str, character: Character, raw: bytes) -> bool:
    back, version = _as_written(raw, name)
    return version != 1 and (back == character or as_data(back) == as_data(character))
