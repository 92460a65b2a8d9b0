"""Examples of dying, of avoiding it, and of a Hero's powers."""

from t13book.character import Character, Sheet
from t13book.character.heroes import powers, saves
from t13book.combat.wounds import afterlives
from t13book.combat.wounds import dying as deaths
from t13book.learn.glossary.examples.numbers import Steps
from t13book.rules.house import HouseRules


def _hero(rules: HouseRules) -> Sheet:
    hero = Character.of(name="Desi", type="Hero", chi=66, powers="Quantum Dodging")
    return Sheet(hero, rules)


def _slain(sheet: Sheet) -> Sheet:
    return sheet.edit(wounds=[{"level": "carnage", "pips": 22}])


def dying(rules: HouseRules) -> Steps:
    return deaths.die(_slain(_hero(rules))).steps


def negating(rules: HouseRules) -> Steps:
    return deaths.negate(_slain(_hero(rules))).steps


def dodging(rules: HouseRules) -> Steps:
    return deaths.dodge(_slain(_hero(rules))).steps


def reloading(rules: HouseRules) -> Steps:
    return saves.reload(_slain(saves.make(_hero(rules)).sheet), 3600).steps


def haunting(rules: HouseRules) -> Steps:
    return afterlives.enter(deaths.die(_hero(rules)).sheet, "Spirit").steps


def long_shot(rules: HouseRules) -> Steps:
    return powers.million_to_one(_hero(rules)).steps
