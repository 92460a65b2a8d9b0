"""A roster's Ordeals as plain files, for a browser to keep or a zip to carry."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from t13book.core.errors import T13Error
from t13book.ordeal.state.board import Board
from t13book.store.ordeals import LiveOrdeal, Shelf, read_ordeal
from t13book.store.ordeals.file import write_ordeal


class OrdealCopies:
    """An Ordeal with seats is never copied, as its file shows everyone's cards."""

    def __init__(self, roster: Path) -> None:
        self._shelf = Shelf(roster)
        self._written: dict[str, tuple[float, bytes]] = {}

    def files(self) -> dict[str, bytes]:
        """Return each Ordeal's download by key, the last one played first."""
        known, self._written = self._written, {}
        for listed in self._shelf.listing():
            if listed.seated:
                continue
            if listed.key in known and known[listed.key][0] == listed.changed:
                self._written[listed.key] = known[listed.key]
            else:
                with suppress(T13Error):
                    self._written[listed.key] = listed.changed, self._shelf.open(listed.key).copy()
        return {key: raw for key, (_, raw) in self._written.items()}

    def latest(self, room: int) -> tuple[dict[str, str], int]:
        """Return the text of the last ones played that fit in so many bytes, and how many don't."""
        files, fitting = self.files(), {}
        for key, raw in files.items():
            if len(raw) <= room:
                fitting[key], room = raw.decode(), room - len(raw)
        return fitting, len(files) - len(fitting)

    def put_back(self, key: str, raw: bytes, moved: Mapping[str, str]) -> str:
        """Shelve a copy beside any other state of it, and return its name. Blank if it is here.

        `moved` has the new key of each character who came back under another, for the results.
        """
        state, log, origin = read_ordeal(raw, "A saved Ordeal")
        if any(
            moved.get(entrant.key, entrant.key) != entrant.key
            for entrant in state.board.setup.entrants
        ):
            board, start = (_rekeyed(board, moved) for board in (state.board, state.start))
            state = replace(state, board=board, start=start)
            raw = write_ordeal(state, log, origin)
        if raw in self.files().values():
            return ""
        LiveOrdeal.new(self._shelf.free_place(key), state, log, origin).save()
        return state.board.setup.name


def _rekeyed(board: Board, moved: Mapping[str, str]) -> Board:
    entrants = [
        entrant.but(key=moved.get(entrant.key, entrant.key)) for entrant in board.setup.entrants
    ]
    return replace(board, setup=board.setup.edit(entrants=entrants))
