"""How the computer opponent looks after its side: healing, Stress and bets."""

from collections.abc import Iterator
from typing import NamedTuple

from t13book.character.model.condition import Wound
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.combat.healing import healers
from t13book.combat.healing.treating import label_of
from t13book.combat.healing.treatments import Plan, Treatment, plan
from t13book.core.decisions import Decision
from t13book.ordeal.actions.card_uses import wounded_nearby
from t13book.ordeal.state.board import Board
from t13book.ordeal.turns.spending_stress import spendable
from t13book.rules.cards import Card, Suit
from t13book.rules.wounds import WoundLevel, WoundState

_ACHING = (WoundState.FRESH, WoundState.UNTREATED, WoundState.REOPENED, WoundState.FESTERING)
_TRIED = (Treatment.FIRST_AID, Treatment.NARRATIVE)


class Cure(NamedTuple):
    """One card that is sure to close a Wound. `label` is the treatment, as it will be offered."""

    level: WoundLevel
    card: Card
    patient: str
    label: str


def _sure(planned: Plan, wound_pips: int, card: Card, bonus: int) -> bool:
    needed = wound_pips + 1 if planned.method is Treatment.NARRATIVE else planned.difficulty
    return not planned.unfamiliar and card.pips(*planned.trumps) + bonus >= needed


def _aches(wound: Wound) -> bool:
    return wound.level >= WoundLevel.MAIMING and wound.state in _ACHING


def _worth_trying(sheet: Sheet, healer: Sheet, reach: int) -> Iterator[tuple[str, Plan, Wound]]:
    """Yield the treatments of aching Wounds that a card of `reach` Pips might be enough for."""
    offered = {}
    for place, wound in enumerate(sheet.wounds):
        if _aches(wound) and wound.pips <= reach:
            for way in _TRIED:
                planned = plan(sheet, place, way, healer=healer)
                if not planned.why_not:
                    offered[label_of(planned, wound)] = planned, wound
    for label, (planned, wound) in offered.items():
        if not (wound.kind or wound.trauma or sheet.on_descendant(wound)):
            yield label, planned, wound


def best_cure(board: Board, name: str, cards: tuple[Card, ...]) -> Cure | None:
    """Find the worst Wound within reach that would ache, and the least card that closes it."""
    player, healer = board.players[name], board.who(name).sheet
    if player.intent or player.levels < 0 or not cards:
        return None
    nearby = wounded_nearby(board, name)
    patients = [ally for ally in nearby if any(map(_aches, board.who(ally).sheet.wounds))]
    if not patients:
        return None
    # Any loss that is still to come off the Action could turn a cure into a failure.
    bonus = min(board.action.bonus if board.action else player.banked, 0)
    reach = max(card.pips(Suit.HEARTS) for card in cards) + bonus
    if healers.halving(healer, Treatment.FIRST_AID, claimed=False):
        reach *= 2
    tried = [
        (patient, *treatment)
        for patient in patients
        for treatment in _worth_trying(board.who(patient).sheet, healer, reach)
    ]
    found = (
        Cure(wound.level, card, patient, label)
        for card in cards
        for patient, label, planned, wound in tried
        if planned.takes(card) and _sure(planned, wound.pips, card, bonus)
    )
    return max(found, key=lambda cure: (cure.level, -cure.card.face), default=None)


def best_treatment(board: Board, asked: Decision[Card]) -> str:
    """Pick the treatment that the card just played was meant for."""
    spent = board.deck.discards[-1:]
    cure = best_cure(board, asked.who, spent)
    known = cure and any(option.key == cure.label for option in asked.legal)
    return cure.label if cure and known else asked.default.option


def safe_stress(board: Board, name: str) -> tuple[str, int]:
    """Return the die with the most Stress that can become Pips without Strain, and how much."""
    loads = spendable(board, name, straining=False)
    amounts = ((load.name, min(load.stress, load.strain_limit - 1)) for load in loads)
    return max(amounts, key=lambda pair: pair[1], default=("", 0))


def sound_die(board: Board, name: str) -> str:
    """Name a die that is likelier than not to make a Strain Die without Strain, if there is one."""

    def margin(load: stress.Load) -> float:
        return load.die.mean - load.strains - load.strain_limit

    sound = (load for load in spendable(board, name, straining=True) if margin(load) > 0)
    best = max(sound, key=margin, default=None)
    return best.name if best else ""


def calls(board: Board, name: str) -> bool:
    """Match a bet unless its own side is the worse hurt."""

    def harm(names: list[str]) -> float:
        levels = (wound.level for name in names for wound in board.who(name).sheet.own_wounds)
        return sum(levels) / max(len(names), 1)

    foes = board.foes(name)
    return not foes or harm(board.allies(name)) <= harm(foes)
