"""Seats: the secret that lets a browser sit at an Ordeal as one character, or as its Referee."""

import json
import secrets
from collections.abc import Mapping
from pathlib import Path

from t13book.core.decisions import REFEREE
from t13book.core.errors import T13Error
from t13book.store.disk import locked, read_bytes, write_atomically
from t13book.store.ordeals.snapshot import damage, loaded

SEATS = "seats.json"


def tokens(folder: Path) -> dict[str, str]:
    """Return each seat's secret. There are none until the Referee hands out links."""
    if not (folder / SEATS).exists():
        return {}
    with damage(str(folder / SEATS)):
        return loaded(dict[str, str], json.loads(read_bytes(folder / SEATS)))


def hand_out(folder: Path, names: list[str], renew: str = "") -> dict[str, str]:
    """Make sure that the Referee and each name has a secret. The old link for `renew` stops."""
    with locked(folder):
        held = {name: token for name, token in tokens(folder).items() if name != renew}
        made = {name: secrets.token_urlsafe(16) for name in (REFEREE, *names)} | held
        write_atomically(folder / SEATS, json.dumps(made).encode())
    return made


def carry_over(old: Path, new: Path, names: Mapping[str, str]) -> None:
    """Give another table the same secrets. `names` says what each seat is called there."""
    held = {names.get(name, name): token for name, token in tokens(old).items()}
    with locked(new):
        write_atomically(new / SEATS, json.dumps(held).encode())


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
        raise T13Error("That seat link is wrong, or has been replaced. Ask the Referee for it.")
    raise T13Error("This Ordeal has seats. Open it with your own link, or with the Referee's.")
