"""The Gnarls that move someone against their will: Instinct and Displacement."""

from dataclasses import replace

from t13book.character import gnarls
from t13book.combat.attacks import launch
from t13book.core.decisions import REFEREE, Option
from t13book.core.words import counted
from t13book.ordeal.attacking import plain_attack
from t13book.ordeal.effects.hindrances import hitch_of
from t13book.ordeal.ground import Space
from t13book.ordeal.positions import shift
from t13book.ordeal.run import Turn, task
from t13book.ordeal.striking import after_attack, disengage, holder
from t13book.rules.cards import Card, Suit
from t13book.rules.facets import Facet
from t13book.rules.spaces import Gait, metres_moved
from t13book.rules.wounds import Mode

_RULE, _ACE = "Gnarl", 14
_REFLEXES = {
    "flinch": "Flinch, and Prepare a Defence",
    "flee": "Flee",
    "fight": "Fight",
    "flirt": "Flirt, as a Psych attack",
    "hide": "Hide",
}


@task
def follow_instinct(run: Turn, name: str, hitch_name: str) -> None:
    """Take a Hitch's reflex, with its Marks as Pips. It is chosen once, and then stands."""
    if not run.board.able(name):
        return
    pips = gnarls.marks(hitch_of(run.who(name).sheet, hitch_name))
    known = run.player(name).ongoing.instincts
    options = (Option(key, label) for key, label in _REFLEXES.items())
    prompt = f"What does {hitch_name} always make {name} do?"
    reflex = known.get(hitch_name) or run.choose(name, "instinct", prompt, options)
    run.keep(name, instincts=known | {hitch_name: reflex})
    text = f"{name}'s Instinct is to {reflex}, with the Hitch's Marks: {counted(pips, 'Pip')}."
    run.say(text, _RULE, prompt=reflex == "hide")
    if not pips:
        return
    stand_in = Card(min(max(pips, 2), _ACE), Suit.DIAMONDS, copy=True)
    if reflex == "flinch":
        run.build_wall(name, [stand_in], pips)
    elif reflex == "flee":
        run.tell((metres := metres_moved(pips, run.board.setup.terrain, Gait.FLIGHT)).steps)
        _carry(run, name, -int(metres))
    elif reflex != "hide" and (foes := run.board.foes(name)):
        prompt = f"Who set off {hitch_name}?"
        foe = run.choose(REFEREE, "provoker", prompt, (Option(one, one) for one in foes))
        attack = replace(plain_attack(run.board, name, "", foe), first_card=pips - stand_in.face)
        if reflex == "flirt":
            attack = replace(attack, facet=Facet.AWE, mode=Mode.PSYCH, positive=True)
        launch(run, attack, (stand_in,))
        run.then(after_attack)


def _carry(run: Turn, name: str, metres: int) -> None:
    """Move someone towards their nearest foe, or below 0 away, out of any Engagement."""
    board = run.board
    if held := holder(board, name):
        disengage(run, name, held)
    foe = min(board.foes(name), key=lambda one: board.metres(name, one), default="")
    if foe and board.setup.space is not Space.THEATRE:
        shift(run, name, foe, metres)
        apart = board.setup.space.describe(run.board.metres(name, foe))
        run.say(f"{name}'s distance from {foe} is now {apart}.", "Action Space")


@task
def be_displaced(run: Turn, name: str, hitch_name: str) -> None:
    """Have the Referee say where a Hitch puts someone."""
    board, setup, here = run.board, run.board.setup, run.player(name).place
    if run.player(name).out:
        return
    pips = gnarls.in_chi(hitch_of(run.who(name).sheet, hitch_name).bane, board.rules.potency)
    metres = int(metres_moved(pips, setup.terrain))
    text = f"Its Bane is worth {counted(pips, 'Pip')}: {metres} m in {setup.terrain} terrain."
    run.say(text, _RULE, prompt=setup.space is Space.THEATRE)
    if ground := setup.map:
        reach = float("inf") if setup.space is Space.PSYCHOSOCIAL else metres
        *places, _ = ground.within(here, reach, board.taken(), thrown=True)
        options = [*(Option(one, one) for one in places), Option(here, "Nowhere")]
        there = run.choose(REFEREE, "place", f"Where is {name} Displaced to?", options)
        if there != here and (held := holder(board, name)):
            disengage(run, name, held)
        run.mark(name, place=there)
        run.say(f"{name} is {'still' if there == here else 'now'} at {there}.", "Action Space")
    elif setup.space.on_a_line:
        options = [Option("-1", "Away from the nearest foe"), Option("1", "Towards them")]
        way = run.choose(REFEREE, "displaced", f"Which way is {name} Displaced?", options)
        _carry(run, name, int(way) * metres)
