"""An append-only file of records, each found by the byte at which it starts.

A snapshot names its large parts by their offsets, and a part that has not changed is not written
again. So a save costs what the move changed, however long the game or large the table.
"""

import json
import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from t13book.combat.combatant import Combatant
from t13book.ordeal.pieces import Player
from t13book.ordeal.setup import Setup
from t13book.rules.deck import Deck
from t13book.store.disk import explained
from t13book.store.ordeals.snapshot import Snapshot, dumped, loaded

T = TypeVar("T")
_APART = {"board": {"combatants", "players", "setup", "deck"}}


@dataclass
class Batch:
    """Records that will be appended together, from the offset `start`."""

    start: int
    content: bytearray = field(default_factory=bytearray)
    parts: dict[int, Any] = field(default_factory=dict)

    def add(self, record: object) -> int:
        offset = self.start + len(self.content)
        self.content += json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode()
        self.content += b"\n"
        return offset


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        # The parts of the last snapshot read or written. Holding them keeps their ids their own.
        self._parts: dict[int, Any] = {}

    def batch(self) -> Batch:
        """Start some records. The caller holds the folder's lock until they are appended."""
        size = self.path.stat().st_size if self.path.exists() else 0
        return Batch(size)

    def append(self, batch: Batch) -> None:
        # Whatever a crash left half-written is never pointed to, so it does no harm.
        doing = f"save in {self.path.parent}"
        with explained(doing, "The move was not made."), self.path.open("ab") as file:
            file.write(batch.content)
            file.flush()
            os.fsync(file.fileno())
        self._parts = batch.parts or self._parts

    def read(self, offset: int) -> Any:
        with explained(f"read {self.path}"), self.path.open("rb") as file:
            file.seek(offset)
            return json.loads(file.readline())

    def add_snapshot(self, batch: Batch, snapshot: Snapshot) -> int:
        known = {id(part): offset for offset, part in self._parts.items()}

        def place(part: object) -> int:
            if id(part) not in known:
                known[id(part)] = batch.add(dumped(part))
            batch.parts[known[id(part)]] = part
            return known[id(part)]

        board, record = snapshot.board, dumped(snapshot, _APART)
        record["board"] |= {
            "combatants": {name: place(one) for name, one in board.combatants.items()},
            "players": {name: place(one) for name, one in board.players.items()},
            "setup": place(board.setup),
            "deck": place(board.deck),
        }
        return batch.add(record)

    def snapshot(self, offset: int) -> Snapshot:
        record, parts = self.read(offset), dict[int, Any]()

        def part(kind: type[T], at: int) -> T:
            if at not in parts:
                parts[at] = self._parts.get(at) or loaded(kind, self.read(at))
            found: T = parts[at]
            return found

        board = record["board"]
        combatants = {name: part(Combatant, at) for name, at in board["combatants"].items()}
        players = {name: part(Player, at) for name, at in board["players"].items()}
        setup, deck = part(Setup, board.pop("setup")), part(Deck, board["deck"])
        board |= {"combatants": {}, "players": {}, "deck": deck}
        bare = loaded(Snapshot, record)
        self._parts = parts
        whole = replace(bare.board, combatants=combatants, players=players, setup=setup)
        return replace(bare, board=whole)
