"""The adventures that are kept with a roster."""

from collections.abc import Callable
from pathlib import Path

from t13book.core.errors import T13Error, quoted
from t13book.store.adventures.adventure import Adventure
from t13book.store.adventures.file import Reading, read_adventure, write_adventure
from t13book.store.disk import explained, locked, read_bytes, write_atomically
from t13book.store.file_names import file_stem, is_character_file, keys_for, readable
from t13book.store.versions import keep_version


class Bookcase:
    """The files in the roster's `adventures` folder. A key is a file's stem."""

    def __init__(self, roster: Path) -> None:
        self.folder = roster / "adventures"

    def paths(self) -> dict[str, Path]:
        with explained(f"read {self.folder}"):
            names = [path.name for path in self.folder.glob("*") if path.is_file()]
        keys = keys_for(filter(is_character_file, names))
        return {key: self.folder / name for name, key in keys.items()}

    def path(self, key: str) -> Path:
        """A key comes from an address, so it can be anything."""
        paths = self.paths()
        if key not in paths:
            raise T13Error(f"There is no adventure called {quoted(key)} here. Was it deleted?")
        return paths[key]

    def open(self, key: str) -> Reading:
        return _read(self.path(key))

    def listing(self) -> dict[str, Adventure | str]:
        """Return each adventure by key, or why its file cannot be read."""
        found: dict[str, Adventure | str] = {}
        for key, path in self.paths().items():
            try:
                found[key] = _read(path).adventure
            except T13Error as error:
                found[key] = str(error)
        return found

    def add(self, raw: bytes, name: str) -> str:
        """Keep a file just as it is, and return its key. One that is here already is not added."""
        adventure = read_adventure(raw, name).adventure
        with locked(self.folder):
            here = self.listing()
            for key, kept in here.items():
                if kept == adventure:
                    return key
            key = file_stem(adventure.name, here)
            write_atomically(self.folder / f"{key}.yaml", raw)
        return key

    def change(self, key: str, edit: Callable[[Adventure], Adventure]) -> None:
        """Apply an edit to what the file holds at this moment, keeping its earlier version."""
        with locked(self.folder):
            path = self.path(key)
            old, name = read_bytes(path), readable(path.name)
            new = write_adventure(edit(read_adventure(old, name).adventure), name, old)
            if new != old:
                keep_version(path, old)
                write_atomically(path, new)

    def delete(self, key: str) -> None:
        """Remove a file. It stays among its earlier versions."""
        with locked(self.folder), explained("delete that adventure"):
            path = self.path(key)
            keep_version(path, path.read_bytes())
            path.unlink()


def _read(path: Path) -> Reading:
    return read_adventure(read_bytes(path), readable(path.name))
