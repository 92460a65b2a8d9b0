"""Wyrd Tarot in someone's own Moment, which it does not use up: from the Hand, or for Chi."""

from collections.abc import Iterator
from dataclasses import replace

from t13book.character import ledger
from t13book.character.figures import tarot
from t13book.character.model.laid_cards import Lying
from t13book.character.model.ledger_lines import Reason
from t13book.character.stress import stress
from t13book.combat.state import fight_hooks
from t13book.combat.state.combatant import Combatant
from t13book.combat.state.play import less
from t13book.combat.tarot import hand_keeping, hands, piles, readings, reserves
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
from t13book.ordeal.setup.kinds import Goal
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
    elif board.rules.wyrd_tarot is not TarotUse.LEFT_OUT:
        if combatant.sheet.character.lore_spread and any(_fated(combatant)):
            yield Option(KEY, "Wyrd Tarot, from the Pool")
        elif combatant.sheet.chi >= DRAW_CHI:
            yield Option(KEY, "Wyrd Tarot, for Chi")


def _fated(combatant: Combatant) -> Iterator[Card]:
    """Yield the Pool cards that match the spread of a Lorical Destiny."""
    spread = {card.code for card in combatant.sheet.character.lore_spread}
    yield from (card for card in combatant.pool if card.code in spread)


def _from_the_pool(combatant: Combatant) -> dict[str, tuple[Card, int]]:
    """Return, by code, each Pool card that can be Wyrd Tarot, with its price in Chi."""
    woven = combatant.pool if combatant.sheet.character.doom_weaver else ()
    priced = {card.code: (card, mimic_price(card)) for card in woven}
    return priced | {card.code: (card, 0) for card in _fated(combatant)}


def plans_open(board: Board, name: str) -> dict[str, reserves.Open]:
    """Return, by title, each shared Reserve that has yet to have a card of someone's Hand."""
    return {
        reserve.title: reserve
        for reserve in reserves.open_to(board, name)
        if reserve.purpose.shared and name not in reserve.laid.planners
    }


def _trades(run: Turn, name: str) -> Iterator[Option]:
    """Offer all that the cards of a Hand can do, other than being played."""
    sheet = run.who(name).sheet
    yield Option("pool", "Move cards to the Pool, to play in an Action")
    for title in plans_open(run.board, name):
        yield Option(f"plan:{title}", f"Prepare one card in {title}")
    if hands.lore_cards(sheet):
        yield Option("lore", "Swap a card for one of the Lore's spread")
    if sheet.heroic and hands.hand_cap(sheet):
        yield Option("scale", "Give up a card, and its place in the Hand, for 1 Scale")


def _best(board: Board, name: str) -> dict[str, int]:
    """Return the merit of each card of a Hand, best first."""
    here = board.on_stage(board.players[name].stage)
    targets = [other for other in here if board.able(other)]
    found: dict[str, int] = {}
    for merit, reading in readings.judged(board, name, board.who(name).hand, targets, armed=True):
        found.setdefault(reading.played.code, merit)
    return found


def worth_playing(board: Board, name: str) -> bool:
    """Whether the computer would play a card of its Hand now."""
    applied = board.rules.wyrd_tarot is TarotUse.APPLIED
    return applied and max(_best(board, name).values(), default=0) >= _WORTH_PLAYING


def spare_for_a_plan(board: Board, name: str) -> Card | None:
    """Return the highest card of a Hand that is worth more in a Plan Reserve than as Wyrd Tarot."""
    hand = board.who(name).hand
    if not (hand and plans_open(board, name)):
        return None
    merits = _best(board, name)
    spare = (card for card in hand if merits.get(card.code, 0) < _WORTH_PLAYING)
    return max(spare, key=lambda card: card.face, default=None)


def _card_option(key: str, card: Card, price: str = "") -> Option:
    return Option(key, f"{tarot.side(card, False).name} ({card}){price}")


def _for_chi(run: Turn, name: str) -> Iterator[Option]:
    combatant = run.who(name)
    if hands.hand_cap(combatant.sheet):
        refusal = hand_keeping.why_not_draw(combatant.sheet)
        yield Option("draw", f"Draw a card, for {DRAW_CHI} Chi", refusal)
    cheapest = stress.why_not_pay(combatant.sheet, mimic_price(PACK[0]))
    if run.board.setup.goal is Goal.PARLEY:
        # Otherwise Friend would win any Parley, for 4 Chi.
        cheapest = "No card can be mimicked in a Parley."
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
        options += _trades(run, name)
    pooled = _from_the_pool(run.who(name))
    for code, (card, chi) in pooled.items():
        price = f", from the Pool, for {chi} Chi" if chi else ", from the Pool"
        refusal = stress.why_not_pay(run.who(name).sheet, chi) if chi else ""
        options.append(replace(_card_option(f"weave:{code}", card, price), why_not=refusal))
    options += [*_for_chi(run, name), Option(NONE, "Back")]
    way, _, which = run.choose(name, WHICH, "Which Wyrd Tarot?", options).partition(":")
    if way == "play":
        if _choose_how(run, name, hand[which], also=Lying.FACE_DOWN):
            hands.discard(run, name, [hand[which]])
    elif way == "pool":
        _to_pool(run, name)
    elif way in ("plan", "lore", "scale"):
        _trade(run, name, way, which)
    elif way == "weave":
        _weave(run, name, *pooled[which])
    elif way == "mimic":
        _mimic(run, name)
    elif way == "draw":
        run.then(hand_keeping.buy_card, name)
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


def _trade(run: Turn, name: str, way: str, plan: str) -> None:
    combatant = run.who(name)
    for given in run.choose_cards(name, WHICH, "Which card of the Hand?", combatant.hand, 0, 1):
        if way == "lore":
            offered = hands.lore_cards(combatant.sheet).values()
            (taken,) = run.choose_cards(name, WHICH, "For which card of the spread?", offered, 1, 1)
            hands.swap(run, name, given, taken)
        elif way == "scale":
            raised = hand_keeping.give_up_for_scale(combatant.sheet, given)
            hands.discard(run, name, [given])
            run.change(name, raised)
        else:
            reserve = plans_open(run.board, name)[plan]
            hands.discard(run, name, [given])
            piles.reserve(run, reserve.owner, reserve.laid, [given], by=name)
            run.say(f"{name} Prepares {given} in {plan}.", tarot.RULE)


def _weave(run: Turn, name: str, card: Card, chi: int) -> None:
    """It is played face up, as its price or its Lore gives it away."""
    if _choose_how(run, name, card):
        run.put(name, pool=less(run.who(name).pool, [card]))
        run.discard([card])
        if chi:
            _pay(run, name, chi, "Played a Pool card as Wyrd Tarot")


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
