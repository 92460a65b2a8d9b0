"""Totalling the parts of an action into a price and a Difficulty."""

import math
from dataclasses import dataclass

from t13book.core.errors import T13Error, quoted
from t13book.core.names import Term, whole
from t13book.core.steps import Step
from t13book.core.words import counted, number
from t13book.draw.html import Explained
from t13book.rules.boons import reduce, value
from t13book.rules.house import DEFAULT_RULES, HouseRules, Potency, Rules, house_rules
from t13book.rules.sway.currencies import HOW, at_potency
from t13book.rules.sway.entries import Entry


class Method(Term):
    """The ways of resolving an action."""

    SINGLE_ROLL = "Single Roll"
    POOLS = "Pools"
    CARD_DRAW = "Card Draw"
    ORDEAL = "Ordeal"
    VALUE = "Value"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {"single": "Single Roll", "cards": "Card Draw"}


@dataclass(frozen=True)
class Cost(Explained):
    """What an action costs: one entry of the Sway Table for each of its aspects."""

    parts: tuple[Entry, ...]
    rules: HouseRules = DEFAULT_RULES

    @property
    def chi(self) -> int:
        return sum(part.chi for part in self.parts)

    @property
    def steps(self) -> tuple[Step, ...]:
        looked_up = (
            Step(f"{part.heading}: {part} costs {number(part.chi)} Chi.", "Sway Table")
            for part in self.parts
        )
        return (*looked_up, *self.working()[1])

    def difficulty(
        self, potency: str | None = None, method: str = Method.SINGLE_ROLL, stages: int = 1
    ) -> float:
        """Return the Difficulty. For an Ordeal it is that of each of its `stages`.

        >>> import t13book as t13
        >>> t13.sway.cost("300 people").difficulty("banal")
        83
        """
        return self.working(potency, method, stages)[0]

    @property
    def to_negate(self) -> int:
        """The Twists that undo this action: double its own cost in them."""
        return math.ceil(2 * self.difficulty(Potency.TWISTED))

    def working(
        self, potency: str | None = None, method: str = Method.SINGLE_ROLL, stages: int = 1
    ) -> tuple[float, tuple[Step, ...]]:
        """Return the Difficulty together with how it was reached."""
        way = Method.parse(method)
        total, step = self._single_roll(Potency.parse(potency or self.rules.potency))
        if way is Method.SINGLE_ROLL:
            return total, (step,)
        if way is Method.POOLS:
            dearest = max(part.chi for part in self.parts)
            return dearest, (Step(f"Each Pool must beat the dearest part: {dearest}.", "Pools"),)
        if way is Method.CARD_DRAW:
            found, text = reduce(total), "Reduced, that is {} Pips to beat."
        elif way is Method.ORDEAL:
            count = whole(stages, "The number of Stages", 1, 1000)
            found = math.ceil(total / count)
            text = f"Shared among {counted(count, 'Stage')}, that is {{}} each, rounded up."
        else:
            found, text = value(value(total)), "Its Super-Value, {}, is the Value to beat."
        return found, (step, Step(text.format(number(found)), "Difficulty"))

    def _single_roll(self, potency: Potency) -> tuple[float, Step]:
        several = len(self.parts) > 1
        if several and self.rules.convert_each_item:
            by_part = [at_potency(part.chi, potency) for part in self.parts]
            total, terms = sum(by_part), " + ".join(map(number, by_part))
            text = f"{potency} (each part {HOW[potency]}): {terms} = Difficulty {number(total)}."
        else:
            total = at_potency(self.chi, potency)
            text = (
                f"{potency} ({number(self.chi)} Chi, {HOW[potency]}): Difficulty {number(total)}."
            )
        matters = several and potency not in (Potency.INTREPID, Potency.BOLD)
        return total, Step(text, "Potency", "convert_each_item" if matters else "")

    def headline(self) -> str:
        return f"{number(self.chi)} Chi"


def cost(words: str, *more: str, rules: Rules = None) -> Cost:
    """Price an action described in plain words.

    >>> from t13book.rules.sway import cost
    >>> price = cost("flesh wound, 300 people, for 3 days")
    >>> price.chi, price.difficulty("banal")
    (41, 241)
    """
    # Its patterns are slow to compile, and most pages price nothing.
    from t13book.rules.sway.phrases import read_parts

    if odd := [text for text in (words, *more) if not isinstance(text, str)]:
        raise T13Error(f"Describe the action in words, like “300 people”, not {quoted(odd[0])}.")
    parts = read_parts("; ".join((words, *more)))
    if not parts:
        raise T13Error("Describe the action, as in “flesh wound, 300 people, for 3 days”.")
    if refusals := [part.refusal for part in parts if part.entry is None]:
        raise T13Error(" ".join(refusals))
    return Cost(tuple(part.entry for part in parts if part.entry), house_rules(rules))
