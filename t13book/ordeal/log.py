"""The record of an Ordeal: every step, by Round."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from t13book.core.steps import Step


@dataclass(frozen=True, slots=True)
class Line:
    """A step as the log keeps it. It never names a card that is still in a Pool."""

    round: int
    text: str
    rule: str
    ruling: str = ""
    prompt: bool = False


def lines_of(steps: Iterable[Step], round_before: int) -> tuple[Line, ...]:
    found, number = [], max(round_before, 1)
    for step in steps:
        number = step.scene if isinstance(step.scene, int) else number
        found.append(Line(number, step.text, step.rule, step.ruling, step.prompt))
    return tuple(found)


def _plain(text: str) -> str:
    """Keep typed names from being read as Markdown or HTML."""
    escaped = re.sub(r"([\\`*_\[\]<>&#|~!$])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([.)+-])", r"\1\\\2", escaped)


def markdown(title: str, lines: Iterable[Line]) -> str:
    """Write a log as Markdown, with a heading for each Round.

    >>> print(markdown("Duel", [Line(1, "*Ann* Waits.", "Half-Action")]))
    # Duel
    <BLANKLINE>
    ## Round 1
    <BLANKLINE>
    - \\*Ann\\* Waits. *(Half-Action)*
    <BLANKLINE>
    """
    parts = [f"# {_plain(title)}"]
    for number, group in groupby(lines, key=lambda line: line.round):
        items = (
            f"- {'For the Referee: ' * line.prompt}{_plain(line.text)} *({_plain(line.rule)})*"
            for line in group
        )
        parts += [f"## Round {number}", "\n".join(items)]
    return "\n\n".join(parts) + "\n"
