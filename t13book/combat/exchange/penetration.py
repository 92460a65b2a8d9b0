"""The attacker's chances to spend Penetration. Each Pip is spent once."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from t13book.combat.state.play import Play, task
from t13book.combat.state.strike import Hit, highest_first
from t13book.core.decisions import Option


def _pierce(run: Play[Any], hit: Hit, pips: int) -> Hit:
    pierced = replace(hit, pierce=hit.pierce + pips)

    def swapped(hits: tuple[Hit, ...]) -> tuple[Hit, ...]:
        return tuple(pierced if arriving.id == hit.id else arriving for arriving in hits)

    run.set_strike(penetration=run.strike.penetration - pips, flying=swapped(run.strike.flying))
    if run.strike.guard:
        run.set_guard(facing=swapped(run.guard.facing))
    return pierced


def slips(run: Play[Any], hit: Hit, caught: Callable[[Hit], bool], what: str) -> bool:
    """Offer the least Penetration that frees a card from `what`. Return whether it was spent."""
    amounts = range(1, min(run.strike.penetration, 16) + 1)
    pips = next((n for n in amounts if not caught(replace(hit, pierce=hit.pierce + n))), 0)
    if not pips:
        return False
    options = [Option("keep", "Keep it"), Option("spend", f"Spend {pips} Penetration")]
    prompt = f"{hit} is caught by {what}. Spend {pips} of {run.strike.penetration} Penetration?"
    if run.choose(run.chooser(run.attacker), "slip", prompt, options) == "keep":
        return False
    _pierce(run, hit, pips)
    run.say(f"{run.attacker} puts {pips} Penetration on {hit}: it escapes {what}.", "Penetration")
    return True


@task
def offer_penetration(run: Play[Any], last: int = 0) -> None:
    """Let the attacker add Pips to a card that is on its way inward."""
    left, hits = run.strike.penetration, highest_first(run.strike.flying)
    if not (left and hits):
        return
    who = run.chooser(run.attacker)
    prompt = f"How much of {left} Penetration goes on a card now?"
    prompt += " Any that is left will lapse." if last else " The rest can wait."
    topic = "last penetration" if last else "penetration"
    pips = run.choose_number(who, topic, prompt, 0, left)
    if not pips:
        return
    # Once every defence is done, only the total matters.
    options = [Option(str(hit.id), f"{hit} ({hit.pips} Pips)") for hit in hits[: 1 if last else 99]]
    chosen = int(run.choose(who, "pierce", "Which card takes it?", options))
    hit = _pierce(run, next(hit for hit in hits if hit.id == chosen), pips)
    run.say(f"{run.attacker} puts {pips} Penetration on {hit}: {hit.pips} Pips.", "Penetration")
