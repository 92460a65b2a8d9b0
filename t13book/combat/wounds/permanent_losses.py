"""What a Mortal or worse Wound takes for good: a Hitch, some of a Facet, or Scale."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from t13book.character import Sheet
from t13book.character.change import Change
from t13book.character.model import edits
from t13book.character.model.condition import Wound
from t13book.combat.wounds import mortal_hitches
from t13book.combat.wounds.patient import Patient, place_of
from t13book.core.decisions import Option
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.core.words import number
from t13book.rules.boons import LARGEST_BOON
from t13book.rules.facets import Facet
from t13book.rules.wounds import WoundLevel

_RULE = "Toll"


class Toll(NamedTuple):
    """A loss that the Referee may choose. `instead` means that it spares the Wound's Hitch."""

    label: str
    working: str
    instead: bool
    take: Callable[[Patient], None]


def _lower(facet: Facet, left: int, patient: Patient) -> None:
    sheet = patient.sheet
    lower = edits.lower_alone if sheet.block.paired else edits.set_facet
    patient.sheet = sheet.showing(lower(sheet.character, facet, left))


def _facets(sheet: Sheet, facets: tuple[Facet, ...], instead: bool) -> Iterator[tuple[str, Toll]]:
    block, miasma = sheet.block, sheet.block.score(Facet.MIASMA)
    if sheet.character.model.typed and not block.paired:
        # An Increated's Facets follow from its Hitches.
        return
    for facet in facets:
        left = max(block.base(facet) - miasma, 0)
        if left < block.base(facet):
            label = f"{facet} falls from {block.base(facet)} to {left}"
            take = partial(_lower, facet, left)
            yield facet, Toll(label, f"by the Miasma Score, {miasma}", instead, take)


def _scale(sheet: Sheet, lost: int, working: str, instead: bool) -> dict[str, Toll]:
    was = sheet.block.scale
    left = max(was - lost, -LARGEST_BOON)
    label = f"Scale falls from {number(was)} to {number(left)}"
    toll = Toll(label, working, instead, lambda patient: patient.edit(scale=left))
    return {"Scale": toll} if left < was else {}


def tolls(sheet: Sheet, wound: Wound) -> dict[str, Toll]:
    """Return what a Wound could still take, other than a Hitch, by the name of what is lost."""
    if wound.level < WoundLevel.MORTAL or wound.toll or sheet.on_descendant(wound):
        return {}
    character, block = sheet.character, sheet.block
    hitch = next((hitch for hitch in character.hitches if hitch.name == wound.hitch), None)
    if wound.trauma:
        return _scale(sheet, 1, "by one", False) if wound.level is WoundLevel.CARNAGE else {}
    if wound.level is WoundLevel.CARNAGE_PLUS:
        woe = hitch.facet if hitch else mortal_hitches.facet_of(sheet, wound)
        draw = block.draw(Facet.MIASMA)
        scale = _scale(sheet, draw, f"by the Miasma Draw, {draw}", False)
        return dict(_facets(sheet, (woe,), False)) | scale
    if hitch and not hitch.from_wound:
        return {}
    if wound.level is WoundLevel.CARNAGE:
        return _scale(sheet, 1, "by one", True)
    own = (
        mortal_hitches.facet_of(sheet, wound),
        character.incarna,
        *character.persona,
        *character.core,
    )
    return dict(_facets(sheet, own, True))


def exact(patient: Patient, place: int, toll: Toll) -> None:
    wound = patient[place]
    if toll.instead:
        mortal_hitches.drop(patient, place)
    toll.take(patient)
    patient[place] = patient[place].but(toll=toll.label)
    how = "In place of a Hitch for" if toll.instead else "As well, for"
    patient.say(f"{how} {wound}, {toll.label}: {toll.working}.", _RULE)


def take_toll(sheet: Sheet, place: int | Wound, lost: str) -> Change:
    """Have a Mortal or worse Wound lower a Facet, or "Scale". It may spare the Wound's Hitch."""
    patient, place = Patient(sheet), place_of(sheet, place)
    offered = tolls(sheet, patient[place])
    if not offered:
        raise T13Error(f"{patient[place]} can take nothing more from a Facet or from Scale.")
    exact(patient, place, look_up(lost, offered, f"toll of {patient[place]}"))
    return patient.done()


def add_or_grow(patient: Patient, place: int) -> None:
    """At the end of a Round, have a Mortal or worse Wound take its toll, or grow its Hitch."""
    wound = patient[place]
    if mortal_hitches.grows(patient, place):
        mortal_hitches.grow(patient, place, mortal_hitches.growth(patient.sheet, wound))
    elif mortal_hitches.untended(wound) and not wound.hitch:
        spared = wound.toll and wound.level < WoundLevel.CARNAGE_PLUS
        if not spared:
            _choose(patient, place)


def _choose(patient: Patient, place: int) -> None:
    wound, offered = patient[place], tolls(patient.sheet, patient[place])
    new = f"A new {mortal_hitches.TIERS[wound.level]}"
    old = {f"Hitch: {name}": name for name in mortal_hitches.worsenable(patient, place)}
    options = [
        Option("Hitch", new),
        *(
            Option(key, toll.label if toll.instead else f"{new}, and {toll.label}")
            for key, toll in offered.items()
        ),
        *(Option(key, f"“{name}” worsens") for key, name in old.items()),
    ]
    bearer = patient.bearer(wound) or patient.name
    chosen = patient.choose("toll", f"What does {wound} cost {bearer}?", options)
    if chosen in old:
        patient[place] = wound.but(hitch=old[chosen])
        mortal_hitches.grow(patient, place, mortal_hitches.growth(patient.sheet, wound))
    elif chosen not in offered or not offered[chosen].instead:
        mortal_hitches.add_hitch(patient, place)
    if chosen in offered:
        exact(patient, place, offered[chosen])
    elif wound.level > WoundLevel.MORTAL and not patient.bearer(wound):
        changes = "a changed Incarna, Persona or Core, or a shut Alternate"
        text = f"In place of that Hitch, you may give {patient.name} {changes}."
        patient.say(text, "Carnage", prompt=True)
