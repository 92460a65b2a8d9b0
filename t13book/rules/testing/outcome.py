"""How a Test came out, whichever kind it was."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from t13book.core.steps import Step
from t13book.core.words import counted, listed, number
from t13book.draw.html import Explained
from t13book.rules.cards import Card
from t13book.rules.dice import Faces
from t13book.rules.facets import Facet
from t13book.rules.level_effects import FAILURES, SUCCESSES
from t13book.rules.results import Result, beaten, spend_levels
from t13book.rules.testing.modifiers import (
    Modifier,
    in_levels,
    spare_cancels,
    uncancelled,
    unforgiven,
)
from t13book.rules.testing.pools import Crisis, Throw

_MEANINGS = {
    3: "It works, with extra benefits.",
    2: "It works as intended.",
    1: "It works, though less well than hoped.",
    0: "It barely works at the price of a Failure Level, or else stays unresolved.",
    -1: "It fails, but may be tried again.",
    -2: "It fails, and cannot be tried again.",
    -3: "It fails, and things get worse.",
}
FORTUNATE = Step(
    "Being Fortunate, one Proficiency Die may be rolled again, for nothing.", "Edge", prompt=True
)


def comparing(total: float, target: float) -> str:
    """Say how a Test that is simply won, drawn or lost came out."""
    result = beaten(total, target)
    verb = ("equals", "beats", "is short of")[result.grade]
    return f"{number(total)} {verb} {number(target)}: {result}."


class Rerollable(Protocol):
    """What an outcome needs of its Dice Test, to be read again with one die changed."""

    @property
    def fortunate(self) -> bool: ...

    def fortune_spent(self) -> "Rerollable": ...

    def roll(self, *, faces: Faces) -> "Outcome": ...


@dataclass(frozen=True)
class Outcome(Explained):
    """A Test's result, with everything that was rolled or drawn.

    Attributes:
        result: The band that the roll fell in, after any Crisis.
        score: The Score, Pips, Value or percentile roll.
        target: What that was compared with.
        success_levels: Bonus Levels, as from a Trump Facet.
        multiples: Further Success (or, if negative, Failure) Levels for a wide margin.
        facet: The Facet whose effects Success Levels buy.
        opposing: The opponent's dice, in an opposed roll.
        cards: Each card drawn, with its bonus and whether it was played.
        pools: The Score of each Pool, when they were judged apart.
        test: The Dice Test that was rolled, which is needed to roll a die again.
        rerolls: The first of the steps, which tell of dice that were rolled again.
        cancelled: The Success Levels that were removed or cancelled.
        unrolled: It was settled with no roll, so `score` means nothing.
        critical_of: The Facet whose card made a Critical, as `fumble_of` is for a Fumble.
        beside: The Facet of each die rolled beside it that made a Critical (True) or a Failure.
    """

    result: Result
    score: int
    target: float
    steps: tuple[Step, ...] = ()
    success_levels: int = 0
    failure_levels: int = 0
    multiples: int = 0
    crisis: Crisis | None = None
    critical: bool = False
    fumble: bool = False
    facet: Facet | None = None
    throws: tuple[Throw, ...] = ()
    opposing: tuple[Throw, ...] = ()
    cards: tuple[tuple[Card, int, bool], ...] = ()
    pools: tuple[int, ...] = ()
    name: str = ""
    test: Rerollable | None = field(default=None, compare=False)
    rerolls: tuple[Step, ...] = ()
    cancelled: int = 0
    unrolled: bool = False
    critical_of: Facet | None = None
    fumble_of: Facet | None = None
    beside: tuple[tuple[Facet, bool], ...] = ()

    @property
    def success(self) -> bool:
        return self.result.success

    @property
    def raised(self) -> Result:
        """The result once bonus Success Levels have raised it."""
        return spend_levels(self.result, self.success_levels)[0]

    @property
    def effects(self) -> int:
        """The Success Levels left to spend on effects."""
        return spend_levels(self.result, self.success_levels)[1] + max(self.multiples, 0)

    @property
    def failures(self) -> int:
        """The Failure Levels to assign, with those of the margin."""
        beside = sum(not lucky for _, lucky in self.beside)
        return self.failure_levels - min(self.multiples, 0) + beside

    @property
    def meaning(self) -> str:
        meaning = _MEANINGS[self.raised.grade]
        if self.result.reversal:
            return f"{meaning} A {Result.graded(-self.result.grade)} happens as well."
        return meaning

    @property
    def comparison(self) -> str:
        if self.unrolled:
            return "no roll"
        return f"{listed(map(number, self.pools or [self.score]))} against {number(self.target)}"

    def headline(self) -> str:
        verdict = f"{self.result}: {self.comparison}"
        return f"{self.name}, {verdict}" if self.name else verdict

    def saying(self, *steps: Step) -> "Outcome":
        return replace(self, steps=(*self.steps, *steps))

    def in_crisis(self, crisis: Crisis | None) -> "Outcome":
        """Apply a Proficiency Crisis, if there was one."""
        if crisis is None:
            return self
        result = self.result.in_crisis(crisis is Crisis.BOXCARS)
        shown = "maximum" if crisis is Crisis.BOXCARS else "minimum"
        change = f"the result is {result}"
        if result.reversal:
            change = f"the {self.result} stands, and a {Result.graded(-result.grade)} comes with it"
        texts = (
            Step(f"{crisis}: every Proficiency Die shows its {shown}, so {change}.", _CRISIS),
            Step(_AFTER_CRISIS, _CRISIS, prompt=True),
        )
        multiples = self.multiples if result.reversal else 0
        return replace(self, result=result, crisis=crisis, multiples=multiples).saying(*texts)

    def settled(self, modifiers: Sequence[Modifier]) -> "Outcome":
        """Count the Levels of `modifiers`, and say what they and the margin come to."""
        levels = [modifier.levels for modifier in modifiers]
        gained, lost = sum(n for n in levels if n > 0), -sum(n for n in levels if n < 0)
        margin = max(self.multiples, 0)
        kept, in_all = uncancelled(gained, modifiers), uncancelled(gained + margin, modifiers)
        multiples = in_all - kept if margin else self.multiples
        failures = unforgiven(lost, modifiers)
        done = replace(self, success_levels=kept, failure_levels=failures, multiples=multiples)
        cause = next(
            (rule for rule in modifiers if rule.cancels or rule.removes or rule.humble), None
        )
        cancelled = gained + margin - in_all
        if cause and cancelled:
            text = f"{cause.name} leaves {in_all} of {in_levels(gained + margin)}."
            done = replace(done, cancelled=cancelled).saying(Step(text, cause.rule))
        if spare := spare_cancels(gained + margin, modifiers):
            name = next(rule.name for rule in modifiers if rule.cancels)
            text = f"{name} has {counted(spare, 'negation')} left over. Give each, at random, "
            text += "to someone nearby as an Unheard Success."
            done = done.saying(Step(text, "Gnarl", prompt=True))
        if humble := next((rule for rule in modifiers if rule.humble), None):
            done = replace(done, result=self.result.humbled, multiples=0)
            if done.result is not self.result:
                done = done.saying(Step(f"{humble.name} makes it a {done.result}.", humble.rule))
            if lost:
                done = done.saying(Step(f"{humble.name} cancels {in_levels(-lost)}.", humble.rule))
        return done.saying(*done._closing())

    @property
    def offer(self) -> Step | None:
        """The step that says what its Success Levels can buy."""
        if not self.effects:
            return None
        text = f"{in_levels(self.effects)} to spend on effects"
        if self.facet:
            success = SUCCESSES[self.facet]
            text += f" ({success.name}). For one: {success.wording(self.effects)[:-1]}"
        return Step(f"{text}.", "Success Level")

    def _closing(self) -> Iterator[Step]:
        if self.multiples:
            text = f"The margin brings {in_levels(self.multiples)}, counted apart from the result."
            yield Step(text, "Multiples")
        if self.result is Result.BORDERLINE:
            yield Step(self.meaning, "Borderline", prompt=True)
        if self.raised is not self.result:
            text = f"With {in_levels(self.success_levels)}, that rises to a {self.raised}."
            yield Step(text, "Success Level")
        if offer := self.offer:
            yield offer
        if self.failures:
            text = f"Assign {counted(self.failures, 'Failure Level')}"
            if self.facet:
                text += f" ({FAILURES[self.facet].name}). {FAILURES[self.facet].text[:-1]}"
            yield Step(f"{text}.", "Failure Level", prompt=True)


_CRISIS = "Proficiency Crisis"
_AFTER_CRISIS = (
    "Each player keeps one Wyrd Tarot or Yarn card, and the rest are shuffled and dealt again. "
    "A Save Chronolith is made. What was rolled may be fused into a new Annex."
)
