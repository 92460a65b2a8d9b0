"""Tests, attacks and Actions count claims and Levels alike. A Level is 8 Pips."""

import re

import pytest

import t13book as t13
from t13book.character import rolling
from t13book.combat import summon
from t13book.ordeal import referee
from tests.character.people import annex, unchanging
from tests.combat import fights
from tests.ordeal.tables import TASK, Game, person

SUPPRESSED = {"name": "Nerves", "facet": "Awe", "bane": 10, "gnarls": "Suppression"}


def pips_of(game, use):
    if use == "stage":
        return game.answer(use).player("Ann").progress
    return int(re.search(r"its (\d+) Pips", game.answer(use).text)[1])


@pytest.mark.parametrize("use", ["stage", "attack:Bob"])
def test_suppression_counts_a_held_level_and_a_claimed_one_together(use):
    ann = person("Ann", core="Nature", hitches=[SUPPRESSED | {"triggered": True}])
    game = Game("9H", sheets={"Ann": ann}, **TASK)
    game.rule(referee.set_figure, "Ann", "Success Levels", 1)
    assert pips_of(game.answer("quick", "claim", "Master"), use) == 9 + 8


@pytest.mark.parametrize("use", ["stage", "attack:Bob"])
def test_someone_elses_dark_edge_hinders_any_use(use):
    lamp = {"name": "Lamp", "root": "Craft", "channel": "Craft", "edges": ["Dark"]}
    game = Game("9H", sheets={"Bob": person("Bob", descendants=[lamp])}, **TASK)
    assert pips_of(game.answer("quick", "claim", "Bob’s Lamp"), use) == 9 - 2


@pytest.mark.parametrize(("hexagram", "failures"), [(15, 0), (1, 1)])
def test_humility_cancels_an_umbrals_failure_level_in_a_test(hexagram, failures):
    mara = unchanging(hexagram, annexes=annex(umbrals=["Enigma"]))
    rolled = rolling.roll(mara, "It", 5, situations="Mysterious", seed=1)
    assert rolled.outcome.failure_levels == failures


@pytest.mark.parametrize(("hexagram", "state"), [(15, "Treated"), (1, "Untreated")])
def test_humility_cancels_a_healers_failure_level(hexagram, state):
    patient = fights.person(incarna="Craft", wounds=[fights.wound("flesh", 5)])
    healer = fights.unchanging(hexagram, "Al")
    assert t13.treat(patient, 0, "first aid", "9h", healer=healer).sheet.wounds[0].state == state


def test_shuttering_takes_one_wound_in_an_attack_as_in_a_test():
    both = ("Shuttering: Distract", "Shuttering: Flesh")
    with pytest.raises(t13.T13Error, match="but not both"):
        rolling.attempt(unchanging(36), "Zeal", 5, situations=both)
    with pytest.raises(t13.T13Error, match="but not both"):
        fights.fight("9h", attacker=fights.unchanging(36, "Al"), declare={"claims": both})


@pytest.mark.parametrize(("cards", "ruling"), [("AS JD", "trump_raises_limit"), ("AH JD", "")])
def test_a_limit_that_a_house_rule_raised_is_marked(cards, ruling):
    steps = summon(cards, "high", rules=t13.HouseRules(trump_raises_limit=True)).steps
    (limit,) = (step for step in steps if step.rule == "Wound Limit")
    assert limit.ruling == ruling
    assert ("a Trump that counts as 16" in limit.text) == bool(ruling)
