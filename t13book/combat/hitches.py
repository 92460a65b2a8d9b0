"""The Hitches that Mortal and worse Wounds make, and how they grow."""

from t13book.character import edits
from t13book.character.checks import LARGEST_BANE
from t13book.character.condition import Wound
from t13book.character.kinds import HitchTier
from t13book.character.model import Hitch
from t13book.combat.patient import Patient
from t13book.rules.boons import LARGEST_BOON
from t13book.rules.facets import Facet
from t13book.rules.wounds import WoundLevel, WoundState

_TIERS = dict(zip(list(WoundLevel)[WoundLevel.MORTAL :], HitchTier, strict=True))


def _held(patient: Patient, bearer: str) -> tuple[Hitch, ...]:
    character = patient.sheet.character
    owners = (one.hitches for one in character.descendants if one.name == bearer)
    return next(owners, character.hitches)


def _hold(patient: Patient, bearer: str, hitches: tuple[Hitch, ...]) -> None:
    if not bearer:
        patient.edit(hitches=hitches)
        return
    owned = patient.sheet.character.descendants
    patient.edit(
        descendants=tuple(d.but(hitches=hitches) if d.name == bearer else d for d in owned)
    )


def _name(wound: Wound, on_descendant: bool) -> str:
    if wound.trauma:
        return "Trauma"
    if wound.emotion:
        return wound.emotion.name
    dying = wound.level is WoundLevel.MORTAL
    return (("Dead", "Dying"), ("Destroyed", "Broken"))[on_descendant][dying]


def _place_of(patient: Patient, wound: Wound) -> int | None:
    hitches = enumerate(_held(patient, patient.bearer(wound)))
    return next((place for place, hitch in hitches if hitch.name == wound.hitch), None)


def _untended(wound: Wound) -> bool:
    tended = wound.state in (WoundState.TREATED, WoundState.STABILISED)
    return wound.level >= WoundLevel.MORTAL and not tended


def grows(patient: Patient, place: int) -> bool:
    """Whether a Wound has a Hitch that is still getting worse."""
    wound = patient[place]
    bodily = not (wound.emotion or wound.trauma)
    return _untended(wound) and bodily and _place_of(patient, wound) is not None


def add_or_grow(patient: Patient, place: int) -> None:
    """At the end of a Round, give a Mortal or worse Wound its Hitch, or grow the one it has."""
    wound = patient[place]
    if grows(patient, place):
        miasma = patient.sheet.block.score(Facet.MIASMA)
        grow(patient, place, 1 if wound.level is WoundLevel.MORTAL else miasma)
    elif _untended(wound) and not wound.hitch:
        add_hitch(patient, place)


def add_hitch(patient: Patient, place: int, facet: Facet | None = None) -> None:
    wound, block = patient[place], patient.sheet.block
    bearer, incarna = patient.bearer(wound), patient.sheet.character.incarna
    facet = facet or (wound.emotion.facet if wound.emotion else incarna)
    body, miasma = block.effective(incarna), block.score(Facet.MIASMA)
    if wound.level is WoundLevel.MORTAL:
        size, how = min(miasma, body // 2), f"Miasma Score {miasma}, at most half of Incarna {body}"
    elif wound.level is WoundLevel.CARNAGE:
        half = block.effective(facet) // 2
        size, how = half + miasma, f"half of {facet}, {half}, + Miasma Score {miasma}"
    else:
        size, how = body + miasma, f"Incarna {body} + Miasma Score {miasma}"
    hitches, size = _held(patient, bearer), min(max(size, 1), LARGEST_BOON)
    name = edits.unused(_name(wound, bool(bearer)), (hitch.name for hitch in hitches))
    _hold(patient, bearer, (*hitches, Hitch.of(name=name, facet=facet, bane=size, from_wound=True)))
    patient[place] = wound.but(hitch=name)
    tier = _TIERS[wound.level]
    text = f"{wound} gives {bearer or patient.name} the {tier} “{name}”, of Bane {size} ({how})."
    patient.say(text, "Mortal")
    if wound.level > WoundLevel.MORTAL and not bearer:
        scale = 1 if wound.level is WoundLevel.CARNAGE else block.draw(Facet.MIASMA)
        text = f"You may also change their Facets, take {scale} from Scale, or shut an Alternate."
        patient.say(text, "Carnage", prompt=True)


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
    if (before := bane(patient, place)) >= LARGEST_BANE:
        return
    if (hitch := _amend(patient, wound, bane=min(before + gain, LARGEST_BANE))) is None:
        return
    patient.say(f"“{hitch.name}” grows from Bane {before} to {hitch.bane}.", "Mortal")
    tier = patient.sheet.block.tier(hitch)
    if tier.gnarls > _TIERS[wound.level].gnarls:
        worse = next(level for level, its in _TIERS.items() if its is tier)
        patient[place] = wound.but(level=worse)
        patient.say(f"That makes it a {tier}, so {wound} becomes {worse}.", "Carnage")
