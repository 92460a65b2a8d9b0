"""Stress taken in a fight, where its owner chooses the die that bears it."""

from typing import Any

from t13book.character.stress import drama, stress
from t13book.combat.state.play import Play, task
from t13book.core.decisions import Option
from t13book.rules.boons import reduce
from t13book.rules.dice import Dice


def suffer_stress(run: Play[Any], name: str, amount: int, in_use: str = "") -> None:
    """Have Stress spread, put on one die, or cancelled with Chi."""
    sheet = run.who(name).sheet
    if amount <= 0:
        return
    amount = min(amount, 1_000_000)
    options = [Option("spread", "Spread it over the dice")]
    for die in dict.fromkeys(filter(None, [in_use, sheet.personality.name])):
        load = stress.load(sheet, die)
        label = f"All on {load.name} (holds {load.stress} of {load.limit})"
        options.append(Option(f"die {die}", label, f"{die} is Shocked." if load.shocks else ""))
    options.append(Option("chi", f"Cancel it, for {amount} Chi", stress.why_not_pay(sheet, amount)))
    chosen = run.choose(name, "stress", f"Where does {amount} Stress go?", options)
    if chosen == "chi":
        run.change(name, stress.cancel(sheet, amount))
    else:
        run.change(name, stress.gain(sheet, amount, chosen.partition(" ")[2]))


def spend_stress(run: Play[Any], name: str, die: str, onto: str, *, draws: bool = False) -> int:
    """Offer to spend the Stress on a die, and return the Pips that it buys.

    With `draws` there are cards still to draw, so it may also make a Strain Die.
    """
    sheet = run.who(name).sheet
    if not sheet.character.stress:
        return 0
    load = stress.load(sheet, die)
    most = load.stress if draws else min(load.stress, load.strain_limit - 1)
    if not most or load.why_not_spend(1):
        return 0
    prompt = f"Spend Stress from {load.name}? Each point is a Pip on {onto}."
    if draws:
        prompt += f" From {load.strain_limit} up, it rolls a Strain Die for cards instead."
    amount = run.choose_number(name, "spend Stress", prompt, 0, most)
    if not amount:
        return 0
    strained = amount >= load.strain_limit
    rolled = run.roll(name, load.die, "as a Strain Die") if strained else None
    boost = stress.spend(sheet, load.name, amount, rolled)
    run.change(name, boost)
    if strained:
        run.draw_to_pool(name, reduce(boost.score), "for the Strain Die", "Strain Die")
    return boost.pips


@task
def bear_stress(run: Play[Any], name: str, amount: int) -> None:
    suffer_stress(run, name, amount)


@task
def add_drama_die(run: Play[Any], name: str) -> None:
    """Roll a die into the Drama Pool for no Stress, or prompt for it if the table has no Pool."""
    pool = run.drama
    if pool is None:
        run.say("Roll a d6 into the Drama Pool, for no Stress.", "Drama Pool", prompt=True)
        return
    face, hidden = run.roll(name, Dice(1, 6), "for the Drama Pool"), run.tension_hidden
    added = drama.add_die(run.who(name).sheet, pool, spend=False, roll=face, hidden=hidden)
    run.change(name, added)
    run.set_drama(added.pool)
