"""An attack as a piece of text, so that a link can carry it to someone with another roster."""

import base64
import json
import zlib
from collections.abc import Container, Iterable, Sequence
from dataclasses import astuple, replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from t13book.character import Sheet
from t13book.character.model.laid_cards import LaidCard
from t13book.combat.bouts import migration
from t13book.combat.bouts.replay import Answer, Replay
from t13book.combat.bouts.setups import Bout
from t13book.combat.tarot.hands import HAND_TOPICS
from t13book.combat.tarot.readings import NONE
from t13book.core.documents import MEGABYTE
from t13book.core.errors import T13Error

VERSION = 3
MOST_MOVES = 500
# Servers refuse an address much longer than this.
LONGEST = 30_000


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def shareable(sheet: Sheet, played: Container[str] = (), secret: Container[LaidCard] = ()) -> Sheet:
    """Leave out what plays no part in an attack, and may be private.

    Of a Hand, only the cards whose codes were `played` are left. The `secret` cards of a
    pile keep their place, but not their face.
    """
    character = sheet.character

    def blank(entries: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(entry.but(notes="") for entry in entries)

    lists = {key: blank(getattr(character, key)) for key in ("hitches", "proficiencies", "annexes")}
    owned = blank(d.but(annexes=blank(d.annexes)) for d in character.descendants)
    private: dict[str, Any] = {"notes": "", "ledger": (), "opening_balance": {}, "alternates": ()}
    private["hand"] = tuple(card for card in character.hand if card.code in played)
    private["tarot"] = tuple(
        laid.seen_by(()) if laid in secret else laid for laid in character.tarot
    )
    return Sheet(character.but(**private, descendants=owned, **lists))


def is_shared_from(shared: Sheet, sheet: Sheet) -> bool:
    """Whether a link's character is this one, but for what a link leaves out."""
    theirs = shared.character
    piles = zip(sheet.character.tarot, theirs.tarot, strict=False)
    secret = [laid for laid, shown in piles if shown.card is None]
    return shareable(sheet, [card.code for card in theirs.hand], secret).character == theirs


def _still_face_down(bout: Bout, answers: Sequence[Answer]) -> list[LaidCard]:
    if not any(sheet.face_down_cards for sheet in bout.cast.values()):
        return []
    replay = Replay(*bout.begin())
    replay.extend_with(answers)
    combatants = replay.beats[-1].state.board.combatants.values()
    return [laid for combatant in combatants for laid in combatant.sheet.face_down_cards]


def write_link(bout: Bout, answers: Sequence[Answer]) -> str:
    secret = _still_face_down(bout, answers)
    # A Hand that was kept is not in the link, and so is not asked about.
    answers = [one for one in answers if not (one.topic in HAND_TOPICS and one.text == NONE)]
    played = {one.text.split()[0] for one in answers if one.topic in HAND_TOPICS and one.text}
    cast = {key: shareable(sheet, played, secret) for key, sheet in bout.cast.items()}
    carried = bout.carried
    if carried:
        # The cast has the sheets, so the table need only keep its cards.
        nobody = Sheet(next(iter(cast.values())).character.of(name="-"))
        seats = {name: replace(seat, sheet=nobody) for name, seat in carried.combatants.items()}
        carried = replace(carried, combatants=seats, strikes=(), tarot=None, drama=None)
    shared = replace(bout, cast=cast, carried=carried)
    plain = _adapter(Bout).dump_python(shared, mode="json", exclude_defaults=True)
    data = [VERSION, [plain, [astuple(answer) for answer in answers]]]
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
    text = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    if len(text) > LONGEST:
        raise T13Error("These characters are too large for a link. Copy the attack as text.")
    return text


def read_link(text: str) -> tuple[Bout, tuple[Answer, ...]]:
    """Return a link's attack, and its answers for `Replay.extend_with`."""
    try:
        packed = base64.urlsafe_b64decode(text[:LONGEST].strip() + "==")
        version, data = json.loads(zlib.decompressobj().decompress(packed, MEGABYTE))
        bout, answers = _contents(version, data)
    except T13Error:
        raise
    except (ValueError, TypeError, RecursionError, zlib.error):
        raise T13Error("That link is damaged. Was it cut short when it was copied?") from None
    if len(answers) > MOST_MOVES or len(bout.cast) > 50:
        raise T13Error("That link holds more than an attack can.")
    return bout, answers


def _contents(version: int, data: Any) -> tuple[Bout, tuple[Answer, ...]]:
    if version > VERSION:
        raise T13Error("That link was made by a newer t13book. Upgrade to open it.")
    if version == VERSION:
        bout, rows = _adapter(tuple[Any, list[tuple[str, str, str | None]]]).validate_python(data)
        answers = tuple(Answer(*row) for row in rows)
    elif version == 2:
        old = _adapter(tuple[dict[str, Any], list[str]]).validate_python(data)
        bout, answers = migration.upgraded_link(*old)
    else:
        raise ValueError(version)
    return _adapter(Bout).validate_python(bout), answers
