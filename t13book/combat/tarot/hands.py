"""The private Hands of Wyrd Tarot, with their own pack, and the Crises that reset them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from t13book.character.figures import tarot
from t13book.character.figures.tarot import RULE
from t13book.character.model.laid_cards import LaidCard
from t13book.character.sheet import Sheet
from t13book.combat.state import fight_hooks
from t13book.combat.state.play import Play, less, task
from t13book.combat.state.table import Table
from t13book.combat.tarot import piles, readings
from t13book.core.decisions import Decision, Option
from t13book.core.hooks import Holdings
from t13book.core.steps import Figure, figure
from t13book.core.words import counted
from t13book.rules.cards import Card
from t13book.rules.deck import Deck
from t13book.rules.house import TarotUse
from t13book.rules.wounds import WoundLevel

GUARD = "tarot guard"
_CAPS = {"Value": 5, "Super-Value": 10}


def hand_cap(sheet: Sheet) -> int:
    """Return the Hand of someone whose Chi is full: 5 for a Hero, and 10 for a Yarn-Teller."""
    left_out = sheet.rules.wyrd_tarot is TarotUse.LEFT_OUT
    return 0 if left_out else _CAPS.get(sheet.tier.max_chi, 0)


def hand_limit(sheet: Sheet) -> Figure:
    """Return how many cards someone's Hand fills to.

    >>> import t13book as t13
    >>> hand_limit(t13.sample("Mara Quill"))
    0
    """
    cap, most = hand_cap(sheet), max(int(sheet.max_chi), 1)
    if not cap:
        return figure(0, f"A {sheet.kind} has no Hand of Wyrd Tarot.", RULE)
    limit = min(cap * sheet.chi // most, cap)
    text = f"With {sheet.chi} of {most} Chi, a Hand of at most {cap} holds {limit}."
    return figure(limit, text, RULE)


def _pack(run: Play[Any]) -> Deck:
    """It is shuffled apart from the table's deck, so that a Hand changes no other draw."""
    pack: Deck | None = run.board.tarot
    return pack or Deck.shuffled(~run.board.deck.chance.seed, packs=1)


def draw(run: Play[Any], name: str, count: int) -> None:
    """Add cards to a Hand, or have real ones named."""
    if count <= 0:
        return
    named = tuple[Card, ...]()
    if run.board.typed:
        prompt = f"{name} draws {counted(count, 'card')} for their Hand of Wyrd Tarot."
        named = run.ask(Decision[Card](name, "draw", prompt, "draw", (), (), count, count)).cards
    pack = _pack(run)
    drawn, pack = pack.fetch(card.whole() for card in named) if named else pack.draw(count)
    run.board = replace(run.board, tarot=pack)
    run.put(name, hand=(*run.who(name).hand, *drawn))
    run.say(f"{name} draws {counted(len(drawn), 'card')} for their Hand of Wyrd Tarot.", RULE)


def discard(run: Play[Any], name: str, cards: Iterable[Card]) -> None:
    if gone := tuple(cards):
        run.put(name, hand=less(run.who(name).hand, gone))
        run.board = replace(run.board, tarot=_pack(run).discard(gone))


def hand_over(run: Play[Any], giver: str, taker: str, given: Card) -> None:
    run.put(giver, hand=less(run.who(giver).hand, [given]))
    run.put(taker, hand=(*run.who(taker).hand, given))
    run.say(f"A card passes from {giver}'s Hand to {taker}'s.", RULE)


def at_random(run: Play[Any], name: str) -> Card:
    """Pick a card of a Hand by the pack's own chance, as a die on the table would show which."""
    hand = run.who(name).hand
    face, pack = _pack(run).roll(len(hand))
    run.board = replace(run.board, tarot=pack)
    return hand[face - 1]


@task
def fill_hand(run: Play[Any], name: str) -> None:
    draw(run, name, hand_limit(run.who(name).sheet) - len(run.who(name).hand))


@task
def guard_with_hand(run: Play[Any]) -> None:
    """Offer the cards of a Hand that bear on an attack, if it could leave a lasting Wound."""
    strike, defender = run.strike, run.defender
    if strike.called_off or not (defender.hand and strike.undefended) or defender.why_not_act():
        return
    if WoundLevel.parse(strike.undefended) < WoundLevel.MAIMING:
        return
    name = defender.name
    useful = {
        reading.key: reading
        for reading in readings.readings(run.board, name, defender.hand, [name])
        if fight_hooks.on_incoming.held_by(Holdings([reading.held]))
        and readings.merit(run.board, name, reading) > 0
    }
    options = [
        Option(readings.NONE, "Keep the Hand"),
        *(reading.option for reading in useful.values()),
    ]
    prompt = f"Undefended, this attack is {strike.undefended}. Play Wyrd Tarot against it?"
    if chosen := useful.get(run.choose(name, GUARD, prompt, options)):
        discard(run, name, [held for held in defender.hand if held.code == chosen.played.code][:1])
        readings.lay(run, name, chosen)


def any_cards(table: Table) -> bool:
    """Whether anyone has a Hand or a pile, for a Crisis to reset."""
    return any(
        combatant.hand or tarot.top(combatant.sheet.character)
        for combatant in table.combatants.values()
    )


def begin_crisis(run: Play[Any]) -> None:
    """Schedule what a Proficiency Crisis does to every Hand and pile."""
    run.say("In a Crisis each player keeps one card, and the rest are shuffled away.", RULE)
    for name in run.board.combatants:
        run.then(keep_one, name)
    run.then(shuffle_again)


def _played_by(run: Play[Any], player: str) -> list[tuple[str, LaidCard]]:
    return [
        (name, laid)
        for name, combatant in run.board.combatants.items()
        for laid in combatant.sheet.character.tarot
        if laid.piled and laid.by == player
    ]


@task
def keep_one(run: Play[Any], name: str) -> None:
    """Have someone keep one card, from their Hand or from those that they have in play."""
    hand, played = run.who(name).hand, _played_by(run, name)
    ranked: list[tuple[int, Option]] = []
    for place, held in enumerate(hand):
        best = readings.readings(run.board, name, [held], readings.in_reach(run, name))[0]
        label = f"{tarot.side(held, False).name} ({held}), in the Hand"
        ranked.append((readings.merit(run.board, name, best), Option(f"hand:{place}", label)))
    for place, (target, laid) in enumerate(played):
        if laid.card and not tarot.bears(laid, tarot.seals_pile):
            held_as, on = tarot.dealt(laid), run.who(target)
            good = readings.good_of(held_as, on.sheet)
            option = Option(f"laid:{place}", f"{held_as.name}, on {target}")
            ranked.append((good if on.team == run.who(name).team else -good, option))
    options = [option for _, option in sorted(ranked, key=lambda pair: -pair[0])]
    prompt = "Which one card is kept through the Crisis?"
    kept = run.choose(name, readings.READING, prompt, options) if options else ""
    discard(run, name, (held for place, held in enumerate(hand) if kept != f"hand:{place}"))
    for place, (target, laid) in enumerate(played):
        if kept != f"laid:{place}":
            piles.rewrite(run, target, tarot.without(run.who(target).sheet.character, laid))


@task
def shuffle_again(run: Play[Any]) -> None:
    """Clear the cards that nobody here could keep, and deal the Hands again."""
    for name, combatant in run.board.combatants.items():
        character = combatant.sheet.character
        left = tuple(
            laid.but(second=False)
            for laid in character.tarot
            if not laid.piled or laid.by in run.board.combatants
        )
        if left != character.tarot:
            piles.rewrite(run, name, character.but(tarot=left))
    if run.in_ordeal:
        run.board = replace(run.board, tarot=_pack(run).reshuffled())
        for name in run.board.combatants:
            run.then(fill_hand, name)
