"""What a healer's Core or Unchanging Edge brings to a treatment."""

from t13book.character import Sheet, limited
from t13book.character.kinds import Span
from t13book.combat.patient import Patient
from t13book.combat.unchanging import RULE as I_CHING
from t13book.combat.unchanging import Unchanging, level_pips
from t13book.core.names import fold
from t13book.core.words import agreeing, listed
from t13book.rules.cards import Card, Suit
from t13book.rules.deck import Deck
from t13book.rules.facets import Facet
from t13book.rules.results import LEVEL_PIPS

CHEATER = "the Cheater Core"


def bring_to_bear(patient: Patient, carer: Patient, halved_by: str, seed: int | None) -> int:
    """Return the Pips that a healer adds outside an Ordeal, where their Levels are claims."""
    healer, incarna, pips = carer.sheet, patient.sheet.character.incarna, 0
    doctor = fold(healer.chosen(Facet.PHOENIX)) in (fold(incarna), fold(incarna.lore.incarna))
    for held, cause, rule in (
        (
            Unchanging.WORKING_THROUGH.held(healer),
            f"By {Unchanging.WORKING_THROUGH.title}",
            I_CHING,
        ),
        (doctor, f"For a Doctor of {incarna.lore.incarna}", "Core"),
    ):
        if held and level_pips(healer):
            pips += LEVEL_PIPS
            patient.say(f"{cause}, a Success Level adds {LEVEL_PIPS} Pips.", rule)
    if more := Unchanging.NOURISHMENT.rung(healer):
        pips += nourished(patient, Deck.shuffled(seed).draw(more)[0])
    if halved_by == (gram := Unchanging.INFILTRATING).title:
        used = limited.use(healer, gram.key(healer), Span.SCENE)
        carer.sheet = used.sheet
        patient.steps += used.steps
    return pips


def nourished(patient: Patient, drawn: tuple[Card, ...]) -> int:
    pips = sum(one.pips(Suit.HEARTS) for one in drawn)
    adds = f"{listed(drawn)} {agreeing(drawn, 'adds', 'add')}"
    patient.say(f"By {Unchanging.NOURISHMENT.title}, {adds} {pips} Pips.", I_CHING)
    return pips


def cheats_at(healer: Sheet, method: str) -> bool:
    """Whether a method of treatment is the very effect that a Cheater has chosen."""
    return fold(healer.chosen(Facet.WYRD)) == fold(method)


def halver(healer: Sheet) -> str:
    """Name what could halve a treatment's Difficulty if the story fits; empty if nothing could."""
    gram = Unchanging.INFILTRATING
    if gram.held(healer) and not limited.why_not(healer, gram.key(healer)):
        return gram.title
    return CHEATER * (Facet.WYRD in healer.cores)
