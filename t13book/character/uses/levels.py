"""Counting Success and Failure Levels as Pips, with whatever cancels them."""

from collections.abc import Sequence
from typing import NamedTuple

from t13book.character.sheet import Sheet
from t13book.character.uses import use_hooks
from t13book.core.steps import Step
from t13book.core.words import signed
from t13book.rules.results import LEVEL_PIPS
from t13book.rules.testing import Modifier
from t13book.rules.testing.modifiers import in_levels, uncancelled, unforgiven


class Counted(NamedTuple):
    """The Pips that some modifiers come to, and the Success Levels that they `gave` at first.

    `net` is the Levels among those Pips, which are Failure Levels below 0.
    """

    pips: int
    gave: int
    steps: list[Step]
    net: int = 0


def rules_of(sheet: Sheet) -> list[Modifier]:
    return use_hooks.level_rules.gather(sheet)


def kept(sheet: Sheet, levels: int, had: int = 0) -> int:
    """Return how many Success Levels count or, below 0, Failure Levels.

    `had` is how many Success Levels the same action has been given already.
    """
    rules = rules_of(sheet)
    if levels > 0:
        return uncancelled(had + levels, rules) - uncancelled(had, rules)
    return -unforgiven(-levels, rules)


def cancelling(sheet: Sheet, levels: int, left: int) -> list[Step]:
    """Say what has cut some Levels down to those `left`, if anything has."""
    if left == levels:
        return []
    cause = max(rules_of(sheet), key=lambda rule: rule.humble)
    return [Step(f"{cause.name} cancels {in_levels(levels - left)}.", cause.rule)]


def count(sheet: Sheet, modifiers: Sequence[Modifier], had: int = 0) -> Counted:
    """Add up modifiers that are in Pips, and whose dice have been rolled."""
    if not modifiers:
        return Counted(0, 0, [])
    steps = [modifier.step("Pips") for modifier in modifiers]
    gave = sum(max(modifier.levels, 0) for modifier in modifiers)
    took = sum(min(modifier.levels, 0) for modifier in modifiers)
    net = 0
    for levels in (gave, took):
        left = kept(sheet, levels, had)
        steps += cancelling(sheet, levels, left)
        net += left
    if net:
        text = f"At {LEVEL_PIPS} Pips a Level, that is {signed(LEVEL_PIPS * net)} Pips."
        steps.append(Step(text, "Success Level" if net > 0 else "Failure Level"))
    pips = LEVEL_PIPS * net + sum(modifier.score for modifier in modifiers)
    return Counted(pips, gave, steps, net)
