"""What play does to a character."""

from dataclasses import dataclass, field

from t13book.character.sheet import Sheet
from t13book.core.reprs import clipped
from t13book.core.steps import Step
from t13book.draw.html import Explained


@dataclass(frozen=True)
class Change(Explained):
    """The sheet afterwards, and how it came to be so. The sheet that went in is untouched."""

    sheet: Sheet
    steps: tuple[Step, ...]

    def headline(self) -> str:
        return self.sheet.name

    def __repr__(self) -> str:
        ending = f": {self.steps[-1]}" if self.steps else ""
        return clipped(f"<{self.headline()}{ending}>")


@dataclass
class Account:
    """A sheet as one change after another is made to it."""

    sheet: Sheet
    steps: list[Step] = field(default_factory=list, kw_only=True)

    def say(self, text: str, rule: str, *, prompt: bool = False) -> None:
        self.steps.append(Step(text, rule, prompt=prompt))

    def take(self, change: Change) -> None:
        """Accept a change. The Referee is not asked the same thing twice."""
        self.sheet = change.sheet
        self.steps += [step for step in change.steps if not (step.prompt and step in self.steps)]

    def change(self) -> Change:
        return Change(self.sheet, tuple(self.steps))
