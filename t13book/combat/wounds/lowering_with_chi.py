"""Paying Chi to lower a Wound that is already on a sheet."""

from t13book.character import Sheet
from t13book.character.change import Change
from t13book.character.model.condition import Wound
from t13book.character.model.ledger_lines import Reason
from t13book.character.stress import stress
from t13book.combat.wounds.patient import Patient, place_of
from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.rules.wounds import WoundLevel


def why_not_lower(sheet: Sheet, wound: Wound, level: WoundLevel) -> str:
    if wound.trauma:
        return "Chi cannot touch a Trauma."
    if not sheet.heroic:
        return "Only Heroes, and those above them, can spend Chi on Wounds."
    if not (wound.new or sheet.on_descendant(wound)):
        return "Chi lowers a character's Wound only in the Round that it was taken."
    return stress.why_not_pay(sheet, wound.level.chi_to_lower(level))


def lower_with_chi(sheet: Sheet, place: int | Wound, levels: int = 1) -> Change:
    """Pay each level's Base Pips in Chi to lower a Fresh Wound, or to repair armour."""
    patient, place = Patient(sheet), place_of(sheet, place)
    wound = patient[place]
    level = wound.level.shifted(-whole(levels, "The levels", 1, 7))
    if reason := why_not_lower(sheet, wound, level):
        raise T13Error(reason)
    chi = wound.level.chi_to_lower(level)
    prices = " + ".join(
        str(passed.base_pips) for passed in list(WoundLevel)[wound.level : level : -1]
    )
    patient.sheet = stress.paid(sheet, chi, Reason.LOWERED.of(wound))
    total = f" = {chi}" if levels > 1 else ""
    patient.say(f"{sheet.name} pays {prices}{total} Chi.", "Chi")
    patient.shift(place, level - wound.level)
    return patient.done()
