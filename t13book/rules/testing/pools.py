"""The dice of a Test, the Pools that they fall in, and the price of more."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from t13book.core.errors import T13Error
from t13book.core.names import Term
from t13book.core.words import number
from t13book.rules.boons import reduce_whole
from t13book.rules.dice import Dice, Roller
from t13book.rules.sway.currencies import Currency
from t13book.rules.testing.modifiers import Modifier

PROFICIENCY = "Proficiency Dice"
D6 = Dice(1, 6)


class Crisis(Term):
    SNAKE_EYES = "Snake Eyes"
    BOXCARS = "Boxcars"


@dataclass(frozen=True, slots=True)
class PoolDice:
    """Like dice from one source, in a named Pool.

    Attributes:
        least: The lowest that they count as, as for a Fortunate Descendant.
        proficiency: They are the Proficiency Dice, which can bring a Crisis.
        again: They are a Strain Die.
        sign: −1 if they are taken off the roll.
        fully_strained: They bring a Failure Level when they roll below zero.
        average_of: The dice that were not rolled, when `dice` is only their average.
        fixed: Why `dice` is only a number, if it is for some other reason.
    """

    name: str
    dice: Dice
    pool: str
    least: int | None = None
    proficiency: bool = False
    again: bool = False
    sign: int = 1
    fully_strained: bool = False
    average_of: Dice | None = None
    fixed: str = ""

    @property
    def notation(self) -> str:
        return str(self.dice) if self.sign > 0 else f"−({self.dice})"

    def counts_as(self, rolled: int) -> int:
        return self.sign * (rolled if self.least is None else max(rolled, self.least))

    def without(self, lost: int) -> "PoolDice":
        """Take dice away. The modifier stays, unless it is each Proficiency Die's own."""
        if not lost:
            return self
        count, modifier = max(self.dice.count - lost, 0), self.dice.modifier
        if self.proficiency:
            modifier = modifier // self.dice.count * count
        return self.rolling(Dice(count, self.dice.sides, modifier))

    def rolling(self, dice: Dice) -> "PoolDice":
        """Swap the dice. Fortunate ones stay Fortunate."""
        if self.least is None:
            return replace(self, dice=dice)
        least = dice.highest if self.least == self.dice.highest else math.ceil(dice.mean)
        return replace(self, dice=dice, least=least)

    def averaged(self) -> "PoolDice":
        """Put the dice's average in their place. Rounded down, a Boon's usual die is its Score."""
        if not self.dice.count:
            return self
        steady = Dice(0, self.dice.sides, math.floor(self.dice.mean))
        return replace(self, dice=steady, average_of=self.dice)

    def throw(self, roller: Roller) -> "Throw":
        return Throw(self, roller.roll(self.dice))


@dataclass(frozen=True, slots=True)
class Throw:
    """Dice as they fell."""

    source: PoolDice
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return self.source.counts_as(sum(self.faces) + self.source.dice.modifier)

    @property
    def crisis(self) -> Crisis | None:
        shown = set(self.faces) if self.source.proficiency else None
        if shown == {1}:
            return Crisis.SNAKE_EYES
        return Crisis.BOXCARS if shown == {self.source.dice.sides} else None

    @property
    def giving_way(self) -> Modifier | None:
        """The Failure Level of a Fully Strained die that has rolled as low as it can."""
        if not (self.source.fully_strained and self.faces and self.total < 0):
            return None
        text = f"{self.source.name} is Fully Strained, and rolls {number(self.total)}"
        return Modifier(text, "Strain", levels=-1)

    def __str__(self) -> str:
        dice, rolled = self.source.dice, sum(self.faces) + self.source.dice.modifier
        if unrolled := self.source.average_of:
            counts = "" if self.total == unrolled.mean else f", and counts as {number(self.total)}"
            return f"{self.source.name} ({unrolled}) averages {number(unrolled.mean)}{counts}"
        if not self.faces:
            why = self.source.fixed or "has no dice left"
            return f"{self.source.name} {why}, and counts as {number(self.total)}"
        terms = " + ".join(map(str, self.faces))
        if dice.modifier:
            terms += f" {'+' if dice.modifier > 0 else '−'} {abs(dice.modifier)}"
        if terms != str(rolled):
            terms += f" = {number(rolled)}"
        lifted = "" if self.total == rolled else f", which counts as {number(self.total)}"
        return f"{self.source.name} ({dice}): {terms}{lifted}"


def proficiency_dice(proficiencies: int, die: Dice, more: int = 0) -> PoolDice | None:
    """Return the dice for some applicable Proficiencies; `more` come from a Proficient Edge.

    >>> [proficiency_dice(count, D6).dice for count in (2, 3, 4, 9)]
    [1d6, 2d6, 3d6, 3d6]
    """
    count = min(min(proficiencies - 1, 3) + more, 4) if proficiencies else 0
    return PoolDice(PROFICIENCY, die.times(count), PROFICIENCY, proficiency=True) if count else None


def by_pool(sources: Iterable[PoolDice]) -> dict[str, list[PoolDice]]:
    grouped: dict[str, list[PoolDice]] = {}
    for source in sources:
        grouped.setdefault(source.pool, []).append(source)
    return grouped


class DieKind(Term):
    """The rows of the price list for extra dice."""

    FACET = "Facet"
    SKILL = "Skill"
    TALENT = "Talent"
    POWER = "Power"
    TROPHY = "Trophy"
    SUPER = "Super-Annex"
    PACT = "Pact"
    ARTEFACT = "Artefact"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        large = {"real estate": "Pact", "province": "Artefact"}
        return {"monolith": "Super-Annex", "location": "Super-Annex"} | large

    def price(self, currency: str = Currency.CHI) -> int:
        """Return what adding such a die costs.

        >>> [DieKind.TALENT.price(currency) for currency in ("facet sway", "chi", "yarn")]
        [10, 5, 2]
        """
        chi = (1, 2, 5, 7, 8, 12, 16, 21)[list(DieKind).index(self)]
        paid_in = Currency.parse(currency)
        if paid_in is Currency.TWISTS:
            raise T13Error("A die is bought with Sway, Chi or Yarn, not with Twists.")
        return {Currency.CHI: chi, Currency.YARN: max(reduce_whole(chi), 1)}.get(paid_in, 2 * chi)
