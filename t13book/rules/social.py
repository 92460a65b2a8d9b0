"""The levels of an Impression, and the Social Actions that move it."""

from functools import cache
from typing import NamedTuple

from t13book.core.names import Term, look_up
from t13book.core.words import signed
from t13book.rules import data
from t13book.rules.facets import Facet

WARMEST, WALKS_OUT = 10, -6
# What one level costs. It also sets the Difficulty of a Social Action.
LEVEL_CHI = 6


def bounded(level: int) -> int:
    return min(max(level, -WARMEST), WARMEST)


def written(amount: int) -> str:
    return signed(amount) if amount else "0"


class Level(NamedTuple):
    """One of the 21 levels.

    Attributes:
        conduct: How someone who holds it behaves, and `answer` how they meet an offer.
        emotion: The cards of emotion that come with that answer: negative ones below 0.
    """

    number: int
    name: str
    conduct: str
    answer: str
    emotion: int

    def __repr__(self) -> str:
        return f"{self.name} ({written(self.number)})"


@cache
def levels() -> dict[int, Level]:
    rows = data.records("impressions.csv")
    found = (
        Level(int(row["level"]), row["name"], row["conduct"], row["answer"], int(row["emotion"]))
        for row in rows
    )
    return {known.number: known for known in found}


def level(number: int) -> Level:
    """Look up a level of Impression.

    >>> str(level(-3))
    'Distrust (−3)'
    """
    return levels()[bounded(number)]


# The author's Interaction Types overlap. Each is entered at its level nearest to Neutral, but
# for Unfriendly, which would then be no step beyond Unfavourable.
FOE, CONFIDANT = -7, 7
_TYPE_STEPS = (FOE, -5, -3, -1, 0, 1, 2, 6, CONFIDANT)


def next_type(number: int, up: bool) -> int:
    """Return the level at which the next Interaction Type begins, above or below.

    >>> next_type(2, up=True), next_type(-8, up=True), next_type(-8, up=False)
    (6, -5, -8)
    """
    reached = (step for step in _TYPE_STEPS if abs(step) <= abs(number) and step * number >= 0)
    place = _TYPE_STEPS.index(max(reached, key=abs)) + (1 if up else -1)
    return _TYPE_STEPS[place] if place in range(len(_TYPE_STEPS)) else number


class Aim(Term):
    """What a speaker wants: to raise the listener's view, to lower it, or to lower their own."""

    PLEASE = "Please"
    OFFEND = "Offend"
    RESIST = "Resist"

    @property
    def way(self) -> int:
        return 1 if self is Aim.PLEASE else -1


class Range(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return " to ".join(dict.fromkeys(map(written, self)))

    @property
    def middle(self) -> int:
        """Its middle, rounded towards 0."""
        return int((self.low + self.high) / 2)

    def picked(self, grade: int, way: int) -> int:
        """Return the figure that a result's grade picks, for someone who wants it up or down.

        >>> [Range(-1, 4).picked(grade, 1) for grade in (-1, 0, 1, 2)]
        [-1, 0, 2, 4]
        """
        worst, best = sorted(way * end for end in self)
        if grade > 1:
            return way * best
        if grade == 1:
            return way * ((worst + best + 1) // 2)
        return way * min(worst, 0) if grade else 0


class SocialAction(NamedTuple):
    """One row of the author's table.

    Attributes:
        impression: What it does to the listener's view, and `reaction` to the speaker's.
        usual: The aims that it serves in any conversation, with nothing needed from the story.
        phrase: What the speaker tries to do, with `{}` for the listener.
    """

    name: str
    impression: Range
    reaction: Range
    facets: tuple[Facet, ...]
    usual: tuple[Aim, ...]
    phrase: str
    note: str

    def __repr__(self) -> str:
        return f"<{self.name}: Impression {self.impression}, Reaction {self.reaction}>"

    @property
    def aim(self) -> Aim:
        """What it is for, unless the speaker says otherwise."""
        return Aim.OFFEND if self.impression.high < 0 else Aim.PLEASE

    def moved(self, aim: Aim) -> Range:
        """Return the range that a result picks from."""
        return self.reaction if aim is Aim.RESIST else self.impression


@cache
def social_actions() -> dict[str, SocialAction]:
    return {
        row["name"]: SocialAction(
            row["name"],
            Range(*map(int, row["impression"].split())),
            Range(*map(int, row["reaction"].split())),
            tuple(map(Facet, row["facets"].split())),
            tuple(map(Aim, row["usual"].split())),
            row["phrase"],
            row["note"],
        )
        for row in data.records("social_actions.csv")
    }


def social_action(name: str) -> SocialAction:
    """Look up one of the 79 Social Actions.

    >>> import t13book as t13
    >>> t13.social.social_action("charm")
    <Charm: Impression −1 to +4, Reaction +2>
    """
    known = social_actions()
    return known.get(name) or look_up(name, known, "Social Action")
