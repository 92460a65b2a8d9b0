"""An Ordeal's state as plain data, and the checks that a state from outside must pass."""

import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from t13book.core.decisions import Move
from t13book.core.documents import MEGABYTE
from t13book.core.errors import T13Error, quoted
from t13book.core.machine import Task
from t13book.core.models import LONGEST_LIST, refusal
from t13book.ordeal import referee  # noqa: F401  A saved game may be waiting on its tasks.
from t13book.ordeal.game import Ordeal
from t13book.ordeal.setup.entrants import MOST_PLAYERS
from t13book.ordeal.state.board import Board
from t13book.rules.cards import PACK, Card
from t13book.rules.deck import MOST_PACKS
from t13book.store.disk import DiskError, explained, read_bytes
from t13book.store.formats import Newer

FORMAT = 2
T = TypeVar("T")


class Damaged(T13Error):
    """What was read is not what was saved."""


@dataclass(frozen=True)
class Snapshot:
    """The board as the waiting task began, what is left to do, and the answers given so far."""

    board: Board
    agenda: tuple[Task, ...] = ()
    answers: tuple[Move[Card], ...] = ()

    @classmethod
    def of(cls, state: Ordeal) -> "Snapshot":
        return cls(state.start, state.agenda, state.answers)

    def resumed(self) -> Ordeal:
        board = self.board
        return Ordeal(board, None, self.agenda, board, self.answers).amended(board)[0]


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dumped(value: object, exclude: Any = None) -> Any:
    adapter = _adapter(type(value))  # type: ignore[arg-type]
    return adapter.dump_python(value, mode="json", exclude_defaults=True, exclude=exclude)


def loaded(kind: type[T], data: Any) -> T:
    try:
        found: T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        raise refusal(error) from None
    return found


def read_part(path: Path, limit: int = MEGABYTE) -> bytes:
    """Read one of an Ordeal's files. One that is missing is as damaged as one that is empty."""
    with explained(f"read {path}"):
        there = path.exists()
    return read_bytes(path, limit) if there else b""


def remains(raw: bytes) -> dict[str, Any]:
    """Return the entries of a JSON object that come before the point where it was cut."""
    try:
        found = from_json(raw, allow_partial=True)
    except ValueError:
        return {}
    return found if isinstance(found, dict) else {}


def check_format(found: object, what: str) -> int:
    """Return the format that something gives, if this release can read it."""
    if isinstance(found, int) and found > FORMAT:
        raise Newer(f"{what} was saved by a newer t13book. Update this one to open it.")
    for known in range(1, FORMAT + 1):
        if found in (known, str(known)):
            return known
    raise T13Error(f"{what} has format {quoted(found)}, and this t13book reads up to {FORMAT}.")


@contextmanager
def damage(what: str) -> Iterator[None]:
    """Report anything that saved data trips over as damage to it, rather than as a fault."""
    try:
        yield
    except (DiskError, Newer, Damaged):
        raise
    except T13Error as error:
        raise Damaged(f"{what} cannot be opened. {error}") from None
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        AssertionError,
        ArithmeticError,
        RecursionError,
        StopIteration,
    ):
        raise Damaged(f"{what} is damaged: its parts do not fit together.") from None


def check(snapshot: Snapshot) -> None:
    """Refuse a state that could never have come about, before it is played on."""
    board, work = snapshot.board, (*snapshot.agenda, *snapshot.board.calls)
    setup, names = board.setup, set(board.combatants)
    if len(work) + len(snapshot.answers) > LONGEST_LIST:
        raise T13Error(f"It has more than the limit of {LONGEST_LIST:,} things left to do.")
    for due in work:
        function = Ordeal.tasks.find(due.name)
        if function is None:
            raise T13Error(f"It is waiting on an unknown task, {quoted(due.name)}.")
        given = inspect.signature(function).bind(None, *due.args).arguments
        if "name" in given and given["name"] not in names:
            raise T13Error("It names someone who is not at the table.")
    if len(names) > MOST_PLAYERS:
        raise T13Error(f"It has more than the limit of {MOST_PLAYERS} combatants.")
    setup.checked()
    if sum(1 for _ in board.cards()) > 2 * MOST_PACKS * len(PACK):
        raise T13Error(f"It holds more cards than the limit of {MOST_PACKS} packs.")
    stages = range(max(len(setup.stages), 1))
    places = set(setup.map.places if setup.map else ())
    if not setup.space.has_nodes:
        places.add("")
    named = [*board.order, *board.waiting, board.acting, board.action and board.action.who]
    named += [name for bet in board.bets for name in bet.staked]
    if snap := board.snap:
        named += [snap.winner, *snap.bidders, *snap.bids, *snap.calls]
        if not all(bid.is_possible for bid in snap.bids.values()):
            raise T13Error("Its bids are impossible.")
    if list(board.players) != list(board.combatants) or not set(filter(None, named)) <= names:
        raise T13Error("It names someone who is not at the table.")
    for name, player in board.players.items():
        combatant = board.combatants[name]
        chips = (*combatant.rt.values(), *combatant.descendant_grt.values(), player.extra_plays)
        chips += tuple(die.count for die in player.dice)
        if combatant.name != name:
            raise T13Error(
                f"{quoted(name)} is also called {quoted(combatant.name)}. Was it edited?"
            )
        if not (
            combatant.side in setup.sides
            and player.entrant in range(len(setup.entrants))
            and player.stage in stages
            and player.place in places
            and player.proficiencies in range(5)
            and player.foe in {"", *names}
            and all(0 <= count <= 100_000 for count in chips)
            and 0 <= combatant.grt <= 200
            and abs(player.levels) <= 1000
        ):
            raise T13Error(f"The figures for {quoted(name)} are impossible.")
    if any(not 0 < put <= bet.wager.amount for bet in board.bets for put in bet.staked.values()):
        raise T13Error("Its bets are impossible.")
    if not set(board.reached) <= set(stages):
        raise T13Error("It names a Stage that it does not have.")
