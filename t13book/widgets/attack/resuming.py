"""Keeping a fight in its browser tab, so that a reload comes back to it and can still undo it."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import Any

from t13book.combat.bouts import links
from t13book.combat.bouts.replay import Replay
from t13book.combat.bouts.setups import Bout
from t13book.core.errors import T13Error
from t13book.widgets.attack.fight import Applied, Fight, Scene, Side

# The book keeps the receipts of no more than this.
_APPLIES_KEPT = 5


def keep(fight: Fight) -> None:
    """Write the fight to the browser. One that is too large for a link is not kept."""
    try:
        kept = json.dumps(_plain(fight))
    except T13Error:
        kept = None
    fight.book.browser.remember(_key(fight), kept)


def resume(fight: Fight) -> None:
    """Go back to what this tab kept, if it kept anything that can still be played."""
    kept = fight.book.browser.take(_key(fight))
    with suppress(T13Error, ValueError, TypeError, LookupError):
        _restore(fight, json.loads(kept))
    fight.follow_book()


def _key(fight: Fight) -> str:
    return f"{fight.book.storage}:attack"


def _plain(fight: Fight) -> dict[str, Any]:
    applies = fight.applies[-_APPLIES_KEPT:]
    return {
        "applies": [_plain_apply(apply) for apply in applies],
        "last": applies.index(fight.last) if fight.last in applies else None,
        "applied": fight.applied,
        "example": fight.example,
        "link": "" if fight.applied or fight.example else fight.link(),
        "step": [fight.replay.at, fight.replay.shown],
        "playing": fight.playing,
    }


@lru_cache(maxsize=_APPLIES_KEPT)
def _plain_apply(apply: Applied) -> dict[str, str]:
    return {
        "receipt": apply.receipt.id if apply.receipt else "",
        "link": links.write_link(apply.bout, apply.replay.answers),
        "playing": apply.playing,
    }


def _restore(fight: Fight, kept: dict[str, Any]) -> None:
    receipts, playing = fight.book.receipts, Side.parse(kept["playing"])
    applies = [
        Applied(
            *_replayed(fight, apply["link"]),
            Side.parse(apply["playing"]),
            receipts.find(apply["receipt"]),
        )
        for apply in kept["applies"]
    ]
    last = None if kept["last"] is None else applies[kept["last"]]
    if last and kept["applied"]:
        fight.show_applied(last)
    elif kept["example"]:
        fight.show_example(kept["example"])
    else:
        fight.bout, fight.replay, fight.scene = _replayed(fight, kept["link"])
    fight.applies, fight.last = applies, last
    fight.example, fight.playing = kept["example"], playing
    fight.replay.go_to(*kept["step"])


def _replayed(fight: Fight, link: str) -> tuple[Bout, Replay, Scene]:
    """Play a link that this roster made, so its characters are the roster's own."""
    bout, moves = links.read_link(link)
    replay = Replay(*bout.begin(), fight.automatic)
    replay.extend_with(moves)
    guests = {key: sheet for key, sheet in bout.cast.items() if "/" in key}
    rules = None if bout.rules == fight.book.rules else bout.rules
    return bout, replay, Scene(guests, rules, bout.carried, bout.seated)
