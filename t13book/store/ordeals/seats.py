"""Seats: the secret that lets a browser sit at an Ordeal as one character, or as its Referee."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from t13book.core.decisions import REFEREE
from t13book.core.errors import T13Error
from t13book.store.disk import explained, locked, write_together
from t13book.store.ordeals.snapshot import Damaged, damage, loaded, read_part, remains

SEATS, SPARE_SEATS = "seats.json", "seats.spare.json"


class NoSeat(T13Error):
    """The Ordeal has seats, and this browser has the secret of none of them."""


def has_seats(folder: Path) -> bool:
    with explained("look for that Ordeal"):
        return (folder / SEATS).exists() or (folder / SPARE_SEATS).exists()


def tokens(folder: Path) -> dict[str, str]:
    """Return each seat's secret. There are none until the Referee hands out links."""
    if not has_seats(folder):
        return {}
    for name in (SEATS, SPARE_SEATS):
        with suppress(Damaged):
            return _read(folder / name)
    # Damage must never open the table to all, so a secret that is lost is replaced.
    left = remains(read_part(folder / SEATS))
    whole = {name: token for name, token in left.items() if isinstance(token, str)}
    return {REFEREE: _secret()} | whole


def are_damaged(folder: Path) -> bool:
    try:
        if has_seats(folder):
            _read(folder / SEATS)
    except Damaged:
        return True
    return False


def _read(path: Path) -> dict[str, str]:
    with damage(str(path)):
        return loaded(dict[str, str], json.loads(read_part(path)))


def _secret() -> str:
    return secrets.token_urlsafe(16)


def write(folder: Path, held: Mapping[str, str]) -> None:
    """The caller holds the folder's lock."""
    raw = json.dumps(held).encode()
    write_together({folder / SEATS: raw, folder / SPARE_SEATS: raw})


def hand_out(folder: Path, names: list[str], renew: str = "") -> dict[str, str]:
    """Make sure that the Referee and each name has a secret. The old link for `renew` stops."""
    with locked(folder):
        held = {name: token for name, token in tokens(folder).items() if name != renew}
        made = {name: _secret() for name in (REFEREE, *names)} | held
        write(folder, made)
    return made


def carry_over(old: Path, new: Path, names: Mapping[str, str]) -> None:
    """Give another table the same secrets. `names` says what each seat is called there."""
    held = {names.get(name, name): token for name, token in tokens(old).items()}
    with locked(new):
        write(new, held)


def seat_of(folder: Path, token: str) -> str:
    """Return whose seat a secret opens. Until links are handed out, no secret is the Referee's."""
    held = tokens(folder)
    if not held and not token:
        return REFEREE
    given = token.encode(errors="replace")
    for name, secret in held.items():
        if secrets.compare_digest(secret.encode(errors="replace"), given):
            return name
    if token:
        raise NoSeat("That seat link is wrong, or has been replaced. Ask the Referee for it.")
    raise NoSeat("This Ordeal has seats. Open it with your own link, or with the Referee's.")
