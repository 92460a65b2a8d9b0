"""The table's house rules, kept in the roster folder."""

import os
from pathlib import Path

from t13book.core.documents import read_document
from t13book.core.errors import T13Error
from t13book.core.names import unknown
from t13book.rules.house import DEFAULT_RULES, HouseRules, Rules, house_rules
from t13book.store.disk import locked, read_bytes, write_atomically
from t13book.store.file_names import RULES_FILE, is_rules_file
from t13book.store.patching import rewritten
from t13book.store.versions import keep_version
from t13book.store.writing import as_yaml


def rules_path(folder: str | os.PathLike[str]) -> Path:
    """Return where a folder's house rules are, or would be. A near miss of the name counts."""
    usual = Path(folder) / RULES_FILE
    try:
        names = sorted(entry.name for entry in os.scandir(folder) if is_rules_file(entry.name))
    except OSError:
        return usual
    return usual if RULES_FILE in names or not names else usual.with_name(names[0])


def load_rules(folder: str | os.PathLike[str]) -> HouseRules:
    """Return a folder's house rules, or the defaults if it has none."""
    path = rules_path(folder)
    return read_rules(read_bytes(path)) if path.is_file() else DEFAULT_RULES


def read_rules(raw: bytes) -> HouseRules:
    document = read_document(raw, RULES_FILE)
    rules = HouseRules.of(document) if document.data else DEFAULT_RULES
    for key in rules.model_extra or ():
        advice = unknown(key, HouseRules.model_fields, "house rule")
        raise T13Error(f"{document.where((key,))}: {advice}")
    return rules


def save_rules(
    folder: str | os.PathLike[str], rules: Rules, since: HouseRules | None = None
) -> HouseRules:
    """Write a folder's house rules, and return them.

    With `since`, only the switches that differ from it are set, so that those which someone else
    has just changed stay changed.
    """
    path, wanted = rules_path(folder), house_rules(rules)
    with locked(path.parent, [path]):
        raw = read_bytes(path) if path.is_file() else b""
        old = read_rules(raw)
        if since is not None:
            wanted = old.but(**{key: new for key, new in wanted if new != getattr(since, key)})
        if wanted != old:
            new = as_yaml(wanted.plain()).encode()
            if raw:
                keep_version(path, raw)
                new = rewritten(raw, old.plain(), wanted.plain(), lambda b: read_rules(b) == wanted)
            write_atomically(path, new)
    return wanted
