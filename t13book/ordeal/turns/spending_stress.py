"""Spending Stress, and clearing Shocks, at the start of a Moment."""

import math

from t13book.character.stress import stress
from t13book.combat.state.play import less
from t13book.core.decisions import Option
from t13book.core.words import listed, number
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.run import Turn
from t13book.rules.boons import reduce
from t13book.rules.cards import TRUMP, Card, by_rank


def spendable(board: Board, name: str, straining: bool) -> list[stress.Load]:
    """Return the dice whose Stress can be spent, or can make a Strain Die."""
    return [
        load
        for load in stress.loads(board.who(name).sheet)
        if not load.why_not_spend(max(load.strain_limit, 1) if straining else 1)
    ]


def spend_stress(run: Turn, name: str, straining: bool) -> None:
    dice = {load.name: load for load in spendable(run.board, name, straining)}
    options = (Option(die, f"{die}: {load.stress} Stress") for die, load in dice.items())
    load = dice[run.choose(name, "stress die", "From which die?", options)]
    player = run.player(name)
    prompt = f"Spend how much? Each is a Pip, but {load.strain_limit} or more make a Strain Die."
    least = max(load.strain_limit, 1) if straining else 1
    amount = run.choose_number(name, "stress spent", prompt, least, load.stress)
    rolls = amount >= load.strain_limit
    rolled = run.roll(name, load.die, "as a Strain Die") if rolls else None
    boost = stress.spend(run.who(name).sheet, load.name, amount, rolled)
    run.change(name, boost)
    if not rolls:
        run.mark(name, banked=player.banked + boost.pips)
        return
    count = max(reduce(boost.score), 0)
    run.draw_to_pool(name, count, "for the Strain Die, and may play as many more", "Strain Die")
    run.mark(name, pushing=True, extra_plays=math.ceil(count))


def _relief(card: Card) -> int:
    return card.face + TRUMP if card.joker else card.face


def offer_relief(run: Turn, name: str, instead: Option) -> bool:
    """Let someone in Shock pay to clear it, and say whether they did."""
    combatant, options = run.who(name), [instead]
    reserve, awake = sum(map(_relief, combatant.prepared)), not combatant.sheet.unconscious
    for load in stress.own_loads(combatant.sheet):
        price, die = load.shock_price, load.name
        if load.shocks and awake:
            label = f"Clear {die}'s Shocks, for {number(price)} Chi"
            poor = "There is too little Chi." if combatant.sheet.chi < price else ""
            options.append(Option(f"chi:{die}", label, poor))
        if load.shocks:
            label = f"Clear one from {die}, for {number(price)} Prepared Pips"
            bare = "The Reserve is too small." if reserve < price else ""
            options.append(Option(f"reserve:{die}", label, bare))
    prompt = f"{name} is in Shock." if awake else f"{name} is unconscious, and in Shock."
    kind, _, die = run.choose(name, "shock", prompt, options).partition(":")
    if kind == "chi":
        run.change(name, stress.buy_off(combatant.sheet, die))
    elif kind == "reserve":
        owed, spent = stress.load(combatant.sheet, die).shock_price, []
        for card in reversed(by_rank(combatant.prepared)):
            if owed > 0:
                spent.append(card)
                owed -= _relief(card)
        run.put(name, prepared=less(combatant.prepared, spent))
        run.discard(spent)
        run.say(f"{name} discards {listed(spent)} from their Reserve.", "Shock")
        run.change(name, stress.relieve(combatant.sheet, shocks=1, die=die))
    return kind != instead.key
