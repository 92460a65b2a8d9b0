"""Predictions for a learner to make. The engine sets each one and marks it."""

from collections.abc import Callable
from random import Random

from t13book.core.chance import Chance
from t13book.core.names import look_up
from t13book.learn.exercises import characters, numbers, refereeing, wounds
from t13book.learn.exercises.question import Mark, Part, Question

EXERCISES: dict[str, Callable[[Random], Question]] = {
    "Down the ladder": numbers.ladder,
    "Adding Boons": numbers.adding,
    "Pairs and Scale": numbers.pair,
    "The right Facet": numbers.misfit,
    "Pricing an action": numbers.price,
    "Potency": numbers.potency,
    "Reading a roll": numbers.roll,
    "A Crisis": numbers.crisis,
    "Hitches": characters.hitch,
    "Annexes": characters.annex,
    "The Limit and the cost": wounds.summoning,
    "Changing the Stakes": wounds.stakes,
    "A Dodge": wounds.dodge,
    "A Soak": wounds.soak,
    "Paying Chi": wounds.chi,
    "First-Aid": wounds.first_aid,
    "A Full Action": characters.chips,
    "Spotting a Trick": characters.trick,
    "The Wild Pool": refereeing.borrowing,
    "What a Trick does": refereeing.twist,
    "A wide margin": refereeing.margin,
    "Levels as Pips": refereeing.levels_as_pips,
    "Counting the chances": refereeing.chances,
    "Sizing the danger": refereeing.danger,
}

__all__ = ["EXERCISES", "Mark", "Part", "Question", "question"]


def question(exercise: str, seed: int | None = None) -> Question:
    """Set a question of one kind, under the default house rules.

    >>> from t13book.learn.exercises import question
    >>> asked = question("adding boons", seed=1)
    >>> asked.mark(*(part.answer for part in asked.parts)).right
    True
    """
    return look_up(exercise, EXERCISES, "exercise")(Random(Chance.seeded(seed).seed))
