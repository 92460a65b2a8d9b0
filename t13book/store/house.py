"""The table's house rules, kept in the roster folder."""

import os
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from t13book.core.documents import Document, read_document
from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold, nearest
from t13book.rules.house import DEFAULT_RULES, HouseRules, Rules, house_rules
from t13book.store.disk import locked, read_bytes, write_atomically
from t13book.store.file_names import RULES_FILE, is_rules_file
from t13book.store.text.patching import rewritten
from t13book.store.text.writing import as_yaml
from t13book.store.versions import keep_version

Folder = str | os.PathLike[str]
_MOST_ENTRIES = 200


@dataclass(frozen=True)
class Slip:
    """An entry of the file that cannot be used. `meant` is the rule that it may be a slip for."""

    key: str
    value: Any
    text: str
    meant: str = ""


@dataclass(frozen=True)
class RulesFile:
    """The rules that a file sets, and the entries in it that set nothing."""

    raw: bytes = b""
    rules: HouseRules = DEFAULT_RULES
    slips: tuple[Slip, ...] = ()

    @property
    def trouble(self) -> str:
        return "\n".join(slip.text for slip in self.slips[:5])


def rules_path(folder: Folder) -> Path:
    """Return where a folder's house rules are, or would be. A near miss of the name counts."""
    usual = Path(folder) / RULES_FILE
    try:
        names = sorted(entry.name for entry in os.scandir(folder) if is_rules_file(entry.name))
    except OSError:
        return usual
    return usual if RULES_FILE in names or not names else usual.with_name(names[0])


def open_rules(folder: Folder) -> RulesFile:
    """Read as much of a folder's house rules as can be used."""
    path = rules_path(folder)
    return read_rules(read_bytes(path), path.name) if path.is_file() else RulesFile()


# Every open page looks at the file once a second.
@lru_cache(maxsize=4)
def read_rules(raw: bytes, name: str = RULES_FILE) -> RulesFile:
    document = read_document(raw, name)
    entries = document.data or {}
    if not isinstance(entries, dict):
        raise T13Error(f"{name} must have one rule on each line, like “criticals: yes”.")
    if len(entries) > _MOST_ENTRIES:
        raise T13Error(f"{name} has more than the limit of {_MOST_ENTRIES} entries.")
    faults = {key: _fault(document, key) for key in entries}
    rules = HouseRules.of({key: value for key, value in entries.items() if not faults[key]})
    slips = []
    for key, value in entries.items():
        if faults[key]:
            meant = _meant(rules, key, value)
            advice = f" Did you mean {meant}?" if meant else ""
            slips.append(Slip(key, value, faults[key] + advice, meant))
    return RulesFile(raw, rules, tuple(slips))


def _fault(document: Document, key: str) -> str:
    try:
        alone = HouseRules.of(Document(document.name, {key: document.data[key]}, document.lines))
    except T13Error as error:
        return str(error)
    if alone.model_extra:
        return f"{document.where((key,))}: {quoted(key)} is not a known house rule."
    return ""


def _meant(rules: HouseRules, key: str, value: Any) -> str:
    """Someone may also have typed a rule's title, as the screen shows it."""
    by_title = {field.title or "": name for name, field in HouseRules.model_fields.items()}
    guesses = [key, *(by_title[title] for title in nearest(key, by_title, 1))]
    return next(filter(None, (rules.meant_by(guess, value) for guess in guesses)), "")


def save_rules(folder: Folder, rules: Rules, since: HouseRules | None = None) -> HouseRules:
    """Write a folder's house rules, and return them.

    With `since`, only the switches that differ from it are set, so that those which someone else
    has just changed stay changed. A slip stays as it was typed, until its own rule is set.
    """
    path, wanted = rules_path(folder), house_rules(rules)
    with locked(path.parent, [path]):
        old = open_rules(folder)
        if since is not None:
            changes = {key: new for key, new in wanted if new != getattr(since, key)}
            wanted = old.rules.but(**changes)
        if wanted != old.rules:
            now_set = set(map(fold, wanted.plain()))
            left = tuple(slip for slip in old.slips if fold(slip.key) not in now_set)
            _write(path, old, replace(old, rules=wanted, slips=left))
    return wanted


def mend_rule(folder: Folder, key: str, meant: str = "") -> None:
    """Give a slip's value to the rule that was `meant`, or take the slip out of the file."""
    path = rules_path(folder)
    with locked(path.parent, [path]):
        old = open_rules(folder)
        values = {slip.key: slip.value for slip in old.slips}
        if key not in values:
            raise T13Error("Someone has already mended that.")
        rules = house_rules(old.rules.plain() | {meant: values[key]}) if meant else old.rules
        left = tuple(slip for slip in old.slips if slip.key != key)
        _write(path, old, replace(old, rules=rules, slips=left))


def replace_rules(folder: Folder, rules: HouseRules) -> None:
    """Write the file afresh, whatever it holds. What it held is kept as an earlier version."""
    path = rules_path(folder)
    with locked(path.parent, [path]):
        if path.is_file():
            keep_version(path, read_bytes(path))
        write_atomically(path, as_yaml(rules.plain()).encode())


def _write(path: Path, old: RulesFile, new: RulesFile) -> None:
    def reads_back(raw: bytes) -> bool:
        return _entries(read_rules(raw, path.name)) == _entries(new)

    if old.raw:
        keep_version(path, old.raw)
        write_atomically(path, rewritten(old.raw, _entries(old), _entries(new), reads_back))
    else:
        write_atomically(path, as_yaml(_entries(new)).encode())


def _entries(file: RulesFile) -> dict[str, Any]:
    return file.rules.plain() | {slip.key: slip.value for slip in file.slips}
