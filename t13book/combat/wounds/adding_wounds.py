"""Putting Wounds on a sheet outside an attack, and saying what each one does there."""

import math
from collections.abc import Iterable

from t13book.character import Sheet
from t13book.character.change import Change
from t13book.character.figures.annexes import cripples
from t13book.character.heroes import memories
from t13book.character.model.condition import PERSONALITY, Wound
from t13book.character.stress import distresses
from t13book.combat.wounds.patient import Patient
from t13book.rules.wounds import Mode, WoundLevel, WoundState

_STATES = {
    WoundState.UNTREATED: "Each action brings an Unsoakable Distract.",
    WoundState.REOPENED: "Each action brings an Unsoakable Distract.",
    WoundState.FESTERING: "Each action brings an Unsoakable Flesh Wound.",
}


def sickened(patient: Patient, wound: Wound) -> Wound:
    """Return a Wound with the Pips that a Distress nine of its suit adds."""
    if added := distresses.sickness(patient.sheet, wound.suit):
        wound = wound.but(pips=wound.pips + added)
        patient.say(f"A Distress of its suit adds {added} Stress to its Pips: {wound}.", "Distress")
    return wound


def barber_price(wound: Wound) -> int:
    return math.ceil(wound.pips / 2)


def inflict(
    sheet: Sheet, wounds: Iterable[Wound], *, mode: str = Mode.PHYSICAL, on: str = ""
) -> Change:
    """Add Wounds to a character, or `on` one of their Annexes or Descendants."""
    patient, struck = Patient(sheet), sheet.annex(on).name if on else ""
    how = Mode.parse(mode)
    if how is Mode.PSYCH:
        struck = struck or sheet.personality.name
    for wound in wounds:
        if not (struck and sheet.annex(struck).holder):
            wound = sickened(patient, wound)
        place = patient.add(wound.but(mode=how, struck=struck))
        patient.say(f"{patient.bearer(patient[place]) or sheet.name} takes {wound}.", "Wound")
        patient.bite_at_once(place, struck)
    if patient.sheet.unconscious:
        patient.accept(memories.forget(patient.sheet))
    return patient.done()


def places(sheet: Sheet) -> list[tuple[str, str]]:
    """Return everywhere a Wound could lie: `struck` and `slot` joined by a tab, and a label."""
    found = [("\t", "The body")]
    for name, source in sheet.sources.items():
        found.append((f"{name}\t", name))
        found += [(f"{name}\t{r.slot}", f"{name}: {r.slot} ({r.name})") for r in source.roles]
    known = sheet.character.proficiencies
    return found + [
        (f"{PERSONALITY}\t{proficiency.name}", f"Proficiency: {proficiency.name}")
        for proficiency in known
    ]


def consequence(sheet: Sheet, wound: Wound) -> str:
    """Say in a line or two what a Wound is doing now."""
    if wound.state is WoundState.STABILISED:
        return "It is on pause. Using what it struck costs its Pips in Stress."
    treated = ""
    if wound.state is WoundState.TREATED:
        eased = {WoundLevel.CRIPPLING: "it acts as a Maiming", WoundLevel.MAIMING: "its slot works"}
        relief = eased.get(wound.level, "it does not bite")
        if wound.level >= WoundLevel.MORTAL:
            relief = "its Hitch no longer grows"
        treated = f"Being Treated, {relief}. "
    own = not (sheet.on_descendant(wound) or wound.trauma or wound.kind or wound.this_round)
    aches = _STATES.get(wound.state, "") if own and wound.level >= WoundLevel.MAIMING else ""
    return f"{treated}{_effect(sheet, wound)} {aches}".strip()


def _effect(sheet: Sheet, wound: Wound) -> str:
    level = wound.acts_as
    if not level or wound.kind:
        return ""
    if level <= WoundLevel.FLESH:
        if wound.level is not level or wound.trauma:
            return ""
        if sheet.on_descendant(wound):
            return "At the end of a Round it is paid off from the Pool."
        costs = ("3 Pips, a card drawn or 6 Score", "a card, or a die from each Pool")[level - 1]
        return f"It costs the next action {costs}, and is then gone."
    if level is WoundLevel.MAIMING and wound.slot:
        return f"{wound.slot} cannot be used."
    if level is WoundLevel.MAIMING:
        later = " It takes a Proficiency slot at the end of the Round." if wound.new else ""
        return f"{wound.struck} draws a card fewer.{later}" if wound.struck else later
    hitch = f" Its Hitch is “{wound.hitch}”." if wound.hitch else ""
    if wound.new and wound.level > WoundLevel.CRIPPLING and not (wound.hitch or wound.toll):
        hitch += " It takes its toll at the end of the Round."
    if not cripples(wound):
        return hitch
    if wound.struck not in ("", sheet.personality.name):
        return f"{wound.struck} cannot be used.{hitch}"
    if wound.struck or wound.level > WoundLevel.CRIPPLING:
        return f"{sheet.name} is unconscious.{hitch}"
    return "Edit it to choose the Annex that it Cripples."
