"""Examples of Tests."""

from typing import Any

from t13book import odds
from t13book.character import rolling
from t13book.core.steps import Step
from t13book.core.words import percent
from t13book.learn.glossary.examples.characters import mara
from t13book.learn.glossary.examples.numbers import Steps
from t13book.rules import testing
from t13book.rules.house import HouseRules


def dice(rules: HouseRules, pools: str, difficulty: str | None = None, **choices: Any) -> Steps:
    return testing.roll(pools, difficulty, rules=rules, **choices).steps


def averaged(rules: HouseRules, pools: str, difficulty: str, **choices: Any) -> Steps:
    return testing.dice_test(pools, difficulty, rules=rules, **choices).averaged().roll().steps


def from_sheet(
    rules: HouseRules,
    source: str,
    difficulty: str,
    ruled: str = "",
    sheet: Any = None,
    **choices: Any,
) -> Steps:
    """Roll from Mara's sheet, with the optional rule `ruled` switched on."""
    hero = mara(rules.but(**{ruled: True}) if ruled else rules, **(sheet or {}))
    return rolling.roll(hero, source, difficulty, **choices).steps


def values(rules: HouseRules, boons: str, against: str) -> Steps:
    return testing.value_test(boons, against=against, rules=rules).roll().steps


def drawn(_: HouseRules, boon: str, difficulty: str, play: str, cards: str) -> Steps:
    return testing.card_test(boon, difficulty, play=play).roll(cards=cards).steps


def chances(_: HouseRules, pools: str, difficulty: str) -> Steps:
    found = odds.roll(pools, difficulty=difficulty)
    return [
        Step(f"{result}: {percent(float(chance))}.", "Odds")
        for result, chance in found.items()
        if chance
    ]
