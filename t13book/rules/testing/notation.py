"""Reading the Pools of a Dice Test from what was typed."""

import re
from collections.abc import Iterable
from typing import Any

from t13book.core.errors import T13Error, quoted
from t13book.core.names import whole
from t13book.rules.dice import Dice, check_count, dice_of
from t13book.rules.dice import dice as read_dice
from t13book.rules.testing.pools import PoolDice

Rollable = str | int | Dice | Iterable[str | int | Dice]


def _read_pool(typed: Any) -> tuple[Dice, ...]:
    named = re.fullmatch(r"boon\s*(.+)", typed, re.IGNORECASE) if isinstance(typed, str) else None
    if named:
        return dice_of(whole(named[1], "A Boon"))[:1]
    if isinstance(typed, str) and typed.isdecimal():
        # After a comma it could as well be a modifier, so it is not taken for a Boon.
        advice = f"Write dice like “2d8+1”, or “Boon {typed[:7]}” for that Boon's die."
        raise T13Error(f"{quoted(typed)} is not a roll. {advice}")
    if hasattr(typed, "__index__"):
        return dice_of(whole(typed, "A Boon"))[:1]
    return read_dice(typed)


def read_pools(typed: Rollable) -> tuple[PoolDice, ...]:
    """Read Pools from a list, or from text with commas between them. A number is a Boon."""
    listing: list[Any] = [typed]
    if isinstance(typed, str):
        listing = [piece.strip() for piece in re.split("[,;，；]", typed) if piece.strip()]
    elif isinstance(typed, Iterable):
        listing = list(typed)
    found: list[PoolDice] = []
    for place, piece in enumerate(listing, 1):
        name = f"Pool {place}" if len(listing) > 1 else "The roll"
        rolled = _read_pool(piece)
        found += [PoolDice(name, part, name) for part in rolled]
        check_count(source.dice for source in found)
    if not found:
        raise T13Error("Give some dice to roll, like “2d8+1”.")
    return tuple(found)
