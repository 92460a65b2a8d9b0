"""The Gnarls of Awe, Craft, Orthodox, Quiet, Virtue and Zeal."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from t13book.character import hitches
from t13book.character.change import Change
from t13book.character.figures import gnarls
from t13book.character.figures.auras import NIMBEDS
from t13book.character.figures.gnarls import Hindrance, Knot
from t13book.character.model.character import Descendant
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.uses import use_hooks
from t13book.combat.attacks.attacks import launch
from t13book.combat.state import fight_hooks
from t13book.combat.state.effect_tasks import later
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.play import less
from t13book.combat.state.strike import Attack
from t13book.core.decisions import REFEREE, Option
from t13book.core.errors import T13Error
from t13book.core.words import counted, listed
from t13book.effects.entries import gnarl, remind
from t13book.effects.gnarls.shared import half_bane, hinders
from t13book.ordeal.state import ordeal_hooks
from t13book.rules.facets import Facet
from t13book.rules.testing import Modifier
from t13book.rules.wounds import Mode

if TYPE_CHECKING:
    from t13book.ordeal.state.run import Turn


EMOTIONS = gnarl(Facet.AWE, "You suffer a Psych attack of one {half_bane}-Pip card for each Gnarl.")
gnarls.takes_modifier.set(EMOTIONS)
gnarls.attacks.set(EMOTIONS)


@gnarls.wording.on(EMOTIONS)
def emotions_text(knot: Knot) -> str:
    return f"You suffer a Psych attack of {counted(knot.count, 'card')} of {knot.boon // 2} Pips."


@fight_hooks.gnarl_attack.on(EMOTIONS)
def overwhelm(knot: Knot, run: Fight, attack: Attack) -> None:
    facet = knot.hitch.brings
    card, gain = half_bane(knot, run, facet.suit)
    emotion = replace(attack, facet=facet, mode=Mode.PSYCH, feeling=True, per_card=gain)
    launch(run, emotion, (card,) * knot.count)


DIFFICULTIES = gnarl(Facet.CRAFT, "Difficulties rise by {bane} as a Score, or {marks} in Pips.")
hinders(DIFFICULTIES, lambda knot: Hindrance(difficulty=knot.boon, pips=knot.score))


STRESS = gnarl(Facet.ORTHODOX, "Gain {marks} Stress.")


@use_hooks.trigger_cost.on(STRESS)
def bring_stress(knot: Knot, sheet: Sheet, owned: Descendant | None) -> Change:
    die = owned.name if owned and not stress.load(sheet, owned.name).shocks else ""
    amount = knot.score * knot.count
    return stress.gain(sheet, amount, die) if owned else stress.gain_by_thought(sheet, amount)


SUPPRESSION = gnarl(Facet.QUIET, "Every second Success Level is cancelled, up to {marks}.")
gnarls.lasts.set(SUPPRESSION)


@use_hooks.level_rules.on(SUPPRESSION)
def suppress_levels(knot: Knot) -> Iterator[Modifier]:
    if knot.hitch.triggered and knot.score:
        yield Modifier(knot.name, knot.rule, cancels=knot.score * knot.count)


PRUDENCE = gnarl(
    Facet.VIRTUE, "Each action Prepares {ruins} cards for a set purpose, until there are {marks}."
)
gnarls.lasts.set(PRUDENCE)
remind(PRUDENCE, lambda knot, use: knot.hitch.triggered and not use.in_ordeal)


@ordeal_hooks.on_cards_gathered.on(PRUDENCE)
def obey_prudence(knot: Knot, run: Turn, name: str) -> None:
    """Put some of the Pool cards that were just played into the Reserve instead."""
    action, done = run.action, run.player(name).ongoing.prudent
    had = done.get(knot.on, 0)
    count = min(max(knot.draw, 1), knot.score - had)
    if count <= 0 or not knot.hitch.triggered:
        return
    own = less(action.cards, action.reserved)
    prompt = f"{knot.on} makes {name} Prepare {counted(count, 'card')} of this Action."
    put = run.choose_cards(name, "prudence", prompt, own, count, count)
    if not put:
        return
    run.set_action(cards=less(action.cards, put))
    run.put(name, prepared=(*run.actor.prepared, *put))
    run.keep(name, prudent=done | {knot.on: had + len(put)})
    hidden = run.board.hides_reserve(name)
    what = f"{counted(len(put), 'card')} face down" if hidden else listed(put)
    run.say(f"Prudence makes {name} Prepare {what}: {had + len(put)} of {knot.score}.", knot.rule)


INTENSITY = gnarl(Facet.ZEAL, "{marks} opposing Annexes gain {ruins} Nimbeds at Boon {bane}.")
INTENSITY.used_through(hitches.intensify)
gnarls.takes_modifier.set(INTENSITY)
gnarls.lasts.set(INTENSITY)


@gnarls.wording.on(INTENSITY)
def intensity_text(knot: Knot) -> str:
    annexes = counted(knot.score, "opposing Annex", "opposing Annexes")
    lent = counted(knot.draw, NIMBEDS[knot.hitch.brings].title)
    return knot.repeated(f"Up to {annexes} can gain {lent}, at Boon {knot.boon}.")


@INTENSITY.step
def intensify_foes(knot: Knot, run: Turn, name: str) -> None:
    """Have the Referee pick an opposing Annex to lend Nimbeds to, and come back for another."""
    sheet, everyone = run.who(name).sheet, [seat.sheet for seat in run.board.combatants.values()]
    loans: dict[str, tuple[str, Change]] = {}
    for foe in run.board.foes(name):
        theirs = run.who(foe).sheet
        for annex in (key for key, source in theirs.sources.items() if source.channel):
            with suppress(T13Error):
                change = hitches.intensify(sheet, knot.address, theirs, annex, everyone)
                if change.sheet != theirs:
                    loans[f"{foe}: {annex}"] = foe, change
    options = [*(Option(key, key) for key in loans), Option("none", "No more")]
    prompt = f"Which Annex that opposes {name} gains the Nimbeds of {knot.address}?"
    chosen = run.choose(REFEREE, "intensity", prompt, options)
    if chosen != "none":
        run.change(*loans[chosen])
        later(knot, run, name, intensify_foes)


ordeal_hooks.on_trigger.on(INTENSITY, order=3)(partial(later, step=intensify_foes))
