"""A broken creation rule: listed, never a locked door."""

from collections.abc import Callable
from dataclasses import dataclass, field

from t13book.character.model.character import Character


@dataclass(frozen=True)
class Problem:
    """Something to fix or waive.

    Attributes:
        key: What `waived` holds when the Referee allows it.
        remedy: What to do about it, in a few words.
        fix: The character with the remedy applied, where that takes no choosing.
        hint: It is only unfinished or unusual, and breaks no rule.
    """

    key: str
    text: str
    rule: str
    remedy: str = ""
    fix: Callable[[], Character] | None = field(default=None, compare=False, repr=False)
    hint: bool = False

    def waived(self, character: Character) -> bool:
        return self.key in character.waived

    def stands(self, character: Character) -> bool:
        """Whether it breaks a rule, and the Referee has not allowed it."""
        return not self.hint and not self.waived(character)

    def __str__(self) -> str:
        return self.text
