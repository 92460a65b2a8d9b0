"""Edits that have not been saved yet."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from t13book.character import Character
from t13book.character.own_keys import opened
from t13book.store.merge import Merged, merge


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


def pack(drafts: Mapping[str, Draft]) -> str:
    return json.dumps({key: [one.base.plain(), one.mine.plain()] for key, one in drafts.items()})


def unpack(text: str) -> dict[str, Draft]:
    """Read packed drafts. Text that some other program left there counts as none."""
    try:
        packed = json.loads(text).items()
        return {key: Draft(opened(base), opened(mine)) for key, (base, mine) in packed}
    except (ValueError, TypeError, AttributeError):
        return {}
