"""Each effect is run in each context. What its figures should be is tested beside its kind."""

import re
from collections import Counter

import pytest

import t13book as t13
from t13book.character import hitches, rolling
from t13book.character.figures.auras import Aura, OwnEdge, Tangle, Umbral
from t13book.character.uses import claims, use_hooks
from t13book.character.uses.uses import Kind, Use
from t13book.combat import Attack, begin_attack, set_table
from t13book.core.decisions import Move
from t13book.core.hooks import Handling
from t13book.ordeal import Ordeal, Setup
from t13book.rules.level_effects import CRITICAL_CARDS, CRITICALS
from tests.effects.holders import HELD, holder, person
from tests.pinned.cases import table_figures
from tests.pinned.player import Player

BOB = person("Bob")
TESTS = {
    Kind.DICE: (rolling.attempt, {"tested": "Key"}),
    Kind.CARDS: (rolling.attempt_cards, {"tested": "Key"}),
    Kind.CONTEST: (rolling.attempt_contest, {"rivals": [t13.entrant("Cy", 26)]}),
    Kind.VALUE: (rolling.attempt_value, {"opposed": "Key"}),
}
ON_THE_SWORD = (Aura, OwnEdge, Tangle, Umbral)


def packs(table):
    return Counter(card.whole() for card in table.cards() if not card.copy)


def in_tests(ann, effect):
    """Take each kind of Test plainly, then with each claim of the effect, Ann's or Bob's."""
    told = {}
    for kind, (attempt, choices) in TESTS.items():
        for sheet, company in ((ann, {}), (BOB, {"ann": ann})):
            offered = claims.offered(
                Use(sheet, (sheet.annex("Sword"),), kind, company, "", t13.Facet.KEY)
            )
            own = [[key] for key, claim in offered.items() if claim.held.effect is effect]
            for made in [[], *own] if sheet is ann else own:
                tried = attempt(sheet, "Sword", 8, company=company, situations=made, **choices)
                told[f"{sheet.name}'s {kind} {made}"] = tried.roll(seed=1).steps
    return told


def in_an_attack(attacker, target, cards):
    table = set_table([attacker, target], "high", seed=1)
    state, opening = begin_attack(table, Attack(attacker.name, target.name, "Sword"), cards)
    state, steps = state.play_out(Player(1, table_figures))
    assert packs(state.board) == packs(table)
    return [*opening, *steps]


def plainly(state):
    return None if state.decision.topic == "moment" else state.decision.default


def in_an_ordeal(ann):
    """Have Ann take a Full Action with her Sword, then let both play on for a while."""
    entrants = [{"sheet": ann, "side": "A"}, {"sheet": BOB, "side": "B"}]
    stage = {"difficulty": 60, "obstacles": [{"name": "Door", "difficulty": 14}]}
    setup = Setup.of(entrants=entrants, goal="race", stages=[stage], initiative="spotlight")
    state, steps = Ordeal.deal(setup, seed=1)
    pack, told = packs(state.board), list(steps)
    player, has_acted = Player(1, table_figures), False
    for _ in range(16):
        asked = state.decision
        if asked is None:
            break
        can_act = asked.who == "Ann" and any(way.key == "full:Sword" for way in asked.legal)
        move = Move("full:Sword") if can_act and not has_acted else player(state)
        has_acted = has_acted or can_act
        state, steps = state.apply(move)
        told += steps
    state, steps = state.play_out(plainly)
    assert packs(state.board) == pack
    return [*told, *steps]


@pytest.mark.parametrize("effect", HELD.values(), ids=HELD)
def test_an_effect_runs_in_every_context(effect):
    ann, is_critical = holder(effect), effect.family is CRITICALS
    cards = str(CRITICAL_CARDS[effect.key]) if is_critical else "9H 7S"
    told = in_tests(ann, effect) | {
        "attack": in_an_attack(ann, BOB, cards),
        "defence": in_an_attack(BOB, ann, "9H 7S"),
        "Ordeal": in_an_ordeal(ann),
    }
    if effect.family.id == "gnarl":
        told["trigger"] = hitches.trigger(ann, "Nerves").steps
    said = {context: " ".join(step.text for step in steps) for context, steps in told.items()}
    for context, text in said.items():
        assert text, context
        assert not re.search(r"[{}]|\bNone\b|<\w", text), context
    if is_critical:
        assert f"Critical, {effect.name}." in said["attack"]
        return
    held = next(held for held in (*ann.held, *ann.annex("Sword").held) if held.effect is effect)
    assert "{" not in held.text
    is_unhandled = effect.handling is Handling.STORY and use_hooks.reminders not in effect.handlers
    if is_unhandled and isinstance(held, ON_THE_SWORD) and held.prompts:
        for context in (f"Ann's {Kind.DICE} []", f"Ann's {Kind.CARDS} []", "attack", "Ordeal"):
            assert any(step.prompt and held.text in step.text for step in told[context]), context
