"""Reading and writing files so that a crash, a full disk or a second writer loses nothing."""

import errno
import itertools
import os
import re
import secrets
import shutil
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from t13book.core.documents import MEGABYTE
from t13book.core.errors import T13Error

LOCK = ".t13book.lock"
PRIVATE = ".t13book"
_PATIENCE = 10
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "it is read-only, or not yours to use",
    errno.EPERM: "it is read-only, or not yours to use",
    errno.ENOENT: "there is no such file or folder",
    errno.EISDIR: "it is a folder, not a file",
}


@contextmanager
def explained(doing: str, after: str = "") -> Iterator[None]:
    """Turn a failure of the disk into a message that says what could not be done, and why."""
    try:
        yield
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
        raise T13Error(f"Cannot {doing}: {cause}. {after}".strip()) from None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep every other t13book from writing in a folder. Do not nest it."""
    import filelock

    # The lock is empty, and every account that shares the folder must be able to take it.
    lock = filelock.FileLock(folder / LOCK, timeout=_PATIENCE, mode=0o666)
    with explained(f"save in {folder}", "Nothing was changed."):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise T13Error(f"Someone else is still saving in {folder}. Try again.") from None
    try:
        yield
    finally:
        lock.release()


def read_bytes(path: Path, limit: int = MEGABYTE) -> bytes:
    """Read a file, refusing one past the limit without reading it all."""
    with explained(f"read {path}"), path.open("rb") as file:
        raw = file.read(65_536)
        if len(raw) == 65_536:
            raw += file.read(limit)
    if len(raw) > limit:
        raise T13Error(f"{path.name} is larger than the limit of {limit // MEGABYTE} MB.")
    return raw


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file in one step: whatever happens, it holds all of the old or all of the new."""
    write_together({path: content})


def write_together(contents: Mapping[Path, bytes]) -> None:
    """Replace several files, or none. All are written out in full before any is swapped in."""
    names = ", ".join([path.name for path in contents][:3]) + " and others" * (len(contents) > 3)
    # A link stays a link, and what it points to is replaced.
    targets = {path.resolve(): content for path, content in contents.items()}
    staged = {path: path.with_name(f".{secrets.token_hex(6)}.saving") for path in targets}
    swapped: dict[Path, bytes | None] = {}
    with explained(f"save {names}", "What was saved before is unchanged."):
        try:
            for path, content in targets.items():
                _stage(path, staged[path], content)
            for path, scratch in staged.items():
                old = path.read_bytes() if len(staged) > 1 and path.exists() else None
                scratch.replace(path)
                swapped[path] = old
        except OSError:
            for path, old in swapped.items():
                if old is None:
                    path.unlink()
                else:
                    write_atomically(path, old)
            raise
        finally:
            for scratch in staged.values():
                with suppress(OSError):
                    scratch.unlink()


def _stage(path: Path, scratch: Path, content: bytes) -> None:
    exists = path.exists()
    if exists and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "read-only")
    path.parent.mkdir(parents=True, exist_ok=True)
    with scratch.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if exists:
        with suppress(OSError):
            shutil.copymode(path, scratch)


def file_stem(name: str, taken: Iterable[str] = ()) -> str:
    """Return a stem that is safe on any system and is none of `taken`, whatever their case.

    >>> file_stem("../Ash/Ember"), file_stem("Ash:Ember", ["Ash-Ember"]), file_stem("CON")
    ('ash-ember', 'ash-ember-2', 'con-1')
    """
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name.lower()))
    stem = "-".join(words)[:48].strip("-") or "unnamed"
    stem += "-1" * bool(_DEVICES.fullmatch(stem))
    used = {unicodedata.normalize("NFC", one).casefold() for one in taken}
    choices = itertools.chain([stem], (f"{stem}-{n}" for n in itertools.count(2)))
    return next(one for one in choices if one.casefold() not in used)
