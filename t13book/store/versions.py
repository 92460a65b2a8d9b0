"""Earlier versions of a file, kept beside it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from t13book.store.disk import PRIVATE, write_atomically
from t13book.store.file_names import readable
from t13book.store.quota import check_room

_STAMP = "%Y%m%d-%H%M%S-%f"
_AT = "-at-"
_STAMPED = re.compile(r"\d{8}-\d{6}-\d{6}(-at-\d{8}-\d{6}-\d{6})?")
_RECENT = 50


@dataclass(frozen=True)
class Kept:
    """A file that was replaced or deleted, and when."""

    stamp: str
    path: Path

    @property
    def when(self) -> datetime:
        return _time(_clock(self.stamp)).astimezone()


def stamp(folder: Path) -> str:
    """Return the time, as a name that sorts after every other in `folder`.

    If the clock has gone back, the name is the next in order, followed by what the clock says.
    """
    now = datetime.now(UTC).strftime(_STAMP)
    latest = max((path.name.partition(_AT)[0] for path in stamped(folder)), default="")
    if now > latest:
        return now
    following = _time(latest) + timedelta(microseconds=1)
    return f"{following.strftime(_STAMP)}{_AT}{now}"


def _clock(stamp: str) -> str:
    return stamp.rpartition(_AT)[2]


def _time(text: str) -> datetime:
    return datetime.strptime(text, _STAMP).replace(tzinfo=UTC)


def stamped(folder: Path) -> list[Path]:
    """Return what `folder` holds under names from `stamp`, newest first."""
    found = (path for path in folder.glob("*") if _STAMPED.fullmatch(path.name))
    return sorted(found, key=lambda path: path.name, reverse=True)


def shelf(path: Path) -> Path:
    return path.parent / PRIVATE / "versions" / path.name


def versions(path: Path) -> list[Kept]:
    """Return a file's earlier versions, newest first."""
    return [Kept(kept.name, kept) for kept in stamped(shelf(path))]


def keep_version(path: Path, content: bytes) -> None:
    """Keep a file's old content. Past the last 50, versions are thinned to one in ten minutes."""
    check_room(f"save {readable(path.name)}", len(content))
    write_atomically(shelf(path) / stamp(shelf(path)), content)
    periods = set()
    for old in versions(path)[_RECENT:][::-1]:
        period = _clock(old.stamp)[:12]
        if period in periods:
            with suppress(OSError):
                old.path.unlink()
        periods.add(period)
