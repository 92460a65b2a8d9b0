"""The words under which character format 1 noted what is used up, and the keys that they mean.

People may also type them, as the names that `limited.use` takes.
"""

import re
from functools import lru_cache

from t13book.character.model.hexagrams import HEXAGRAMS
from t13book.core.names import fold

_USED_AS = {
    "Blessing": "resolved.liberty",
    "Discretion": "resolved.wyrd",
    "a Perfect Critical": "critical.virtue",
    "Tranquillity": "hexagram.11",
    "Contemplation": "hexagram.20",
    "Great Power": "hexagram.34",
    "Great Power in full": "hexagram.34/full",
    "the Yarn Obstacle": "hexagram.39",
    "Reduction": "hexagram.41",
    "Exhaustion": "hexagram.47",
    "The Well": "hexagram.48",
    "Reforming": "hexagram.49",
    "The Cauldron": "hexagram.50",
    "the Unchanging Edge of Thunder": "hexagram.51/attack",
    "Traveller Abroad": "hexagram.56",
    "Across the Stream": "hexagram.63",
    "Waiting to Cross": "hexagram.64",
}
_USED_ON = {
    "the Pointed Glow of (.+), against Obstacles": "glow.key/obstacles",
    "the Pointed Glow of (.+)": "glow.key",
    "the Storm Edge of (.+)": "edge.fury",
    "the Storm Glow of (.+)": "glow.fury",
    "the Numinous Edge of (.+)": "edge.awe",
    "the Ranged Glow of (.+)": "glow.yonder",
    "the Assault Edge of (.+)": "own-edge.assault",
    "the Effective Edge of (.+)": "own-edge.effective",
    "the Hardened Glow of (.+)": "own-glow.hardened",
    "Restraint, to ignore (.+)": "hexagram.60/ignore",
    "Restraint, for more Chi from (.+)": "hexagram.60/earn",
}
_UNCHANGING = re.compile("Unchanging Edge(?: of (.+?))?(?: for (.+))?", re.IGNORECASE)


@lru_cache(maxsize=1024)
def used_key(written: str, hexagram: int = 0) -> str:
    """Return the key for what is noted as used up. `hexagram` is its holder's first Unchanging one.

    >>> used_key("the Storm Glow of Stiletto"), used_key("Unchanging Edge", 58), used_key("Rope")
    ('glow.fury:Stiletto', 'hexagram.58', 'Rope')
    """
    for words, key in _USED_AS.items():
        if fold(words) == fold(written):
            return key
    for pattern, key in _USED_ON.items():
        if found := re.fullmatch(pattern, written, re.IGNORECASE):
            return f"{key}:{found[1]}"
    if found := _UNCHANGING.fullmatch(written):
        name, helped = found.groups()
        if name:
            named = (gram.number for gram in HEXAGRAMS if fold(gram.reading.name) == fold(name))
            hexagram = next(named, 0)
        if hexagram:
            return f"hexagram.{hexagram}/help:{helped}" if helped else f"hexagram.{hexagram}"
    return written
