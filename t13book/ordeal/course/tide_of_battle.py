"""The Tide of Battle at the table."""

from dataclasses import replace

from t13book.combat.attacks.attacks import launch
from t13book.combat.state.strike import Attack
from t13book.core.decisions import REFEREE
from t13book.ordeal.state.run import Turn, task
from t13book.ordeal.state.tide import Tally, Tide, turn_of_tide
from t13book.rules.stakes import EXTREME


@task
def decide_tide(run: Turn) -> None:
    board = run.board
    sides = dict.fromkeys(board.side(name) for name in board.present())
    tide, steps = turn_of_tide({side: board.tallies.get(side, Tally()) for side in sides})
    run.tell(steps)
    run.set(tallies={})
    set_tide(run, tide)
    if tide.flowing:
        run.then(draw_tide)


def set_tide(run: Turn, tide: Tide) -> None:
    run.set(tide=tide)
    for name, combatant in run.board.combatants.items():
        if combatant.defence_bonus != run.tide(name, "defence"):
            run.put(name, defence_bonus=run.tide(name, "defence"))


@task
def draw_tide(run: Turn) -> None:
    drawn = run.draw(REFEREE, 1, "for the Tide of Battle")
    if not drawn:
        return
    run.discard(drawn)
    tide = replace(run.board.tide, card=drawn[0])
    run.tell([tide.describe()])
    if tide.modifier("", "reverse"):
        tide = Tide(tide.ebbing, tide.flowing, tide.card)
    set_tide(run, tide)
    for name in run.board.present():
        combatant, levels = run.who(name), run.player(name).levels
        if run.tide(name, "clear") and combatant.side in (tide.flowing, tide.ebbing):
            levels = min(levels, 0) if combatant.side == tide.flowing else max(levels, 0)
        run.mark(name, levels=levels + run.tide(name, "levels"))
        if run.tide(name, "scatter") or run.tide(name, "collapse"):
            kept = combatant.prepared[:-1] if run.tide(name, "collapse") else ()
            run.discard(combatant.prepared[len(kept) :])
            run.put(name, prepared=kept, wall=None)


@task
def stray_bullet(run: Turn, name: str) -> None:
    if not run.board.able(name):
        return
    if drawn := run.draw(REFEREE, 1, f"for Bullet Hell, at {name}"):
        attack = Attack("Bullet Hell", name, stakes=EXTREME, unsoakable=True, suitable=False)
        launch(run, attack, drawn)
