"""The three defences of the mind: Focus, Ignore and the Psych Soak."""

from typing import Any

from t13book.combat.defence.matching import how_matched, is_highest, matched
from t13book.combat.defence.parrying import play_at_once, use_at_once
from t13book.combat.exchange import card_flow
from t13book.combat.state.play import Play, task
from t13book.combat.state.strike import named, total, without
from t13book.core.words import agreeing, counted

MIND = "Psych Soak"


@task
def focus(run: Play[Any]) -> None:
    card, defender = run.guard.held[0], run.defender
    hit = matched(run, card)
    if hit is None:
        run.set_strike(struck_mind=True)
        run.say(f"{card} matches nothing. The Focus fails, and no Psych Soak can follow.", "Focus")
        return
    lower = [facing for facing in run.guard.facing if facing.pips < hit.pips]
    gone = without(run.guard.facing, lower)
    card_flow.stop(run, gone)
    run.say(f"{how_matched(card, hit)}. It and any higher are discarded: {named(gone)}.", "Focus")
    if lower:
        run.put(defender.name, pool=(*defender.pool, *card_flow.lift(run, lower)))
        run.say(f"{defender.name}'s Pool gains the {counted(len(lower), 'lower card')}.", "Focus")
        play_at_once(run, len(lower), "Focus")


@task
def ignore(run: Play[Any]) -> None:
    pips = card_flow.defence_total(run)
    needed = total(run.guard.facing)
    if pips >= needed:
        card_flow.stop(run, run.guard.facing)
        run.say(f"A total of {pips} reaches the attack's {needed}: it is Ignored.", "Ignore")
    else:
        run.set_strike(struck_mind=True)
        text = f"A total of {pips} falls short of {needed}, so all of it lands, with no Psych Soak."
        run.say(text, "Ignore")


@task
def psych_soak(run: Play[Any]) -> None:
    for place in range(len(run.guard.played)):
        run.then(match_mind, place)
    run.then(compare_mind)


@task
def match_mind(run: Play[Any], place: int) -> None:
    card = run.guard.played[place]
    hit = matched(run, card)
    if hit is None:
        return
    everything = is_highest(run, hit)
    card_flow.stop(run, run.guard.facing if everything else [hit])
    run.discard([card_flow.release(run, card)])
    gone = "It was the highest, so the whole attack is" if everything else "That card is"
    run.say(f"{how_matched(card, hit)}. {gone} discarded.", MIND)
    if pulled := run.draw(run.defender.name, 1, "to play at once"):
        run.set_guard(held=(*run.guard.held, *pulled))
        run.say(
            f"The match earns a card from the deck, to play at once: {pulled[0]}.", "Pull and Play"
        )
        run.then(play_pulled)


@task
def play_pulled(run: Play[Any]) -> None:
    *held, pulled = run.guard.held
    use_at_once(run, [pulled], "Pull and Play")
    run.set_guard(held=tuple(held))


@task
def compare_mind(run: Play[Any]) -> None:
    held = card_flow.lowest_first(run)
    if not (held and run.guard.facing):
        return
    ruling = card_flow.tie_ruling(run, held[-1], run.guard.facing)
    lower, used = card_flow.outranked(run)
    if lower:
        card_flow.stop(run, lower)
        card_flow.stall(
            run, MIND, card_flow.lift(run, run.enlist([card_flow.release(run, used)]), "stalled")
        )
        text = f"{used} discards {named(lower)}, and itself Stalls into the next Psych attack."
        run.say(text, MIND, ruling)
    if higher := run.guard.facing:
        card_flow.stop(run, higher)
        card_flow.send_inward(run, [held[0].copied()] * len(higher))
        text = f"Being higher, {named(higher)} {agreeing(higher)} swapped for a copy of {held[0]}"
        run.say(f"{text} apiece." if len(higher) > 1 else f"{text}.", MIND, ruling)
