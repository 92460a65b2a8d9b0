"""Reading a long ledger once, rather than at every save."""

import re
from collections.abc import Callable
from contextlib import suppress

from t13book.character import Character
from t13book.character.condition import LedgerLine
from t13book.core.documents import MEGABYTE, Document, read_document
from t13book.core.errors import T13Error
from t13book.core.models import LONGEST_LIST

# A ledger as a save writes it, when it is long enough to matter.
_LEDGER = re.compile(rb"^ledger:\r?\n((?:  - \{[^\r\n]*\}\r?\n){50,}+)", re.MULTILINE)
_MOST_KNOWN = 20_000
_known: dict[bytes, LedgerLine] = {}


def read_apart(raw: bytes, name: str, read: Callable[[Document], Character]) -> Character | None:
    """Read a file's ledger apart from the rest, parsing only lines that have not been seen.

    Returns None if there is any doubt or fault, which reading the whole file will then explain.
    """
    found = _LEDGER.search(raw) if len(raw) <= MEGABYTE else None
    if not found:
        return None
    lines = found[1].splitlines()
    with suppress(T13Error, UnicodeDecodeError):
        raw.decode()
        rest = read_document(raw[: found.start(1)] + raw[found.end(1) :], name)
        # The same text could be part of a note, or be followed by entries in another layout.
        is_key = rest.lines.get(("ledger",)) == raw.count(b"\n", 0, found.start(1))
        if is_key and rest.data.get("ledger", "") is None and len(lines) <= LONGEST_LIST:
            return read(rest).but(ledger=_entries(lines))
    return None


def _entries(lines: list[bytes]) -> tuple[LedgerLine, ...]:
    held = {line: _known[line] for line in lines if line in _known}
    if new := [line for line in dict.fromkeys(lines) if line not in held]:
        entries = Character.of(read_document(b"\n".join([b"ledger:", *new]), "")).ledger
        if len(entries) != len(new):
            raise T13Error("Some line is not exactly one entry.")
        held |= zip(new, entries, strict=True)
        if len(_known) > _MOST_KNOWN:
            _known.clear()
        _known.update(held)
    return tuple(held[line] for line in lines)
