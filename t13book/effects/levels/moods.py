"""The verbs that change the Drama Pool and the Tension.

A Test is given both and an Ordeal has its Tension. Whatever is not at the table is prompted for.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from t13book.character.stress import drama, stress
from t13book.character.stress.drama import DramaPool
from t13book.combat.levels.acts import Act
from t13book.core.words import counted
from t13book.effects.levels.needs import allies, tested, verb
from t13book.rules.dice import Dice

if TYPE_CHECKING:
    from t13book.ordeal.state.run import Turn

_RULE = "Drama Pool"


def _pool(act: Act) -> DramaPool | None:
    return cast(DramaPool | None, act.run.board.drama) if tested(act) else None


def _put(act: Act, pool: DramaPool) -> None:
    act.run.board = replace(act.run.board, drama=pool)


@verb()
def adds_a_die(act: Act, levels: int) -> None:
    pool = _pool(act)
    if pool is None:
        act.run.say("Roll a d6 into the Drama Pool, for no Stress.", _RULE, prompt=True)
        return
    face = act.run.roll(act.who, Dice(1, 6), "for the Drama Pool")
    added = drama.add_die(act.sheet, pool, spend=False, roll=face)
    act.run.change(act.who, added)
    _put(act, added.pool)


def _may_hold_dice(act: Act) -> bool:
    pool = _pool(act)
    return pool is None or bool(pool.faces)


@verb(_may_hold_dice)
def removes_a_die(act: Act, levels: int) -> None:
    """It takes one of those that are nearest to bringing Drama."""
    pool = _pool(act)
    if pool is None:
        act.run.say("Take a die out of the Drama Pool.", _RULE, prompt=True)
        return
    face = max(pool.faces, key=pool.faces.count)
    _put(act, pool.following([face], []))
    act.run.say(f"A {face} leaves the Drama Pool.", _RULE)


@verb()
def lowers_tension(act: Act, levels: int) -> None:
    if pool := _pool(act):
        tension = max(pool.tension - 1, 1)
        _put(act, replace(pool, tension=tension))
    elif act.run.in_ordeal:
        run = cast("Turn", act.run)
        tension = max(run.board.setup.tension_level - 1, 1)
        run.set(setup=run.board.setup.edit(tension=tension))
        if run.board.setup.tension_hidden:
            run.say("The Tension eases.", "Tension")
            return
    else:
        act.run.say("Lower the Tension by 1.", "Tension", prompt=True)
        return
    act.run.say(f"The Tension is now {tension}.", "Tension")


@verb()
def laughs_it_off(act: Act, levels: int) -> None:
    pool = _pool(act)
    dice = len(pool.faces) if pool else 0
    if pool and dice:
        _put(act, replace(pool, faces=()))
        text = (
            f"The Drama Pool's {counted(dice, 'die', 'dice')} go. Each ally Relieves {dice} Stress."
        )
        act.run.say(text, _RULE, prompt=True)
    for name in (act.who, *allies(act)):
        relief = dice or act.run.roll(name, Dice(1, 6), "for Relief")
        if not dice:
            act.run.say(f"{name} rolls {relief} for Relief.", _RULE)
        act.run.change(name, stress.relieve(act.run.who(name).sheet, relief))
