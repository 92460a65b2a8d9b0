"""Edits that have not been saved yet."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from t13book.character import Character
from t13book.character.model import accounts
from t13book.character.model.migration import opened, stamped
from t13book.core.names import fold
from t13book.store.merging.merge import Merged, merge

_LINES_PACKED = 100


@dataclass(frozen=True)
class Draft:
    """My edits to `base`, and my answers so far to any conflicts with what has been saved since."""

    base: Character
    mine: Character
    keep_mine: Mapping[str, bool] = field(default_factory=dict)
    asked_of: Character | None = None

    def over(self, saved: Character) -> Merged:
        # An answer holds only for the value that was shown when it was given.
        answers = self.keep_mine if saved == self.asked_of else {}
        return merge(self.base, self.mine, saved, answers)

    def answered(self, saved: Character, label: str, keep_mine: bool) -> "Draft":
        answers = dict(self.keep_mine) if saved == self.asked_of else {}
        return replace(self, keep_mine=answers | {label: keep_mine}, asked_of=saved)


def leans_on_unsaved(saved: Character, live: Character) -> bool:
    """Whether `saved` has a Wound, Stress or loan on something that only the live sheet holds."""
    if saved is live:
        return False
    unsaved = {*map(fold, _held(live))} - {*map(fold, _held(saved))}
    return not unsaved.isdisjoint(map(fold, _mentioned(saved)))


def _held(character: Character) -> Iterator[str]:
    yield from (annex.name for _, annex in character.every_annex())
    yield from (known.name for known in character.proficiencies)
    yield from (hitch.name for hitch in character.hitches)
    for alternate in character.alternates:
        yield from _held(alternate.character)


def _mentioned(character: Character) -> Iterator[str]:
    for wound in character.wounds:
        yield from filter(None, (wound.struck, wound.slot, wound.hitch))
    yield from (held.die for held in character.stress)
    yield from (lent.annex for lent in character.enhanced)
    yield from character.coasting
    for alternate in character.alternates:
        yield from _mentioned(alternate.character)


def pack(drafts: Mapping[str, Draft]) -> str:
    return json.dumps({key: _packed(draft) for key, draft in drafts.items()})


def _packed(draft: Draft) -> list[dict[str, Any]]:
    """This goes to the browser after each edit, so a long ledger's older lines stay in the file."""
    older = max(accounts.shared_lines(draft.base.ledger, draft.mine.ledger) - _LINES_PACKED, 0)
    sides = (draft.base, draft.mine)
    return [stamped(accounts.keeping(side, side.ledger[older:])) for side in sides]


def unpack(text: str) -> dict[str, Draft]:
    """Read packed drafts. Text that some other program left there counts as none."""
    try:
        packed = json.loads(text).items()
        return {key: Draft(opened(base), opened(mine)) for key, (base, mine) in packed}
    except (ValueError, TypeError, AttributeError):
        return {}
