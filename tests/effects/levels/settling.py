"""Settling a Test, and fighting with Levels. Every Facet is 13: Score 4, Draw 1."""

from dataclasses import replace

from t13book.character import rolling
from t13book.combat.bouts.after_roll import AfterRoll
from t13book.combat.levels.testing import Owed
from t13book.rules.facets import Facet
from tests.combat.fights import SWORD, fight, holding, person, table_for


def owing(facet, successes=0, failures=0, luck=(), *, sheet=None, source="", target=None):
    """Al has passed a Test at Difficulty 10 with a Score of 13, which is 4 Pips."""
    sheet = sheet or person("Al")
    outcome = rolling.roll(sheet, "Key", 10, seed=1).outcome
    outcome = replace(outcome, facet=Facet(facet), score=13)
    return AfterRoll(sheet, (), Owed(outcome, source, successes, failures, luck), target)


def picked(after, start, **more):
    option = next(option for option in after.menu if option.label.startswith(start))
    return after.choose(option, seed=1, **more)


def said(after):
    return " ".join(step.text for step in after.steps)


def wounds(sheet):
    return [str(wound) for wound in sheet.wounds]


def swordsman(facet, name="Al", sword=(), **fields):
    roles = {"root": facet, "channel": facet, "defences": ["dodge", "parry", "block"]}
    return person(name, descendants=[SWORD | roles | dict(sword)], **fields)


def swung(al, cards, *, noted=(), holds="", dee=None, others=(), declare=(), **script):
    """Al makes a plain attack on Dee, with some Levels or a Fumble already `noted`."""
    setup = {key: script.pop(key) for key in ("top", "pool", "rules") if key in script}
    table = holding(table_for(al, dee or person(), *others, **setup), "Al", holds)
    table = table.having("Al", side="A", **dict(noted))
    for other in others:
        table = table.having(other.name, side="A")
    attack = {"source": "Sword", "facet": Facet.BURDEN} | dict(declare)
    return fight(cards, table=table, declare=attack, **script)
