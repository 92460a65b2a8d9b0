"""Examples of cards that are read for their meaning."""

from t13book.core.steps import Step
from t13book.effects.tarot import meaning
from t13book.learn.glossary.examples.numbers import Steps
from t13book.rules.cards import card, cards
from t13book.rules.house import HouseRules
from t13book.rules.trick_spreads import places
from t13book.rules.tricks import Effect
from t13book.rules.yarn import yarn


def yarn_card(_: HouseRules, played: str) -> Steps:
    return [Step(f"{place}.", "Yarn card") for place in places(Effect.PLIGHT, cards(played))]


def gain(_: HouseRules, played: str) -> Steps:
    read = yarn(played)
    return [Step(f"{card(played)} is {read.name}, whose Gain is {read.gain}.", "Yarn card")]


def tarot(_: HouseRules, played: str) -> Steps:
    name, normal, crossed = meaning(card(played))
    yield Step(f"{card(played)} is {name}. Normal: {normal}", "Wyrd Tarot")
    yield Step(f"Crossed: {crossed}", "Wyrd Tarot")
