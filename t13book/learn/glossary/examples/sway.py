"""Examples of prices and currencies."""

from t13book.core.steps import Step
from t13book.core.words import number
from t13book.learn.glossary.examples.numbers import Steps
from t13book.rules import sway
from t13book.rules.house import HouseRules, Potency


def price(rules: HouseRules, words: str, method: str = "Single Roll", stages: str = "1") -> Steps:
    cost = sway.cost(words, rules=rules)
    return [*cost.steps[: len(cost.parts)], *cost.working(None, method, int(stages))[1]]


def potencies(rules: HouseRules, words: str) -> Steps:
    cost = sway.cost(words, rules=rules)
    return [step for potency in Potency for step in cost.working(potency)[1]]


def convert(_: HouseRules, amount: str, source: str, target: str) -> Steps:
    return sway.convert(amount, source, target).steps


def yarn(_: HouseRules, chi: str, change: str) -> Steps:
    return sway.yarn_in_chi(int(chi), int(change)).steps


def roll_for_chi(rules: HouseRules, score: str) -> Steps:
    return sway.roll_for_chi(int(score), rules.potency).steps


def ruling(rules: HouseRules, words: str) -> Steps:
    for each in (True, False):
        cost = sway.cost(words, rules=rules.but(convert_each_item=each))
        how = "Converting each part first" if each else "Adding the parts first"
        yield Step(f"{how} gives Difficulty {number(cost.difficulty('banal'))}.", "House rule")
