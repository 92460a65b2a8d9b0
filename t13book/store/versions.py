"""Earlier versions of a file, kept beside it."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from t13book.store.disk import PRIVATE, write_atomically

_STAMP = "%Y%m%d-%H%M%S-%f"
_RECENT = 50


@dataclass(frozen=True)
class Kept:
    """A file that was replaced or deleted, and when."""

    stamp: str
    path: Path

    @property
    def when(self) -> datetime:
        return datetime.strptime(self.stamp, _STAMP).replace(tzinfo=UTC).astimezone()


def stamp(folder: Path) -> str:
    """Return the time, as a name that nothing in `folder` has yet."""
    while (folder / (now := datetime.now(UTC).strftime(_STAMP))).exists():
        pass
    return now


def stamped(folder: Path) -> list[Path]:
    """Return what `folder` holds under names from `stamp`, newest first."""
    return sorted(folder.glob("[0-9]" * 8 + "-" + "[0-9]" * 6 + "-" + "[0-9]" * 6), reverse=True)


def shelf(path: Path) -> Path:
    return path.parent / PRIVATE / "versions" / path.name


def versions(path: Path) -> list[Kept]:
    """Return a file's earlier versions, newest first."""
    return [Kept(one.name, one) for one in stamped(shelf(path))]


def keep_version(path: Path, content: bytes) -> None:
    """Keep a file's old content. Past the last 50, versions are thinned to one in ten minutes."""
    write_atomically(shelf(path) / stamp(shelf(path)), content)
    periods = set()
    for old in versions(path)[_RECENT:][::-1]:
        if old.stamp[:12] in periods:
            with suppress(OSError):
                old.path.unlink()
        periods.add(old.stamp[:12])
