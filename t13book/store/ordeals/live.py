"""An Ordeal in progress, which any number of kernels can share through its folder.

`head.json` points into `journal.jsonl`, and is swapped in one step after every move. Each move
points to the one before, so undo, redo and the log need no replaying.
"""

import json
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

from t13book.character import Sheet
from t13book.combat.strike import Strike
from t13book.core.errors import T13Error
from t13book.core.steps import Step
from t13book.core.words import listed
from t13book.ordeal import orders
from t13book.ordeal.game import Ordeal, Steps
from t13book.ordeal.log import Line, lines_of
from t13book.ordeal.results import to_send
from t13book.ordeal.setup import Showing
from t13book.store.desk import Changes
from t13book.store.disk import locked, write_atomically
from t13book.store.ordeals.file import Origin, row_of, write_ordeal
from t13book.store.ordeals.head import HEAD, Head, check_there, read_head
from t13book.store.ordeals.journal import Batch, Journal
from t13book.store.ordeals.sent import Ledger, Sent
from t13book.store.ordeals.snapshot import Snapshot, damage, dumped, loaded

JOURNAL = "journal.jsonl"
_MOST_SCENES = 120


class Stale(T13Error):
    """The table changed after the move was chosen, so the move was not made."""

    def __init__(self) -> None:
        super().__init__("The table had already moved on, so that was not done.")


@dataclass(frozen=True)
class Entry:
    """One move: its lines, and where its state and its attack's scenes are kept."""

    before: int | None
    state: int
    lines: tuple[Line, ...]
    scenes: int | None = None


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
        cls, folder: Path, state: Ordeal, log: tuple[Line, ...], origin: Origin
    ) -> "LiveOrdeal":
        """Make a table that reaches the disk with its first move, or with `save`."""
        live = cls(folder)
        live.state, live.head = state, Head(recorded=origin.recorded, id=origin.id)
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
        if replace(self.head, revision=head.revision, recorded=head.recorded) != head:
            self.state = self._state_at(head.at, head)
        self.head = head

    def _state_at(self, at: int, head: Head) -> Ordeal:
        with damage(f"The Ordeal {self.folder.name}"):
            return head.over(self._journal.snapshot(self._entry(at).state).resumed())

    @contextmanager
    def _changing(self, seen: int | None, playing: bool = True) -> Iterator[None]:
        """Hold the lock, and refuse if the table is no longer at the revision that was `seen`."""
        self.save()
        check_there(self.folder)
        with locked(self.folder):
            self.poll()
            if seen is not None and seen != self.head.revision:
                raise Stale
            if playing and self.head.recorded and self.sent_by is not None:
                raise T13Error("The results are on the sheets. Take them back first.")
            yield

    def move(self, change: Callable[[Ordeal], tuple[Ordeal, Steps]], seen: int | None) -> None:
        """Change the table and save it, as one step of undo. A refusal changes nothing."""
        with self._changing(seen):
            state, steps = change(self.state)
            self._add(self.head.over(state), lines_of(steps, self.state.board.round), steps)

    def stand(self, who: str, standing: str = "", tidy: bool | None = None) -> None:
        """Change someone's orders. It is not a move, so nobody's choice, Undo or Redo is lost."""
        with self._changing(None, playing=False):
            state, _ = orders.stand(self.state, who, standing, tidy)
            player = state.start.players[name := state.board.who(who).name]
            given = self.head.orders | {name: (player.standing, player.tidy)}
            self._write(replace(self.head, orders=given))
            self.state = state

    def show_pools(self, showing: Showing) -> None:
        """Change whose Pools are on show. It is not a move, so Undo never uncovers them."""
        with self._changing(None, playing=False):
            self._write(replace(self.head, showing=showing))
            self.state = self.head.over(self.state)

    def lead_on(self, sequel: str) -> None:
        """Send this table's seats on to another."""
        with self._changing(None, playing=False):
            self._write(replace(self.head, sequel=sequel))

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
        head = replace(self.head, name=name, summary=_summary(state), revision=revision)
        self._write(replace(head, at=at, redo=redo))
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
        self._publish(self._state_at(at, self.head), at, redo)

    @property
    def identity(self) -> str:
        """What every copy shares. One that was saved without an id is known by its shuffle."""
        board = self.state.board
        return self.head.id or f"{board.setup.name} {board.deck.chance.seed}"

    @property
    def sent_by(self) -> str | None:
        """The key of the copy whose results are on the sheets; blank if only its file says so."""
        return self._sender(Ledger(self.folder.parent, self.identity).read())

    def _sender(self, sent: Sent | None) -> str | None:
        if sent is None:
            return "" if self.head.recorded else None
        return sent.copy or None

    def record(
        self,
        write: Callable[[Changes], object],
        keys: Container[str],
        seen: int | None,
        done: bool = True,
    ) -> None:
        """Send the results to the sheets that have `keys`, or take back all that was sent.

        Either happens at most once, between all kernels and all copies of the Ordeal.
        """

        def plan(sent: Sent | None) -> tuple[Sent, Callable[[], object]]:
            if (self._sender(sent) is not None) == done:
                raise T13Error(f"The results {'are already' if done else 'are not'} on the sheets.")
            pairs = to_send(self.state.board) if done or sent is None else sent.changes
            if done:
                pairs = {key: pair for key, pair in pairs.items() if key in keys}
                return Sent(self.folder.name, pairs), partial(write, pairs)
            if gone := [old.name for key, (old, _) in pairs.items() if key not in keys]:
                raise T13Error(
                    f"The roster has no sheet for {listed(gone)}, so nothing was taken back. "
                    "Put it back, then try again."
                )
            under = partial(Sheet, rules=self.state.board.rules)
            back = {
                k: (under(new.character), under(old.character)) for k, (old, new) in pairs.items()
            }
            return Sent(), partial(write, back)

        with self._changing(seen, playing=False):
            Ledger(self.folder.parent, self.identity).change(plan)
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
        return write_ordeal(self.state, self.log(), Origin(self.identity, self.sent_by is not None))


def _add_scenes(batch: Batch, steps: Steps) -> int | None:
    """Keep how the attack stood at each of the last steps, so that any seat can step through it."""
    scenes = [s.scene if isinstance(s.scene, Strike) else None for s in steps[-_MOST_SCENES:]]
    distinct = {id(scene): scene for scene in scenes if scene}
    if not distinct:
        return None
    places = {key: place for place, key in enumerate(distinct)}
    return batch.add([list(map(dumped, distinct.values())), [places.get(id(s)) for s in scenes]])
