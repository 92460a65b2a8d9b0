"""A folder of characters that several people may be changing at once."""

import os
import shutil
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from t13book.character import Character, edits
from t13book.core.errors import T13Error, quoted
from t13book.core.names import look_up
from t13book.store import archive, seal
from t13book.store.disk import PRIVATE, explained, file_stem, locked, read_bytes, write_together
from t13book.store.files import is_character_file, read_character, read_kept, write_character
from t13book.store.folder import roster_folder
from t13book.store.house import RULES_FILE
from t13book.store.versions import Kept, keep_version, shelf, stamp, stamped, versions

Edit = Callable[[Character], Character]


@dataclass(frozen=True, slots=True)
class _File:
    """A file as last read. `seen` changes whenever the file does."""

    seen: tuple[int, ...]
    raw: bytes = b""
    character: Character | None = None
    error: str = ""
    cut_short: bool = False


class Roster:
    """The characters in a folder, by key. A key is a file's stem, and outlasts a change of name.

    Attributes:
        characters: Each character that could be read, as of the last `scan`.
        broken: Why each other file could not, by file name. Those files are left alone.
    """

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self.folder = roster_folder(folder).resolve()
        self.characters: dict[str, Character] = {}
        self.broken: dict[str, str] = {}
        self._files: dict[str, _File] = {}
        self._names: dict[str, str] = {}
        self.scan()

    def scan(self) -> bool:
        """Read whichever files have changed, and say whether any had."""
        files = {}
        for name, seen in self._listing().items():
            known = self._files.get(name)
            files[name] = known if known and known.seen == seen else self._read(name, seen)
        if files == self._files:
            return False
        # A file keeps its key, so that edits to one never pass to another with the same stem.
        self._names = {key: name for key, name in self._names.items() if name in files}
        self._files, self.characters, new = files, {}, files.keys() - self._names.values()
        for name in sorted(new, key=lambda name: (not name.endswith(".yaml"), name)):
            stem = name.rpartition(".")[0]
            self._names[name if stem in self._names else stem] = name
        for key in sorted(self._names):
            if character := files[self._names[key]].character:
                self.characters[key] = character
        self.broken = {name: file.error for name, file in sorted(files.items()) if file.error}
        return True

    def _listing(self) -> dict[str, tuple[int, ...]]:
        found = {}
        with explained(f"read {self.folder}"), suppress(FileNotFoundError):
            for entry in list(os.scandir(self.folder)):
                try:
                    if is_character_file(entry.name) and entry.is_file():
                        now = entry.stat()
                        found[entry.name] = (
                            now.st_mtime_ns,
                            now.st_ctime_ns,
                            now.st_size,
                            now.st_ino,
                        )
                except OSError:
                    continue
        return dict(found)

    def _read(self, name: str, seen: tuple[int, ...]) -> _File:
        try:
            raw = read_bytes(self.folder / name)
            return _File(seen, raw, read_character(raw, name), cut_short=seal.cut_short(raw))
        except T13Error as error:
            return _File(seen, error=str(error))

    def path(self, key: str) -> Path:
        # Never a near match, which could put one character's changes in another's file.
        if key not in self._names:
            raise T13Error(f"The roster has no {quoted(key)}. Someone may have deleted it.")
        return self.folder / self._names[key]

    def raw(self, key: str) -> bytes:
        """Return a character's file as it was last read."""
        return self._files[self.path(key).name].raw

    def doubt(self, key: str) -> str:
        """Say why a character who could be read may not be whole, if there is a reason."""
        file = self._files[self._names[key]] if key in self.characters else None
        return seal.warning(self._names[key]) if file and file.cut_short else ""

    def layout(self, key: str) -> bytes | None:
        """Return a character's YAML, if it has any, for a copy to keep the comments of."""
        typed = key in self.characters and self.path(key).suffix.lower() != ".json"
        return self.raw(key) if typed else None

    def add(self, character: Character, like: bytes | None = None, key: str = "") -> str:
        """Save a character in a new file, and return its key.

        Args:
            like: A file whose comments and layout it should keep.
            key: The key that it should have, if no file has it.
        """
        name = f"{key or file_stem(character.name)}.yaml"
        return self.add_files([(name, write_character(character, name, like))], bool(key))[0]

    def add_files(self, files: Iterable[tuple[str, bytes]], back: bool = False) -> list[str]:
        """Save new files, all or none, each under a safe name that is free. Return their keys.

        Only characters who are coming `back` may take the key of one in the trash.
        """
        with locked(self.folder):
            # Someone may still be editing a deleted character, under its key.
            taken, new = self._taken() + [one.path.stem for one in self.trash()] * (not back), {}
            for name, raw in files:
                stem, _, suffix = name.rpartition(".")
                taken.append(key := file_stem(stem, taken))
                new[self.folder / f"{key}.{suffix.lower()}"] = raw
            write_together(new)
        self.scan()
        return [path.stem for path in new]

    def _taken(self) -> list[str]:
        return [path.stem for path in (*self.folder.iterdir(), Path(RULES_FILE))]

    def change(self, changes: Mapping[str, Edit]) -> None:
        """Apply each edit to what its file holds at this moment, and save all of them or none."""
        with locked(self.folder):
            self.scan()
            old, new = {}, {}
            for key, edit in changes.items():
                path = self.path(key)
                raw = read_bytes(path)
                # A coarse clock can hide a change from `scan`, so the bytes decide.
                known = self._files[path.name]
                was = known.character if known.raw == raw else None
                written = write_character(
                    edit(was or read_character(raw, path.name)), path.name, raw
                )
                if written != raw:
                    old[path], new[path] = raw, written
            for path, raw in old.items():
                keep_version(path, raw)
            write_together(new)
            for path in new:
                self._files[path.name] = _File(())
        self.scan()

    def rename(self, key: str, name: str) -> None:
        self.change({key: lambda character: edits.put(character, ("name",), name)})

    def duplicate(self, key: str, edited: Character | None = None) -> str:
        """Copy a character, or an `edited` state of it, under a new name. Return the copy's key."""
        original = edited or look_up(key, self.characters, "character")
        name = edits.unused(original.name, (one.name for one in self.characters.values()))
        return self.add(original.but(name=name), self.layout(key))

    def export(self) -> bytes:
        """Return a zip of every character file, readable or not, and the house rules."""
        self.scan()
        rules = [RULES_FILE] * (self.folder / RULES_FILE).is_file()
        return archive.pack(self.folder / name for name in (*sorted(self._files), *rules))

    def take_in(self, name: str, content: bytes) -> archive.Intake:
        """Add what an export, or one character file, holds. Nothing here is ever replaced."""
        self.scan()
        return archive.take_in(self, name, content)

    def versions(self, key: str) -> list[Kept]:
        """Return a character's earlier versions, newest first."""
        return versions(self.path(key))

    def version(self, key: str, stamp: str) -> Character:
        kept = {one.stamp: one for one in self.versions(key)}
        return read_kept(look_up(stamp, kept, "version"))

    @property
    def _bin(self) -> Path:
        return self.folder / PRIVATE / "trash"

    def delete(self, key: str) -> Kept:
        """Move a character, with its versions, to the trash."""
        with locked(self.folder), explained(f"delete {key}"):
            self.scan()
            path, place = self.path(key), self._bin / stamp(self._bin)
            place.mkdir(parents=True)
            path.rename(place / path.name)
            with suppress(OSError):
                shelf(path).rename(place / "versions")
        self.scan()
        return Kept(place.name, place / path.name)

    def trash(self) -> list[Kept]:
        """Return the deleted characters, latest first."""
        files = (file for place in stamped(self._bin) for file in place.glob("*.*"))
        return [Kept(file.parent.name, file) for file in files if is_character_file(file.name)]

    def recover(self, stamp: str) -> str:
        """Bring a character back from the trash, beside any that has taken its key."""
        with locked(self.folder), explained("recover that character"):
            self.scan()
            kept = next((one for one in self.trash() if one.stamp == stamp), None)
            if kept is None:
                raise T13Error("That is no longer in the trash. Someone may have recovered it.")
            key = kept.path.stem
            if key.casefold() in map(str.casefold, self._names):
                key = file_stem(key, self._taken())
            path = kept.path.rename(self.folder / f"{key}{kept.path.suffix}")
            with suppress(OSError):
                shelf(path).parent.mkdir(exist_ok=True)
                (kept.path.parent / "versions").rename(shelf(path))
            shutil.rmtree(kept.path.parent, ignore_errors=True)
        self.scan()
        return key
