"""The Hitches that Mortal and worse Wounds make, and how they grow."""

from t13book.character import Sheet
from t13book.character.creation.checks import LARGEST_BANE
from t13book.character.figures import tarot
from t13book.character.model import edits
from t13book.character.model.character import Hitch
from t13book.character.model.condition import Wound
from t13book.character.model.kinds import HitchTier
from t13book.character.stress.distresses import card_facet
from t13book.combat.wounds.patient import Patient
from t13book.rules.boons import LARGEST_BOON
from t13book.rules.facets import Facet
from t13book.rules.wounds import WoundLevel, WoundState

TIERS = dict(zip(list(WoundLevel)[WoundLevel.MORTAL :], HitchTier, strict=True))


def _held(patient: Patient, bearer: str) -> tuple[Hitch, ...]:
    character = patient.sheet.character
    owners = (
        descendant.hitches for descendant in character.descendants if descendant.name == bearer
    )
    return next(owners, character.hitches)


def _hold(patient: Patient, bearer: str, hitches: tuple[Hitch, ...]) -> None:
    if not bearer:
        patient.edit(hitches=hitches)
        return
    owned = patient.sheet.character.descendants
    patient.edit(
        descendants=tuple(d.but(hitches=hitches) if d.name == bearer else d for d in owned)
    )


def _name(sheet: Sheet, wound: Wound, on_descendant: bool) -> str:
    """A Wyrd Tarot card on the one who is Wounded outweighs one on whoever Wounded them."""
    deadly = next(iter(tarot.deadly.each(sheet)), wound.deadly)
    if wound.trauma and not deadly:
        return "Trauma"
    if wound.emotion and not deadly:
        return wound.emotion.name
    if deadly is False:
        return "Damaged" if on_descendant else "Scarred"
    dying = wound.level is WoundLevel.MORTAL and not (deadly and on_descendant)
    return (("Dead", "Dying"), ("Destroyed", "Broken"))[on_descendant][dying]


def _place_of(patient: Patient, wound: Wound) -> int | None:
    hitches = enumerate(_held(patient, patient.bearer(wound)))
    return next((place for place, hitch in hitches if hitch.name == wound.hitch), None)


def untended(wound: Wound) -> bool:
    tended = wound.state in (WoundState.TREATED, WoundState.STABILISED)
    return wound.level >= WoundLevel.MORTAL and not tended


def grows(patient: Patient, place: int) -> bool:
    """Whether a Wound has a Hitch that is still getting worse."""
    wound = patient[place]
    bodily = not (wound.emotion or wound.trauma)
    return untended(wound) and bodily and _place_of(patient, wound) is not None


def growth(sheet: Sheet, wound: Wound) -> int:
    """Return the Banes that a Wound's Hitch gains each Round."""
    return 1 if wound.level is WoundLevel.MORTAL else sheet.block.score(Facet.MIASMA)


def worsenable(patient: Patient, place: int) -> list[str]:
    """Name the Hitches already held that a bodily Wound could grow, in place of a new one."""
    wound, tier = patient[place], patient.sheet.block.tier
    held = () if wound.emotion else _held(patient, patient.bearer(wound))
    free = (hitch for hitch in held if not (hitch.resolved or hitch.from_wound))
    return [hitch.name for hitch in free if tier(hitch) is TIERS[wound.level]]


def facet_of(sheet: Sheet, wound: Wound) -> Facet:
    """Return the Facet of the Hitch that a Wound makes."""
    if wound.trauma:
        return card_facet(wound.trauma) or sheet.character.incarna
    return wound.emotion.facet if wound.emotion else sheet.character.incarna


def add_hitch(patient: Patient, place: int) -> None:
    wound, block = patient[place], patient.sheet.block
    bearer, incarna = patient.bearer(wound), patient.sheet.character.incarna
    facet = facet_of(patient.sheet, wound)
    body, miasma = block.effective(incarna), block.score(Facet.MIASMA)
    if wound.level is WoundLevel.MORTAL:
        size, how = min(miasma, body // 2), f"Miasma Score {miasma}, at most half of Incarna {body}"
    elif wound.level is WoundLevel.CARNAGE:
        half = block.effective(facet) // 2
        size, how = half + miasma, f"half of {facet}, {half}, + Miasma Score {miasma}"
    else:
        size, how = body + miasma, f"Incarna {body} + Miasma Score {miasma}"
    hitches, size = _held(patient, bearer), min(max(size, 1), LARGEST_BOON)
    usual = _name(patient.sheet, wound, bool(bearer))
    name = edits.unused(usual, (hitch.name for hitch in hitches))
    new = Hitch.of(name=name, facet=facet, bane=size, from_wound=True, mental=wound.mental)
    _hold(patient, bearer, (*hitches, new))
    patient[place] = wound.but(hitch=name)
    tier = TIERS[wound.level]
    text = f"{wound} gives {bearer or patient.name} the {tier} “{name}”, of Bane {size} ({how})."
    patient.say(text, "Mortal")


def drop(patient: Patient, place: int) -> None:
    """Take away the Hitch that a Wound made, if it has made one."""
    wound, bearer = patient[place], patient.bearer(patient[place])
    _hold(patient, bearer, tuple(h for h in _held(patient, bearer) if h.name != wound.hitch))
    patient[place] = wound.but(hitch="")


def _amend(patient: Patient, wound: Wound, **changes: object) -> Hitch | None:
    bearer, held = patient.bearer(wound), _place_of(patient, wound)
    if held is None:
        return None
    hitches = list(_held(patient, bearer))
    hitches[held] = hitches[held].but(**changes)
    _hold(patient, bearer, tuple(hitches))
    return hitches[held]


def rename(patient: Patient, place: int, name: str) -> None:
    wound = patient[place]
    name = edits.unused(name, (hitch.name for hitch in _held(patient, patient.bearer(wound))))
    if _amend(patient, wound, name=name):
        patient.say(f"The Hitch “{wound.hitch}” becomes “{name}”.", "Surgery")


def bane(patient: Patient, place: int) -> int:
    """Return the Bane of a Wound's Hitch; 0 if it has none."""
    held = _held(patient, patient.bearer(patient[place]))
    return next((hitch.bane for hitch in held if hitch.name == patient[place].hitch), 0)


def grow(patient: Patient, place: int, gain: int) -> None:
    wound = patient[place]
    before = bane(patient, place)
    if before >= LARGEST_BANE:
        return
    hitch = _amend(patient, wound, bane=min(before + gain, LARGEST_BANE))
    if hitch is None:
        return
    patient.say(f"“{hitch.name}” grows from Bane {before} to {hitch.bane}.", "Mortal")
    tier = patient.sheet.block.tier(hitch)
    if tier.gnarls > TIERS[wound.level].gnarls:
        worse = next(level for level, its in TIERS.items() if its is tier)
        patient[place] = wound.but(level=worse)
        patient.say(f"That makes it a {tier}, so {wound} becomes {worse}.", "Carnage")
