"""An Ordeal in progress, which any number of kernels can share through its folder.

`head.json` points into `journal.jsonl`, and is swapped in one step after every move. Each move
points to the one before, so undo, redo and the log need no replaying.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path

from t13book.combat.strike import Strike
from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.ordeal.game import Ordeal, Steps
from t13book.ordeal.log import Line, lines_of
from t13book.store.disk import locked, read_bytes, write_atomically
from t13book.store.ordeals.file import row_of, write_ordeal
from t13book.store.ordeals.journal import Batch, Journal
from t13book.store.ordeals.snapshot import FORMAT, Snapshot, check_format, damage, dumped, loaded

HEAD, JOURNAL = "head.json", "journal.jsonl"
_MOST_SCENES = 120


class Stale(T13Error):
    """The table changed after the move was chosen, so the move was not made."""

    def __init__(self) -> None:
        super().__init__("The table had already moved on, so that was not done.")


@dataclass(frozen=True)
class Head:
    """Where an Ordeal has got to.

    Attributes:
        revision: How many times it has changed, undoing included.
        at: The present move.
        redo: The top of the stack of moves that were undone.
        recorded: Its results have gone to the sheets.
    """

    format: int = FORMAT
    name: str = ""
    summary: str = ""
    revision: int = 0
    at: int = -1
    redo: int | None = None
    recorded: bool = False


@dataclass(frozen=True)
class Entry:
    """One move: its lines, and where its state and its attack's scenes are kept."""

    before: int | None
    state: int
    lines: tuple[Line, ...]
    scenes: int | None = None


def _check_there(folder: Path) -> None:
    if not (folder / HEAD).exists():
        raise T13Error("This Ordeal has been deleted.")


def read_head(folder: Path) -> Head:
    _check_there(folder)
    raw = read_bytes(folder / HEAD)
    with damage(f"The Ordeal {folder.name}"):
        data = json.loads(raw)
        check_format(data["format"], "It")
        return loaded(Head, data)


def _summary(state: Ordeal) -> str:
    if outcome := state.outcome:
        return outcome.text
    return f"Round {state.board.round}, Phase {max(state.board.phase, 1)}"


class LiveOrdeal:
    """One table. `state` and `head` are as of the last `poll` or change."""

    head: Head
    state: Ordeal

    def __init__(self, folder: Path) -> None:
        self.folder, self.head = folder, Head()
        self._unsaved: Entry | None = None
        self._journal = Journal(folder / JOURNAL)
        self._entry = lru_cache(maxsize=256)(self._read_entry)
        self._scenes = lru_cache(maxsize=16)(self._read_scenes)

    @classmethod
    def new(
        cls, folder: Path, state: Ordeal, log: tuple[Line, ...], recorded: bool = False
    ) -> "LiveOrdeal":
        """Make a table that reaches the disk with its first move, or with `save`."""
        live = cls(folder)
        live.state, live.head = state, Head(recorded=recorded)
        live._unsaved = Entry(None, -1, log)
        return live

    @property
    def saved(self) -> bool:
        return self._unsaved is None

    def save(self) -> None:
        if self._unsaved:
            with locked(self.folder):
                self._add(self.state, self._unsaved.lines, ())
            self._unsaved = None

    def poll(self) -> bool:
        """Take in any move made elsewhere, and say whether there was one."""
        head = read_head(self.folder) if self.saved else self.head
        if head == self.head:
            return False
        self._show(head)
        return True

    def _show(self, head: Head) -> None:
        if head.at != self.head.at:
            with damage(f"The Ordeal {self.folder.name}"):
                self.state = self._journal.snapshot(self._entry(head.at).state).resumed()
        self.head = head

    @contextmanager
    def _changing(self, seen: int | None, playing: bool = True) -> Iterator[None]:
        """Hold the lock, and refuse if the table is no longer at the revision that was `seen`."""
        self.save()
        _check_there(self.folder)
        with locked(self.folder):
            self.poll()
            if seen is not None and seen != self.head.revision:
                raise Stale
            if self.head.recorded and playing:
                raise T13Error("The results are on the sheets. Take them back first.")
            yield

    def move(self, change: Callable[[Ordeal], tuple[Ordeal, Steps]], seen: int | None) -> None:
        """Change the table and save it, as one step of undo. A refusal changes nothing."""
        with self._changing(seen):
            state, steps = change(self.state)
            self._add(state, lines_of(steps, self.state.board.round), steps)

    def _add(self, state: Ordeal, lines: tuple[Line, ...], steps: Steps) -> None:
        batch = self._journal.batch()
        record = {
            "before": self.head.at if self.head.at >= 0 else None,
            "lines": [row_of(line) for line in lines],
            "scenes": _add_scenes(batch, steps),
            "state": self._journal.add_snapshot(batch, Snapshot.of(state)),
        }
        at = batch.add(record)
        self._journal.append(batch)
        self._publish(state, at=at, redo=None)

    def _publish(self, state: Ordeal, at: int, redo: int | None) -> None:
        name, revision = state.board.setup.name, self.head.revision + self.saved
        head = Head(FORMAT, name, _summary(state), revision, at, redo, self.head.recorded)
        self._write(head)
        self.state = state

    def _write(self, head: Head) -> None:
        write_atomically(self.folder / HEAD, json.dumps(asdict(head)).encode())
        self.head = head

    @property
    def can_undo(self) -> bool:
        return self._entry(self.head.at).before is not None

    def undo(self, seen: int | None = None) -> None:
        with self._changing(seen):
            if (before := self._entry(self.head.at).before) is None:
                raise T13Error("There is nothing to undo.")
            batch = self._journal.batch()
            redo = batch.add([self.head.at, self.head.redo])
            self._journal.append(batch)
            self._go(before, redo)

    def redo(self, seen: int | None = None) -> None:
        with self._changing(seen):
            if self.head.redo is None:
                raise T13Error("There is nothing to redo.")
            self._go(*self._journal.read(self.head.redo))

    def _go(self, at: int, redo: int | None) -> None:
        with damage(f"The Ordeal {self.folder.name}"):
            state = self._journal.snapshot(self._entry(at).state).resumed()
        self._publish(state, at, redo)

    def record(
        self, write: Callable[[Ordeal], object], seen: int | None, done: bool = True
    ) -> None:
        """Send the results to the sheets, or take them back, at most once between all kernels."""
        with self._changing(seen, playing=False):
            if self.head.recorded == done:
                raise T13Error(f"The results {'are already' if done else 'are not'} on the sheets.")
            write(self.state)
            self._write(replace(self.head, revision=self.head.revision + 1, recorded=done))

    def _read_entry(self, offset: int) -> Entry:
        if self._unsaved:
            return self._unsaved
        with damage(f"The Ordeal {self.folder.name}"):
            record = self._journal.read(offset)
            before, lines = record["before"], tuple(Line(*row) for row in record["lines"])
            assert before is None or before < offset
            return Entry(before, record["state"], lines, record["scenes"])

    def _read_scenes(self, offset: int) -> tuple[Strike | None, ...]:
        with damage(f"The Ordeal {self.folder.name}"):
            strikes, places = self._journal.read(offset)
            read = loaded(tuple[Strike, ...], strikes)
            return tuple(None if place is None else read[place] for place in places)

    def moves(self) -> Iterator[Entry]:
        """Yield the moves that led here, latest first."""
        at: int | None = self.head.at
        while at is not None:
            yield (entry := self._entry(at))
            at = entry.before

    def steps(self, entry: Entry) -> Steps:
        """Return a move's steps, each with the attack as it then stood."""
        scenes = () if entry.scenes is None else self._scenes(entry.scenes)
        padded = (*[None] * (len(entry.lines) - len(scenes)), *scenes)
        return tuple(
            Step(line.text, line.rule, line.ruling, line.prompt, scene)
            for line, scene in zip(entry.lines, padded, strict=True)
        )

    def latest(self, most: int, number: int | None = None) -> list[Line]:
        """Return the last lines of the log, or of one Round of it."""
        found: list[Line] = []
        for entry in self.moves():
            found += (line for line in reversed(entry.lines) if number in (None, line.round))
            if len(found) >= most or (number and entry.lines and entry.lines[0].round < number):
                break
        return found[:most][::-1]

    def log(self) -> list[Line]:
        return [line for entry in reversed(list(self.moves())) for line in entry.lines]

    def download(self) -> bytes:
        return write_ordeal(self.state, self.log(), self.head.recorded)


def _add_scenes(batch: Batch, steps: Steps) -> int | None:
    """Keep how the attack stood at each of the last steps, so that any seat can step through it."""
    scenes = [s.scene if isinstance(s.scene, Strike) else None for s in steps[-_MOST_SCENES:]]
    distinct = {id(scene): scene for scene in scenes if scene}
    if not distinct:
        return None
    places = {key: place for place, key in enumerate(distinct)}
    return batch.add([list(map(dumped, distinct.values())), [places.get(id(s)) for s in scenes]])
