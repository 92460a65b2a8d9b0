"""The eleven ways to treat a Wound: what each can take on, and how hard it is."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from t13book.character import Sheet
from t13book.character.model.condition import Wound
from t13book.character.uses.uses import Claim
from t13book.combat.healing import healers, recovery
from t13book.combat.wounds.patient import Patient, place_of
from t13book.core.errors import T13Error
from t13book.core.names import Term
from t13book.core.records import record
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import listed, number
from t13book.draw.html import Explained
from t13book.rules.cards import Card, Suit
from t13book.rules.facets import Facet
from t13book.rules.sway.durations import chi_for_age
from t13book.rules.wounds import Mode, WoundLevel, WoundState

FRESH, _, TREATED, STABILISED, REOPENED, FESTERING = WoundState


class Treatment(Term):
    FIRST_AID = "First-Aid"
    NARRATIVE = "Narrative Healing"
    REGENERATION = "Natural Regeneration"
    MEDICINE = "Medicine"
    CHIRURGERY = "Chirurgery"
    SURGERY = "Surgery"
    HEALING = "Healing"
    PHYSICAL_THERAPY = "Physical Therapy"
    PSYCHOTHERAPY = "Psychotherapy"
    JURY_RIGGING = "Jury-rigging"
    REPAIR = "Repair"


class _Method(NamedTuple):
    modes: tuple[Mode, ...]
    stakes: str
    times: dict[WoundState, int]
    success: str
    failure: str


_BODY = (Mode.ENERGY, Mode.PHYSICAL)
_ANY = (*_BODY, Mode.MAGIC, Mode.PSYCH)
_COPY = "It Festers, and a Fresh copy is added."
_METHODS = {
    Treatment.FIRST_AID: _Method(
        _BODY, "", {REOPENED: 2, FESTERING: 3}, "It is Treated.", "It rises a level."
    ),
    Treatment.NARRATIVE: _Method(
        _ANY,
        "",
        {},
        "One card above its Pips Stabilises it; one a little below takes its place.",
        "Nothing changes.",
    ),
    Treatment.REGENERATION: _Method(_ANY, "High", {}, "It is Stabilised.", "It Festers."),
    Treatment.MEDICINE: _Method(
        (*_BODY, Mode.PSYCH),
        "",
        dict.fromkeys(WoundState, 2) | {TREATED: 1, STABILISED: 1, FESTERING: 3},
        "It is Treated.",
        "It rises a level.",
    ),
    Treatment.CHIRURGERY: _Method(
        (Mode.PHYSICAL, Mode.MAGIC, Mode.PSYCH),
        "High",
        {},
        "Every Wound drops a level and is Treated.",
        "Every Wound rises a level, and all Fester if one did.",
    ),
    Treatment.SURGERY: _Method(
        (*_BODY, Mode.PSYCH),
        "Medium to Extreme",
        {},
        "Every Wound becomes a Treated Flesh Wound, and any Hitch a scar.",
        "Every Wound is Re-opened, and each adds a Fresh Flesh Wound.",
    ),
    Treatment.HEALING: _Method(
        _ANY, "Soul", {}, "Every Wound is gone.", "The Referee picks one of five mishaps."
    ),
    Treatment.PHYSICAL_THERAPY: _Method(
        (*_BODY, Mode.PSYCH), "Medium", {}, "Its healing time is halved.", "It is Re-opened."
    ),
    Treatment.PSYCHOTHERAPY: _Method(
        (Mode.PSYCH, Mode.MAGIC),
        "Low",
        {FRESH: 2, REOPENED: 2, FESTERING: 3},
        "It is Stabilised; if it already was, its healing time is halved.",
        "It Festers.",
    ),
    Treatment.JURY_RIGGING: _Method(
        _BODY,
        "",
        {FESTERING: 2},
        "It is Stabilised for the margin as a Yarn duration, and then Festers.",
        _COPY,
    ),
    Treatment.REPAIR: _Method(
        (*_BODY, Mode.MAGIC), "Low to Extreme", {FESTERING: 2}, "It is gone.", _COPY
    ),
}
_SUITS = tuple(Suit)
_ALL_AT_ONCE = (Treatment.CHIRURGERY, Treatment.SURGERY, Treatment.HEALING)
_FOR_TRAUMAS = (Treatment.NARRATIVE, Treatment.PSYCHOTHERAPY)


@record
class Plan(Explained):
    """A treatment before any card is played.

    Attributes:
        places: The Wounds that it covers. Three methods take on all that they can at once.
        suits: The suits that may be played; none means any.
        trumps: Those that gain 2 Pips.
        automatic: The Wound is small enough for this healer to Stabilise without cards.
        unfamiliar: The healer does not know this Incarna, and starts with a Failure Level.
        halved_by: What has halved the Difficulty, if anything has.
    """

    method: Treatment
    places: tuple[int, ...]
    difficulty: Figure
    suits: tuple[Suit, ...]
    trumps: tuple[Suit, ...]
    stakes: str
    success: str
    failure: str
    why_not: str
    automatic: bool
    unfamiliar: bool
    halved_by: Claim | None = None

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.difficulty.steps

    def takes(self, card: Card) -> bool:
        return _fits(card, self.suits)

    def why_not_play(self, card: Card) -> str:
        if self.takes(card):
            return ""
        return f"{self.method} of this Wound takes {listed(self.suits, 'or')}, not {card}."

    def headline(self) -> str:
        return self.why_not or f"{self.method}: Difficulty {number(self.difficulty)}"


def plan(
    sheet: Sheet,
    place: int | Wound,
    method: str,
    *,
    healer: Sheet | None = None,
    annex: str = "",
    halve: bool = False,
) -> Plan:
    """Work out a treatment of the Wound at `place` in `sheet.wounds`.

    Args:
        healer: Who gives it; by default the patient.
        annex: The patient's Annex that regenerates in place of Phoenix.
        halve: The healer halves the Difficulty, as a Cheater or by the Edge of Infiltrating.
    """
    place = place_of(sheet, place)
    way, healer = Treatment.parse(method), healer or sheet
    patient, wound, row = Patient(sheet), sheet.wounds[place], _METHODS[way]
    refusal = _why_not(way, sheet, wound, healer, annex)
    places = [place] if refusal else _covered(way, sheet, place, healer, annex)
    wounds = [sheet.wounds[n] for n in places]
    surgeon = (Suit.DIAMONDS, Suit.SPADES) if way is Treatment.SURGERY else ()
    small = 2 * wound.pips < healer.block.effective(Facet.PHOENIX)
    rested = way is Treatment.MEDICINE and wound.state is STABILISED
    halved_by = healers.halving(healer, way, halve)
    if halve and not halved_by:
        raise T13Error(f"{healer.name} has nothing left that halves a Difficulty.")
    return Plan(
        way,
        tuple(places),
        _difficulty(way, patient, wounds, halved_by),
        _suits(way, wounds),
        (*surgeon, Suit.HEARTS),
        row.stakes,
        "It stays Stabilised, and heals sooner." if rested else row.success,
        row.failure,
        refusal,
        way is Treatment.CHIRURGERY and small and wound.state is not STABILISED and not refusal,
        _unfamiliar(way, sheet, healer) and not patient.bearer(wound),
        halved_by,
    )


def playable(
    sheet: Sheet, healer: Sheet, played: tuple[Card, ...]
) -> Iterator[tuple[int, Treatment]]:
    """Yield the place of each Wound, with each way in which these cards could treat it."""
    for place, wound in enumerate(sheet.wounds):
        for way in _ways_for(wound.mode):
            one_too_many = way is Treatment.NARRATIVE and len(played) != 1
            if one_too_many or _why_not(way, sheet, wound, healer, ""):
                continue
            suits = _suits(way, [sheet.wounds[n] for n in _covered(way, sheet, place, healer, "")])
            if all(_fits(card, suits) for card in played):
                yield place, way


@cache
def _ways_for(mode: Mode) -> list[Treatment]:
    return [way for way in Treatment if mode in _METHODS[way].modes]


def _covered(way: Treatment, sheet: Sheet, place: int, healer: Sheet, annex: str) -> list[int]:
    if way not in _ALL_AT_ONCE:
        return [place]
    patient = Patient(sheet)
    places = patient.places(patient.bearer(sheet.wounds[place]))
    return [n for n in places if not _why_not(way, sheet, sheet.wounds[n], healer, annex)]


def _suits(way: Treatment, wounds: list[Wound]) -> tuple[Suit, ...]:
    suits = {Suit.HEARTS} | {wound.suit for wound in wounds if way is not Treatment.HEALING}
    any_suit = None in suits or way is Treatment.SURGERY
    return () if any_suit else tuple([suit for suit in _SUITS if suit in suits])


def _fits(card: Card, suits: tuple[Suit, ...]) -> bool:
    return card.joker or not suits or card.suit in suits


def _unfamiliar(way: Treatment, sheet: Sheet, healer: Sheet) -> bool:
    incarna = sheet.character.incarna
    if way in (Treatment.NARRATIVE, Treatment.REGENERATION) or incarna == healer.character.incarna:
        return False
    return all(proficiency.facet != incarna for proficiency in healer.proficiencies)


def _why_not(way: Treatment, sheet: Sheet, wound: Wound, healer: Sheet, annex: str) -> str:
    modes = _METHODS[way].modes
    if wound.mode not in modes:
        return f"{way} treats {listed(modes, 'or')} Wounds, and this one is {wound.mode}."
    if wound.trauma and way not in _FOR_TRAUMAS:
        return f"A Trauma can only be Stabilised, by {listed(_FOR_TRAUMAS, 'or')}."
    if way is Treatment.NARRATIVE and wound.state is not FRESH:
        return "Narrative Healing works only on a Fresh Wound."
    if way in (Treatment.FIRST_AID, Treatment.JURY_RIGGING) and wound.state is STABILISED:
        return "It is already Stabilised."
    if way is Treatment.FIRST_AID and wound.state is TREATED:
        return "It is already Treated."
    if way is Treatment.SURGERY and wound.level is WoundLevel.DISTRACT:
        return "Surgery would leave a Distract worse than it found it."
    if way is Treatment.CHIRURGERY:
        score = healer.block.score(Facet.PHOENIX)
        if wound.level > score:
            return f"A Phoenix Score of {score} treats up to {WoundLevel(score)}."
    if way is Treatment.REGENERATION:
        if reason := recovery.why_not_regenerate(sheet, wound, annex):
            return reason
        if wound.state is STABILISED:
            return "It is already Stabilised."
        boon = recovery.regenerator(sheet, annex)
        if 2 * wound.pips >= boon:
            return f"Boon {boon} Stabilises only Wounds under {number(boon / 2)} Pips."
        return ""
    if way is Treatment.PHYSICAL_THERAPY and wound.state is not STABILISED:
        return "Physical Therapy works only on a Stabilised Wound."
    halves = way in (Treatment.PHYSICAL_THERAPY, Treatment.PSYCHOTHERAPY)
    if halves and wound.state is STABILISED and recovery.healing_time(sheet, wound) is None:
        return f"There is no healing time to halve. {recovery.why_not_regenerate(sheet, wound)}"
    return ""


def _difficulty(
    way: Treatment, patient: Patient, wounds: list[Wound], halved_by: Claim | None
) -> Figure:
    pips, states = sum(wound.pips for wound in wounds), {wound.state for wound in wounds}
    text = " + ".join(str(wound.pips) for wound in wounds) + " Pips"
    total = pips
    if way is Treatment.CHIRURGERY and FESTERING in states:
        total, text = 2 * pips, f"{text}, doubled because one Festers"
    elif way is Treatment.CHIRURGERY and states <= {TREATED, STABILISED}:
        total, text = math.ceil(pips / 2), f"{text}, halved because all are tended"
    elif way is Treatment.HEALING:
        chi = chi_for_age(max(wound.age for wound in wounds))
        total += chi
        text += f" + {chi} for the oldest Wound's age as Chi"
    elif way is Treatment.SURGERY:
        for name, boon in _affected(patient, wounds).items():
            total, text = total + boon, f"{text} + {name} {boon}"
    elif _METHODS[way].times.get(wounds[0].state, 1) > 1:
        times = _METHODS[way].times[wounds[0].state]
        total, text = times * pips, f"{text} × {times} for being {wounds[0].state}"
    if resists := sum(wound.resists for wound in wounds):
        total, text = total + resists, f"{text}, + {resists} for a Material or Living attack"
    if halved_by:
        total, text = math.ceil(total / 2), f"{text}, halved by the {halved_by.held.title}"
    text += f": Difficulty {number(total)}."
    stages = {Treatment.HEALING: "♦♥♥", Treatment.SURGERY: f"♦{'♠' * len(wounds)}♥"}.get(way)
    if stages:
        text += f" As an Ordeal, its Stages ({' '.join(stages)}) take"
        text += f" {math.ceil(total / len(stages))} each."
    return figure(total, text, way.value)


def _affected(patient: Patient, wounds: list[Wound]) -> dict[str, int]:
    character = patient.sheet.character
    every = (
        *character.hitches,
        *(h for descendant in character.descendants for h in descendant.hitches),
    )
    found = {h.name: h.bane for h in every if any(wound.hitch == h.name for wound in wounds)}
    crippled = (patient.source(wound) for wound in wounds if wound.level is WoundLevel.CRIPPLING)
    return found | {source.name: int(source.boon) for source in crippled if source}
