"""The Parry, and the special effect of each suit."""

from collections.abc import Sequence
from typing import Any

from t13book.combat.defence.matching import how_matched, matched
from t13book.combat.exchange import card_flow
from t13book.combat.harm.taking_hits import wound_descendant
from t13book.combat.state.play import Play, task
from t13book.combat.state.strike import Hit, named, without
from t13book.core.decisions import Option
from t13book.core.words import agreeing, counted, listed
from t13book.rules.cards import Card, Suit
from t13book.rules.wounds import WoundState

PIPS_PER_GRT = 5


@task
def parry(run: Play[Any]) -> None:
    card = run.guard.held[0]
    hit = matched(run, card)
    if hit is None:
        run.say(f"{card} matches nothing, so the Parry does nothing.", "Parry")
        return
    others = without(run.guard.facing, [hit])
    card_flow.stop(run, [hit])
    run.say(f"{how_matched(card, hit)}: the attack is Parried.", "Parry")
    if card.suit is None:
        _lucky(run, others, card)
    else:
        effects = {Suit.DIAMONDS: _seize, Suit.CLUBS: _disarm, Suit.HEARTS: _respite}
        effects.get(card.suit, _redirect)(run, others)


def _seize(run: Play[Any], others: Sequence[Hit]) -> None:
    defender = run.defender
    run.put(defender.name, pool=(*defender.pool, *card_flow.lift(run, others)))
    gained = f"{counted(len(others), 'card')} of the attack into their Pool"
    run.say(f"A ♦ Seizes the Initiative: {defender.name} takes {gained}.", "Seize the Initiative")
    play_at_once(run, card_flow.guard_source(run).play - 1, "Seize the Initiative")
    excess = len(run.defender.pool) - defender.sheet.pool_limit
    if excess > 0:
        prompt = f"Discard {counted(excess, 'card')}, down to the Pool limit."
        gone = run.take(defender.name, "discard", prompt, excess, excess)
        run.discard(gone)
        run.say(f"{defender.name} discards {listed(gone)}, down to the Pool limit.", "Pool")


def play_at_once(run: Play[Any], most: int, rule: str) -> None:
    """Let the defender play Pool cards out of turn, free of RT and GRT."""
    prompt = f"Play up to {counted(most, 'card')} at once, free of RT and GRT."
    held, cards = run.guard.held, run.take(run.defender.name, "at once", prompt, 0, most)
    # They lie with the defence while their use is chosen, so that no card is ever nowhere.
    run.set_guard(held=(*held, *cards))
    use_at_once(run, cards, rule)
    run.set_guard(held=held)


def use_at_once(run: Play[Any], cards: Sequence[Card], rule: str) -> None:
    if not cards:
        return
    name, nobody = run.defender.name, run.attacker not in run.board.combatants
    options = [
        Option("strike", f"Strike {run.attacker}", "There is nobody to strike." if nobody else ""),
        Option("prepare", "Prepare for later"),
    ]
    if run.choose(name, "use at once", f"What is done with {listed(cards)}?", options) == "strike":
        card_flow.strike_back(run, cards)
        run.say(f"{name} strikes back with {listed(cards)}.", rule)
    else:
        run.put(name, prepared=(*run.defender.prepared, *cards))
        run.say(f"{name} Prepares {listed(cards)}.", rule)


def _slow(run: Play[Any], rt: int, grt: int) -> None:
    attacker, source = run.who(run.attacker), run.weapon
    chips = {source.name: attacker.rt.get(source.name, 0) + rt} if source and rt else {}
    run.put(attacker.name, rt=attacker.rt | chips, grt=attacker.grt + grt)


def _disarm(run: Play[Any], others: Sequence[Hit]) -> None:
    card_flow.stop(run, others)
    run.say("A ♣ Disarms: the whole attack is discarded.", "Disarm")
    if run.attacker not in run.board.combatants:
        return
    most, weapon = card_flow.guard_source(run).play - 1, run.weapon
    question = f"Spend up to {counted(most, 'card')} to slow {run.attacker} down?"
    prompt = f"{question} Each Pip gives them 1 RT, and every 5 a GRT."
    added = run.take(run.defender.name, "disarm", prompt, 0, most)
    if not added:
        return
    pips = sum(card.face for card in added)
    run.discard(added)
    _slow(run, pips, pips // PIPS_PER_GRT)
    chips = f"{pips} RT and {pips // PIPS_PER_GRT} GRT"
    run.say(f"{run.defender.name} adds {listed(added)}: {run.attacker} takes {chips}.", "Disarm")
    court = [Hit(card) for card in added if card.court]
    if weapon and weapon.holder and court:
        run.say(f"The Court cards also strike {weapon.holder.name}.", "Disarm")
        wound_descendant(run, run.attacker, weapon.holder.name, court)


def _respite(run: Play[Any], others: Sequence[Hit]) -> None:
    name, rule = run.defender.name, "Locked Respite"
    run.say(f"A ♥ wins a Locked Respite, and {name} spends each unmatched card.", rule)
    for hit in others:
        pips, healing = hit.card.face, hit.card.pips(Suit.HEARTS)
        options = [
            Option(str(place), f"Stabilise {wound}")
            for place, wound in enumerate(run.defender.sheet.wounds)
            if wound.state is not WoundState.STABILISED and wound.pips <= healing
        ]
        if run.attacker in run.board.combatants:
            if pips >= PIPS_PER_GRT:
                options.append(Option("grt", f"Give {pips // PIPS_PER_GRT} GRT"))
            if run.strike.attack.source:
                options.append(Option("rt", f"Give {pips} RT"))
        options = options or [Option("none", "Discard it")]
        chosen = run.choose(name, "respite", f"What does {hit} do?", options)
        card_flow.stop(run, [hit])
        if chosen.isdigit():
            with run.patient(name) as patient:
                patient.restate(int(chosen), WoundState.STABILISED)
        elif chosen != "none":
            rt, grt = (pips, 0) if chosen == "rt" else (0, pips // PIPS_PER_GRT)
            _slow(run, rt, grt)
            run.say(f"{hit} slows {run.attacker} by {rt or grt} {chosen.upper()}.", rule)


def _redirect(run: Play[Any], others: Sequence[Hit]) -> None:
    attacker = run.board.combatants.get(run.attacker)
    if not (others and attacker):
        card_flow.stop(run, others)
        run.say("A ♠ Redirects the other cards, but here there is nothing to send.", "Redirect")
        return
    allies = (
        combatant for combatant in run.board.combatants.values() if combatant.team == attacker.team
    )
    names = sorted((ally.name for ally in allies), key=lambda name: name != attacker.name)
    options = (Option(name, name) for name in names)
    prompt = f"Who {agreeing(others, 'does', 'do')} {named(others)} strike?"
    target = run.choose(run.defender.name, "redirect", prompt, options)
    card_flow.strike_back(run, card_flow.lift(run, others), target)
    run.say(f"A ♠ Redirects the rest: {named(others)} will strike {target}.", "Redirect")


def _lucky(run: Play[Any], others: Sequence[Hit], joker: Card) -> None:
    card_flow.stop(run, others)
    run.say("A Lucky Parry: the attack is discarded, and both weapons take the Joker.", "Joker")
    theirs, mine = run.weapon, card_flow.guard_source(run)
    for owner, weapon in ((run.attacker, theirs), (run.defender.name, mine)):
        if weapon and weapon.holder:
            wound_descendant(run, owner, weapon.holder.name, [Hit(joker)])
