"""Opening an Ordeal whose files are damaged at its last whole move. Nothing is thrown away."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from t13book.core.errors import T13Error
from t13book.ordeal.game import Ordeal
from t13book.ordeal.state.log import Line, Origin
from t13book.store.disk import PRIVATE, explained, locked, patiently, write_together
from t13book.store.ordeals import seats
from t13book.store.ordeals.file import LARGEST, read_ordeal
from t13book.store.ordeals.head import HEAD, JOURNAL, SPARE, Head, read_head, write_head
from t13book.store.ordeals.journal import Journal
from t13book.store.ordeals.sent import Ledger
from t13book.store.ordeals.snapshot import Damaged, loaded, read_part, remains

# What a cut head can still be trusted for. A number may have lost its last digits.
_WHOLE_IF_THERE = ("recorded", "id", "showing", "sequel")


@dataclass(frozen=True)
class _Whole:
    """A move that can be read, and the undoing that led back to it, if one did."""

    state: Ordeal
    at: int
    redo: int | None = None


def mend_moves(folder: Path) -> None:
    """Point the head at the latest state that can be read. The caller holds the folder's lock."""
    head, journal = _what_is_left_of_head(folder), Journal(folder)
    found, spare = _last_whole(journal, head), _spare(folder)
    if found is None and spare is None:
        raise Damaged(
            f"The Ordeal {folder.name} is damaged, and not one move of it can be read. "
            "Its files have been left as they are."
        )
    kept = _keep(folder, HEAD, JOURNAL)
    in_journal = journal.entry(found.at).id if found else ""
    in_spare = spare[2].id if spare else ""
    # An Ordeal that was dealt here, rather than uploaded, is known by its folder's name.
    identity = head.id or in_journal or in_spare or folder.name
    if spare and (found is None or _progress(spare[0]) > _progress(found.state)):
        state, log, _ = spare
        found = _Whole(state, journal.add_move(None, state, log, (), identity))
    assert found
    told = (
        "This Ordeal's files were damaged, so it has opened at the last move that could be read. "
        f"Check the log for any that are missing. {kept}"
    )
    mended = replace(
        head.at_move(found.state, found.at, found.redo),
        id=identity,
        recorded=head.recorded or _has_sent(folder, identity),
        # The count may be lost, but there were never as many changes as the journal has bytes.
        revision=max(head.revision + 1, journal.size()),
        repairs=head.repairs + 1,
        damage=told,
    )
    write_head(folder, mended)


def mend_seats(folder: Path) -> None:
    with locked(folder):
        if seats.are_damaged(folder):
            held, kept = seats.tokens(folder), _keep(folder, seats.SEATS)
            seats.write(folder, held)
            told = (
                "The file of this Ordeal's seats was damaged, and has been written again. "
                f"If a player's link has stopped working, send a new one from Seats. {kept}"
            )
            head = read_head(folder)
            write_head(folder, replace(head, damage=f"{head.damage} {told}".strip()))


def _what_is_left_of_head(folder: Path) -> Head:
    with suppress(Damaged):
        return read_head(folder)
    left = remains(read_part(folder / HEAD))
    try:
        return loaded(Head, {key: left[key] for key in _WHOLE_IF_THERE if key in left})
    except T13Error:
        return Head()


def _last_whole(journal: Journal, head: Head) -> _Whole | None:
    turns = journal.turns()
    if head.at >= 0:
        turns = [(head.at, False), *(turn for turn in turns if turn[0] < head.at)]
    for offset, is_undoing in turns:
        with suppress(Damaged):
            if not is_undoing:
                return _Whole(journal.state(offset), offset)
            before = journal.entry(journal.undoing(offset)[0]).before
            if before is not None:
                return _Whole(journal.state(before), before, redo=offset)
    return None


def _spare(folder: Path) -> tuple[Ordeal, tuple[Line, ...], Origin] | None:
    raw = read_part(folder / SPARE, LARGEST)
    try:
        return read_ordeal(raw)
    except T13Error:
        return None


def _progress(state: Ordeal) -> tuple[int, int, bool]:
    return state.board.round, state.board.phases, state.outcome is not None


def _has_sent(folder: Path, identity: str) -> bool:
    try:
        note = Ledger(folder.parent, identity).outline()
    except Damaged:
        return True
    return note is not None and note[0] == folder.name


def _keep(folder: Path, *names: str) -> str:
    """Copy files into a new folder inside this one, and say where. Blank if none is left."""
    with explained(f"keep the damaged files of {folder.name}"):
        places = (folder / f"damaged-{number}" for number in count(1))
        place = next(place for place in places if not place.exists())
        left = [folder / name for name in names if (folder / name).exists()]
        copies = {place / path.name: patiently(path.read_bytes) for path in left}
    if not copies:
        return ""
    write_together(copies)
    where = Path(PRIVATE, folder.parent.name, folder.name, place.name)
    return f"The files as they were found are kept in the roster's folder, under {where}."
