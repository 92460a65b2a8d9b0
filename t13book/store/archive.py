"""A whole roster as one zip file, to carry to another machine and take in again."""

import io
import re
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from t13book.character import Character
from t13book.core.documents import MEGABYTE
from t13book.core.errors import T13Error, quoted
from t13book.core.words import counted, listed
from t13book.rules.house import DEFAULT_RULES
from t13book.store.disk import PRIVATE, explained
from t13book.store.files import SUFFIXES, is_character_file, read_character
from t13book.store.house import RULES_FILE, load_rules, read_rules, save_rules

if TYPE_CHECKING:
    from t13book.store.roster import Roster

LARGEST_UPLOAD = 8 * MEGABYTE
_LARGEST_UNPACKED = 50 * MEGABYTE
_MOST_FILES = 2000
_ORDEALS = f"{PRIVATE}/ordeals/"
_ORDEAL = re.compile(re.escape(_ORDEALS) + r"([\w-]+)\.json")


@dataclass
class Intake:
    """What became of each file. `keys` are the characters taken in, or found here already."""

    keys: list[str] = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    beside: list[str] = field(default_factory=list)
    same: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def lines(self) -> list[str]:
        told = {
            "Added {}.": self.added,
            "Added {}, beside a different character of the same name.": self.beside,
            "Already here, and unchanged: {}.": self.same,
        }
        said = [text.format(_some(names)) for text, names in told.items() if names]
        return [*said, *self.notes]

    def __str__(self) -> str:
        return " ".join(self.lines())


def _some(names: list[str]) -> str:
    return listed([*names[:8], *[counted(len(names) - 8, "other")] * (len(names) > 8)])


def pack(paths: Iterable[Path]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for path in paths:
            with explained(f"read {path}"):
                zipped.write(path, path.name)
    return packed.getvalue()


def with_ordeals(zip_file: bytes, ordeals: Mapping[str, bytes]) -> bytes:
    """Add Ordeals' files, by key, to a packed roster."""
    packed = io.BytesIO(zip_file)
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as zipped:
        for key, raw in ordeals.items():
            zipped.writestr(f"{_ORDEALS}{key}.json", raw)
    return packed.getvalue()


def _unpack(name: str, content: bytes) -> list[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as zipped:
            wanted = [(kept, one) for one in zipped.infolist() if (kept := _wanted(one.filename))]
            if len(wanted) > _MOST_FILES:
                raise T13Error(f"{name} holds more than the limit of {_MOST_FILES:,} files.")
            if sum(one.file_size for _, one in wanted) > _LARGEST_UNPACKED:
                raise T13Error(f"{name} unpacks to more than the limit of 50 MB.")
            return [(kept, zipped.open(one).read(one.file_size)) for kept, one in wanted]
    except T13Error:
        raise
    except Exception:
        # Damage can come out of zipfile, or of any of its decompressors, as almost any error.
        raise T13Error(f"{name} is not a zip file that can be opened. Is it damaged?") from None


def _wanted(path: str) -> str:
    """Return the name that a zip's file is taken in under, if it is of any use."""
    if _ORDEAL.fullmatch(path):
        return path
    bare = _bare(path)
    # A zip of the folder itself also holds its versions and its trash.
    useful = (is_character_file(bare) or bare == RULES_FILE) and f"{PRIVATE}/" not in path
    return bare if useful else ""


def _bare(name: str) -> str:
    return re.split(r"[/\\]", name)[-1]


def take_in(roster: "Roster", name: str, content: bytes) -> Intake:
    zipped = content.startswith((b"PK\x03\x04", b"PK\x05\x06")) or name.lower().endswith(".zip")
    files = _unpack(name, content) if zipped else [(_bare(name), bytes(content))]
    if not files:
        raise T13Error(f"{name} holds no character files.")
    intake, new, ordeals = Intake(), [], []
    moved: dict[str, str] = {}
    here: dict[str, list[tuple[str, Character]]] = {}
    for key, character in roster.characters.items():
        here.setdefault(character.name, []).append((key, character))
    for file, raw in files:
        try:
            if file == RULES_FILE:
                intake.notes += _take_rules(roster.folder, raw)
                continue
            if ordeal := _ORDEAL.fullmatch(file):
                ordeals.append((ordeal[1], raw))
                continue
            character = read_character(raw, file)
        except T13Error as error:
            if not zipped:
                raise
            intake.notes.append(f"Left out: {error}")
            continue
        namesakes = here.get(character.name, [])
        if twins := [key for key, one in namesakes if one == character]:
            intake.same.append(character.name)
            stem = file.rpartition(".")[0]
            moved[stem] = stem if stem in twins else twins[0]
            intake.keys.append(moved[stem])
        else:
            (intake.beside if namesakes else intake.added).append(character.name)
            new.append((file if file.lower().endswith(SUFFIXES) else f"{character.name}.yaml", raw))
    added = roster.add_files(new) if new else []
    moved |= {file.rpartition(".")[0]: key for (file, _), key in zip(new, added, strict=True)}
    intake.keys += added
    for key, raw in ordeals:
        intake.notes += _take_ordeal(roster.folder, key, raw, moved)
    return intake


def _take_ordeal(folder: Path, key: str, raw: bytes, moved: Mapping[str, str]) -> list[str]:
    from t13book.store.ordeal_copies import OrdealCopies

    try:
        name = OrdealCopies(folder).put_back(key, raw, moved)
    except T13Error as error:
        return [f"Left out: {error}"]
    return [f"Added the Ordeal {quoted(name)}."] * bool(name)


def _take_rules(folder: Path, raw: bytes) -> list[str]:
    theirs, ours = read_rules(raw), load_rules(folder)
    if theirs == ours:
        return []
    if ours != DEFAULT_RULES:
        return ["Its house rules differ from the ones here, which were kept."]
    save_rules(folder, theirs, since=ours)
    return ["Its house rules were taken too, as none had been set here."]
