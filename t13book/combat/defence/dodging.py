"""The Dodge, and the Pip Wall of a Prepared Defence."""

from dataclasses import replace
from typing import Any

from t13book.combat.exchange import card_flow
from t13book.combat.exchange.penetration import slips
from t13book.combat.state.play import Play, task
from t13book.combat.state.strike import Hit, highest_first
from t13book.core.decisions import Option
from t13book.core.words import counted
from t13book.rules.wounds import DamageType


def dodge_cost(hit: Hit) -> int:
    """Return a card's Pips against a Dodge, which being the larger never helps."""
    return replace(hit, size=max(hit.size, 0)).pips


@task
def dodge(run: Play[Any]) -> None:
    left = card_flow.defence_total(run)
    pierce, facing = run.strike.penetration, run.guard.facing
    needed = sum(map(dodge_cost, facing)) + pierce
    against = f"the attack's {needed}"
    if pierce:
        against += f", which includes {pierce} Penetration"
    if DamageType.SPLASH in run.strike.damage:
        run.set_strike(at_least_distract=True)
        run.say("Even behind cover, a Splash leaves a Distract at best.", "Splash")
    if left >= needed:
        card_flow.stop(run, facing)
        run.say(f"The Dodge, at {left}, reaches {against}: it is discarded.", "Dodge")
        return
    run.say(f"The Dodge, at {left}, falls short of {against}.", "Dodge")
    while within := [h for h in highest_first(run.guard.facing) if dodge_cost(h) + pierce <= left]:
        options = [Option(str(h.id), f"{h}, for {dodge_cost(h) + pierce} Pips") for h in within]
        prompt = f"Spend the Dodge's {left} Pips on which card?"
        chosen = run.choose(run.defender.name, "dodge card", prompt, options)
        hit = next(hit for hit in within if str(hit.id) == chosen)
        cost = dodge_cost(hit) + pierce
        left -= cost
        card_flow.stop(run, [hit])
        run.say(f"{cost} of its Pips Dodge {hit} alone, leaving {left}.", "Dodge")


@task
def meet_wall(run: Play[Any]) -> None:
    name, rule = run.defender.name, "Prepared Defence"
    run.say(f"The attack meets {name}'s Pip Wall: {run.defender.wall}.", rule)
    while wall := run.defender.wall:
        covered = [
            h for h in highest_first(run.guard.facing) if wall.covers(h.card.face + h.pierce)
        ]
        if not covered:
            break
        # The order matters only if the Wall will not last.
        lasts = sum(hit.pips for hit in covered[:-1]) < wall.pips
        options = [Option(str(hit.id), str(hit)) for hit in covered[: 1 if lasts else len(covered)]]
        chosen = run.choose(name, "wall card", "Which card does the Wall stop next?", options)
        hit = next(hit for hit in covered if str(hit.id) == chosen)
        if slips(run, hit, lambda h: wall.covers(h.card.face + h.pierce), "the Wall"):
            continue
        left = wall.pips - hit.pips
        card_flow.stop(run, [hit])
        run.put(name, wall=replace(wall, pips=left) if left > 0 else None)
        fate = f"has {counted(left, 'Pip')} left" if left > 0 else "falls"
        run.say(f"The Wall stops {hit}, loses {hit.pips} and {fate}.", rule)
    if not run.guard.stopped:
        run.say("It covers none of these cards.", rule)
