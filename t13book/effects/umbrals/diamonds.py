"""The Umbrals of Awe, Craft, Orthodox, Quiet, Virtue and Zeal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from t13book.character.figures.auras import Umbral
from t13book.character.model.condition import Wound
from t13book.character.sheet import Sheet
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import Kind
from t13book.combat.state import fight_hooks
from t13book.combat.state.effect_tasks import later
from t13book.combat.state.fight_hooks import Fight
from t13book.core.decisions import Option
from t13book.core.words import counted
from t13book.effects import verbs
from t13book.effects.entries import claimable, remind, umbral
from t13book.effects.umbrals.conditions import (
    ALL_BUT_DEFENCES,
    ATTACKS_AND_ACTIONS,
    fails,
    fails_past,
    failure,
    needing,
    requires,
)
from t13book.ordeal.state import ordeal_hooks
from t13book.rules.facets import Facet
from t13book.rules.wounds import Mode

if TYPE_CHECKING:
    from t13book.ordeal.state.board import Board


AWFUL = umbral(
    Facet.AWE,
    "Before each use, beat a Psych attack of one card for each Umbral, or take as many cards of "
    "Unsoakable magic.",
)
requires(AWFUL, "first beat a {count}-card Psych attack, or take it as Unsoakable magic")


@fight_hooks.dares.on(AWFUL)
def brave_it(held: Umbral, run: Fight, name: str) -> bool | None:
    cards = counted(held.count, "card")
    options = [
        Option("magic", f"Take {cards} of Unsoakable magic afterwards"),
        Option("psych", f"First beat a Psych attack of {cards}, or it does not work"),
    ]
    if run.choose(name, "awful", f"{held.on} is Awful. How is that paid?", options) == "magic":
        return None
    won, drawn = verbs.psych_test(run, name, f"The Umbral of {held.on}", held.count, held.rule)
    if won:
        run.say(f"{name} beats it, and {held.on} works.", held.rule)
    else:
        run.say(f"{name} does not beat it, so it lands and {held.on} does not work.", held.rule)
        verbs.feel(run, name, verbs.summon_from(run, name, drawn), Facet.AWE)
    return won


@fight_hooks.after_use.on(AWFUL, order=2)
def owe_magic(held: Umbral, run: Fight, name: str, bled: int, braved: bool) -> None:
    if not braved:
        later(held, run, name, feel_awful)


@AWFUL.step
def feel_awful(held: Umbral, run: Fight, name: str) -> None:
    # Where a Crippling lands is a choice, which cannot follow a draw in the same task.
    for wound in verbs.self_inflicted(run, name, held.count, f"as {held.on} is Awful"):
        later(held, run, name, take_magic, str(wound.level), wound.pips, wound.suit or "")


@AWFUL.step
def take_magic(held: Umbral, run: Fight, name: str, level: str, pips: int, suit: str) -> None:
    wound = Wound.of(level=level, pips=pips, suit=suit or None, state="fresh", mode=Mode.MAGIC)
    verbs.suffer(run, name, [wound])


PREPARATION = umbral(
    Facet.CRAFT,
    "Acts only on Style Reserves, and needs a card in its user's Reserve for each Umbral.",
)
remind(PREPARATION, lambda _, use: use.kind is not Kind.DEFENCE and not use.in_ordeal)
ordeal_hooks.reserves_only.set(PREPARATION)


@ordeal_hooks.why_not_act.on(PREPARATION)
def needs_a_reserve(held: Umbral, board: Board, name: str) -> str:
    if len(board.who(name).prepared) >= held.count:
        return ""
    return f"{counted(held.count, 'card')} in the Reserve"


SPECIFIC = umbral(Facet.ORTHODOX, "Is bound by one fixed condition for each Umbral.")
requires(SPECIFIC, "its fixed conditions, {count} in all, must be met")
remind(SPECIFIC, ATTACKS_AND_ACTIONS)


STUDY = umbral(
    Facet.QUIET,
    "Needs {score} hours of study a week.",
    "for {draw} weeks",
    "in silence or calm. Otherwise a Failure Level each",
)
claimable(STUDY, lambda held: failure(held, "neglected", levels=held.count))
remind(STUDY, ALL_BUT_DEFENCES)


INTEGRITY = umbral(
    Facet.VIRTUE,
    "Cannot be used to lie, steal or murder.",
    "a Failure Level unless it helps",
    "another for each Umbral past two",
)
fails(INTEGRITY, "", "it does not help")
fails_past(INTEGRITY, 2)
requires(INTEGRITY, "it cannot be used to lie, steal or murder")
remind(INTEGRITY, ATTACKS_AND_ACTIONS)


FOLLOWING = umbral(
    Facet.ZEAL,
    "Works only under orders or behind a leader.",
    "only after another's Full Action that Round",
    "only after moving {score} m that Round for each Umbral past two",
)
remind(FOLLOWING, ATTACKS_AND_ACTIONS)


def _metres(held: Umbral) -> int:
    return max(held.count - 2, 0) * held.score


@use_hooks.requirements.on(FOLLOWING)
def needs_a_lead(held: Umbral, sheet: Sheet) -> str:
    needs = (
        "it works only under orders or behind a leader",
        "someone else must have taken a Full Action this Round",
        f"its user must have moved {_metres(held)} m this Round",
    )
    return needing(held, *needs[: held.count])


@ordeal_hooks.why_not_act.on(FOLLOWING)
def needs_a_leader(held: Umbral, board: Board, name: str) -> str:
    if held.count < 2:
        return ""
    if not set(board.acted) - {name}:
        return "someone else to have taken a Full Action this Round"
    if board.counts_metres and board.players[name].ongoing.metres < _metres(held):
        return f"a move of {_metres(held)} m this Round"
    return ""
