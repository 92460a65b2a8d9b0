"""Wyrd Tarot in someone's own Moment, which it does not use up: from the Hand, or for Chi."""

from collections.abc import Iterator

from t13book.character import ledger
from t13book.character.figures import tarot
from t13book.character.model.laid_cards import Lying
from t13book.character.model.ledger_lines import Reason
from t13book.character.stress import stress
from t13book.combat.state import fight_hooks
from t13book.combat.tarot import hands, piles, readings
from t13book.combat.tarot.on_sheets import (
    AFFECT_CHI,
    DRAW_CHI,
    discard_card,
    mimic_price,
    pay_to_mimic,
)
from t13book.combat.tarot.readings import NONE, Reading
from t13book.core.decisions import Option
from t13book.core.hooks import Holdings
from t13book.core.words import counted
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.run import Turn
from t13book.rules.cards import PACK, Card
from t13book.rules.house import TarotUse

KEY = "tarot"
WHICH, MIMICKED, HOW = "tarot card", "tarot mimicked", "tarot play"
_WORTH_PLAYING = 3


def moment_option(board: Board, name: str) -> Iterator[Option]:
    """Offer Wyrd Tarot to someone with a Hand, or with the Chi for the cheapest card."""
    combatant = board.who(name)
    if combatant.hand:
        yield Option(KEY, f"Wyrd Tarot: {counted(len(combatant.hand), 'card')} in Hand")
    elif combatant.sheet.chi >= DRAW_CHI and board.rules.wyrd_tarot is not TarotUse.LEFT_OUT:
        yield Option(KEY, "Wyrd Tarot, for Chi")


def _best(board: Board, name: str) -> dict[str, int]:
    """Return the merit of each card of a Hand, best first."""
    here = board.on_stage(board.players[name].stage)
    targets = [other for other in here if board.able(other)]
    found: dict[str, int] = {}
    for reading in readings.readings(board, name, board.who(name).hand, targets):
        found.setdefault(reading.played.code, readings.merit(board, name, reading))
    return found


def worth_playing(board: Board, name: str) -> bool:
    """Whether the computer would play a card of its Hand now."""
    applied = board.rules.wyrd_tarot is TarotUse.APPLIED
    return applied and max(_best(board, name).values(), default=0) >= _WORTH_PLAYING


def _card_option(key: str, card: Card, price: str = "") -> Option:
    return Option(key, f"{tarot.side(card, False).name} ({card}){price}")


def _for_chi(run: Turn, name: str) -> Iterator[Option]:
    combatant = run.who(name)
    if hands.hand_cap(combatant.sheet):
        full = len(combatant.hand) >= hands.hand_limit(combatant.sheet)
        refusal = (
            "The Hand is at its limit." if full else stress.why_not_pay(combatant.sheet, DRAW_CHI)
        )
        yield Option("draw", f"Draw a card, for {DRAW_CHI} Chi", refusal)
    cheapest = stress.why_not_pay(combatant.sheet, mimic_price(PACK[0]))
    yield Option("mimic", "Mimic any card, for 2 Chi a Pip", cheapest)
    for target in readings.in_reach(run, name):
        character = run.who(target).sheet.character
        if tarot.top(character) and not piles.is_sealed(character):
            label = f"Discard the top card on {target}, for {AFFECT_CHI} Chi"
            yield Option(f"affect:{target}", label, stress.why_not_pay(combatant.sheet, AFFECT_CHI))


def use_tarot(run: Turn, name: str) -> None:
    hand = {held.code: held for held in run.who(name).hand}
    options = [_card_option(f"play:{code}", hand[code]) for code in _best(run.board, name)]
    if hand:
        options.append(Option("pool", "Move cards to the Pool, to play in an Action"))
    options += [*_for_chi(run, name), Option(NONE, "Back")]
    way, _, which = run.choose(name, WHICH, "Which Wyrd Tarot?", options).partition(":")
    if way == "play":
        if _choose_how(run, name, hand[which], also=Lying.FACE_DOWN):
            hands.discard(run, name, [hand[which]])
    elif way == "pool":
        _to_pool(run, name)
    elif way == "mimic":
        _mimic(run, name)
    elif way == "draw":
        _pay(run, name, DRAW_CHI, "Drew a Wyrd Tarot card")
        hands.draw(run, name, 1)
    elif way == "affect":
        _pay(run, name, AFFECT_CHI, f"Discarded a Wyrd Tarot card on {which}")
        sheet = run.who(which).sheet
        top = tarot.top(sheet.character)
        place = max(place for place, laid in enumerate(sheet.character.tarot) if laid is top)
        run.change(which, discard_card(sheet, place))


def _pay(run: Turn, name: str, chi: int, what: str) -> None:
    run.change(name, ledger.spend(run.who(name).sheet, chi, Reason.EFFECT.of(what)))


def _choose_how(run: Turn, name: str, card: Card, also: Lying | None = None) -> Reading | None:
    prompt, targets = f"How is {card} played?", readings.in_reach(run, name)
    return readings.choose_reading(
        run, name, prompt, [card], targets, also=also, decline="Back", topic=HOW
    )


def _to_pool(run: Turn, name: str) -> None:
    """The Pool gets copies, as the Hand's cards belong to another pack."""
    combatant, prompt = run.who(name), "Which cards of the Hand join the Pool?"
    if moved := run.choose_cards(name, WHICH, prompt, combatant.hand, 0, len(combatant.hand)):
        hands.discard(run, name, moved)
        run.put(name, pool=(*combatant.pool, *(card.copied() for card in moved)))
        run.say(f"{name} moves {counted(len(moved), 'card')} from Hand to Pool.", tarot.RULE)


def _mimic(run: Turn, name: str) -> None:
    """It is played face up, as everyone sees its price."""
    sheet = run.who(name).sheet
    priced = (card for card in PACK if not card.joker and mimic_price(card) <= sheet.chi)
    cards = {card.code: card for card in sorted(priced, key=mimic_price)}
    options = [_card_option(key, card, f", {mimic_price(card)} Chi") for key, card in cards.items()]
    options.append(Option(NONE, "Back"))
    chosen = run.choose(name, MIMICKED, "Which card is mimicked?", options)
    if chosen != NONE and _choose_how(run, name, cards[chosen]):
        run.change(name, pay_to_mimic(sheet, cards[chosen]))


def sudden_plays(board: Board, name: str) -> dict[str, Reading]:
    """Return, by key, the cards of a Hand that can be played even in GRT."""
    return {
        reading.key: reading
        for reading in readings.readings(board, name, board.who(name).hand, [name])
        if fight_hooks.defies_grt.held_by(Holdings([reading.held]))
    }


def play_from_hand(run: Turn, name: str, reading: Reading) -> None:
    hands.discard(run, name, [reading.played])
    readings.lay(run, name, reading)
