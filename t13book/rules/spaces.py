"""Distance and Size: Range Difficulty, movement, Size Shift and Area of Effect."""

import math
from dataclasses import dataclass

from t13book.core.errors import T13Error, quoted
from t13book.core.names import Term
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import counted, number
from t13book.draw.html import Explained
from t13book.rules.boons import LARGEST_BOON, reduce, reduce_whole, value


class Terrain(Term):
    OPEN = "Open"
    CLOSED = "Closed"
    CONFINED = "Confined"


class Firing(Term):
    HIP_FIRE = "Hip-Fire"
    BRACED = "Braced"
    PRONE = "Prone"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {"tripod": "Prone", "hip": "Hip-Fire"}


class Gait(Term):
    FLIGHT = "Flight"
    RUN = "Run"
    MARCH = "March"
    WALK = "Walk"
    CRAWL = "Crawl"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {"sneak": "March", "creep": "Crawl"}


@dataclass(frozen=True)
class RangeDifficulty(Explained):
    pips: int
    steps: tuple[Step, ...]

    def headline(self) -> str:
        return f"Range Difficulty {self.pips}"


def range_difficulty(
    metres: float, terrain: str = Terrain.OPEN, firing: str = Firing.BRACED
) -> RangeDifficulty:
    """Return the Pips that an action pays to reach across a distance.

    >>> from t13book import range_difficulty
    >>> range_difficulty(105, terrain="open", firing="hip-fire").pips
    17
    """
    ground, stance, distance = Terrain.parse(terrain), Firing.parse(firing), _metres(metres)
    ladder = [value(distance), distance, reduce(distance), reduce(reduce(distance))]
    rung = {Terrain.CONFINED: 1, Terrain.CLOSED: 2, Terrain.OPEN: 3}[ground]
    pips = base = ladder[rung]
    how = ("", "counts in full", "is Reduced", "is Reduced twice")[rung]
    texts = [f"In {ground} terrain {number(distance)} m {how}: {counted(base, 'Pip')}."]
    if stance is Firing.HIP_FIRE:
        pips = max(2 * base, ladder[rung - 1])
        texts.append(
            f"Hip-Fire takes the greater of twice that ({number(2 * base)}) and one Reduce "
            f"fewer ({number(ladder[rung - 1])}): {number(pips)}."
        )
    elif stance is Firing.PRONE:
        pips = reduce(base)
        texts.append(f"Prone fire Reduces that again, to {number(pips)}.")
    if pips != int(pips):
        texts.append(f"Fractions of a Pip are dropped, leaving {int(pips)}.")
    return RangeDifficulty(int(pips), tuple(Step(text, "Range") for text in texts))


def _metres(typed: object) -> float:
    try:
        metres = float(str(typed).strip().removesuffix("m"))
    except ValueError:
        metres = math.nan
    if not 0 <= metres <= 100 * LARGEST_BOON:
        raise T13Error(f"A distance is from 0 to 100,000,000 metres, not {quoted(typed)}.")
    return int(metres) if metres.is_integer() else metres


def paced(pips: int, gait: Gait) -> int:
    """Return the movement Pips that cards' Pips count as."""
    paces = {Gait.FLIGHT: 2 * pips, Gait.RUN: pips, Gait.MARCH: 3 * pips // 4}
    return (paces | {Gait.WALK: pips // 2, Gait.CRAWL: reduce_whole(pips)})[gait]


def metres_moved(pips: int, terrain: str = Terrain.OPEN, gait: str = Gait.RUN) -> Figure:
    """Return how far movement Pips carry someone.

    >>> metres_moved(13), metres_moved(15, "confined", "crawl")
    (66, 1)
    """
    ground, pace = Terrain.parse(terrain), Gait.parse(gait)
    spent = paced(pips, pace)
    reach = {Terrain.OPEN: value(spent), Terrain.CLOSED: spent}.get(ground, reduce_whole(spent))
    text = f"{pips} Pips at a {pace} count as {spent}: {number(reach)} m in {ground} terrain."
    return figure(reach, text, "Movement")


def size_shift(attacker: int, defender: int) -> int:
    """Return the Pips that each attack card gains, or loses, to a difference in Size.

    >>> size_shift(20, 35), size_shift(3, 1)
    (-4, 1)
    """
    return reduce_whole(attacker - defender)


def collateral_cards(attacker: int, defender: int) -> int:
    """Return the extra cards that something large draws just by passing through."""
    return max(0, reduce_whole(reduce(attacker - defender)))


def top_of_yarn(yarn: int) -> int:
    """Return the most Chi that still Reduces to this much Yarn, which is how far it reaches."""
    return value(yarn + 1) - 1


def area_of_effect(size: int, dominion: int) -> Figure:
    """Return the Size that an Area of Effect counts as.

    >>> area_of_effect(20, 18)
    50
    """
    yarn = int(reduce(size) + reduce(dominion))
    text = (
        f"Size Score {number(reduce(size))} + Dominion Score {number(reduce(dominion))} is an "
        f"Area of Effect of {yarn} Yarn, which counts as Size {top_of_yarn(yarn)}."
    )
    return figure(top_of_yarn(yarn), text, "Area of Effect")
