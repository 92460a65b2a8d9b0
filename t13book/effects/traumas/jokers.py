"""The Traumas of the two Jokers."""

from collections.abc import Iterator

from t13book.character import ledger
from t13book.character.ledger import Store
from t13book.character.model.ledger_lines import Reason
from t13book.combat.wounds import trauma_cards
from t13book.combat.wounds.trauma_cards import Case, Way
from t13book.effects.traumas.shared import grim, trauma
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet
from t13book.rules.sway.currencies import Currency, as_chi

_CAUSE = Reason.EFFECT.of("Beyond Trauma")

WORLDLY = trauma(
    "RJ",
    "It passes them by. All their Stress is Relieved, and the Trauma leaves nothing behind.",
    clears=True,
)
trauma_cards.passes.set(WORLDLY)


def _go_beyond(case: Case) -> None:
    chi = case.points
    case.relieve(chi)
    case.patient.accept(ledger.receive(case.sheet, chi, _CAUSE))
    sheet = case.sheet
    tao = {Store.YIN: sheet.character.yin, Store.YANG: sheet.character.yang}
    sway = {facet: sheet.sway(facet) for facet in Facet if sheet.sway(facet)}
    worth = sheet.chi + as_chi(sum(tao.values()), Currency.TAO.potency)
    worth += as_chi(sum(sway.values()), Currency.FACET.potency)
    stores: dict[Store | Facet, int] = {Store.CHI: sheet.chi}
    stores.update([*tao.items(), *sway.items()])
    emptied = {store: -held for store, held in stores.items() if held}
    case.patient.sheet = ledger.move(sheet, _CAUSE, emptied)
    case.keep(max(reduce_whole(worth), 1))
    text = f"{case.patient.name} leaves this life. All their Sway, worth {worth} Chi,"
    case.say(f"{text} bursts out as {case.points} Yarn.")
    case.say("Say what that Yarn does, and choose their new plane or Incarna.", prompt=True)


def _return(case: Case) -> Iterator[Way]:
    def take(incarna: Facet) -> None:
        case.keep(0)
        case.patient.edit(incarna=incarna)

    if case.points:
        others = (facet for facet in Facet if facet is not case.sheet.character.incarna)
        choices = {facet.lore.incarna: facet for facet in others}
        yield Way("Take a new Incarna", "They go on in another form.", take, "Incarna", choices)


BEYOND = grim(
    "BJ",
    "If the Referee allows it, all their Stress becomes Chi and this life ends. All their Sway "
    "bursts out as Yarn, and they go on in another plane or with another Incarna.",
    _go_beyond,
    _return,
)
BEYOND.applied_in(_go_beyond)
