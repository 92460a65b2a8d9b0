"""Examples of Stress, Strain and Shock, on a Skill that rolls 2d6."""

from t13book.character import Sheet, embodiments
from t13book.character.stress import drama, hazards, stress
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


def standing(rules: HouseRules, gain: str, tension: str) -> Steps:
    return drama.standing(stress.gain(_boxer(rules), int(gain), _DIE).sheet, int(tension))


def pooled(rules: HouseRules, gain: str, faces: list[str], roll: str) -> Steps:
    sheet, pool = stress.gain(_boxer(rules), int(gain), _DIE).sheet, tuple(map(int, faces))
    return drama.add_die(sheet, drama.DramaPool(pool), roll=int(roll)).steps


def passed(rules: HouseRules, gain: str) -> Steps:
    sheet = stress.gain(_boxer(rules), int(gain), _DIE).sheet
    return drama.pass_stress(sheet, mara(rules).edit(name="Pip")).steps


def embodied(rules: HouseRules) -> Steps:
    return embodiments.suffer(_boxer(rules), "Push 3", tension=3).steps


def hazard(rules: HouseRules) -> Steps:
    return hazards.failure(stress.gain(_boxer(rules), 5, _DIE).sheet, 2, tension=3).steps
