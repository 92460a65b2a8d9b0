"""Examples of Impressions, and of what moves them."""

from t13book.character import Character, Sheet, social
from t13book.learn.glossary.examples.numbers import Steps
from t13book.rules.house import HouseRules


def _person(name: str, rules: HouseRules) -> Sheet:
    return Sheet(Character.of(name=name), rules)


def meeting(rules: HouseRules) -> Steps:
    return social.zeroth(_person("Mary", rules), "Jaques").steps


def viewed(rules: HouseRules) -> Steps:
    return social.hold(_person("Mary", rules), "Bob", 4).steps[-1:]


def parting(rules: HouseRules) -> Steps:
    return social.end_scene(social.hold(_person("Mary", rules), "Bob", 4).sheet).steps


def charming(rules: HouseRules) -> Steps:
    return social.act(
        _person("Bob", rules), "Charm", _person("Mary", rules), "Complete Success"
    ).steps


def parley(rules: HouseRules) -> Steps:
    from t13book.ordeal import Ordeal, computer, ready_ordeal

    state, _ = Ordeal.deal(ready_ordeal("parley"), seed=1, rules=rules)
    return state.apply(computer.choose(state))[1]
