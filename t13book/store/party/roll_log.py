"""The table's roll log: one file, which every page appends to and follows.

Its first line gives the format, and changes whenever the file is rewritten. Each other line is a
roll or a request in JSON, and replaces any earlier line with the same number.
"""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from t13book.core.documents import MEGABYTE
from t13book.core.errors import T13Error
from t13book.store.disk import PRIVATE, append_bytes, explained, locked, patiently, write_atomically
from t13book.store.formats import known_format
from t13book.store.party.rolls import Ask, Line, Roll

Kept = TypeVar("Kept", Roll, Ask)

ROLLS_FILE = f"{PRIVATE}/rolls.jsonl"
FORMAT = 1
MOST_ROLLS, MOST_ASKS = 500, 50
_LONGEST_WORKING, _LONGEST_TEXT = 6000, 1000
_SPARE_LINES = 500
# Far more than t13book itself writes. Only the end of a larger file is read.
_LARGEST = 32 * MEGABYTE


@cache
def _reader() -> TypeAdapter[tuple[Roll | None, Ask | None]]:
    return TypeAdapter(tuple[Roll | None, Ask | None])


def _line(kept: Roll | Ask) -> bytes:
    pair = (asdict(kept), None) if isinstance(kept, Roll) else (None, asdict(kept))
    return json.dumps(pair, ensure_ascii=False).encode(errors="replace") + b"\n"


def _check_format(first_line: bytes) -> None:
    try:
        head = json.loads(first_line)
    except (ValueError, RecursionError):
        return
    known_format(head, FORMAT, ROLLS_FILE)


def _short(roll: Roll) -> Roll:
    working: list[Line] = []
    room = _LONGEST_WORKING
    for line in roll.working:
        room -= len(line[0])
        if room < 0:
            working.append(("The rest of the working is too long to keep.", line[1], "", False))
            break
        working.append(line)
    title, result = roll.title[:_LONGEST_TEXT], roll.result[:_LONGEST_TEXT]
    return replace(roll, title=title, result=result, working=tuple(working))


class RollLog:
    """The latest rolls and requests, secret ones included. Nothing is read until it is wanted."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._path = folder, folder / ROLLS_FILE
        self._rolls: dict[int, Roll] = {}
        self._asks: dict[int, Ask] = {}
        self._first_line, self._read_to, self._lines = b"", 0, 0
        self._polled = self._looks()
        self._read: tuple[int, ...] = ()

    def _looks(self) -> tuple[int, ...]:
        try:
            file = self._path.stat()
        except OSError:
            return ()
        return file.st_mtime_ns, file.st_size, file.st_ino

    def poll(self) -> bool:
        """Say whether anyone has written since the last poll."""
        was, self._polled = self._polled, self._looks()
        return was != self._polled

    def rolls(self) -> list[Roll]:
        """Return the rolls, oldest first."""
        self._follow()
        return list(self._rolls.values())

    def asks(self) -> list[Ask]:
        self._follow()
        return list(self._asks.values())

    def _follow(self) -> None:
        # What was last read stands until the disk answers again.
        with suppress(T13Error):
            if self._read != self._looks():
                self._catch_up()

    def _catch_up(self) -> None:
        looks = self._looks()
        if not looks:
            self._start_again(b"")
        else:
            with explained("read the roll log"), patiently(lambda: self._path.open("rb")) as file:
                first_line = file.readline(_LONGEST_TEXT)
                if first_line != self._first_line or looks[1] < self._read_to:
                    _check_format(first_line)
                    self._start_again(first_line)
                start = file.seek(max(self._read_to, looks[1] - _LARGEST))
                # The last piece is empty, or is a line that someone is still writing.
                *lines, _ = file.read(_LARGEST).split(b"\n")
            self._read_to = start + sum(len(line) + 1 for line in lines)
            for line in lines:
                self._take(line)
        self._read = looks

    def _start_again(self, first_line: bytes) -> None:
        self._rolls, self._asks = {}, {}
        self._first_line, self._read_to, self._lines = first_line, 0, 0

    def _take(self, line: bytes) -> None:
        self._lines += 1
        try:
            roll, ask = _reader().validate_json(line)
        except ValueError:
            # A line that a crash cut short costs only itself.
            return
        if roll:
            _put(self._rolls, roll, MOST_ROLLS)
        if ask:
            _put(self._asks, ask, MOST_ASKS)

    def _write(self, make: Callable[[], Kept]) -> Kept:
        """Save what `make` returns. It is called with the log up to date, and held still."""
        with locked(self._folder):
            self._catch_up()
            kept = make()
            if not self._read or self._lines > MOST_ROLLS + MOST_ASKS + _SPARE_LINES:
                everything: list[Roll | Ask] = [*self._rolls.values(), *self._asks.values(), kept]
                head = {"format": FORMAT, "id": secrets.token_hex(8)}
                first_line = json.dumps(head).encode() + b"\n"
                write_atomically(self._path, first_line + b"".join(map(_line, everything)))
            else:
                cut_short = self._read[1] > self._read_to
                append_bytes(self._path, (b"\n" if cut_short else b"") + _line(kept))
            self._catch_up()
        return kept

    def add(self, roll: Roll) -> Roll:
        """Save a roll, and return it with its number."""
        return self._write(
            lambda: replace(_short(roll), number=max(self._rolls, default=0) + 1, when=time.time())
        )

    def amend(self, roll: Roll, **changes: Any) -> Roll:
        """Change some of a saved roll's fields, and keep what others have done to the rest."""

        def amended() -> Roll:
            saved = self._rolls.get(roll.number)
            # If the file was deleted, the number may now be another roll's.
            if saved is None or saved.when != roll.when:
                raise T13Error("That roll is no longer in the log.")
            return _short(replace(saved, **changes))

        return self._write(amended)

    def ask(self, ask: Ask) -> Ask:
        return self._write(lambda: replace(ask, number=max(self._asks, default=0) + 1))

    def clear(self) -> None:
        with locked(self._folder), explained("clear the roll log"):
            self._path.unlink(missing_ok=True)

    def close(self, number: int) -> None:
        def closed() -> Ask:
            if number not in self._asks:
                raise T13Error("That request is no longer in the log.")
            return replace(self._asks[number], closed=True)

        self._write(closed)


def _put(held: dict[int, Kept], kept: Kept, most: int) -> None:
    held[kept.number] = kept
    if len(held) > most:
        del held[next(iter(held))]
