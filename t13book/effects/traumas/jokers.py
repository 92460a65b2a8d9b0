"""The Traumas of the two Jokers."""

from t13book.character import ledger
from t13book.character.model.ledger_lines import Reason
from t13book.combat.wounds import trauma_cards
from t13book.combat.wounds.trauma_cards import Case
from t13book.effects.traumas.shared import grim, trauma

WORLDLY = trauma(
    "RJ",
    "It passes them by. All their Stress is Relieved, and the Trauma leaves nothing behind.",
    clears=True,
)
trauma_cards.passes.set(WORLDLY)


def _go_beyond(case: Case) -> None:
    chi = case.points
    case.relieve(chi)
    case.keep(0)
    case.patient.accept(ledger.receive(case.sheet, chi, Reason.EFFECT.of("Beyond Trauma")))
    text = f"{case.patient.name} leaves this life, and all their Sway bursts out as Yarn."
    case.say(f"{text} Choose their new plane or Incarna.", prompt=True)


grim(
    "BJ",
    "If the Referee allows it, all their Stress becomes Chi and this life ends. They go on in "
    "another plane, or with another Incarna.",
    _go_beyond,
)
