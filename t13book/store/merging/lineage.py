"""Working out which entries of a list were kept, edited, added or removed."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from t13book.core.names import fold

_MOST_COMPARISONS = 10_000


def name_of(entry: Any) -> str:
    """Return what an entry is called: its name, its die's, or its Alternate's."""
    if not isinstance(entry, dict):
        return ""
    return str(entry.get("name") or entry.get("die") or name_of(entry.get("character")))


def ancestors(old: Sequence[Any], new: Sequence[Any], edited: bool = True) -> list[int | None]:
    """For each entry of `new`, give the index of the entry of `old` that it came from, if any.

    With `edited` off, only an identical entry counts.

    >>> ancestors([{"name": "Axe"}, {"name": "Bow"}], [{"name": "Bow", "chi": 1}, "x", "y"])
    [1, None, None]
    """
    found: list[int | None] = [None] * len(new)
    free = dict(enumerate(old))

    def match(identity: Callable[[Any], Hashable]) -> None:
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index, entry in free.items():
            waiting[identity(entry)].append(index)
        for place, entry in enumerate(new):
            key = identity(entry) if found[place] is None else None
            if key and waiting[key]:
                found[place] = index = waiting[key].popleft()
                del free[index]

    match(repr)
    if not edited or not free:
        return found
    match(lambda entry: fold(name_of(entry)))
    orphans = [place for place, index in enumerate(found) if index is None]
    for place in orphans if len(orphans) * len(free) <= _MOST_COMPARISONS else ():
        scores = {n: _likeness(entry, new[place], n == place) for n, entry in free.items()}
        if not scores:
            break
        best = max(scores, key=scores.__getitem__)
        if scores[best] >= 0.5:
            found[place] = best
            del free[best]
    return found


def _likeness(old: Any, new: Any, same_place: bool) -> float:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return float(same_place and not isinstance(old, dict) and not isinstance(new, dict))
    if "character" in old and "character" in new:
        return max(_likeness(old["character"], new["character"], same_place), same_place / 2)
    return sum(new.get(key) == value for key, value in old.items()) / max(len(old), 1)
