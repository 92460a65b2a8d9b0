"""The Value Test: compared directly, or rolled as a percentage."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.reprs import Brief
from t13book.core.steps import Step
from t13book.core.words import number
from t13book.rules.boons import value
from t13book.rules.dice import Dice, Faces, Roller
from t13book.rules.facets import Facet
from t13book.rules.house import DEFAULT_RULES, HouseRules, Rules, house_rules
from t13book.rules.pairing import STANDARD, Pairing
from t13book.rules.results import Result, beaten
from t13book.rules.testing import modifiers as mods
from t13book.rules.testing.modifiers import NO_LUCK, Luck, Modifier
from t13book.rules.testing.outcome import Outcome, comparing
from t13book.rules.testing.pools import PoolDice

D100 = PoolDice("Percentile dice", Dice(1, 100), "Percentile dice")
Boons = int | str | Iterable[int | str]


@dataclass(frozen=True)
class ValueTest(Brief):
    """Allies' Boons against opponents' Boons or, when there are none, against a Difficulty.

    Attributes:
        harder: How much of `difficulty` comes from Gnarls, Distresses and other penalties.
    """

    boons: tuple[int, ...]
    against: tuple[int, ...] = ()
    difficulty: float = 0
    percentile: bool = False
    modifiers: tuple[Modifier, ...] = ()
    facet: Facet | None = None
    luck: Luck = NO_LUCK
    rules: HouseRules = DEFAULT_RULES
    harder: int = 0

    @property
    def own(self) -> int:
        return sum(map(value, self.boons))

    @property
    def other(self) -> int:
        return sum(map(value, self.against)) if self.against else value(value(self.target))

    @property
    def target(self) -> float:
        return mods.halved(self.difficulty - self.harder, self.modifiers) + self.harder

    @property
    def percentage(self) -> int:
        """This side's share of the two Values, which the percentile dice must roll under."""
        both = self.own + self.other
        return (200 * self.own + both) // (2 * both) if both else 50

    def judge(self, rolled: int) -> Result:
        return beaten(self.percentage, rolled)

    def roll(self, *, seed: int | None = None, faces: Faces = ()) -> Outcome:
        """Settle it. Only a percentile Test has dice."""
        roller = Roller(seed, faces)
        throws = (D100.throw(roller),) if self.percentile else ()
        roller.finish()
        steps = [*self._values(), *(modifier.step() for modifier in self.modifiers)]
        if not throws:
            result = beaten(self.own, self.other)
            steps.append(Step(comparing(self.own, self.other), "Value Test"))
            outcome = Outcome(result, self.own, self.other, tuple(steps), facet=self.facet)
            return outcome.settled(self.modifiers)
        rolled, share = throws[0].total, self.percentage
        result = self.judge(rolled)
        lucky = [*self.luck.levels(rolled, result.grade, self.rules)]
        verb = ("equals", "is under", "is over")[result.grade]
        texts = (
            f"{number(self.own)} is {share}% of {number(self.own + self.other)}, the two together.",
            f"The percentile dice show {rolled}, which {verb} {share}: {result}.",
        )
        steps += [
            *(Step(text, "Value Test") for text in texts),
            *(modifier.step() for modifier in lucky),
        ]
        margin = sum(rolled * part <= share for part in (2, 3, 4))
        margin -= max(rolled // max(share, 1) - 1, 0)
        outcome = Outcome(
            result, rolled, share, tuple(steps), multiples=margin, facet=self.facet, throws=throws
        )
        return outcome.settled([*self.modifiers, *lucky])

    def _values(self) -> Iterator[Step]:
        yield Step(f"{_added(self.boons)}.", "Value")
        if self.against:
            yield Step(f"Against that, {_added(self.against)}.", "Value")
        else:
            yield from mods.halving(self.difficulty - self.harder, self.modifiers)
            raised = f", which includes {self.harder} in penalties," if self.harder else ""
            text = f"Difficulty {number(self.target)}{raised} has Super-Value {number(self.other)}."
            yield Step(text, "Value")


def _added(boons: tuple[int, ...]) -> str:
    values = " + ".join(number(value(boon)) for boon in boons)
    if len(boons) == 1:
        return f"Boon {boons[0]} has Value {values}"
    total = number(sum(map(value, boons)))
    return f"Boons {', '.join(map(str, boons))} have Values {values} = {total}"


def read_boons(typed: Boons) -> tuple[int, ...]:
    """Read one Boon, or several separated by spaces or commas."""
    items = typed.replace(",", " ").replace("+", " ").split() if isinstance(typed, str) else typed
    boons = list(items) if isinstance(items, Iterable) else [items]
    if len(boons) > 50:
        raise T13Error("That is more than the limit of 50 Boons on a side.")
    return tuple(whole(boon, "A Boon") for boon in boons)


def wrong_facet(
    used: Facet | None, opposed: Facet | None, pairing: Pairing = STANDARD
) -> Iterator[Modifier]:
    """Yield the Failure Levels for opposing a Facet with something unlike its opposite."""
    if used is None or opposed is None:
        return
    fitting = pairing.opposite(opposed)
    if used.suit.red != fitting.suit.red:
        reason = f"{used} differs in suit colour from {fitting}, the opposite of {opposed}"
        yield Modifier(reason, "Misfit", levels=-1)
    if pairing.yang(used) == pairing.yang(opposed):
        yield Modifier(f"{used} and {opposed} are both {pairing.tao(used)}", "Misfit", levels=-1)


def value_test(
    boons: Boons,
    difficulty: float | str | None = None,
    *,
    against: Boons | None = None,
    percentile: bool = False,
    facet: str | None = None,
    opposed: str | None = None,
    levels: int | str = 0,
    luck: Luck = NO_LUCK,
    pairing: Pairing | str = STANDARD,
    rules: Rules = None,
) -> ValueTest:
    """Set up a Value Test. `facet` is this side's Facet, and `opposed` the other's.

    >>> from t13book import value_test
    >>> value_test([13, 13], against=18).roll()
    <Moderate Success: 132 against 111>
    >>> value_test(13, against=18, percentile=True).percentage
    37
    """
    own, others = read_boons(boons), () if against is None else read_boons(against)
    if not own:
        raise T13Error("Give at least one Boon to Test.")
    if (difficulty is None) != bool(others):
        raise T13Error("Give either a Difficulty, or the Boons on the other side.")
    used = mods.facet_or_none(facet)
    misfits = wrong_facet(used, mods.facet_or_none(opposed), Pairing.parse(pairing))
    modifiers = (*misfits, *mods.ruled(0, levels))
    target = mods.read_difficulty(0 if difficulty is None else difficulty)
    lucky, agreed = mods.read_luck(luck), house_rules(rules)
    return ValueTest(own, others, target, bool(percentile), modifiers, used, lucky, agreed)
