"""The questions that a Referee asks of a Test."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from fractions import Fraction

from t13book.character.rolling import Attempt
from t13book.core.errors import T13Error, quoted
from t13book.core.names import whole
from t13book.core.steps import Step
from t13book.core.words import number, percent
from t13book.draw.html import Explained
from t13book.odds.testing import of, set_up
from t13book.rules.cards import Suit
from t13book.rules.dice import Dice, dice_of, dice_up_to
from t13book.rules.sway.costs import Method
from t13book.rules.testing import AnyTest, CardContest, CardTest, DiceTest, ValueTest
from t13book.rules.testing.modifiers import HARDEST, spent
from t13book.rules.testing.pools import PoolDice

# The Super-Value of anything larger cannot be counted.
_HARDEST_VALUE = 10_000


@dataclass(frozen=True)
class Fitting(Explained):
    """The hardest Difficulty that leaves a wanted chance, and the chance that it really gives."""

    difficulty: int
    chance: Fraction
    steps: tuple[Step, ...]

    def headline(self) -> str:
        return f"Difficulty {number(self.difficulty)}"


def read_chance(typed: object) -> Fraction:
    """Read 0.6, 60 or "60%" as three in five."""
    text = str(typed).strip()
    try:
        # An exponent such as 1e999999999 would take minutes to turn into a fraction.
        chance = Fraction("" if "e" in text.lower() else text.removesuffix("%").strip()[:40])
    except (ValueError, ZeroDivisionError):
        chance = Fraction(0)
    chance /= 100 if chance > 1 or text.endswith("%") else 1
    if not 0 < chance <= 1:
        raise T13Error(f"A chance is above 0% and at most 100%, not {quoted(typed)}.")
    return chance


def _success(asked: AnyTest | Attempt, changed: AnyTest) -> Fraction:
    """Return the chance of a changed Test, allowing for any that must be passed before it."""
    return of(replace(asked, test=changed) if isinstance(asked, Attempt) else changed).success


def difficulty_for(test: AnyTest | Attempt, chance: float | Fraction | str = 0.6) -> Fitting:
    """Return the highest whole Difficulty that is passed with at least this chance.

    >>> from t13book.odds import difficulty_for
    >>> from t13book.rules.testing import dice_test
    >>> difficulty_for(dice_test("2d6", 0), "70%").difficulty
    5
    """
    wanted, plain = read_chance(chance), set_up(test)
    if isinstance(test, Attempt) and test.settled:
        raise T13Error(f"This Test is already a {test.settled.result}, whatever the Difficulty.")
    if isinstance(plain, DiceTest):
        plain = replace(plain, opponent=None)
    elif isinstance(plain, ValueTest):
        plain = replace(plain, against=())

    def success(difficulty: int) -> Fraction:
        penalties = plain.harder if isinstance(plain, ValueTest) else 0
        return _success(test, replace(plain, difficulty=difficulty + penalties))

    if isinstance(plain, DiceTest) and plain.method is Method.POOLS:
        # A tie can make a Stalemate of a pass, so here a harder Test is sometimes likelier.
        found = next(
            (difficulty for difficulty in _turning_points(plain) if success(difficulty) >= wanted),
            -1,
        )
    else:
        hardest, top = _HARDEST_VALUE if isinstance(plain, ValueTest) else HARDEST, 16
        while top < hardest and success(top) >= wanted:
            top *= 4
        found = (
            bisect_left(range(min(top, hardest) + 1), True, key=lambda n: success(n) < wanted) - 1
        )
    if found < 0:
        raise T13Error(
            f"No Difficulty leaves a {percent(float(wanted))} chance: "
            f"even at 0 it is {percent(float(success(0)))}."
        )
    here, harder = (percent(float(success(difficulty))) for difficulty in (found, found + 1))
    text = f"Difficulty {number(found)} is passed {here} of the time, and one more {harder}."
    return Fitting(found, success(found), (Step(text, "Odds"),))


def _turning_points(test: DiceTest) -> list[int]:
    """Return, hardest first, each Difficulty just before the odds of some Pools can change."""
    from t13book.odds.rolls import check_spread, scores

    check_spread(test)
    shown = set(scores(test)) if test.may_sum else set()
    for place, pool in enumerate(test.pools):
        ends = [[s.counts_as(s.dice.lowest), s.counts_as(s.dice.highest)] for s in pool]
        low, high = sum(map(min, ends)), sum(map(max, ends))
        shown |= {test.score(rolled, not place) for rolled in range(low, high + 1)}
    shown = {score - test.harder for score in shown}
    scale = 2 ** sum(modifier.halves for modifier in test.modifiers)
    points = {scale * point for score in shown for point in (score - 1, score) if point >= 0}
    check_spread(test, len(points))
    return sorted(points, reverse=True)


def best_dice(boon: int | str, test: AnyTest | Attempt, strains: int = 0) -> dict[Dice, Fraction]:
    """Rank a Boon's dice by the chance that each, as the Test's first die, gives of success.

    A die that is only a worse copy of another, such as 1d6 beside 1d6+1, is left out.

    >>> from t13book.odds import best_dice
    >>> from t13book.rules.testing import dice_test
    >>> next(iter(best_dice(10, dice_test("d6", 5)).items()))
    (1d6, Fraction(1, 6))
    """
    plain, rung = set_up(test), whole(boon, "A Boon")
    strains = whole(strains, "Strains")
    if not isinstance(plain, DiceTest):
        raise T13Error("Only a Dice Test rolls a Boon's die.")
    shapes: dict[tuple[int, int], Dice] = {}
    for dice in (*dice_of(rung), *dice_up_to(rung)):
        shapes.setdefault((dice.count, dice.sides), dice)
    first = plain.sources[0]

    def success(dice: Dice) -> Fraction:
        sources = tuple(
            source.rolling(dice.plus(-strains))
            if source is first or _again(source, first)
            else source
            for source in plain.sources
        )
        return _success(test, replace(plain, sources=sources))

    chances = {dice: success(dice) for dice in shapes.values()}
    return dict(sorted(chances.items(), key=lambda pair: (-pair[1], -pair[0].mean)))


def _again(source: PoolDice, first: PoolDice) -> bool:
    """Whether this is the first die once more, as a Strain Die."""
    return source.again and source.pool == first.pool and source.dice == first.dice


def worth(test: AnyTest | Attempt, suit: str | None = None) -> dict[str, Fraction]:
    """Return what one more Proficiency, and one more Chi, would add to the chance of success.

    In a contest the new Proficiency is of `suit`, or else of the Tested Facet's.

    >>> from t13book.odds import worth
    >>> from t13book.rules.testing import dice_test
    >>> worth(dice_test("d6", 5))["Chi"]
    Fraction(1, 3)
    """
    plain = set_up(test)
    if isinstance(plain, ValueTest):
        raise T13Error("Neither Proficiencies nor Chi count in a Value Test.")
    skilled: AnyTest
    paid: AnyTest
    if isinstance(plain, CardContest):
        who, *rivals = plain.entrants
        added = Suit.parse(suit or (plain.tested.suit if plain.tested else Suit.SPADES))
        knowing = replace(who, proficiencies=(*who.proficiencies, added))
        spending = replace(who, modifiers=(*who.modifiers, *spent(1, "Chi", 1)))
        skilled, paid = (
            replace(plain, entrants=(entrant, *rivals)) for entrant in (knowing, spending)
        )
    else:
        chi = spent(1, "Chi", 1) if isinstance(plain, CardTest) else spent(1, "Chi")
        skilled = replace(plain, proficiencies=plain.proficiencies + 1)
        paid = replace(plain, modifiers=(*plain.modifiers, *chi))
    now = _success(test, plain)
    return {"Proficiency": _success(test, skilled) - now, "Chi": _success(test, paid) - now}
