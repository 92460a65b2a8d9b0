"""A prediction to make, and marking it against the engine's working."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from t13book.core.errors import T13Error
from t13book.core.names import look_up, whole
from t13book.core.reprs import Brief
from t13book.core.steps import Step
from t13book.core.words import number
from t13book.rules.cards import Card

Answer = int | str


@dataclass(frozen=True)
class Part:
    """One thing to predict.

    Attributes:
        step: The step of the working that settles it.
        choices: What may be answered. With none, the answer is a whole number.
        slips: For each likely wrong answer, the mistake that leads to it.
    """

    label: str
    answer: Answer
    step: Step
    choices: tuple[str, ...] = ()
    slips: Mapping[Any, str] = field(default_factory=dict)

    def read(self, typed: object) -> Answer:
        if typed is None or not str(typed).strip():
            raise T13Error(f"Give an answer for “{self.label}”.")
        if self.choices:
            return look_up(str(typed), {choice: choice for choice in self.choices}, "answer")
        return whole(typed, f"“{self.label}”", -1_000_000)


def choice(
    label: str, answer: object, step: Step, among: Iterable[object], slips: Mapping[Any, str] = {}
) -> Part:
    """Make a part that is answered by picking. Everything is compared as it is written."""
    told: dict[Answer, str] = {str(wrong): why for wrong, why in slips.items()}
    return Part(label, str(answer), step, tuple(dict.fromkeys(map(str, among))), told)


@dataclass(frozen=True)
class Mark(Brief):
    """How an attempt went. A wrong one's `steps` end with the step where it went astray."""

    steps: tuple[Step, ...]
    astray: Part | None = None
    text: str = "Right."

    @property
    def right(self) -> bool:
        return self.astray is None


@dataclass(frozen=True)
class Question(Brief):
    """A situation, the parts to predict in the order they are worked out, and the working.

    Attributes:
        hands: Cards to draw, under their captions.
        table: The rows of a table that the question needs.
    """

    text: str
    parts: tuple[Part, ...]
    steps: tuple[Step, ...]
    hands: Mapping[str, Sequence[Card]] = field(default_factory=dict)
    table: Sequence[Mapping[str, object]] = ()

    def mark(self, *answers: object) -> Mark:
        """Mark one answer for each part. Later parts follow from earlier, so one slip is enough.

        >>> from t13book.learn.exercises import question
        >>> question("Adding Boons", seed=1).mark(117, 19).right
        True
        """
        if len(answers) != len(self.parts):
            raise T13Error(f"Give {len(self.parts)} answers, one for each part.")
        given = [part.read(typed) for part, typed in zip(self.parts, answers, strict=True)]
        for part, answer in zip(self.parts, given, strict=True):
            if answer != part.answer:
                said = f"{part.label}: you said {_shown(answer)}, but it is {_shown(part.answer)}."
                text = f"{said} {part.slips.get(answer, '')}".strip()
                return Mark(self.steps[: self.steps.index(part.step) + 1], part, text)
        return Mark(self.steps)


def _shown(answer: Answer) -> str:
    return number(answer) if isinstance(answer, int) else answer


def last(steps: Iterable[Step], *rules: str) -> Step:
    """Return the last step that applies one of some rules."""
    return [step for step in steps if step.rule in rules][-1]
