"""A long ledger in a character's file, read and written without parsing it at every save."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from t13book.character import Character
from t13book.character.model.ledger_lines import LedgerLine, check_length
from t13book.character.model.migration import as_written
from t13book.core.documents import MEGABYTE, Document, read_document
from t13book.core.errors import T13Error

# A character as a file has them, and the format that it gives.
Written = tuple[Character, int]
LARGEST_FILE = 4 * MEGABYTE
_HAS_LEDGER = re.compile(rb'^\s*"?ledger"?:', re.MULTILINE)
# The start of a ledger as a save writes it, with any comments, when it is long enough to matter.
_LONG = re.compile(
    rb"^ledger:[^\r\n\[{]*\r?\n((?:(?: *(?:#[^\r\n]*)?\r?\n)*+  - \{[^\r\n]*\r?\n){50,}+)",
    re.MULTILINE,
)
_ROW = re.compile(rb"^  - [^\r\n]*\r?\n", re.MULTILINE)
_MOST_KNOWN = 60_000
# Format 1 may have its own use for a line's keys, so its rows are remembered apart.
_known: dict[bool, dict[bytes, LedgerLine]] = {True: {}, False: {}}


def size_limit(raw: bytes) -> int:
    """Return how large a character's file may be. A ledger gives it more room."""
    return LARGEST_FILE if len(raw) > MEGABYTE and _HAS_LEDGER.search(raw) else MEGABYTE


def read_apart(raw: bytes, name: str, read: Callable[[Document], Written]) -> Written | None:
    """Read a file's ledger apart from the rest, parsing only lines that have not been seen.

    Returns None if there is any doubt or fault, which reading the whole file will then explain.
    """
    found = _LONG.search(raw) if len(raw) <= LARGEST_FILE else None
    if not found:
        return None
    with suppress(T13Error, UnicodeDecodeError):
        raw.decode()
        rows = _ROW.findall(found[1])
        # The last row stays, so that whatever follows it is read as it would have been.
        rest = read_document(raw[: found.start(1)] + rows.pop() + raw[found.end(1) :], name)
        # The same text could be part of a note.
        if rest.lines.get(("ledger",)) == raw.count(b"\n", 0, found.start(1)):
            character, version = read(rest)
            check_length(len(rows) + len(character.ledger))
            return character.but(ledger=(*_lines(rows, version), *character.ledger)), version
    return None


def _lines(rows: list[bytes], version: int) -> list[LedgerLine]:
    known = _known[version == 1]
    held = {row: known[row] for row in rows if row in known}
    new = [row for row in dict.fromkeys(rows) if row not in held]
    if new:
        heading = b"format: 1\nledger:\n" if version == 1 else b"ledger:\n"
        lines = as_written(read_document(b"".join([heading, *new]), "", LARGEST_FILE)).ledger
        if len(lines) != len(new):
            raise T13Error("Some row is not exactly one line of the ledger.")
        held |= zip(new, lines, strict=True)
        if len(known) > _MOST_KNOWN:
            known.clear()
        known.update(held)
    return [held[row] for row in rows]


@dataclass(frozen=True)
class Shortened:
    """A file with the first `count` rows of its ledger cut out, and those rows."""

    raw: bytes
    count: int = 0
    cut: bytes = b""

    def restored(self, patched: bytes) -> bytes:
        """Put the rows back into a later state of the file."""
        if not self.cut:
            return patched
        heading = re.search(rb"^ledger:[^\n]*\n", patched, re.MULTILINE)
        at = heading.end() if heading else 0
        return patched[:at] + self.cut + patched[at:]


def shortened(raw: bytes, unchanged: int) -> Shortened:
    """Cut out the rows of a long ledger that a save will leave alone, all but the last."""
    found = _LONG.search(raw)
    if not found or unchanged < 2:
        return Shortened(raw)
    ends = [row.end() for row in _ROW.finditer(raw, *found.span(1))]
    count = min(unchanged, len(ends)) - 1
    start, end = found.start(1), ends[count - 1]
    return Shortened(raw[:start] + raw[end:], count, raw[start:end])
