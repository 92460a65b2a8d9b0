"""Wyrd Tarot and spreads on characters' sheets, outside any Ordeal."""

from collections.abc import Mapping
from dataclasses import dataclass

from t13book.character import ledger
from t13book.character.change import Account, Change
from t13book.character.figures import tarot
from t13book.character.figures.tarot import RULE
from t13book.character.model.laid_cards import Lying
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.character.testing.effort import check_sheet
from t13book.combat.state.combatant import Combatant
from t13book.combat.state.play import Combat, Play, task
from t13book.combat.state.table import Table, seated
from t13book.combat.tarot import hands, piles
from t13book.core.decisions import REFEREE
from t13book.core.errors import T13Error
from t13book.core.machine import Task, do
from t13book.core.names import whole
from t13book.core.steps import Step
from t13book.rules import cards
from t13book.rules.cards import Card
from t13book.rules.deck import Deck
from t13book.rules.house import TarotUse

MIMIC_CHI_A_PIP, DRAW_CHI, AFFECT_CHI = 2, 4, 14


@dataclass(frozen=True, repr=False)
class Played(Change):
    """`sheet` is the target's. `player` is the sheet of whoever else played the card."""

    player: Sheet | None = None


def mimic_price(card: Card) -> int:
    return MIMIC_CHI_A_PIP * card.rank


def pay_to_mimic(sheet: Sheet, card: Card) -> Change:
    return ledger.spend(sheet, mimic_price(card), Reason.EFFECT.of("Mimicked a Wyrd Tarot card"))


def check_playable(sheet: Sheet, card: Card, crossed: bool) -> None:
    if sheet.rules.wyrd_tarot is TarotUse.LEFT_OUT:
        raise T13Error("The house rules leave Wyrd Tarot out.")
    if card.joker and crossed:
        raise T13Error("A Crossed Joker acts as any card from 2 to 10. Name that card instead.")
    if piles.is_sealed(sheet.character):
        raise T13Error(f"{sheet.name}'s pile takes no cards until a Crisis.")


def _resolved(
    combatants: dict[str, Combatant], work: Task, seed: int | None
) -> tuple[list[Sheet], tuple[Step, ...]]:
    """Do some work at a table of its own, taking the sensible answer to any choice."""
    rules = next(iter(combatants.values())).sheet.rules
    state, steps = Combat.begin(Table(combatants, Deck.shuffled(seed), rules=rules), work)
    state, more = state.play_out(lambda now: now.decision.default if now.decision else None)
    return [combatant.sheet for combatant in state.board.combatants.values()], (*steps, *more)


def play_tarot(
    sheet: Sheet,
    card: str | Card,
    crossed: bool = False,
    *,
    by: Sheet | None = None,
    face_down: bool = False,
    mimic: bool = False,
    seed: int | None = None,
) -> Played:
    """Play a card as Wyrd Tarot on a character. Without `by`, the Referee plays it.

    With `mimic`, whoever plays it has no such card, and pays 2 Chi for each of its Pips.

    >>> import t13book as t13
    >>> rook = t13.play_tarot(t13.sample("Rook the Red"), "AD").sheet
    >>> t13.rolling.roll(rook, "Haymaker", 8, faces="3 3").outcome.success_levels
    2
    """
    check_sheet(sheet)
    played, another = cards.card(card).whole(), by is not None and by is not sheet
    check_playable(sheet, played, crossed)
    sheets, paid = [sheet], tuple[Step, ...]()
    if by is not None and another:
        check_sheet(by)
        sheets.append(by)
    if mimic:
        if by is None:
            raise T13Error("Say who pays to mimic the card.")
        if face_down:
            raise T13Error("A mimicked card is played face up, as its price gives its rank away.")
        payment = pay_to_mimic(by, played)
        sheets[-1], paid = payment.sheet, payment.steps
    names = list(combatants := seated(sheets))
    player, lying = REFEREE if by is None else names[-1], "Face down" if face_down else "Face up"
    work = do(piles.lay_card, player, names[0], played.code, int(bool(crossed)), lying)
    after, steps = _resolved(combatants, work, seed)
    return Played(after[0], (*paid, *steps), after[1] if another else None)


def turn_up(sheet: Sheet, seed: int | None = None) -> Change:
    """Turn up the face-down card on top of someone's pile, as their next Action does."""
    if not tarot.face_down(sheet.character):
        raise T13Error(f"No face-down card is on top of {sheet.name}'s pile.")
    combatants = seated([sheet])
    after, steps = _resolved(combatants, do(piles.turn_up, *combatants), seed)
    return Change(after[0], steps)


@task
def call_crisis(run: Play[Table]) -> None:
    hands.begin_crisis(run)


def crisis(sheets: Mapping[str, Sheet]) -> dict[str, Sheet]:
    """Clear the piles of some characters, but for the best card that each of them has in play."""
    after, _ = _resolved(seated(sheets.values()), do(call_crisis), None)
    return dict(zip(sheets, after, strict=True))


def _place(place: int | str, count: int, what: str) -> int:
    found = whole(place, f"The place of the {what}")
    if found >= count:
        raise T13Error(f"That {what} is no longer there.")
    return found


def discard_card(sheet: Sheet, place: int | str) -> Change:
    """Take off the Wyrd Tarot card at a place in `sheet.character.tarot`."""
    character = sheet.character
    laid = character.tarot[_place(place, len(character.tarot), "card")]
    shown = laid.card and laid.lying is not Lying.FACE_DOWN
    name = tarot.dealt(laid).name if shown else "A face-down card"
    account = Account(sheet.showing(piles.remove(character, laid)))
    account.say(f"{name} is taken off {sheet.name}.", RULE)
    return account.change()


def clear_spread(sheet: Sheet, place: int | str) -> Change:
    """Take off the spread at a place in `sheet.character.spreads`."""
    spreads = list(sheet.character.spreads)
    kind = spreads.pop(_place(place, len(spreads), "spread")).kind
    after = sheet.showing(sheet.character.but(spreads=tuple(spreads)))
    return Change(after, (Step(f"{sheet.name}'s {kind} is cleared.", kind.value),))
