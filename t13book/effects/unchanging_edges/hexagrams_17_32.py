"""The Unchanging Edges of hexagrams 17 to 32."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from t13book.character import ledger, unchanging
from t13book.character.change import Account
from t13book.character.model.held import Held
from t13book.character.model.kinds import Span
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import FIGHTING, Claim, Kind, Use
from t13book.combat.bouts import moving_wounds
from t13book.combat.state import fight_hooks
from t13book.combat.state.effect_tasks import later
from t13book.combat.state.fight_hooks import Boost, Fight
from t13book.combat.state.strike import Strike
from t13book.core.decisions import REFEREE, Option
from t13book.core.words import counted, listed
from t13book.effects import verbs
from t13book.effects.entries import unchanging_edge
from t13book.effects.unchanging_edges.shared import (
    a_level,
    bonus,
    edge_claim,
    its_score,
    more_cards,
)
from t13book.ordeal.state import ordeal_hooks
from t13book.rules.facets import Facet
from t13book.rules.sway.entries import covering
from t13book.rules.testing import AnyTest, DiceTest, Modifier
from t13book.rules.wounds import Mode

if TYPE_CHECKING:
    from t13book.ordeal.state.board import Board
    from t13book.ordeal.state.run import Turn

FOLLOWING = unchanging_edge(17, "+1 Success Level under orders.")
bonus(FOLLOWING, "under orders", a_level)

WORKING_THROUGH = unchanging_edge(18, "+1 Success Level when dealing with damage or Wounds.")
bonus(WORKING_THROUGH, "damage or Wounds", a_level)


@fight_hooks.healing_modifiers.on(WORKING_THROUGH)
def any_treatment(held: Held, patient: Sheet) -> Iterator[Modifier]:
    yield Modifier(f"The {held.title}", held.rule, levels=1)


ADVANCE = unchanging_edge(
    19, "Can take others through a Stage or Obstacle, for the Sway cost of that many targets."
)


@ordeal_hooks.leads.on(ADVANCE)
def take_others_along(held: Held, run: Turn, name: str, behind: list[str], what: str) -> list[str]:
    """Ask who is taken along, and pay for a group of that size."""
    sheet, taken = run.who(name).sheet, list[str]()
    while behind:
        chi = covering("group_size", len(taken) + 2).chi
        poor = stress.why_not_pay(sheet, chi)
        options = [Option(ally, f"{ally}, for {chi} Chi in all", poor) for ally in behind]
        prompt = f"Does {name} take {'anyone else' if taken else 'anyone'} past {what}?"
        chosen = run.choose(name, "follower", prompt, [Option("", "Nobody"), *options])
        if not chosen:
            break
        taken, behind = [*taken, chosen], [ally for ally in behind if ally != chosen]
    if taken:
        run.say(f"With Advance, {name} takes {listed(taken)} past {what}.", held.rule)
        run.change(
            name,
            ledger.spend(
                sheet, covering("group_size", len(taken) + 1).chi, Reason.EFFECT.of(held.name)
            ),
        )
    return taken


CONTEMPLATION = unchanging_edge(20, "Once a Scene, gets a true yes or no from the Referee.")
CONTEMPLATION.used_through(unchanging.contemplate)

BITING_THROUGH = unchanging_edge(21, "Each card played on an Obstacle gains {score} Pips.")
use_hooks.card_pips.give(BITING_THROUGH, lambda held, use, _: held.score if use.obstacle else 0)

ADORNMENT = unchanging_edge(22, "+{score} Score where grace, style or beauty counts.")
bonus(ADORNMENT, "grace, style or beauty", its_score)

SPLITTING_ASUNDER = unchanging_edge(
    23, "Once a Scene, passes {draw} of their Wounds to someone by touch."
)
SPLITTING_ASUNDER.used_through(moving_wounds.pass_wounds)

RETURNING = unchanging_edge(24, "Can discard every Wound, for the Pips of the largest in Chi.")
RETURNING.used_through(moving_wounds.discard_wounds)

INNOCENCE = unchanging_edge(
    25, "Can make an attacker beat a Psych Test of {draw} cards, or else the attack goes elsewhere."
)


@fight_hooks.on_targeted.on(INNOCENCE)
def plead_innocence(held: Held, run: Fight, name: str) -> None:
    if not held.draw:
        return
    foe = run.attacker
    run.say(f"By the {held.title}, {foe} must beat a Psych Test to strike {name}.", held.rule)
    if verbs.psych_test(run, foe, name, held.draw, held.rule)[0]:
        run.say(f"{foe} beats it, and the attack goes on.", held.rule)
    else:
        later(held, run, name, go_astray)


@INNOCENCE.step
def go_astray(held: Held, run: Fight, name: str) -> None:
    options = [Option("none", "Nobody")]
    options += [Option(f"to {bystander}", bystander) for bystander in verbs.bystanders(run)]
    prompt = f"{run.attacker} cannot bear to strike {name}. Who is struck instead?"
    if astray := run.choose(REFEREE, "astray", prompt, options).partition(" ")[2]:
        verbs.turn_on(run, astray, held.rule)
    else:
        run.call_off()
        run.say(f"{run.attacker} does not beat it, and the attack goes wide.", held.rule)


TAMING_FORCE = unchanging_edge(
    26, "Once a Scene, doubles a Score for {draw} Chi; one already doubled is tripled."
)
bonus(
    TAMING_FORCE,
    "",
    lambda held: {"span": Span.SCENE, "chi": held.draw, "does": "the Score is doubled"},
    [Kind.DICE],
)


@use_hooks.shape_test.on(TAMING_FORCE)
def double_the_score(held: Held, test: AnyTest, use: Use, account: Account) -> AnyTest:
    if not (isinstance(test, DiceTest) and use.claimed(held)):
        return test
    account.say("Taming Force counts the Score once more.", held.rule)
    return replace(test, doubled=True)


NOURISHMENT = unchanging_edge(27, "Adds {draw} cards to any healing.")
fight_hooks.healing_cards.give(NOURISHMENT, lambda held: held.draw)

EXCEEDING_GREATNESS = unchanging_edge(28, "Once a day, adds the Personality's die to a roll.")


@use_hooks.claims.on(EXCEEDING_GREATNESS)
def add_the_personality(held: Held, use: Use) -> Iterator[Claim]:
    if use.kind in (Kind.DICE, *FIGHTING):
        yield edge_claim(held, use, die=use.sheet.personality.die, reduced=True, span=Span.DAY)


DEEP = unchanging_edge(
    29, "Deals and takes every Wound as if the Stakes, or the Success Level, were {draw} higher."
)
fight_hooks.deepens.give(DEEP, lambda held: held.draw)

FIRE = unchanging_edge(30, "+{score} Score in Key, Awe and Phoenix Tests and attacks.")


@use_hooks.modifiers.on(FIRE)
def kindle(held: Held, use: Use) -> Iterator[Modifier]:
    facets = {use.facet} if use.facet else {source.channel for source in use.sources}
    lit = not facets.isdisjoint((Facet.KEY, Facet.AWE, Facet.PHOENIX))
    if lit and held.score and use.kind is not Kind.DEFENCE:
        yield Modifier(f"The {held.title}", held.rule, held.score)


COURTSHIP = unchanging_edge(31, "Once a Scene, adds {draw} to a Psych attack.")


@fight_hooks.boosts.on(COURTSHIP)
def court(held: Held, strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    if strike.mode is Mode.PSYCH and held.draw:
        yield more_cards(held)


PERSISTENCE = unchanging_edge(
    32, "+1 Success Level for each failure earlier in the Stage or Scene."
)


@use_hooks.claims.on(PERSISTENCE)
def after_failures(held: Held, use: Use) -> Iterator[Claim]:
    if use.kind is not Kind.ACTION:
        when = (
            "after one failure this Scene" if use.failures == 1 else "for each failure this Scene"
        )
        yield edge_claim(held, use, when, levels=use.failures, per_failure=True)


@ordeal_hooks.action_modifiers.on(PERSISTENCE)
def after_setbacks(held: Held, board: Board, name: str) -> Iterator[Modifier]:
    player = board.players[name]
    if failures := player.failures + player.ongoing.setbacks:
        yield Modifier(f"Persistence, after {counted(failures, 'failure')}", held.rule, 0, failures)
