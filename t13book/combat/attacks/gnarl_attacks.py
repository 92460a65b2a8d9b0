"""The attacks that a triggered Hitch makes, once there is a table to make them at."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from t13book.character import Sheet, hitches
from t13book.character.figures import gnarls
from t13book.character.figures.gnarls import GNARLS
from t13book.combat.attacks.attacks import Begun
from t13book.combat.state import fight_hooks
from t13book.combat.state.dealing import deal
from t13book.combat.state.effect_tasks import find_held
from t13book.combat.state.play import Combat, Play, task
from t13book.combat.state.strike import Attack
from t13book.combat.state.table import Table
from t13book.core.errors import T13Error, quoted
from t13book.core.hooks import Holdings
from t13book.core.machine import do
from t13book.core.names import fold
from t13book.rules.facets import Facet


def outward(gnarl: Facet | None) -> bool:
    """Whether a Gnarl strikes someone other than the Hitch's holder."""
    return gnarl is not None and gnarls.outward.has(GNARLS[gnarl])


def waiting(sheet: Sheet) -> Iterator[tuple[str, Facet]]:
    """Yield the Hitch's name and the Gnarl, for each attack that has yet to be made."""
    if any(hitch.pending for hitch in gnarls.in_play(sheet.character)):
        for name, hitch in hitches.held(sheet).items():
            yield from ((name, due) for due in hitch.pending if gnarls.attacks.has(GNARLS[due]))


def _called(sheet: Sheet, name: str, gnarl: Facet) -> str:
    for called, hitch in waiting(sheet):
        if fold(called) == fold(name) and hitch is gnarl:
            return called
    what = f"{gnarl.lore.gnarl.name} Gnarl of {quoted(name)}"
    raise T13Error(f"{sheet.name} has no {what} waiting to attack. Trigger the Hitch first.")


@task
def gnarl_strike(run: Play[Any], name: str, hitch_name: str, gnarl: str) -> None:
    """Make the attack that waits on a Hitch. Afterwards `strikes` on the table holds it."""
    sheet, facet = run.who(name).sheet, Facet.named(gnarl, "gnarl")
    called = _called(sheet, hitch_name, facet)
    hitch, knot = hitches.held(sheet)[called], find_held(sheet, GNARLS[facet], called)
    assert knot
    run.put(name, sheet=hitches.struck(sheet, called, facet))
    run.say(
        f"The {facet.lore.gnarl.name} Gnarl of {name}'s Hitch “{hitch.name}” strikes.", knot.rule
    )
    attack = Attack(f"The Hitch “{hitch.name}”", name, paid=0, suitable=False)
    fight_hooks.gnarl_attack.each(Holdings([knot]), run, attack)


def begin_gnarl(table: Table, name: str, hitch: str, gnarl: str) -> Begun:
    """Start a waiting Gnarl's attack outside an Ordeal. Everyone else at the table is nearby.

    >>> import t13book as t13
    >>> from t13book.character import hitches
    >>> from t13book.combat import begin_gnarl, set_table
    >>> anwen = hitches.trigger(t13.sample("Ser Anwen"), "Mourns her squire").sheet
    >>> table = set_table([anwen], seed=1)
    >>> state, steps = begin_gnarl(table, anwen.name, "Mourns her squire", "Emotions")
    >>> list(state.board.combatants)
    ['Ser Anwen']
    """
    combatant, facet = table.who(name), Facet.named(gnarl, "gnarl")
    strike = do(gnarl_strike, combatant.name, _called(combatant.sheet, hitch, facet), facet.value)
    present = table.combatants if outward(facet) else [combatant.name]
    return Combat.begin(replace(table, queue=(), strikes=()), do(deal, *present), strike)
