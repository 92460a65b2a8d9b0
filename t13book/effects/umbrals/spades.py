"""The Umbrals of Gossamer, Inertia, Key, Miasma, Trial and Yonder."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from t13book.character.change import Account
from t13book.character.figures.auras import Umbral
from t13book.character.sheet import Sheet
from t13book.character.uses import difficulties, score_reserve, use_hooks
from t13book.character.uses.difficulties import Ready
from t13book.character.uses.uses import AGAINST_DIFFICULTY, Claim, Kind, Use
from t13book.combat.harm.summoning import summoned, terms_of
from t13book.combat.state import fight_hooks
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.strike import Attack
from t13book.core.words import counted, listed
from t13book.effects.entries import remind, umbral
from t13book.effects.umbrals.conditions import (
    ALL_BUT_DEFENCES,
    ATTACKS_AND_ACTIONS,
    failed,
    fails,
    fails_past,
    failure,
    lacks_hitch,
    needing,
    no_hitch,
    outside_attacks,
    requires,
)
from t13book.ordeal.state import ordeal_hooks
from t13book.rules.boons import reduce_whole
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.testing import AnyTest, DiceTest, Modifier
from t13book.rules.wounds import Mode, WoundLevel

if TYPE_CHECKING:
    from t13book.ordeal.state.run import Turn


WORDS = umbral(Facet.GOSSAMER, "Speak {score} syllables for each Umbral to use it.")
requires(WORDS, "first speak {summed} or more syllables")
remind(WORDS, ATTACKS_AND_ACTIONS)


COASTING = umbral(
    Facet.INERTIA,
    "For each Umbral, one roll in a row is forced to its minimum. What they fall short of "
    "average is banked, and usable once it reaches {score} for each Umbral.",
)
use_hooks.score_reserve.give(COASTING, lambda held, banked: banked if banked >= held.summed else 0)


def _coast(held: Umbral, account: Account, dice: Dice) -> Dice | None:
    """Return the least that a die is forced to or, once it has coasted for each Umbral, None."""
    so_far = score_reserve.held(account.sheet, held.on)
    if so_far.rolls >= held.count:
        text = f"{held.on} has coasted enough to roll, and will then coast again."
        account.take(score_reserve.holding(account.sheet, held.on, so_far.but(rolls=0), text))
        return None
    average = math.floor(dice.mean)
    after = so_far.but(rolls=so_far.rolls + 1, reserve=so_far.reserve + average - dice.lowest)
    text = (
        f"{held.on} is Coasting at its minimum, {dice.lowest}, where its average is {average}. "
        f"The difference brings its Score Reserve to {after.reserve}."
    )
    account.take(score_reserve.holding(account.sheet, held.on, after, text))
    return Dice(0, dice.sides, dice.lowest)


@use_hooks.shape_test.on(COASTING)
def coast_in_a_test(held: Umbral, test: AnyTest, use: Use, account: Account) -> AnyTest:
    if not isinstance(test, DiceTest):
        return test
    rolled = list(test.sources)
    place = [pool.name for pool in rolled].index(held.on)
    if least := _coast(held, account, rolled[place].dice):
        rolled[place] = replace(rolled[place], dice=least, fixed="is Coasting")
    return replace(test, sources=tuple(rolled))


@ordeal_hooks.prepared_die.on(COASTING)
def coast_when_prepared(held: Umbral, die: Dice, run: Turn, name: str) -> Dice:
    """A die that is let roll takes the whole Score Reserve with it."""
    with run.account(name) as account:
        least, source = _coast(held, account, die), account.sheet.annex(held.on)
        saved = 0 if least else score_reserve.spendable(account.sheet, source)
        if saved:
            account.take(score_reserve.spend(account.sheet, source, saved))
    return least or die.plus(saved)


ABSTRACT = umbral(
    Facet.KEY, "Works only in the mind, or leaves traces (spotted at the Score of 27 − {boon})."
)
remind(ABSTRACT, ALL_BUT_DEFENCES)


@difficulties.sets.on(ABSTRACT, order=1)
def traces(held: Umbral, called: str) -> Iterator[Ready]:
    faint = reduce_whole(max(27 - held.boon, 0))
    yield Ready(f"Spotting the traces of {called}", held.name, held.rule, faint)


FOUL = umbral(
    Facet.MIASMA,
    "Needs a chosen Hitch of Bane {score} for each Umbral.",
    "a Failure Level for each unless it harms",
)
remind(FOUL, outside_attacks)
use_hooks.why_not_use.give(FOUL, lambda held, sheet: lacks_hitch(held, sheet, held.summed))
use_hooks.requirements.give(
    FOUL, lambda held, sheet: needing(held, no_hitch(held, sheet, held.summed))
)


@use_hooks.claims.on(FOUL)
def harmless_test(held: Umbral, use: Use) -> Iterator[Claim]:
    if held.count > 1 and use.kind in AGAINST_DIFFICULTY:
        yield failure(held, "it does no harm", 2, held.count)


@use_hooks.modifiers.on(FOUL)
def harmless_attack(held: Umbral, use: Use) -> Iterator[Modifier]:
    if held.count > 1 and use.helps:
        yield failed(held, "it does no harm", held.count)


@use_hooks.penalties.on(FOUL)
def harmless_defence(held: Umbral, use: Use) -> Iterator[Modifier]:
    if held.count > 1 and use.kind is Kind.DEFENCE:
        yield failed(held, "it does no harm", held.count)


STRIFE = umbral(
    Facet.TRIAL,
    "Never works on its user.",
    "a Failure Level if it would defeat",
    "the target draws {draw}, and each further Umbral is a Failure Level",
)
fails(STRIFE, "", "it would defeat", kinds=AGAINST_DIFFICULTY)
fails_past(STRIFE, 3)
requires(STRIFE, "it cannot work on its user", "", "the target's Pool gains a draw of {draw}")
remind(STRIFE, outside_attacks)


@fight_hooks.why_dormant.on(STRIFE)
def never_on_its_user(held: Umbral, run: Fight) -> str:
    if run.attacker != run.strike.attack.target:
        return ""
    return f"With a Strife Umbral, {held.on} never works on its user."


@fight_hooks.on_forewarned.on(STRIFE, order=-1)
def arm_the_target(held: Umbral, run: Fight, name: str) -> None:
    if held.count > 2:
        run.draw_to_pool(run.defender.name, held.draw, f"for the Strife of {held.on}", held.rule)


@fight_hooks.on_getting_through.on(STRIFE)
def stay_the_blow(held: Umbral, run: Fight, name: str) -> None:
    strike = run.strike
    if held.count < 2 or not strike.flying:
        return
    level = summoned(strike.flying, terms_of(strike, run.board.rules)).level
    if level >= (WoundLevel.CRIPPLING if strike.mode is Mode.PSYCH else WoundLevel.MORTAL):
        penalty = failed(held, f"{level} would fell {run.defender.name}")
        run.set_strike(costs=strike.costs - run.count_levels(name, [penalty]))


DISTANT = umbral(
    Facet.YONDER,
    "A Failure Level on a target within {boon} m.",
    "a {draw}-card negative emotion on everyone within {draw} m, user included, if anyone is "
    "that close",
    "needs {score} × 20 minutes alone each day",
)
fails(DISTANT, "the target is within {boon} m", kinds=AGAINST_DIFFICULTY)


@use_hooks.requirements.on(DISTANT)
def needs_room(held: Umbral, sheet: Sheet) -> str:
    near = "anyone within {draw} m brings a {draw}-card negative emotion on all who are that close"
    alone = f"it needs {20 * held.score} minutes alone each day"
    return needing(held, *("", near, alone)[: held.count])


@use_hooks.reminders.on(DISTANT)
def time_alone(held: Umbral, use: Use) -> str:
    if use.kind is Kind.ATTACK and held.count > 2:
        text = f"It works only if its user has spent {20 * held.score} minutes"
        return f"{text} of each day at least {held.draw} m from anyone."
    return held.text if use.peaceful else ""


@use_hooks.modifiers.on(DISTANT)
def too_close(held: Umbral, use: Use) -> Iterator[Modifier]:
    if use.kind is Kind.ATTACK and use.metres < held.boon:
        yield failed(held, f"the target is within {held.boon} m")


@fight_hooks.on_forewarned.on(DISTANT)
def repel(held: Umbral, run: Fight, name: str) -> None:
    attack, count = run.strike.attack, held.draw
    if not (run.strike.declared and held.count > 1 and attack.metres < count):
        return
    near = tuple(
        further for further in dict.fromkeys((attack.target, *attack.others)) if further != name
    )
    text = f"{held.on} is Distant, and used within {count} m of {listed(near)}."
    run.say(f"{text} Each of them, and its user, will face {counted(count, 'card')}.", held.rule)
    emotion = Attack(f"The Umbral of {held.on}", name, "", Facet.YONDER, Mode.PSYCH)
    emotion = replace(emotion, stakes=run.strike.stakes, others=near, paid=0, feeling=True)
    if drawn := run.draw(emotion.attacker, count, "as a negative emotion"):
        run.declare(emotion, drawn)
