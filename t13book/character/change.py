"""What play does to a character."""

from dataclasses import dataclass

from t13book.character.sheet import Sheet
from t13book.core.steps import Step
from t13book.draw.html import Explained


@dataclass(frozen=True)
class Change(Explained):
    """The sheet afterwards, and how it came to be so. The sheet that went in is untouched."""

    sheet: Sheet
    steps: tuple[Step, ...]

    def headline(self) -> str:
        return self.sheet.name
