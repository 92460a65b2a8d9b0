"""Examples of distance and Size."""

from t13book.core.steps import Step
from t13book.core.words import signed
from t13book.learn.glossary.examples.numbers import Steps
from t13book.rules import spaces
from t13book.rules.house import HouseRules


def reach(_: HouseRules, metres: str, terrain: str, firing: str) -> Steps:
    return spaces.range_difficulty(int(metres), terrain, firing).steps


def moved(_: HouseRules, pips: str) -> Steps:
    return [spaces.metres_moved(int(pips), terrain).steps[0] for terrain in spaces.Terrain]


def sizes(_: HouseRules, attacker: str, defender: str) -> Steps:
    for one, other in ((attacker, defender), (defender, attacker)):
        shift = signed(spaces.size_shift(int(one), int(other)))
        yield Step(f"Size {one} attacks Size {other} with {shift} Pips on each card.", "Size")


def area(_: HouseRules, size: str, dominion: str) -> Steps:
    return spaces.area_of_effect(int(size), int(dominion)).steps
