"""Examples of Stress, Strain and Shock, on a Skill that rolls 2d6."""

from t13book.character import Sheet, stress
from t13book.learn.glossary.examples.characters import mara
from t13book.learn.glossary.examples.numbers import Steps
from t13book.rules.house import HouseRules

_DIE = "Boxing"


def _boxer(rules: HouseRules) -> Sheet:
    boxing = {"name": _DIE, "root": "Trial", "channel": "Fury", "boon": 26, "die": "2d6"}
    return mara(rules, annexes=[boxing], chi=20)


def spent(rules: HouseRules, gain: str, spend: str, roll: str = "") -> Steps:
    gained = stress.gain(_boxer(rules), int(gain), _DIE)
    boost = stress.spend(gained.sheet, _DIE, int(spend), int(roll) if roll else None)
    return [*gained.steps, *boost.steps]


def overflowing(rules: HouseRules, gain: str) -> Steps:
    return stress.gain(_boxer(rules), int(gain), _DIE).steps


def strained(rules: HouseRules, strains: str) -> Steps:
    change = stress.strain(_boxer(rules), _DIE, int(strains))
    return [*change.steps, *stress.buy_off(change.sheet, _DIE).steps]


def drama(rules: HouseRules, gain: str, tension: str) -> Steps:
    return stress.drama(stress.gain(_boxer(rules), int(gain), _DIE).sheet, int(tension))
