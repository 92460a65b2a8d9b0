"""The Dice Test: Single Roll, Pools and opposed rolls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.core.signatures import passing_to
from t13book.core.steps import Step
from t13book.core.words import counted, listed, number
from t13book.rules import results
from t13book.rules.dice import Dice, Faces, Roller, check_count, die
from t13book.rules.facets import Facet
from t13book.rules.house import DEFAULT_RULES, HouseRules, Rules, house_rules
from t13book.rules.level_effects import CRITICALS, FUMBLES, LUCK
from t13book.rules.results import crunch
from t13book.rules.sway.costs import Method
from t13book.rules.testing import modifiers as mods
from t13book.rules.testing.modifiers import NO_LUCK, Luck, Modifier
from t13book.rules.testing.notation import Rollable, read_pools
from t13book.rules.testing.outcome import FORTUNATE, Outcome
from t13book.rules.testing.pools import D6, PoolDice, Throw, by_pool, proficiency_dice

LEAST_PER_TWIST = 10


@dataclass(frozen=True)
class DiceTest:
    """A Dice Test, ready to roll.

    Attributes:
        sources: The Facet or Annex die first, then any others but the Proficiency Dice.
        more_dice: Proficiency Dice beyond the usual, from a Proficient Edge.
        lost_dice: The dice that Flesh Wounds take from each Pool.
        doubled: The Score counts twice, as for Taming Force.
        times: The Score is multiplied by this, as a Paragon's is.
        halved: The Score counts half, rounding down.
        twists: The Twists spent. Each adds the Score again, or 10 if that is more.
        minus: Dice that a Gnarl takes off the first Pool.
        most_score: A Gnarl's cap on any Score.
        harder: What Gnarls and Distresses add to the Difficulty.
        may_sum: Whether Pools that all fail may be added together.
        opponent: A roll whose Score is the Difficulty.
        average: This side takes the average of its dice in place of rolling them.
        fortunate: In a Crisis, one Proficiency Die may yet be rolled again.
    """

    sources: tuple[PoolDice, ...]
    difficulty: float
    method: Method = Method.SINGLE_ROLL
    proficiencies: int = 1
    proficiency_die: Dice = D6
    modifiers: tuple[Modifier, ...] = ()
    more_dice: int = 0
    lost_dice: int = 0
    doubled: bool = False
    twists: int = 0
    minus: tuple[Dice, ...] = ()
    most_score: int | None = None
    harder: int = 0
    may_sum: bool = False
    opponent: "DiceTest | None" = None
    facet: Facet | None = None
    luck: Luck = NO_LUCK
    rules: HouseRules = DEFAULT_RULES
    average: bool = False
    fortunate: bool = False
    halved: bool = False
    times: int = 1

    def __repr__(self) -> str:
        dice = listed(source.dice for source in self.sources)
        target = "an opponent" if self.opponent else number(self.difficulty)
        known = counted(self.proficiencies, "Proficiency", "Proficiencies")
        return f"<{self.method}: {dice} with {known}, against {target}>"

    def __post_init__(self) -> None:
        if self.method not in (Method.SINGLE_ROLL, Method.POOLS):
            raise T13Error(f"Dice are rolled as a Single Roll or as Pools, not as {self.method}.")
        check_count(self.dice)

    @property
    def dice(self) -> list[Dice]:
        return [source.dice for pool in self.pools for source in pool]

    @cached_property
    def pools(self) -> tuple[tuple[PoolDice, ...], ...]:
        """What is really rolled, Pool by Pool, in the order that real dice are typed."""
        skilled = proficiency_dice(self.proficiencies, self.proficiency_die, self.more_dice)
        grouped = by_pool([self.sources[0], *filter(None, [skilled]), *self.sources[1:]])
        pools = [_less(pool, self.lost_dice) for pool in grouped.values()]
        left = (p for p in pools[1:] if any(s.dice.count or s.dice.modifier for s in p))
        against = (PoolDice("A Gnarl", dice, pools[0][0].pool, sign=-1) for dice in self.minus)
        rolled = ((*pools[0], *against), *left)
        if self.average:
            return tuple(tuple(source.averaged() for source in pool) for pool in rolled)
        return rolled

    def averaged(self, light: int = 0) -> "DiceTest":
        """Take the average in place of rolling. `light` is what Light Nimbeds add to that.

        >>> from t13book import dice_test
        >>> dice_test("2d6+1", 10, proficiencies=2).averaged().roll()
        <Moderate Success: 11 against 10>
        """
        bonus = whole(light, "The bonus for Light")
        lit = [Modifier("Light, on taking the average", "Nimbed", bonus)] if bonus else []
        return replace(self, average=True, modifiers=(*self.modifiers, *lit))

    def fortune_spent(self) -> "DiceTest":
        return replace(self, fortunate=False)

    @property
    def bonus(self) -> int:
        return sum(modifier.score for modifier in self.modifiers)

    @property
    def notation(self) -> str:
        """The dice to pick up, with commas between Pools."""
        pools = (" + ".join(source.notation for source in pool) for pool in self.pools)
        return ", ".join(pools).replace("+ −", "− ")

    def score(self, rolled: int, first: bool = True) -> int:
        """Turn what dice rolled into a Score. Flat bonuses go to the first Pool only."""
        plain = self._plain_score(rolled, first)
        score = self._multiplier * plain
        score += self.twists * max(plain, LEAST_PER_TWIST)
        if self.halved:
            score //= 2
        return score if self.most_score is None else min(score, self.most_score)

    @property
    def _multiplier(self) -> int:
        return 2 * self.times if self.doubled else self.times

    def _plain_score(self, rolled: int, first: bool) -> int:
        kept = rolled if self.proficiencies else rolled // 2
        return kept + self.bonus if first else kept

    def roll(self, *, seed: int | None = None, faces: Faces = ()) -> Outcome:
        """Roll it, or read the `faces` of real dice: this side's first, then any opponent's.

        >>> import t13book as t13
        >>> t13.dice_test("2d6", 7).roll(faces="6 3")
        <Moderate Success: 9 against 7>
        """
        roller = Roller(seed, faces)
        thrown = self._throw(roller)
        opposing = self.opponent._throw(roller) if self.opponent else []
        roller.finish()
        throws = tuple(throw for pool in thrown for throw in pool)
        steps, difficulty = [*self._told(thrown)], self.difficulty
        if self.opponent:
            difficulty = self.opponent._total(opposing) - self.opponent.harder
            steps += self.opponent._opposing(opposing, difficulty)
        steps += mods.halving(difficulty, self.modifiers)
        target = mods.halved(difficulty, self.modifiers) + self.harder
        if self.harder:
            text = f"Gnarls or Distress add {self.harder} to the Difficulty: {number(target)}."
            steps.append(Step(text, "Difficulty"))
        judge = self._as_pools if self.method is Method.POOLS else self._as_one
        judged, earned = judge(thrown, target)
        outcome = replace(
            judged,
            steps=(*steps, *judged.steps),
            facet=self.facet,
            test=self,
            throws=throws,
            opposing=tuple(throw for pool in opposing for throw in pool),
        ).in_crisis(next((throw.crisis for throw in throws if throw.crisis), None))
        if outcome.crisis and self.fortunate:
            outcome = outcome.saying(FORTUNATE)
        lucky = [*self.luck.levels(outcome.score, outcome.result.grade, self.rules)]
        late = [*lucky, *filter(None, (throw.giving_way for throw in throws))]
        outcome = self._crunched(outcome.saying(*(modifier.step() for modifier in late)))
        return outcome.settled([*self.modifiers, *earned, *late])

    def as_opponent(self, seen: Outcome) -> Outcome:
        """Give the opponent's side of a roll its own Score, and any Critical or Fumble."""
        return self._crunched(replace(seen, score=self._total([seen.throws])))

    def _throw(self, roller: Roller) -> list[list[Throw]]:
        return [[source.throw(roller) for source in pool] for pool in self.pools]

    def _total(self, thrown: Sequence[Sequence[Throw]]) -> int:
        return self.score(sum(throw.total for pool in thrown for throw in pool))

    def _told(self, thrown: Sequence[Sequence[Throw]]) -> Iterator[Step]:
        for throw in (throw for pool in thrown for throw in pool):
            rule = "Proficiency Dice" if throw.source.proficiency else "Dice Test"
            yield Step(f"{throw}.", "Taking the Average" if throw.source.average_of else rule)
        if not self.proficiencies:
            text = "No Proficiency applies, so what was rolled is halved, rounding down."
            yield Step(text, "Proficiency")
        yield from (modifier.step() for modifier in self.modifiers)

    def _opposing(self, thrown: Sequence[Sequence[Throw]], score: float) -> Iterator[Step]:
        for step in (*self._told(thrown), self._summed(thrown)):
            yield replace(step, text=f"Opponent: {step.text}")
        less = f" less {self.harder} for their Gnarls or Distress" if self.harder else ""
        yield Step(f"Their Score{less}, {number(score)}, is the Difficulty.", "Opposed Roll")

    def _sum(self, throws: Iterable[Throw], first: bool = True) -> str:
        """Write out the arithmetic of `score`."""
        totals = [throw.total for throw in throws]
        terms = " + ".join(map(number, totals)).replace("+ −", "− ")
        if not self.proficiencies:
            terms = f"({terms}) ÷ 2" if len(totals) > 1 else f"{terms} ÷ 2"
        if first and self.bonus:
            terms += f" {'+' if self.bonus > 0 else '−'} {number(abs(self.bonus))}"
        times, least = self._multiplier, 0
        if self._plain_score(sum(totals), first) >= LEAST_PER_TWIST:
            times += self.twists
        else:
            least = self.twists * LEAST_PER_TWIST
        if times > 1:
            terms = f"({terms}) × {times}"
        if least:
            terms += f" + {least} for {counted(self.twists, 'Twist')}"
        if self.halved:
            terms = f"({terms}) ÷ 2"
        score = number(self.score(sum(totals), first))
        if self.most_score is not None:
            terms += f", capped by a Gnarl at {self.most_score},"
        return score if terms == score else f"{terms} = {score}"

    def _summed(self, thrown: Sequence[Sequence[Throw]]) -> Step:
        return Step(f"The Score is {self._sum(t for pool in thrown for t in pool)}.", "Score")

    def _as_one(
        self, thrown: Sequence[Sequence[Throw]], target: float
    ) -> tuple[Outcome, list[Modifier]]:
        score = self._total(thrown)
        result = results.single_roll(score, target)
        text = f"{number(score)} {_BANDS[result.grade]}: {result}.".format(number(target))
        steps = (self._summed(thrown), Step(text, "Single Roll"))
        return Outcome(result, score, target, steps, multiples=results.multiples(score, target)), []

    def _as_pools(
        self, thrown: Sequence[Sequence[Throw]], target: float
    ) -> tuple[Outcome, list[Modifier]]:
        scores, signs, steps = [], [], []
        for place, pool in enumerate(thrown):
            score = self.score(sum(throw.total for throw in pool), not place)
            scores.append(score)
            signs.append(results.beaten(score, target).grade)
            verb = ("ties with", "beats", "falls short of")[signs[-1]]
            text = f"{pool[0].source.pool}: {self._sum(pool, not place)} {verb} {number(target)}."
            steps.append(Step(text, "Pools"))
        passes, ties, fails = (signs.count(sign) for sign in (1, 0, -1))
        result = results.pools(passes, ties, fails)
        tally = [counted(passes, "pass", "passes"), counted(ties, "tie"), counted(fails, "fail")]
        steps.append(Step(f"{listed(tally)}: {result}.", "Pools"))
        if self.may_sum and fails == len(signs):
            summed, _ = self._as_one(thrown, target)
            if summed.result.grade > result.grade:
                steps.append(Step("Every Pool is too low, so they are added together.", "Pools"))
                return replace(summed, steps=(*steps, *summed.steps)), []
        earned = []
        if result.success and fails:
            earned.append(Modifier(f"{counted(fails, 'Pool')} fell short", "Pools", levels=-fails))
            steps.append(earned[0].step())
        beyond = max(passes - 3, 0) if passes else -max(fails - 3, 0)
        margin = beyond if result.grade else 0
        outcome = Outcome(result, self._total(thrown), target, tuple(steps), multiples=margin)
        return replace(outcome, pools=tuple(scores)), earned

    def _crunched(self, outcome: Outcome) -> Outcome:
        """Look for a Critical or a Fumble."""
        score, first = outcome.score, outcome.throws[0]
        critical = self.luck.critical(score, self.rules)
        fumble = self.luck.fumble(score, self.rules)
        causes = []
        if critical:
            causes.append((f"{score} crunches to {crunch(score)}, the Perfect Harmony", CRITICALS))
        if fumble:
            causes.append((f"{score} crunches to {crunch(score)}, the Nemesis", FUMBLES))
        name = first.source.name
        if self.luck.fumbling and set(first.faces) == {1}:
            causes.append((f"{name} rolled its minimum with a Fumbling Tangle", FUMBLES))
            fumble = True
        if self.luck.sharp and set(first.faces) == {first.source.dice.sides}:
            causes.append((f"{name} rolled its maximum with a Sharp Nimbed", CRITICALS))
            critical = True
        ruling = "criticals" if self.rules.criticals else ""
        steps = []
        for cause, family in causes:
            text = f"{cause}: a {family.name}."
            if self.facet:
                text += f" For {self.facet} that is {family[self.facet].name}."
                text += f" {family[self.facet].text}"
            steps.append(Step(text, LUCK, ruling, True))
        return replace(outcome, critical=critical, fumble=fumble).saying(*steps)


_BANDS = {
    3: "is more than three times {}",
    2: "is at least twice {}",
    1: "beats {}, but is short of twice that",
    0: "equals {}",
    -1: "is short of {}, but at least half of it",
    -2: "is less than half of {}",
    -3: "is short of {}, and below zero",
}


def _less(pool: Iterable[PoolDice], lost: int) -> tuple[PoolDice, ...]:
    kept = []
    for source in pool:
        kept.append(source.without(lost))
        lost = max(lost - source.dice.count, 0)
    return tuple(kept)


def dice_test(
    dice: Rollable,
    difficulty: float | str | None = None,
    *,
    proficiencies: int | str = 1,
    method: str = Method.SINGLE_ROLL,
    against: "Rollable | DiceTest | None" = None,
    facet: str | None = None,
    tested: str | None = None,
    waive_tao: bool = False,
    chi: int | str = 0,
    stress: int | str = 0,
    bonus: int | str = 0,
    levels: int | str = 0,
    proficiency_die: str | Dice = D6,
    may_sum: bool = False,
    luck: Luck = NO_LUCK,
    rules: Rules = None,
) -> DiceTest:
    """Set up a Dice Test with no character sheet.

    Args:
        dice: The Pools other than the Proficiency Dice, such as "2d6+1, 1d8", or a Boon.
        against: An opponent's dice or whole Test, in place of a Difficulty.
        facet: The Facet used, which is Trump or Misfit when `tested` is given too.
        levels: Further Success Levels, or if negative Failure Levels.

    >>> from t13book import dice_test
    >>> dice_test("2d6+1, 1d8", 14, proficiencies=3).notation
    '2d6+1, 2d6, 1d8'
    """
    if (difficulty is None) == (against is None):
        raise T13Error("Give either a Difficulty, or an opponent's dice to roll against.")
    used = mods.facet_or_none(facet)
    modifiers = (
        *mods.fit(used, mods.facet_or_none(tested), waive_tao),
        *mods.spent(chi, "Chi"),
        *mods.spent(stress, "Stress"),
        *mods.ruled(bonus, levels),
    )
    return DiceTest(
        read_pools(dice),
        mods.read_difficulty(0 if difficulty is None else difficulty),
        Method.parse(method),
        whole(proficiencies, "The number of Proficiencies", 0, 1000),
        die(proficiency_die),
        modifiers,
        may_sum=bool(may_sum),
        opponent=against if isinstance(against, DiceTest | None) else dice_test(against, 0),
        facet=used,
        luck=mods.read_luck(luck),
        rules=house_rules(rules),
    )


@passing_to(dice_test)
def roll(
    dice: Rollable,
    difficulty: float | str | None = None,
    *,
    seed: int | None = None,
    faces: Faces = (),
    **choices: Any,
) -> Outcome:
    """Set up a Dice Test as `dice_test` does, and roll it.

    >>> from t13book import roll
    >>> roll("2d6+1", 14, proficiencies=3, faces="5 4 2 6")
    <Moderate Success: 18 against 14>
    """
    mods.check_choices(choices, dice_test)
    return dice_test(dice, difficulty, **choices).roll(seed=seed, faces=faces)
