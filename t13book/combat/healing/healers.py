"""What a healer's own effects bring to a treatment."""

from t13book.character import limited
from t13book.character.model.held import Held
from t13book.character.sheet import Sheet
from t13book.character.uses import claims, levels
from t13book.character.uses.uses import Claim
from t13book.combat.state import fight_hooks
from t13book.combat.wounds.patient import Patient
from t13book.core.hooks import Holdings
from t13book.core.words import agreeing, listed
from t13book.rules.cards import Card, Suit
from t13book.rules.deck import Deck


def bring_to_bear(
    patient: Patient, carer: Patient, halved_by: Claim | None, seed: int | None
) -> int:
    """Return the Pips that a healer adds outside an Ordeal, where their Levels are claims."""
    healer = carer.sheet
    found = fight_hooks.healing_modifiers.gather(healer, patient.sheet)
    both = (healer, None if patient is carer else patient.sheet)
    total = levels.count(healer, found + fight_hooks.treatment_levels.gather(both))
    patient.steps += total.steps
    pips = total.pips
    for held, count in fight_hooks.healing_cards.named(healer):
        pips += added_cards(patient, held, Deck.shuffled(seed).draw(count)[0])
    if halved_by:
        used = claims.pay(healer, halved_by)
        carer.sheet = used.sheet
        patient.steps += used.steps
    return pips


def added_cards(patient: Patient, held: Held, drawn: tuple[Card, ...]) -> int:
    """Count the cards that an effect has drawn for a treatment."""
    pips = sum(card.pips(Suit.HEARTS) for card in drawn)
    adds = f"{listed(drawn)} {agreeing(drawn, 'adds', 'add')}"
    patient.say(f"By the {held.title}, {adds} {pips} Pips.", held.rule)
    return pips


def halving(healer: Sheet, method: str, claimed: bool) -> Claim | None:
    """Return what halves a method's Difficulty: by itself, or else because that is `claimed`."""
    for held, _ in fight_hooks.always_halves.named(healer, method):
        return fight_hooks.treatment_halver.first(Holdings([held]))
    if not claimed:
        return None
    for claim in fight_hooks.treatment_halver.each(healer):
        if not (claim.span and limited.why_not(healer, claim.uses_up)):
            return claim
    return None


def halver(healer: Sheet) -> str:
    """Name what could halve a treatment's Difficulty if the story fits; empty if nothing could."""
    claim = halving(healer, "", claimed=True)
    return f"the {claim.held.title}" if claim else ""
