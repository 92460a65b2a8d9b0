"""Reading and writing files so that a crash, a full disk or a second writer loses nothing."""

import errno
import os
import re
import secrets
import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from t13book.core.documents import MEGABYTE
from t13book.core.errors import T13Error
from t13book.store.file_names import readable
from t13book.store.quota import check_room, growth

T = TypeVar("T")

LOCK = ".t13book.lock"
PRIVATE = ".t13book"
_PATIENCE = 10
_PAUSES = (0.005, 0.01, 0.02, 0.04, 0.08, 0.16, 0.32)
# A read is tried again at the next look anyway, so it must not hold up a click.
_PAUSES_TO_READ = _PAUSES[:3]
_SCRATCH = re.compile(r"\.[0-9a-f]{12}\.saving")
_ABANDONED_AFTER_SECONDS = 600
_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "it is read-only, open in another program, or not yours to use",
    errno.EPERM: "it is read-only, or not yours to use",
    errno.ENOENT: "there is no such file or folder",
    errno.EISDIR: "it is a folder, not a file",
}


class DiskError(T13Error):
    """The disk refused. That says nothing about what a file holds, and it may pass."""


@contextmanager
def explained(doing: str, after: str = "") -> Iterator[None]:
    """Turn a failure of the disk into a message that says what could not be done, and why."""
    try:
        yield
    except OSError as error:
        cause = _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
    except UnicodeEncodeError:
        cause = "this computer's locale cannot spell that name"
    else:
        return
    raise DiskError(readable(f"Cannot {doing}: {cause}. {after}".strip())) from None


def patiently(attempt: Callable[[], T], pauses: Iterable[float] = _PAUSES) -> T:
    """Try again after a refusal, which Windows gives while anyone else has a file open."""
    for pause in pauses:
        try:
            return attempt()
        except PermissionError:
            time.sleep(pause)
    return attempt()


@contextmanager
def locked(folder: Path, files: Iterable[Path] = ()) -> Iterator[None]:
    """Keep every other t13book from writing in a folder. Do not nest it.

    Any of `files` that is a link is also locked where it really is, as other rosters may share it.
    """
    import filelock

    with ExitStack() as locks:
        with explained(f"save in {folder}", "Nothing was changed."):
            folder.mkdir(parents=True, exist_ok=True)
            # Always in one order, so that two writers never wait for each other.
            for place in sorted({folder.resolve(), *(file.resolve().parent for file in files)}):
                # The lock is empty, and any account that shares the folder must be able to take it.
                lock = filelock.FileLock(place / LOCK, timeout=_PATIENCE, mode=0o666)
                try:
                    locks.enter_context(lock)
                except filelock.Timeout:
                    raise DiskError(
                        f"Someone else is still saving in {place}. Try again."
                    ) from None
        yield


def read_bytes(path: Path, limit: int = MEGABYTE) -> bytes:
    """Read a file, refusing one past the limit without reading it all."""
    with explained(f"read {path}"):
        pauses = _PAUSES_TO_READ if os.access(path, os.R_OK) else ()
        with patiently(lambda: path.open("rb"), pauses) as file:
            raw = file.read(65_536)
            if len(raw) == 65_536:
                raw += file.read(limit)
    if len(raw) > limit:
        raise T13Error(f"{readable(path.name)} is larger than the limit of {limit // MEGABYTE} MB.")
    return raw


def append_bytes(path: Path, content: bytes | bytearray, after: str = "") -> None:
    """Add to the end of a file, and wait until the disk has it. `after` ends any refusal."""
    check_room(f"save {path.name}", len(content))
    with explained(f"save in {path.parent}", after), patiently(lambda: path.open("ab")) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def move(source: Path, target: Path) -> None:
    """Rename a file or a folder, so that the change outlasts a power cut."""
    _make_folder(target.parent)
    patiently(partial(source.rename, target))
    for folder in {source.parent, target.parent}:
        _sync(folder)


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file in one step: whatever happens, it holds all of the old or all of the new."""
    write_together({path: content})


def write_together(contents: Mapping[Path, bytes]) -> None:
    """Replace several files, or none. All are written out in full before any is swapped in."""
    names = ", ".join([readable(path.name) for path in contents][:3])
    doing = f"save {names} and others" if len(contents) > 3 else f"save {names}"
    with explained(doing, "What was saved before is unchanged."):
        # A link stays a link, and what it points to is replaced.
        targets = {path.resolve(): content for path, content in contents.items()}
        check_room(doing, sum(growth(path, content) for path, content in targets.items()))
        _swap_in(targets)
    for folder in {path.parent for path in targets}:
        _sweep(folder)
        _sync(folder)


def _swap_in(targets: Mapping[Path, bytes]) -> None:
    staged = {path: path.with_name(f".{secrets.token_hex(6)}.saving") for path in targets}
    swapped: dict[Path, bytes | None] = {}
    try:
        for path, content in targets.items():
            _stage(path, staged[path], content)
        for path, scratch in staged.items():
            old = patiently(path.read_bytes) if len(staged) > 1 and path.exists() else None
            patiently(partial(scratch.replace, path))
            swapped[path] = old
    except OSError:
        for path, old in swapped.items():
            if old is None:
                patiently(path.unlink)
            else:
                _swap_in({path: old})
        raise
    finally:
        for scratch in staged.values():
            with suppress(OSError):
                scratch.unlink()


def _stage(path: Path, scratch: Path, content: bytes) -> None:
    exists = path.exists()
    if exists and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "read-only")
    _make_folder(path.parent)
    with scratch.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if exists:
        with suppress(OSError):
            shutil.copymode(path, scratch)


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        _sync(folder.parent)


def _sync(folder: Path) -> None:
    """Make a folder's new names outlast a power cut. Windows and some network drives cannot."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _sweep(folder: Path) -> None:
    """Remove what writers who were killed left half-written."""
    with suppress(OSError):
        for scratch in folder.glob(".*.saving"):
            age = time.time() - scratch.stat().st_mtime
            if _SCRATCH.fullmatch(scratch.name) and age > _ABANDONED_AFTER_SECONDS:
                scratch.unlink()
