"""Lasting tags for the entries of a character's lists, which a file knows only by position."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from t13book.character.model.character import Alternate
from t13book.character.model.edits import GONE
from t13book.core.errors import T13Error
from t13book.core.models import Model
from t13book.store.merging.lineage import ancestors

_LONGEST_TAG = 60


@dataclass
class _Tagged:
    entries: tuple[Any, ...] = ()
    tags: list[str] = field(default_factory=list)
    issued: set[str] = field(default_factory=set)


class Tags:
    """Gives each entry a tag that stays with it when it is edited, renamed or moved.

    A tag starts as the entry's name, and is never given to another entry. `where` is any text
    that says which list is meant.

    >>> tags = Tags()
    >>> tags.of("triggers", ("Heights", "Dark", "Dark"))
    ['Heights', 'Dark', 'Dark 2']
    >>> tags.of("triggers", ("Ladders", "Dark", "Dark"))
    ['Heights', 'Dark', 'Dark 2']
    """

    def __init__(self) -> None:
        self._lists: dict[str, _Tagged] = {}
        self._earlier: dict[tuple[str, int, str], str] = {}

    def of(self, where: str, entries: tuple[Any, ...]) -> list[str]:
        """Return the tag of each entry of a list, as the list is now."""
        known = self._lists.setdefault(where, _Tagged())
        if known.entries != entries:
            tags = []
            for index, source in enumerate(_sources(known.entries, entries)):
                if source is None:
                    name = _name(entries[index])
                    tags.append(_issue(self._earlier.pop((where, index, name), name), known.issued))
                else:
                    tags.append(known.tags[source])
            known.tags = tags
        known.entries = entries
        return known.tags

    def index(self, where: str, entries: tuple[Any, ...], tag: str) -> int:
        tags = self.of(where, entries)
        if tag not in tags:
            raise T13Error(GONE)
        return tags.index(tag)

    def retire(self, where: str, tag: str) -> None:
        """Withdraw the tag of an entry that has been acted on, so that no twin takes it over."""
        known = self._lists[where]
        if tag not in known.tags:
            return
        index = known.tags.index(tag)
        known.entries = (*known.entries[:index], *known.entries[index + 1 :])
        known.tags = [*known.tags[:index], *known.tags[index + 1 :]]

    def renamed(self) -> list[tuple[str, int, str, str]]:
        """List the entries whose tags are not their names, for `resume` after a reload."""
        return [
            (where, index, _name(entry), tag)
            for where, known in self._lists.items()
            for index, (entry, tag) in enumerate(zip(known.entries, known.tags, strict=True))
            if tag != _name(entry)
        ]

    def resume(self, renamed: Sequence[Sequence[Any]]) -> None:
        self._earlier = {(where, index, name): str(tag) for where, index, name, tag in renamed}
        self._lists = {}


def _name(entry: Any) -> str:
    if isinstance(entry, Alternate):
        entry = entry.character
    named = isinstance(entry, Model) and "name" in type(entry).model_fields
    return str(entry.name if named else entry)[:_LONGEST_TAG]


def _issue(name: str, issued: set[str]) -> str:
    numbered = (f"{name} {number}" for number in itertools.count(2))
    tag = next(tag for tag in itertools.chain([name], numbered) if tag not in issued)
    issued.add(tag)
    return tag


def _sources(old: tuple[Any, ...], new: tuple[Any, ...]) -> Sequence[int | None]:
    if not old:
        return [None] * len(new)
    before, after = ([_plain(entry) for entry in side] for side in (old, new))
    if len(before) == len(after):
        changed = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
        if len(changed) == 1 and _one_field_apart(*changed[0]):
            return range(len(after))
    return ancestors(before, after)


def _plain(entry: Any) -> Any:
    return entry.plain() if isinstance(entry, Model) else entry


def _one_field_apart(old: Any, new: Any) -> bool:
    if not isinstance(old, dict):
        return True
    return sum(old.get(key) != new.get(key) for key in old | new) == 1
