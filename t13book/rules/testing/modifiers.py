"""What helps or hinders a Test: Trumps, Misfits, spending and lucky numbers."""

import inspect
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from t13book.core.errors import T13Error, quoted
from t13book.core.names import unknown, whole
from t13book.core.records import small_record
from t13book.core.steps import Step
from t13book.core.words import counted, listed, number, signed
from t13book.rules.cards import Suit
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.house import HouseRules
from t13book.rules.pairing import STANDARD, Pairing
from t13book.rules.results import crunch, doubles, misfit

HARDEST = 1_000_000_000
TRUMP_SCORE = 5
SCORE_PER_POINT = 2
_FRACTION = re.compile(r"\s*\d{0,10}\.\d{1,6}\s*", re.ASCII)


@small_record
class Modifier:
    """Something that adds to the Score (or Pips), or brings Levels: negative ones are Failure.

    Attributes:
        cancels: It cancels every second Success Level, up to this many.
        removes: It takes away this many Success Levels.
        halves: It halves the Difficulty, rounding up.
        humble: No result goes beyond Complete, and no Success or Failure Level counts.
        die: A die of its own, whose roll is its Score: added or, with a `sign` of −1, taken off.
        by_face: The Levels that each face of that die gives, in place of a Score.
        suit: Its Pips go to each card of this suit, rather than to the total.
    """

    name: str
    rule: str
    score: int = 0
    levels: int = 0
    ruling: str = ""
    cancels: int = 0
    removes: int = 0
    halves: bool = False
    humble: bool = False
    die: Dice | None = None
    sign: int = 1
    by_face: tuple[int, ...] = ()
    suit: Suit | None = None

    def rolling(self, total: int) -> "Modifier":
        """Return what it comes to once its own die has been rolled."""
        rolled = replace(self, name=f"{self.name}, rolling {number(total)}", die=None, by_face=())
        if self.by_face:
            return replace(rolled, levels=self.by_face[total - 1])
        return replace(rolled, score=self.sign * total)

    def effect(self, unit: str = "Score") -> str:
        if self.humble:
            return "no result goes beyond Complete, and no Success or Failure Level counts"
        if self.halves:
            return "the Difficulty is halved"
        if self.removes:
            return f"{in_levels(self.removes)} fewer"
        if self.by_face and not self.levels:
            least, most = signed(min(self.by_face)), signed(max(self.by_face))
            return f"{self.die} gives {least} to {most} Levels"
        if self.cancels:
            return f"every second Success Level is cancelled, up to {self.cancels}"
        unit = unit.removesuffix("s") if abs(self.score) == 1 else unit
        unit += f" on each {self.suit.symbol}" if self.suit else ""
        if self.die and not (self.score or self.levels):
            return f"{'+' if self.sign > 0 else '−'}({self.die}) {unit}"
        parts = [f"{signed(self.score)} {unit}"] if self.score else []
        if self.levels:
            parts.append(in_levels(self.levels))
        return listed(parts) or "no change"

    def step(self, unit: str = "Score") -> Step:
        return Step(f"{self.name}: {self.effect(unit)}.", self.rule, self.ruling)


def in_levels(levels: int) -> str:
    """Name a number of Levels.

    >>> in_levels(2), in_levels(-1)
    ('2 Success Levels', '1 Failure Level')
    """
    return counted(abs(levels), "Failure Level" if levels < 0 else "Success Level")


def uncancelled(levels: int, modifiers: Sequence[Modifier]) -> int:
    """Return the Success Levels that are left once any have been removed or cancelled."""
    levels = _unremoved(levels, modifiers)
    return levels - min(levels // 2, sum(modifier.cancels for modifier in modifiers))


def unforgiven(failures: int, modifiers: Sequence[Modifier]) -> int:
    """Return the Failure Levels that still count."""
    return 0 if any(modifier.humble for modifier in modifiers) else failures


def spare_cancels(levels: int, modifiers: Sequence[Modifier]) -> int:
    """Return how many more Success Levels could have been cancelled."""
    return max(
        sum(modifier.cancels for modifier in modifiers) - _unremoved(levels, modifiers) // 2, 0
    )


def _unremoved(levels: int, modifiers: Sequence[Modifier]) -> int:
    if any(modifier.humble for modifier in modifiers):
        return 0
    return max(levels - sum(modifier.removes for modifier in modifiers), 0)


def halved(difficulty: float, modifiers: Iterable[Modifier]) -> float:
    """Return a Difficulty once anything that halves it has done so."""
    times = sum(modifier.halves for modifier in modifiers)
    return math.ceil(difficulty / 2**times) if times else difficulty


def on_suit(suit: Suit | None, modifiers: Iterable[Modifier]) -> int:
    """Return the Pips that go to each card of a suit."""
    return sum(modifier.score for modifier in modifiers if modifier.suit and modifier.suit is suit)


def halving(difficulty: float, modifiers: Iterable[Modifier]) -> Iterator[Step]:
    half = halved(difficulty, modifiers)
    if half != difficulty:
        text = f"Halved, and rounded up, Difficulty {number(difficulty)} is {number(half)}."
        yield Step(text, "Difficulty")


def check_choices(choices: Iterable[str], call: Callable[..., object], *taken: str) -> None:
    """Refuse keywords that are to be passed on to `call`, if it has no use for them."""
    named = inspect.signature(call).parameters.values()
    known = [
        parameter.name
        for parameter in named
        if parameter.kind is parameter.KEYWORD_ONLY and parameter.name not in taken
    ]
    for name in choices:
        if name not in known:
            raise unknown(name, known, "choice here")


def read_difficulty(typed: object) -> float:
    """Read a Difficulty, which may hold a fraction when Monstrous or Twisted."""
    if isinstance(typed, Fraction) or (isinstance(typed, str) and _FRACTION.fullmatch(typed)):
        typed = float(typed)
    if isinstance(typed, float) and not typed.is_integer():
        if not 0 <= typed <= HARDEST:
            limits = f"from 0 to {number(HARDEST)}"
            raise T13Error(f"The Difficulty must be {limits}, not {quoted(typed)}.")
        return typed
    return whole(typed, "The Difficulty", 0, HARDEST)


def facet_or_none(name: str | None) -> Facet | None:
    return Facet.parse(name) if name else None


def fit(
    used: Facet | None, tested: Facet | None, waive_tao: bool = False, pairing: Pairing = STANDARD
) -> Iterator[Modifier]:
    """Yield the Trump bonus, or the Misfit penalty, for answering a Test with a Facet."""
    if used is None or tested is None:
        return
    if used is tested:
        yield Modifier(f"{used} is the Facet being Tested", "Trump Facet", TRUMP_SCORE, 1)
    else:
        levels, reason = misfit(used, tested, waive_tao, pairing)
        yield Modifier(reason, "Misfit", levels=-levels)


def spent(amount: object, what: str, per_point: int = SCORE_PER_POINT) -> Iterator[Modifier]:
    """Yield what some points of Chi, Stress or Sway add."""
    if points := whole(amount, what):
        rule = "Sway" if what.endswith("Sway") else str(what)
        yield Modifier(f"{number(points)} {what} spent", rule, per_point * points)


def ruled(bonus: object, levels: object) -> Iterator[Modifier]:
    """Yield whatever else the Referee has awarded."""
    score = whole(bonus, "The bonus", -1_000_000)
    count = whole(levels, "The number of Levels", -100, 100)
    if score or count:
        yield Modifier("From the Referee", "Test", score, count)


@dataclass(frozen=True, slots=True)
class Luck:
    """A character's numbers, for the optional rules.

    Attributes:
        sharp: It can roll Criticals even where the table does not use them, and a maximum roll of
            its first die is one.
        fumbling: A minimum roll of its first die is a Fumble.
    """

    geometry: int | None = None
    harmony: int | None = None
    nemesis: int | None = None
    sharp: bool = False
    fumbling: bool = False

    def levels(self, rolled: int, grade: int, rules: HouseRules) -> Iterator[Modifier]:
        """Yield the Levels that Doubles and Numerology give a roll."""
        if rules.doubles and grade and doubles(rolled):
            yield Modifier(f"{rolled} is a double", "Doubles", 0, 1 if grade > 0 else -1, "doubles")
        for name, lucky, levels in (("Geometry", self.geometry, 1), ("Nemesis", self.nemesis, -1)):
            if rules.numerology and crunch(rolled) == lucky:
                text = f"{rolled} crunches to the {name}, {lucky}"
                yield Modifier(text, "Numerology", 0, levels, "numerology")

    def critical(self, score: int, rules: HouseRules) -> bool:
        return (rules.criticals or self.sharp) and crunch(score) == self.harmony

    def fumble(self, score: int, rules: HouseRules) -> bool:
        return rules.criticals and crunch(score) == self.nemesis


NO_LUCK = Luck()


def read_luck(luck: object) -> Luck:
    if not isinstance(luck, Luck):
        raise T13Error(f"Give lucky numbers as in Luck(geometry=8), not {quoted(luck)}.")
    return luck
