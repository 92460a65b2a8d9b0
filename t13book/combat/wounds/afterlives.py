"""What may follow a death. The setting says which of the fifteen there are."""

from typing import NamedTuple

from t13book.character import Character, Sheet, ledger
from t13book.character.change import Change
from t13book.character.model import edits
from t13book.character.model.kinds import HitchTier
from t13book.character.model.ledger_lines import Reason
from t13book.combat.wounds import dying
from t13book.combat.wounds.patient import Patient
from t13book.core.errors import T13Error
from t13book.core.names import look_up
from t13book.rules.facets import Facet

RULE = "Afterlife"
# A Transformation is 21 Chi on the Sway Table.
NEW_INCARNA_YARN = 6
NEWBORN_SCALE = -4


class Afterlife(NamedTuple):
    """`incarnas` are the bodies that it offers. If it `returns`, play goes on."""

    name: str
    text: str
    incarnas: tuple[str, ...] = ()
    side_step: bool = False
    needs_woe: bool = False
    newborn: bool = False

    @property
    def yarn(self) -> int:
        if self.side_step:
            return int(dying.dodge_price())
        return NEW_INCARNA_YARN if self.incarnas else 0

    @property
    def returns(self) -> bool:
        return bool(self.incarnas) or self.side_step or self.needs_woe


_SPIRIT = ("Awe",)
_CRADLE = (
    "Awe",
    "Enigma",
    "Heresy",
    "Key",
    "Liberty",
    "Orthodox",
    "Trial",
    "Virtue",
    "Wyrd",
    "Zeal",
)
AFTERLIVES = {
    afterlife.name: afterlife
    for afterlife in (
        Afterlife("The End", "Only a corpse is left, which is a physical Descendant."),
        Afterlife("Spirit", "They go on as a spirit.", _SPIRIT),
        Afterlife("Reincarnation", "They are born again, and may learn to recall.", newborn=True),
        Afterlife("Purgatory", "As a spirit, they are tested or wait, and then move on.", _SPIRIT),
        Afterlife("Paradise", "As a spirit, they are let in if they pass a test.", _SPIRIT),
        Afterlife("Hell", "As a spirit, they are judged and punished.", _SPIRIT),
        Afterlife("Underworld", "As a spirit, they are guided to their place.", _SPIRIT),
        Afterlife("Shades", "The Increated keep them for their Sway. They cannot die there."),
        Afterlife("Fæ Otherworld", "They are a new Alternate there, whose death brings them back."),
        Afterlife("Bulmäs Cycle", "A Bulmäs takes them as an Alternate, usually Subsumed."),
        Afterlife("Cyberwraith", "They go on as a pattern in a machine.", ("Orthodox", "Heresy")),
        Afterlife("Nephillim Cradle", "They are given a body of a new kind.", _CRADLE),
        Afterlife("Quantum Immortality", "In a world next door, they lived.", side_step=True),
        Afterlife("Living Death", "They stay aware in the corpse, until it is destroyed."),
        Afterlife("Undeath", "Their Woe becomes Undead, often with Taboos.", needs_woe=True),
    )
}


def _woes(sheet: Sheet) -> list[str]:
    held = (hitch for hitch in sheet.character.hitches if not hitch.resolved)
    return [hitch.name for hitch in held if sheet.block.tier(hitch) is HitchTier.WOE]


def why_not(sheet: Sheet, afterlife: Afterlife) -> str:
    death = sheet.character.death
    if death is None:
        return f"{sheet.name} has not died."
    if death.afterlife:
        return f"{sheet.name} has already gone on, to {death.afterlife}."
    if afterlife.needs_woe and not _woes(sheet):
        return f"{afterlife.name} is only for someone who dies with a Woe."
    if afterlife.yarn > death.yarn:
        return f"That takes {afterlife.yarn} Yarn, and the burst has {death.yarn} left."
    return ""


def enter(sheet: Sheet, name: str, incarna: str = "") -> Change:
    """Go on to an afterlife, paying from the burst. `incarna` chooses among any that it offers.

    >>> import t13book as t13
    >>> from t13book.combat.wounds import afterlives, dying
    >>> dead = dying.die(t13.sample("Mara Quill")).sheet
    >>> afterlives.enter(dead, "Spirit").sheet.character.incarna
    'Awe'
    """
    afterlife = look_up(name, AFTERLIVES, "afterlife")
    if reason := why_not(sheet, afterlife):
        raise T13Error(reason)
    patient = Patient(sheet)
    if afterlife.yarn:
        patient.accept(dying.spend_burst(sheet, afterlife.yarn, afterlife.name))
    patient.say(f"{afterlife.name}: {afterlife.text}", RULE, prompt=True)
    if afterlife.needs_woe:
        _rise(patient)
    if afterlife.newborn:
        _be_born(patient)
    if afterlife.returns:
        _return(patient, afterlife, incarna)
    else:
        death = patient.sheet.character.death
        patient.edit(death=death and death.but(afterlife=afterlife.name))
    return patient.done()


def _rise(patient: Patient) -> None:
    woe, held = _woes(patient.sheet)[-1], patient.sheet.character.hitches
    name = edits.unused("Undead", (hitch.name for hitch in held))
    patient.edit(
        hitches=tuple(
            hitch.but(name=name, from_wound=False) if hitch.name == woe else hitch for hitch in held
        )
    )
    patient.say(f"The Woe “{woe}” becomes “{name}”.", RULE)


def _be_born(patient: Patient) -> None:
    character = patient.sheet.character
    selves = (character.name, *(other.character.name for other in character.alternates))
    child = Character.of(name=edits.unused("Newborn", selves), scale=NEWBORN_SCALE)
    patient.sheet = patient.sheet.showing(
        edits.add(character, ("alternates",), {"character": child.plain()})
    )
    patient.say(f"{child.name} is a new Alternate, of Scale −{-NEWBORN_SCALE}.", RULE)


def _return(patient: Patient, afterlife: Afterlife, incarna: str) -> None:
    """A new body has none of the old one's Wounds. The old body loses only those that killed it."""
    sheet, gone = patient.sheet, dying.deadly_wounds(patient.sheet)
    if afterlife.incarnas:
        offered = {name: Facet.parse(name) for name in afterlife.incarnas}
        body = look_up(incarna or afterlife.incarnas[0], offered, f"Incarna of {afterlife.name}")
        gone += [wound for wound in sheet.own_wounds if not wound.mental and wound not in gone]
        patient.edit(incarna=body)
        patient.say(f"Their Incarna is now {body}.", RULE)
    for wound in gone:
        dying.undo_wound(patient, wound)
    patient.edit(death=None)
    if not patient.sheet.sway(Facet.NATURE):
        health, cause = (
            patient.sheet.block.effective(Facet.NATURE),
            Reason.EFFECT.of(afterlife.name),
        )
        patient.sheet = ledger.move(patient.sheet, cause, {Facet.NATURE: int(health)})
