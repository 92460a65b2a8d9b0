"""The Descendant Edges that change its figures, or the Score of what it is used for."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from t13book.character.change import Account
from t13book.character.figures import gnarls
from t13book.character.figures.auras import OwnEdge
from t13book.character.model import figure_hooks
from t13book.character.model.kinds import Span
from t13book.character.model.shapes import BUILT
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import Aftermath, Claim, Kind, Use
from t13book.combat.harm.fight_stress import bear_stress
from t13book.combat.state import fight_hooks
from t13book.combat.state.fight_hooks import Fight
from t13book.core.hooks import Effect
from t13book.core.steps import Figure
from t13book.effects.entries import claimable, cut_rt, own_edge, remind
from t13book.ordeal.state import ordeal_hooks
from t13book.rules.testing import AnyTest, DiceTest, Modifier

if TYPE_CHECKING:
    from t13book.ordeal.state.run import Turn


def _adds_score(effect: Effect[OwnEdge], score: Callable[[OwnEdge], int], tao: str = "") -> None:
    """Have an Edge add to every action or, given a `tao`, to those whose Channel is of it."""
    figure_hooks.own_figures.give(effect, lambda held: {"bonus": score(held)})

    @use_hooks.modifiers.on(effect)
    def add(held: OwnEdge, use: Use) -> Iterator[Modifier]:
        channel = held.source.channel
        if not tao or (channel and use.sheet.block.pairing.tao(channel) == tao):
            yield Modifier(f"{held.source.name} is {held.name}", "Edge", score(held))


def _aligned(held: OwnEdge) -> int:
    return 3 * held.edges + 10 * held.glows if held.glowing else 2 * held.edges


ANNEX, ANNEX_GLOW = own_edge(
    "Annex",
    "Holds one more lesser Annex.",
    "Holds one more Annex of its own type, and one of each type below.",
)
figure_hooks.lesser_annexes.give(ANNEX, lambda _: 1)
figure_hooks.holds_its_equal.set(ANNEX_GLOW)


@figure_hooks.lesser_annexes.on(ANNEX_GLOW)
def one_of_each_type(held: OwnEdge) -> int:
    return BUILT.index(held.source.type) + 1 if held.source.type in BUILT else len(BUILT)


BETTER, BETTER_GLOW = own_edge("Better", "+{bonus} Score.", "+{bonus} Score.")
_adds_score(BETTER, lambda held: held.edges)
_adds_score(BETTER_GLOW, lambda held: 2 * held.edges + 5 * held.glows)

DARK, DARK_GLOW = own_edge(
    "Dark",
    "Shades an area of Size {tier}, where all but its user have −2.",
    "Blacks out an area of Size {tier}, where all but its user have −13.",
)
remind(DARK, lambda held, use: use.kind is Kind.ATTACK and held.shown)
remind(DARK_GLOW, lambda held, use: use.kind is Kind.ATTACK and held.shown)


@use_hooks.help.on(DARK, DARK_GLOW)
def gloom(held: OwnEdge, use: Use, owner: Sheet) -> Iterator[Claim]:
    penalty, called = -13 if held.glowing else -2, f"{owner.name}’s {held.on}"
    yield Claim(held, "within its Dark", way=held.on, called=called, score=penalty, pips=penalty)


DIABOLIC, DIABOLIC_GLOW = own_edge(
    "Diabolic", "+{bonus} Score on Yang actions.", "+{bonus} Score on Yang actions."
)
_adds_score(DIABOLIC, _aligned, "Yang")
_adds_score(DIABOLIC_GLOW, _aligned, "Yang")

DIVINE, DIVINE_GLOW = own_edge(
    "Divine", "+{bonus} Score on Yin actions.", "+{bonus} Score on Yin actions."
)
_adds_score(DIVINE, _aligned, "Yin")
_adds_score(DIVINE_GLOW, _aligned, "Yin")

EFFECTIVE, EFFECTIVE_GLOW = own_edge(
    "Effective", "+1 Success Level once a Scene.", "+1 Success Level on every action."
)
claimable(EFFECTIVE, lambda held: Claim(held, levels=1, span=Span.SCENE))

LIGHT, LIGHT_GLOW = own_edge(
    "Light",
    "Lights an area of Size {tier}, for its user alone.",
    "Adds one chosen Facet's Success to every action.",
)


@use_hooks.modifiers.on(EFFECTIVE_GLOW, LIGHT_GLOW)
def a_level_always(held: OwnEdge, use: Use) -> Iterator[Modifier]:
    yield Modifier(f"{held.source.name} is {held.name}", "Glow", levels=1)


FAST, FAST_GLOW = own_edge(
    "Fast", "{edges} less RT and 1 less GRT.", "At most 1 RT, and {faster} less GRT."
)
figure_hooks.grt.give(FAST, lambda _: -1)
figure_hooks.grt.give(FAST_GLOW, lambda held: -held.glows - 1)
figure_hooks.own_figures.give(FAST_GLOW, lambda held: {"faster": held.glows + 1})


@figure_hooks.rt.on(FAST, FAST_GLOW, order=3)
def quicken(held: OwnEdge, rt: Figure) -> Figure:
    rt = cut_rt(held, rt, held.edges)
    return cut_rt(held, rt, rt, lowest=1) if held.glowing else rt


FORTUNATE, FORTUNATE_GLOW = own_edge(
    "Fortunate", "Never rolls below its average.", "Always rolls its highest."
)
use_hooks.least_roll.give(FORTUNATE, lambda _, die: math.ceil(die.mean))
use_hooks.least_roll.give(FORTUNATE_GLOW, lambda _, die: die.highest)


@use_hooks.shape_test.on(FORTUNATE, FORTUNATE_GLOW)
def second_chance(held: OwnEdge, test: AnyTest, use: Use, account: Account) -> AnyTest:
    return replace(test, fortunate=True) if isinstance(test, DiceTest) else test


@use_hooks.reminders.on(FORTUNATE, FORTUNATE_GLOW)
def second_chance_with_cards(held: OwnEdge, use: Use) -> str:
    if use.kind is Kind.CARDS and use.outcome and use.outcome.crisis:
        return "One Proficiency Die may be rolled again, for nothing."
    return ""


PAID, PAID_GLOW = own_edge(
    "Paid", "Ignores one Umbral or Hitch.", "Ignores all its Umbrals and Hitches."
)
figure_hooks.lifted_umbrals.give(PAID, lambda _: 1)
figure_hooks.lifted_umbrals.give(PAID_GLOW, lambda held: len(held.source.facets("Umbral")))
# The Edge lifts an Umbral first.
gnarls.lifted_hitches.give(PAID, lambda _, owned: 0 if owned.umbrals else 1)
gnarls.lifted_hitches.give(PAID_GLOW, lambda _, owned: len(owned.hitches))

PERSONAL, PERSONAL_GLOW = own_edge(
    "Personal",
    "+{twice_edges} Score for its owner, −{twice_edges} for anyone else.",
    "+{twice_edges} Score for its owner. Anyone else has −{twice_edges}, a Failure Level and an "
    "attack to face.",
)
figure_hooks.own_figures.on(PERSONAL, PERSONAL_GLOW)(lambda held: {"twice_edges": 2 * held.edges})


@use_hooks.modifiers.on(PERSONAL, PERSONAL_GLOW)
def suits_its_owner(held: OwnEdge, use: Use) -> Iterator[Modifier]:
    name, borrowed = f"{held.source.name} is Personal", held.descendant.borrowed
    yield Modifier(name, "Edge", -2 * held.edges if borrowed else 2 * held.edges)
    if borrowed and held.glowing:
        yield Modifier(f"{name} to someone else", "Glow", levels=-1)


@use_hooks.reminders.on(PERSONAL_GLOW)
def turns_on_a_borrower(held: OwnEdge, use: Use) -> str:
    return "It is someone else's, and attacks its borrower." if held.descendant.borrowed else ""


RELIEVING, RELIEVING_GLOW = own_edge(
    "Relieving",
    "Each use Relieves as much Stress as it rolls.",
    "Taking it up Relieves all Stress.",
)
STRESSFUL, STRESSFUL_GLOW = own_edge(
    "Stressful",
    "Each use brings its user as much Stress as it rolls, and its target {top}.",
    "Each use brings its user as much Stress as it rolls, and its target {top}, both × {edges}.",
)
_TENSE = (RELIEVING, RELIEVING_GLOW, STRESSFUL, STRESSFUL_GLOW)


def _relieve(held: OwnEdge, account: Account, rolled: int) -> None:
    relief = stress.EVERYTHING if held.beside(RELIEVING_GLOW) else rolled
    if held.beside(RELIEVING, RELIEVING_GLOW) and relief and stress.total(account.sheet):
        account.say(f"{held.source.name} is Relieving.", held.rule)
        account.take(stress.relieve(account.sheet, relief))


def _burden(held: OwnEdge, rolled: int) -> tuple[int, int]:
    """Return the Stress that a Stressful Descendant brings its user, and its target."""
    if not held.beside(STRESSFUL, STRESSFUL_GLOW):
        return 0, 0
    times = held.edges if held.beside(STRESSFUL_GLOW) else 1
    return rolled * times, max(held.source.die.highest, 0) * times


def _roll(held: OwnEdge, run: Fight, name: str) -> int:
    return max(run.roll(name, held.source.die, f"for {held.source.name}"), 0)


# One roll serves a Descendant that is both Relieving and Stressful.
@use_hooks.after_test.on(*_TENSE, once=True)
def tension_in_a_test(held: OwnEdge, after: Aftermath) -> None:
    name = held.source.name
    thrown = (throw.total for throw in after.outcome.throws if throw.source.name == name)
    rolled = max(next(thrown, 0), 0)
    _relieve(held, after, rolled)
    if held.beside(STRESSFUL, STRESSFUL_GLOW):
        own, theirs = _burden(held, rolled)
        text = f"{name} is Stressful: {own} Stress for its user, and {theirs} for any target."
        after.say(text, held.rule, prompt=not after.target)
        if own:
            after.take(stress.gain(after.sheet, own))
        after.stress_target(theirs)


@fight_hooks.on_struck.on(*_TENSE, order=3, once=True)
def tension_in_an_attack(held: OwnEdge, run: Fight, name: str) -> None:
    """Its user feels it once an attack, however many targets there are."""
    if run.strike.called_off:
        return
    rolled = 0
    if run.strike.declared:
        if held.beside(RELIEVING, STRESSFUL, STRESSFUL_GLOW):
            rolled = _roll(held, run, name)
        with run.account(name) as account:
            _relieve(held, account, rolled)
    if held.beside(STRESSFUL, STRESSFUL_GLOW):
        own, theirs = _burden(held, rolled)
        text = f"{held.source.name} is Stressful: {theirs} Stress for its target"
        run.say(f"{text}, and {own} for its user." if own else f"{text}.", held.rule)
        run.then(bear_stress, name, own)
        run.then(bear_stress, run.defender.name, theirs)


@ordeal_hooks.on_peaceful_action.on(*_TENSE, once=True)
def tension_in_an_action(held: OwnEdge, run: Turn, name: str) -> None:
    rolled = _roll(held, run, name)
    with run.account(name) as account:
        _relieve(held, account, rolled)
        if own := _burden(held, rolled)[0]:
            text = f"{held.source.name} is Stressful: a roll of {rolled} brings {own} Stress."
            account.say(text, held.rule)
            account.take(stress.gain(account.sheet, own))
