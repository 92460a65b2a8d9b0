"""Dice that are Prepared in place of a Draw, and rolled when they are wanted."""

import math
from dataclasses import replace

from t13book.character.stress import stress
from t13book.combat.exchange.wound_penalties import bite
from t13book.core.words import counted, listed
from t13book.ordeal.actions.actions import take_chips, take_up
from t13book.ordeal.course import hidden_obstacles
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.pieces import Action
from t13book.ordeal.state.run import Turn, task
from t13book.rules.boons import reduce
from t13book.rules.cards import MOST_CARDS


@task
def prepare_die(run: Turn, name: str, source: str) -> None:
    """Take a Full Action that draws and plays nothing, and put its die in the Reserve."""
    sheet = run.who(name).sheet
    lost = take_up(run, name, sheet.annex(source))
    load = stress.load(sheet, source)
    toll = bite(run, name, draws=False)
    kept = max(load.die.count - toll.cards, 0)
    die = ordeal_hooks.prepared_die.relay(
        sheet.annex(source), replace(load.die, count=kept), run, name
    )
    die = die.plus(-load.strains - lost - toll.pips)
    run.set(action=Action(name, source))
    run.mark(name, dice=(*run.player(name).dice, die))
    run.say(f"{name} Prepares its {die}, unrolled.", "Prepare")
    hidden_obstacles.notice(run, name, "Preparing")
    run.then(take_chips)


def roll_prepared(run: Turn, name: str, for_cards: bool) -> None:
    """Turn every Prepared die into Prepared Pips, or into the cards that their total draws."""
    player = run.player(name)
    score = max(sum(run.roll(name, die, "as it was Prepared") for die in player.dice), 0)
    rolled = f"{name} rolls the Prepared {listed(player.dice)}: {score}"
    run.mark(name, dice=())
    if not for_cards:
        run.mark(name, banked=player.banked + score, rolled=True)
        run.say(f"{rolled} Pips on their next Action.", "Prepare")
        return
    count = min(reduce(score), MOST_CARDS // 2)
    if count >= 1 and not player.proficiencies:
        count, rolled = count // 2 or 0.5, f"{rolled}, with no Proficiency"
    drawn = run.draw(name, math.ceil(count), "for the Prepared dice")
    amount = counted(len(drawn), "card")
    if drawn and count < 1:
        drawn, amount = (drawn[0].halved(),), "a half card"
    run.put(name, prepared=(*run.who(name).prepared, *drawn))
    run.say(f"{rolled}, which draws {amount} into their Reserve.", "Prepare")
