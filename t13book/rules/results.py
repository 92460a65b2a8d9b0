"""The results of a Test, and the Success and Failure Levels that come with them."""

from t13book.core.names import Term
from t13book.rules.facets import Facet
from t13book.rules.pairing import STANDARD, Pairing

# What a Success or Failure Level is worth where cards are played.
LEVEL_PIPS = 8


class Result(Term):
    """How a Test came out, worst first. A Reversal also brings its own mirror image.

    >>> import t13book as t13
    >>> t13.roll("2d6", 7, faces="6 3").result is t13.Result.MODERATE_SUCCESS
    True
    """

    SERIOUS_FAILURE = "Serious Failure"
    COMPLETE_FAILURE = "Complete Failure"
    MODERATE_FAILURE = "Moderate Failure"
    BORDERLINE = "Borderline/Stalemate"
    MODERATE_SUCCESS = "Moderate Success"
    COMPLETE_SUCCESS = "Complete Success"
    SUPERIOR_SUCCESS = "Superior Success"
    SERIOUS_FAILURE_REVERSAL = "Serious Failure (Reversal)"
    COMPLETE_FAILURE_REVERSAL = "Complete Failure (Reversal)"
    MODERATE_FAILURE_REVERSAL = "Moderate Failure (Reversal)"
    MODERATE_SUCCESS_REVERSAL = "Moderate Success (Reversal)"
    COMPLETE_SUCCESS_REVERSAL = "Complete Success (Reversal)"
    SUPERIOR_SUCCESS_REVERSAL = "Superior Success (Reversal)"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {"stalemate": "Borderline/Stalemate"}

    @classmethod
    def graded(cls, grade: int) -> "Result":
        return _BANDS[min(max(grade, -3), 3) + 3]

    @property
    def grade(self) -> int:
        """From −3 for a Serious Failure, through 0, to 3 for a Superior Success."""
        return _BANDS.index(Result(self.removesuffix(" (Reversal)"))) - 3

    @property
    def success(self) -> bool:
        return self.grade > 0

    @property
    def reversal(self) -> bool:
        return self not in _BANDS

    @property
    def humbled(self) -> "Result":
        """The same result, going no further than Complete."""
        plain = Result.graded(min(max(self.grade, -2), 2))
        return plain.in_crisis(plain.success) if self.reversal else plain

    def in_crisis(self, boxcars: bool) -> "Result":
        """Return what a Proficiency Crisis makes of this result."""
        if self.grade and boxcars == self.success:
            return Result(f"{self} (Reversal)")
        return Result.BORDERLINE


_BANDS = tuple(Result)[:7]


def single_roll(score: int, difficulty: float) -> Result:
    """Compare one Score with a Difficulty, or with an opponent's Score.

    >>> single_roll(16, 8).value
    'Complete Success'
    """
    if score > difficulty:
        return Result.graded(1 + (score >= 2 * difficulty) + (score > 3 * difficulty))
    if score < difficulty:
        return Result.graded(-3 if score < 0 else -1 - (2 * score < difficulty))
    return Result.BORDERLINE


def pools(passes: int, ties: int, fails: int) -> Result:
    """Judge Pools that were each compared with the Difficulty."""
    if ties and passes == fails:
        return Result.BORDERLINE
    return Result.graded(passes or -fails)


def beaten(total: float, target: float) -> Result:
    """Judge a Test that is simply won, drawn or lost."""
    return Result.graded((total > target) - (total < target))


def multiples(score: int, difficulty: float) -> int:
    """Return the extra Success Levels, or (negative) Failure Levels, for a wide margin.

    >>> multiples(14, 2), multiples(10, 60)
    (5, -4)
    """
    result = single_roll(score, difficulty)
    rolled, target = max(score, 1), difficulty if difficulty > 0 else 1
    if result is Result.SUPERIOR_SUCCESS:
        return max(int(rolled // target) - 2, 0)
    return -max(int(-(-target // rolled)) - 2, 0) if result.grade < 0 else 0


def spend_levels(result: Result, levels: int) -> tuple[Result, int]:
    """Raise a success with bonus Success Levels; return it and the effects that they buy.

    >>> spend_levels(Result.MODERATE_SUCCESS, 6)
    ('Superior Success', 5)
    """
    if not result.success or not levels:
        return result, 0
    effects = levels - (result.grade == 1)
    raised = Result.graded(3 if effects else 2)
    return raised.in_crisis(boxcars=True) if result.reversal else raised, effects


def crunch(number: int) -> int:
    """Add the digits until 13 or less is left.

    >>> crunch(17), crunch(48)
    (8, 12)
    """
    while number > 13:
        number = sum(map(int, str(number)))
    return number


def doubles(number: int) -> bool:
    return number > 9 and number % 10 == number // 10 % 10


def misfit(
    used: Facet, tested: Facet, waive_tao: bool = False, pairing: Pairing = STANDARD
) -> tuple[int, str]:
    """Return the Failure Levels for answering a Test with the wrong Facet, and the reason."""
    if used is pairing.opposite(tested):
        return 3, f"{used} is the Anti-Facet of {tested}"
    reasons = []
    if pairing.yang(used) != pairing.yang(tested) and not waive_tao:
        reasons.append("the opposite Tao")
    if used.suit.red != tested.suit.red:
        reasons.append("the other suit colour")
    has = f" with {' and '.join(reasons)}" if reasons else ""
    return len(reasons), f"{used} stands in for {tested}{has}"
