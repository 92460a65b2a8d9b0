"""An attack as a piece of text, so that a link can carry it to someone with another roster."""

import base64
import json
import zlib
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from t13book.character import Sheet
from t13book.combat.replay import Replay, write_move
from t13book.combat.setups import Bout
from t13book.core.decisions import Move
from t13book.core.documents import MEGABYTE
from t13book.core.errors import T13Error
from t13book.rules.cards import Card

VERSION = 2
# What version 1 never asked, and the answers that come nearest to it where the default does not.
_ADDED = {
    *("assault", "astray", "awful", "beam", "blazing", "boost", "critical", "displace", "dormant"),
    *("fiendish", "guard claim", "inaccurate", "restrain", "retort", "wet"),
}
_AS_BEFORE = {"dormant": Move[Card](option="works"), "fiendish": Move[Card](option="none")}
MOST_MOVES = 500
# Servers refuse an address much longer than this.
LONGEST = 30_000


@cache
def _adapter() -> TypeAdapter[tuple[Bout, tuple[str, ...]]]:
    return TypeAdapter(tuple[Bout, tuple[str, ...]])


def shareable(sheet: Sheet) -> Sheet:
    """Leave out what plays no part in an attack, and may be private."""
    character = sheet.character

    def blank(entries: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(entry.but(notes="") for entry in entries)

    lists = {key: blank(getattr(character, key)) for key in ("hitches", "proficiencies", "annexes")}
    owned = blank(d.but(annexes=blank(d.annexes)) for d in character.descendants)
    return Sheet(character.but(notes="", ledger=(), alternates=(), descendants=owned, **lists))


def write_link(bout: Bout, moves: Iterable[str]) -> str:
    cast = {key: shareable(sheet) for key, sheet in bout.cast.items()}
    carried = bout.carried
    if carried:
        # The cast has the sheets, so the table need only keep its cards.
        nobody = Sheet(next(iter(cast.values())).character.of(name="-"))
        seats = {name: replace(one, sheet=nobody) for name, one in carried.combatants.items()}
        carried = replace(carried, combatants=seats, strikes=())
    shared = (replace(bout, cast=cast, carried=carried), tuple(moves))
    data = [VERSION, _adapter().dump_python(shared, mode="json", exclude_defaults=True)]
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
    text = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    if len(text) > LONGEST:
        raise T13Error("These characters are too large for a link. Copy the attack as text.")
    return text


def read_link(text: str) -> tuple[Bout, tuple[str, ...]]:
    try:
        packed = base64.urlsafe_b64decode(text[:LONGEST].strip() + "==")
        version, data = json.loads(zlib.decompressobj().decompress(packed, MEGABYTE))
        if isinstance(version, int) and version > VERSION:
            raise T13Error("That link was made by a newer t13book. Upgrade to open it.")
        bout, moves = _adapter().validate_python(data)
    except T13Error:
        raise
    except (ValueError, TypeError, RecursionError, zlib.error):
        raise T13Error("That link is damaged. Was it cut short when it was copied?") from None
    if len(moves) > MOST_MOVES or len(bout.cast) > 50:
        raise T13Error("That link holds more than an attack can.")
    return bout, _answering_more(bout, moves) if version == 1 else moves


def _answering_more(bout: Bout, moves: tuple[str, ...]) -> tuple[str, ...]:
    """Put answers to the newer questions among a version 1 link's moves, to keep those in step."""
    replay, left = Replay(*bout.begin()), list(moves)
    while (asked := replay.beats[-1].state.decision) and len(replay.beats) < MOST_MOVES:
        if asked.topic in _ADDED:
            replay.extend(_AS_BEFORE.get(asked.topic, asked.default))
        elif left and replay.extend_with(left[:1]):
            del left[0]
        else:
            break
    return (*map(write_move, replay.moves), *left)
