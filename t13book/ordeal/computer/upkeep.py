"""How the computer opponent looks after its side: healing, Stress and bets."""

from typing import NamedTuple

from t13book.character.stress import stress
from t13book.combat.healing.treating import treatments_for
from t13book.combat.healing.treatments import Plan, Treatment
from t13book.core.decisions import Decision
from t13book.ordeal.actions.card_uses import patients
from t13book.ordeal.state.board import Board
from t13book.ordeal.turns.spending_stress import spendable
from t13book.rules.cards import Card
from t13book.rules.wounds import WoundLevel, WoundState

_ACHING = (WoundState.FRESH, WoundState.UNTREATED, WoundState.REOPENED, WoundState.FESTERING)
_TRIED = (Treatment.NARRATIVE, Treatment.FIRST_AID)


class Cure(NamedTuple):
    """One card that is sure to close a Wound. `label` is the treatment, as it will be offered."""

    level: WoundLevel
    card: Card
    patient: str
    label: str


def _sure(planned: Plan, wound_pips: int, card: Card, bonus: int) -> bool:
    needed = wound_pips + 1 if planned.method is Treatment.NARRATIVE else planned.difficulty
    fit = planned.method in _TRIED and not planned.unfamiliar
    return fit and card.pips(*planned.trumps) + bonus >= needed


def best_cure(board: Board, name: str, cards: tuple[Card, ...]) -> Cure | None:
    """Find the worst Wound within reach that would ache, and the least card that closes it."""
    player, healer, found = board.players[name], board.who(name).sheet, []
    hurt = (w for ally in board.allies(name) for w in board.who(ally).sheet.own_wounds)
    if player.intent or not any(w.level >= WoundLevel.MAIMING for w in hurt):
        return None
    # Any loss that is still to come off the Action could turn a cure into a failure.
    bonus = min(board.action.bonus if board.action else player.banked, 0)
    for card in cards if player.levels >= 0 else ():
        for patient in patients(board, name, (card,)):
            sheet = board.who(patient).sheet
            for label, planned in treatments_for(sheet, healer, (card,)).items():
                wound = sheet.wounds[planned.places[0]]
                aches = wound.level >= WoundLevel.MAIMING and wound.state in _ACHING
                own = not (sheet.on_descendant(wound) or wound.kind or wound.trauma)
                if aches and own and _sure(planned, wound.pips, card, bonus):
                    found.append(Cure(wound.level, card, patient, label))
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
