"""The Beams of a Shining Glow."""

from dataclasses import replace
from typing import Any

from t13book.character import paying
from t13book.character.ledger_lines import Reason
from t13book.combat.play import Play, task
from t13book.combat.strike import RANGE, TARGETS, without
from t13book.core.words import listed
from t13book.rules.dice import Dice
from t13book.rules.facets import Facet
from t13book.rules.sway.currencies import Currency

LEAST_MERITS = 7


def _spend_merits(run: Play[Any]) -> None:
    sheet = run.who(run.attacker).sheet
    merits, cause = sheet.sway(Facet.VIRTUE), Reason.EFFECT.of("A Beam")
    run.change(run.attacker, paying.pay(sheet, merits, Currency.FACET, Facet.VIRTUE, cause))


def brighten(run: Play[Any], die: Dice) -> None:
    _spend_merits(run)
    run.reinforce(max(run.roll(run.attacker, die, "for the Beams"), 0), "for the Beams")


def fill_location(run: Play[Any]) -> None:
    """Strike every further target and bystander in full, for no Pips."""
    _spend_merits(run)
    attack = run.strike.attack
    waived = (*attack.waived, RANGE, TARGETS)
    run.set_attack(others=(*attack.others, *attack.splashed), splashed=(), waived=waived)


@task
def aim_beams(run: Play[Any]) -> None:
    """Let each further target have cards of their own, in place of a copy that must be paid for."""
    if run.strike.called_off or TARGETS in run.strike.attack.waived:
        return
    for name in run.strike.attack.others:
        attack, hits = run.strike.attack, run.strike.flying
        hand = [hit.card for hit in hits]
        prompt = f"Which cards make a separate Beam at {name}? With none, they share the first."
        if not (beam := run.choose_cards(run.attacker, "beam", prompt, hand, 0, len(hand) - 1)):
            continue
        for one in beam:
            hits = without(hits, [next(hit for hit in hits if hit.card is one)])
        run.set_strike(opening=hits, flying=hits)
        run.set_attack(others=tuple(one for one in attack.others if one != name))
        run.declare(replace(attack, target=name, beam=True), beam)
        run.say(f"The Shining Glow sends {listed(beam)} at {name}, as a separate Beam.", "Edge")
