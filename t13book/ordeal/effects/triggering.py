"""What a Hitch's Gnarls do at the table, at the moment when it is triggered."""

from collections.abc import Callable
from contextlib import suppress

from t13book.character import gnarls, hitches
from t13book.character.change import Change
from t13book.character.model import Hitch
from t13book.combat import gnarled
from t13book.combat.stressing import suffer_stress
from t13book.core.decisions import REFEREE, Option
from t13book.core.errors import T13Error
from t13book.core.words import listed
from t13book.ordeal.effects.hindrances import hitch_of
from t13book.ordeal.effects.reflexes import be_displaced, follow_instinct
from t13book.ordeal.kinds import Reaction
from t13book.ordeal.pieces import Out
from t13book.ordeal.run import Turn, task
from t13book.ordeal.striking import after_attack
from t13book.ordeal.verdict import put_out
from t13book.rules.facets import Facet

_RULE = "Gnarl"
_BLACK_OUT = 3


def set_off(run: Turn, name: str, called: str) -> None:
    """Carry out the Gnarls that a sheet alone cannot. Those that ask anything become tasks."""
    hitch, kept = hitch_of(run.who(name).sheet, called), run.player(name).ongoing
    tested = tuple(one for one in kept.tested if one != hitch.name)
    run.keep(
        name, tested=tested, prudent={k: n for k, n in kept.prudent.items() if k != hitch.name}
    )
    if Facet.INERTIA in hitch.gnarls:
        _lose_time(run, name, hitch)
    for gnarl, step in _TASKS.items():
        if gnarl in hitch.gnarls:
            run.then(step, name, called)
    run.then(strike_waiting, name)
    if blacks_out(hitch):
        run.then(black_out, name)


def blacks_out(hitch: Hitch) -> bool:
    return hitch.gnarls.count(Facet.INERTIA) >= _BLACK_OUT


def _lose_time(run: Turn, name: str, hitch: Hitch) -> None:
    one, rt, action = run.who(name), gnarls.marks(hitch), run.board.action
    in_use = action.source if action and action.who == name else ""
    if run.board.setup.reaction is Reaction.STRESS:
        run.say(f"In place of {rt} RT, {name} takes half as much Stress.", "RT")
        run.then(take_stress, name, rt // 2)
    elif rt:
        slowed = [key for key, s in one.sheet.sources.items() if not s.holder or key == in_use]
        run.put(name, rt=one.rt | {key: one.rt.get(key, 0) + rt for key in slowed})
        run.say(f"Time puts the Hitch's Marks, {rt} RT, on {listed(slowed)}.", "RT")
    if hitch.gnarls.count(Facet.INERTIA) > 1 and (grt := gnarls.ruins(hitch)):
        run.put(name, grt=one.grt + grt)
        run.say(f"A second Time Gnarl gives {name} its Ruins, {grt} GRT.", "GRT")


@task
def take_stress(run: Turn, name: str, amount: int) -> None:
    suffer_stress(run, name, amount)


@task
def black_out(run: Turn, name: str) -> None:
    if not run.player(name).out:
        run.say(f"{name} blacks out, and takes no part until the Hitch has passed.", _RULE)
        put_out(run, name, Out.BLACKED_OUT)


@task
def strike_waiting(run: Turn, name: str) -> None:
    """Make the first attack that waits on someone's Hitches, and come back for the next."""
    waiting = next(gnarled.waiting(run.who(name).sheet), None)
    if waiting and not run.player(name).out:
        run.then(gnarled.gnarl_strike, name, waiting[0], waiting[1].value)
        run.then(after_attack)
        run.then(strike_waiting, name)


@task
def intensify_foes(run: Turn, name: str, hitch_name: str) -> None:
    """Have the Referee pick an opposing Annex to lend Nimbeds to, and come back for another."""
    sheet, foes = run.who(name).sheet, {foe: run.who(foe).sheet for foe in run.board.foes(name)}
    everyone = [one.sheet for one in run.board.combatants.values()]
    lent: dict[str, tuple[str, Change]] = {}
    for foe, theirs in foes.items():
        for annex in (key for key, source in theirs.sources.items() if source.channel):
            with suppress(T13Error):
                change = hitches.intensify(sheet, hitch_name, theirs, annex, everyone)
                lent |= {f"{foe}: {annex}": (foe, change)} if change.sheet != theirs else {}
    options = [*(Option(label, label) for label in lent), Option("none", "No more")]
    prompt = f"Which Annex that opposes {name} gains the Nimbeds of {hitch_name}?"
    if (chosen := run.choose(REFEREE, "intensity", prompt, options)) != "none":
        run.change(*lent[chosen])
        run.then(intensify_foes, name, hitch_name)


_TASKS: dict[Facet, Callable[[Turn, str, str], None]] = {
    Facet.YONDER: be_displaced,
    Facet.NATURE: follow_instinct,
    Facet.ZEAL: intensify_foes,
}
# The Gnarls that the table sees to, and that a sheet would leave to the Referee.
APPLIED = (*_TASKS, Facet.INERTIA, Facet.TRIAL, Facet.VIRTUE)
