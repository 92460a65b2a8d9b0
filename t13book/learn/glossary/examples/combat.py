"""Examples of attacks, defences and treatment."""

from typing import Any

from t13book import combat
from t13book.character import Sheet
from t13book.combat import players
from t13book.core.steps import Step
from t13book.learn.glossary.examples.characters import mara
from t13book.learn.glossary.examples.numbers import Steps
from t13book.rules.facets import Facet
from t13book.rules.house import HouseRules
from t13book.rules.stakes import SIX_STAKES
from t13book.rules.wounds import Mode

_SEED = 13
_BESIDE_THE_POINT = ("Pool", "Draw", "Active defence", "Soak", "Soak-Layer")


def summon(rules: HouseRules, cards: str, stakes: str = "high", split: str = "") -> Steps:
    return combat.summon(cards, stakes, split=bool(split), seed=_SEED, rules=rules).steps


def at_each_stakes(rules: HouseRules, cards: str) -> Steps:
    for stakes in SIX_STAKES:
        hit = combat.summon(cards, stakes, die=2 if stakes.pip_die else None, rules=rules)
        yield Step(f"{stakes} Stakes{', rolling a 2' * stakes.pip_die}: {hit.level}.", "Stakes")


def defend(rules: HouseRules, defence: str, cards: str, against: str, **more: Any) -> Steps:
    return combat.defend(defence, cards, against=against, seed=_SEED, rules=rules, **more).steps


def attack(
    rules: HouseRules, cards: str, facet: str = "Burden", mode: str = "physical", **more: Any
) -> Steps:
    """Land an attack that Mara does nothing to stop."""
    sheets = [combat.stand_in("A bandit", rules=rules), mara(rules, descendants=[])]
    table = combat.set_table([*sheets, combat.stand_in("A guard", rules=rules)], seed=_SEED)
    declared = combat.Attack(
        "A bandit", "Mara", "Weapon", Facet.parse(facet), Mode.parse(mode), suitable=True, **more
    )
    state, steps = combat.begin_attack(table, declared, cards)
    return _undefended([*steps, *state.play_out(players.plain)[1]])


def _undefended(steps: Steps) -> Steps:
    return [step for step in steps if step.rule not in _BESIDE_THE_POINT]


def wounded(
    rules: HouseRules, level: str, pips: object, state: str = "untreated", **more: Any
) -> Sheet:
    """Return Mara with one ♦ Wound."""
    wound = {"level": level, "pips": pips, "suit": "diamonds", "state": state, "mode": "physical"}
    return mara(rules, wounds=[wound | more])


def treat(rules: HouseRules, method: str, cards: str, wound: dict[str, str]) -> Steps:
    return combat.treat(wounded(rules, **wound), 0, method, cards).steps


def chi(rules: HouseRules, levels: str, wound: dict[str, str]) -> Steps:
    hero = wounded(rules, **wound).edit(type="Hero", chi=40)
    return combat.lower_with_chi(hero, 0, int(levels)).steps


def toll(rules: HouseRules, lost: str, wound: dict[str, str]) -> Steps:
    return combat.take_toll(wounded(rules, **wound), 0, lost).steps


def wait(rules: HouseRules, days: str, wound: dict[str, str]) -> Steps:
    return combat.time_passes(wounded(rules, **wound), int(days) * 24 * 60 * 60).steps


def end_round(rules: HouseRules, wound: dict[str, str]) -> Steps:
    state, steps = combat.end_round(combat.set_table([wounded(rules, **wound)], seed=_SEED))
    return [*steps, *state.play_out(players.plain)[1]]


def acting(rules: HouseRules, wound: dict[str, str]) -> Steps:
    """Have a wounded Mara attack, so that her Wound makes itself felt."""
    target = combat.stand_in("A bandit", rules=rules)
    hurt = wounded(rules, **wound)
    fought = combat.attack(hurt, target, "9c", using="Burden", player=players.plain, seed=_SEED)
    return _undefended(fought.steps)


def distress(rules: HouseRules, card: str, stress: str) -> Steps:
    sheet = mara(rules, stress=[{"die": "Personality", "stress": stress}])
    return combat.distress(sheet, card, seed=_SEED).steps
