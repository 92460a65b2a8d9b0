"""The verbs that ease the user's own Wounds, or worsen the target's."""

from collections.abc import Callable

from t13book.character.model.condition import Wound
from t13book.character.sheet import Sheet
from t13book.combat.levels.acts import Act
from t13book.combat.levels.ways import WHICH_WOUND, Verb
from t13book.combat.wounds.patient import Patient
from t13book.core.decisions import Option
from t13book.effects.levels.needs import opposed, verb
from t13book.rules.wounds import WoundLevel, WoundState

Cure = Callable[[Patient, int], None]
_OPEN = (WoundState.FRESH, WoundState.UNTREATED, WoundState.REOPENED, WoundState.FESTERING)


def _worst_first(sheet: Sheet) -> list[int]:
    """Return the places of someone's ordinary Wounds."""
    wounds = sheet.wounds
    own = (n for n in Patient(sheet).places() if not (wounds[n].kind or wounds[n].trauma))
    return sorted(own, key=lambda n: -wounds[n].level)


def tends(suits: Callable[[Wound], bool], *cures: Cure, every: bool = False) -> Verb:
    """Cure one of the user's Wounds that `suits`, offering the worst first, or `every` one."""

    def places(act: Act) -> list[int]:
        return [place for place in _worst_first(act.sheet) if suits(act.sheet.wounds[place])]

    @verb(places)
    def tend(act: Act, levels: int) -> None:
        chosen = places(act)
        if not every:
            options = [Option(str(place), str(act.sheet.wounds[place])) for place in chosen]
            chosen = [int(act.run.choose(act.who, WHICH_WOUND, "Which Wound?", options))]
        with act.run.patient(act.who) as patient:
            for place in sorted(chosen, reverse=True):
                for cure in cures:
                    cure(patient, place)

    return tend


def _stabilise(patient: Patient, place: int) -> None:
    patient.restate(place, WoundState.STABILISED)


def _lower(patient: Patient, place: int) -> None:
    patient.shift(place, -1)


STABILISES = tends(lambda wound: wound.state in _OPEN, _stabilise)
REMOVES_FRESH = tends(lambda wound: wound.state is WoundState.FRESH, Patient.heal)
LOWERS_STABILISED = tends(lambda wound: wound.state is WoundState.STABILISED, _lower)
LOWERS = tends(lambda wound: True, _lower)
REMOVES = tends(lambda wound: True, Patient.heal)
REMOVES_DISTRACT = tends(lambda wound: wound.level is WoundLevel.DISTRACT, Patient.heal)
REMOVES_GRAVE = tends(lambda wound: wound.level > WoundLevel.FLESH, Patient.heal, every=True)
EASES_ALL = tends(lambda wound: True, _stabilise, _lower, every=True)


@verb(opposed, REMOVES.suits)
def shed_unmatched(act: Act, levels: int) -> None:
    theirs = {wound.level for wound in act.run.who(act.other).sheet.own_wounds}
    tends(lambda wound: wound.level not in theirs, Patient.heal, every=True).apply(act, levels)


@verb(opposed, lambda act: _worst_first(act.run.who(act.other).sheet))
def worsens_other(act: Act, levels: int) -> None:
    with act.run.patient(act.other) as patient:
        patient.shift(_worst_first(patient.sheet)[0], 1)
