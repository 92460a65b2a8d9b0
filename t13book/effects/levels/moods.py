"""The verbs that change the Drama Pool and the Tension. A table that has neither is prompted."""

from dataclasses import replace

from t13book.character.stress import stress
from t13book.combat.harm.fight_stress import add_drama_die
from t13book.combat.levels.acts import Act
from t13book.core.words import counted
from t13book.effects.levels.needs import allies, tested, verb
from t13book.rules.dice import Dice

_RULE = "Drama Pool"


@verb()
def adds_a_die(act: Act, levels: int) -> None:
    add_drama_die(act.run, act.who)


def _may_hold_dice(act: Act) -> bool:
    pool = act.run.drama
    return pool is None or bool(pool.faces)


@verb(_may_hold_dice)
def removes_a_die(act: Act, levels: int) -> None:
    """It takes one of those that are nearest to bringing Drama."""
    pool = act.run.drama
    if pool is None:
        act.run.say("Take a die out of the Drama Pool.", _RULE, prompt=True)
        return
    face = max(pool.faces, key=pool.faces.count)
    act.run.set_drama(pool.following([face], []))
    act.run.say(f"A {face} leaves the Drama Pool.", _RULE)


@verb()
def lowers_tension(act: Act, levels: int) -> None:
    run, pool = act.run, act.run.drama
    if pool is None:
        run.say("Lower the Tension by 1.", "Tension", prompt=True)
        return
    tension = max(pool.tension - 1, 1)
    run.set_drama(replace(pool, tension=tension))
    text = "The Tension eases." if run.tension_hidden else f"The Tension is now {tension}."
    run.say(text, "Tension")


@verb()
def laughs_it_off(act: Act, levels: int) -> None:
    pool = act.run.drama
    dice = len(pool.faces) if pool else 0
    if pool and dice:
        act.run.set_drama(replace(pool, faces=()))
        text = f"The Drama Pool loses its {counted(dice, 'die', 'dice')}."
        # A Test has no allies at its table.
        act.run.say(f"{text} Each ally Relieves {dice} Stress.", _RULE, prompt=tested(act))
    for name in (act.who, *allies(act)):
        relief = dice or act.run.roll(name, Dice(1, 6), "for Relief")
        if not dice:
            act.run.say(f"{name} rolls {relief} for Relief.", _RULE)
        act.run.change(name, stress.relieve(act.run.who(name).sheet, relief))
