"""Filling a Hand and trading its cards, outside any Ordeal."""

from typing import Any

from t13book.character import ledger
from t13book.character.change import Change
from t13book.character.figures.tarot import RULE
from t13book.character.model import edits
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.testing.effort import check_sheet
from t13book.combat.state.play import Play, less, task
from t13book.combat.state.table import seated
from t13book.combat.tarot import hands
from t13book.combat.tarot.on_sheets import DRAW_CHI, in_hand, resolved
from t13book.core.errors import T13Error
from t13book.core.machine import do
from t13book.core.steps import Step
from t13book.core.words import counted, listed, number
from t13book.rules.cards import Card, Cards, card, cards


def why_no_room(sheet: Sheet) -> str:
    limit = hands.hand_limit(sheet)
    if not hands.hand_cap(sheet):
        return limit.steps[0].text
    if not limit:
        least = -(-int(sheet.max_chi) // hands.hand_cap(sheet))
        return f"It takes {number(least)} Chi to hold a card, and {sheet.name} has {sheet.chi}."
    return (
        f"The Hand is at its limit. {limit.steps[0]}" if len(sheet.character.hand) >= limit else ""
    )


def why_not_deal(sheet: Sheet) -> str:
    if sheet.character.hand_dealt:
        return f"The Hand has been dealt this session. A card now costs {DRAW_CHI} Chi."
    return why_no_room(sheet)


def why_not_draw(sheet: Sheet) -> str:
    return why_no_room(sheet) or stress.why_not_pay(sheet, DRAW_CHI)


def _real(sheet: Sheet, drawn: Cards, room: int) -> tuple[Card, ...]:
    """Read the real cards that were drawn, all of which the Hand must be able to take."""
    named = tuple(card(one.code) for one in cards(drawn))
    if len(named) > room:
        raise T13Error(f"The Hand takes {counted(room, 'card')} now, not {len(named)}.")
    codes = [one.code for one in (*sheet.character.hand, *named)]
    if twice := [one for one in named if codes.count(one.code) > 1]:
        raise T13Error(f"The pack has only one {twice[0]}.")
    return named


def deal_hand(sheet: Sheet, drawn: Cards = (), *, seed: int | None = None) -> Change:
    """Fill a Hand to its limit, which is free once a session. `drawn` are real cards.

    >>> import t13book as t13
    >>> from t13book.combat import deal_hand
    >>> deal_hand(t13.sample("Rook the Red").edit(chi=90), "AS").sheet.character.hand[0]
    A♠
    """
    check_sheet(sheet)
    if reason := why_not_deal(sheet):
        raise T13Error(reason)
    limit, seats = hands.hand_limit(sheet), seated([sheet])
    named = _real(sheet, drawn, limit - len(sheet.character.hand))
    (after,), steps = resolved(seats, do(hands.fill_hand, *seats), seed=seed, drawn=named)
    return Change(after, (*limit.steps, *steps))


@task
def buy_card(run: Play[Any], name: str) -> None:
    cause = Reason.EFFECT.of("Drew a Wyrd Tarot card")
    run.change(name, ledger.spend(run.who(name).sheet, DRAW_CHI, cause))
    hands.draw(run, name, 1)


def draw_to_hand(sheet: Sheet, drawn: Cards = (), *, seed: int | None = None) -> Change:
    """Pay 4 Chi for one more card, within the Hand's limit."""
    if reason := why_not_draw(sheet):
        raise T13Error(reason)
    seats, named = seated([sheet]), _real(sheet, drawn, 1)
    (after,), steps = resolved(seats, do(buy_card, *seats), seed=seed, drawn=named)
    return Change(after, steps)


@task
def swap_card(run: Play[Any], name: str, given: str, taken: str) -> None:
    hands.swap(run, name, in_hand(run.who(name).sheet, card(given)), card(taken))


def swap_for_lore(sheet: Sheet, given: str | Card, taken: str | Card) -> Change:
    """Change a card of a Hand for one of the spread of a Lorical Destiny."""
    offered, wanted, seats = hands.lore_cards(sheet), card(taken), seated([sheet])
    if wanted.code not in offered:
        choices = listed(offered.values(), "or") or "nothing"
        raise T13Error(f"The Lore's spread can give {choices}, and not {wanted}.")
    (after,), steps = resolved(seats, do(swap_card, *seats, card(given).code, wanted.code))
    return Change(after, steps)


def give_up_for_scale(sheet: Sheet, given: str | Card) -> Change:
    """Give up a card, and its place in the Hand, for 1 Scale."""
    character, scale = sheet.character, sheet.block.scale + 1
    left = less(character.hand, [in_hand(sheet, card(given))])
    if not (sheet.heroic and hands.hand_cap(sheet)):
        raise T13Error("It takes a Hero with a place left in their Hand to buy Scale with a card.")
    after = sheet.showing(
        edits.put(character, ("scale",), scale).but(
            hand=left, cards_for_scale=character.cards_for_scale + 1
        )
    )
    most = counted(hands.hand_cap(after), "card")
    text = f"{sheet.name} gives up a card for Scale {scale}. Their Hand now holds at most {most}."
    return Change(after, (Step(text, RULE),))


def take_back_place(sheet: Sheet) -> Change:
    """Give up 1 Scale that a card bought, to have its place in the Hand again."""
    character, scale = sheet.character, sheet.block.scale - 1
    if not character.cards_for_scale:
        raise T13Error(f"{sheet.name} has given up no card for Scale.")
    lowered = edits.put(character, ("scale",), scale)
    after = sheet.showing(lowered.but(cards_for_scale=character.cards_for_scale - 1))
    most = counted(hands.hand_cap(after), "card")
    text = f"{sheet.name} falls to Scale {scale}, and their Hand holds at most {most}."
    return Change(after, (Step(text, RULE),))
