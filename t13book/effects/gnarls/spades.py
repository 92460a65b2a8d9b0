"""The Gnarls of Gossamer, Inertia, Key, Miasma, Trial and Yonder."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from t13book.character.figures import gnarls
from t13book.character.figures.auras import TANGLES
from t13book.character.figures.gnarls import Hindrance, Knot
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import AGAINST_DIFFICULTY, Claim, Use
from t13book.combat.attacks.attacks import launch
from t13book.combat.harm.fight_stress import bear_stress
from t13book.combat.state import fight_hooks
from t13book.combat.state.effect_tasks import later
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.strike import Attack
from t13book.core.decisions import REFEREE, Option
from t13book.core.words import counted, listed, number
from t13book.effects.entries import gnarl
from t13book.effects.gnarls.shared import half_bane, hinders, shade
from t13book.ordeal.state import ordeal_hooks
from t13book.rules.boons import value
from t13book.rules.facets import Facet
from t13book.rules.spaces import metres_moved
from t13book.rules.stakes import HIGH
from t13book.rules.sway.durations import lasting

if TYPE_CHECKING:
    from t13book.ordeal.state.run import Turn


TANGLING = gnarl(Facet.GOSSAMER, "Every action suffers a Tangle, as if from {ruins} Umbrals.")
gnarls.takes_modifier.set(TANGLING)
hinders(TANGLING, lambda knot: Hindrance(tangles=shade(knot)))


@gnarls.wording.on(TANGLING)
def tangling_text(knot: Knot) -> str:
    brought, umbrals = TANGLES[knot.hitch.brings].title, counted(knot.draw, "Umbral")
    return knot.repeated(f"Every action has the {brought}, as if from {umbrals}.")


TIME = gnarl(
    Facet.INERTIA,
    "Take {marks} RT; a second Gnarl adds {ruins} GRT; a third, a black-out lasting {bane} Sway.",
)
ordeal_hooks.blacks_out.give(TIME, lambda knot: knot.count >= 3)


@gnarls.wording.on(TIME)
def time_text(knot: Knot) -> str:
    parts = [f"{knot.score} RT", f"{knot.draw} GRT", f"a black-out of {lasting(knot.chi)}"]
    return f"Take {' and '.join(parts[: knot.count])}."


@ordeal_hooks.on_trigger.on(TIME)
def lose_time(knot: Knot, run: Turn, name: str) -> None:
    slowed, rt, action = run.who(name), knot.score, run.board.action
    in_use = action.source if action and action.who == name else ""
    if run.board.rt_is_stress:
        run.say(f"In place of {rt} RT, {name} takes half as much Stress.", "RT")
        run.then(bear_stress, name, rt // 2)
    elif rt:
        sources = slowed.sheet.sources.items()
        own = [key for key, source in sources if not source.holder or key == in_use]
        run.put(name, rt=slowed.rt | {key: slowed.rt.get(key, 0) + rt for key in own})
        run.say(f"Time puts the Hitch's Marks, {rt} RT, on {listed(own)}.", "RT")
    if knot.count > 1 and knot.draw:
        run.put(name, grt=slowed.grt + knot.draw)
        run.say(f"A second Time Gnarl gives {name} its Ruins, {knot.draw} GRT.", "GRT")


EXPOSED = gnarl(
    Facet.KEY,
    "Outside a crowd or place of Size {bane} Sway, hiding is {bane} harder as a Score, or "
    "{marks} in Pips.",
)
hinders(EXPOSED, lambda knot: Hindrance(exposed=knot.boon))


@use_hooks.claims.on(EXPOSED, once=True)
def hiding(knot: Knot, use: Use) -> Iterator[Claim]:
    """One claim stands for every Hitch that exposes them now."""
    harder = use.sheet.block.hindrance.exposed
    if harder and use.kind in AGAINST_DIFFICULTY:
        yield Claim(knot, "hiding", score=-harder)


NOXIOUS = gnarl(Facet.MIASMA, "A Toxin attack of {half_bane} Pips that cannot be Soaked.")
gnarls.attacks.set(NOXIOUS)


@fight_hooks.gnarl_attack.on(NOXIOUS)
def poison(knot: Knot, run: Fight, attack: Attack) -> None:
    card, gain = half_bane(knot, run, Facet.MIASMA.suit)
    # Those are Base Pips, which is what Wounds cost at High Stakes.
    toxin = replace(attack, facet=Facet.MIASMA, stakes=HIGH, unsoakable=True, per_card=gain)
    for _ in range(knot.count):
        launch(run, toxin, (card,))


TESTING = gnarl(Facet.TRIAL, "You must pass an extra Test first, usually of Difficulty {bane}.")
gnarls.lasts.set(TESTING)
gnarls.hinders.give(TESTING, lambda knot: Hindrance(tests=(knot.hitch,)))


DISPLACEMENT = gnarl(Facet.YONDER, "You are moved or resized, as by a Score of {bane}.")


@gnarls.wording.on(DISPLACEMENT)
def displacement_text(knot: Knot) -> str:
    moved = f"moved {number(value(knot.chi))} m over open ground"
    return knot.repeated(f"You are {moved}, or resized by {knot.chi} Chi on the Sway Table.")


@DISPLACEMENT.step
def be_displaced(knot: Knot, run: Turn, name: str) -> None:
    """Have the Referee say where a Hitch puts someone."""
    from t13book.ordeal.fighting.making_attacks import carry, disengage, holder
    from t13book.ordeal.setup.action_spaces import Space

    board, setup, here = run.board, run.board.setup, run.player(name).place
    if run.player(name).out:
        return
    metres = int(metres_moved(knot.chi, setup.terrain))
    text = f"Its Bane is worth {counted(knot.chi, 'Pip')}: {metres} m in {setup.terrain} terrain."
    run.say(text, knot.rule, prompt=setup.space is Space.THEATRE)
    if setup.map:
        reach = math.inf if setup.space is Space.PSYCHOSOCIAL else metres
        *places, _ = setup.map.within(here, reach, board.taken(), thrown=True)
        options = [*(Option(place, place) for place in places), Option(here, "Nowhere")]
        there = run.choose(REFEREE, "place", f"Where is {name} Displaced to?", options)
        foe = holder(board, name)
        if foe and there != here:
            disengage(run, name, foe)
        run.mark(name, place=there)
        run.say(f"{name} is {'still' if there == here else 'now'} at {there}.", "Action Space")
    elif setup.space.on_a_line:
        options = [Option("-1", "Away from the nearest foe"), Option("1", "Towards them")]
        way = run.choose(REFEREE, "displaced", f"Which way is {name} Displaced?", options)
        carry(run, name, int(way) * metres)


ordeal_hooks.on_trigger.on(DISPLACEMENT, order=1)(partial(later, step=be_displaced))
