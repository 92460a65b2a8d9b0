"""Second chances: the Inevitable Nimbed, and the hexagrams that add to a Parry or a Dodge."""

from dataclasses import replace
from typing import Any

from t13book.combat import lanes
from t13book.combat.matching import candidates
from t13book.combat.play import Play, task
from t13book.combat.strike import highest_first, weighed
from t13book.combat.unchanging import RULE as I_CHING
from t13book.combat.unchanging import Unchanging
from t13book.core.words import listed
from t13book.rules.cards import Suit
from t13book.rules.facets import Facet


@task
def press_home(run: Play[Any]) -> None:
    """Give an Inevitable attack new cards if the defences have stopped all of its own."""
    source = run.weapon
    assert source
    if run.strike.flying or not (count := source.gift_draw(Facet.WYRD)):
        return
    added = source.gift(Facet.WYRD)
    drawn = run.enlist(run.draw(run.attacker, count, f"as {source.name} is Inevitable"))
    run.set_strike(flying=tuple(replace(hit, bonus=hit.bonus + added) for hit in drawn))
    text = f"Nothing got through, but {source.name} is Inevitable. With {added} more Pips a card"
    run.say(f"{text}, it plays {weighed(run.strike.flying)} past the defences.", "Nimbed")


@task
def hold_out(run: Play[Any]) -> None:
    """Give an Inevitable defence new cards, against those that it has let through."""
    source = lanes.guard_source(run)
    added = source.gift(Facet.WYRD)
    count = source.gift_draw(Facet.WYRD)
    drawn = run.draw(run.defender.name, count, f"as {source.name} is Inevitable")
    for one in drawn:
        pips = one.pips(Suit.CLUBS) + added
        beaten = [hit for hit in highest_first(run.strike.flying) if hit.pips <= pips][:1]
        lanes.stop(run, beaten)
        text = f"{source.name} is Inevitable, and plays {one} with {added} more Pips: {pips}"
        run.say(f"{text} stops {weighed(beaten) or 'nothing'}.", "Nimbed")
    run.discard(drawn)


@task
def oppose(run: Play[Any]) -> None:
    """Add Opposition's cards to a Parry. The first of them all to match is the one that Parries."""
    name, gram, guard = run.defender.name, Unchanging.OPPOSITION, run.guard
    drawn = run.draw(name, gram.rung(run.defender.sheet), f"for {gram.title}")
    run.set_guard(played=(*guard.played, *drawn))
    ranked = sorted(
        (*guard.held, *drawn),
        key=lambda one: (
            not candidates(
                one, guard.facing, guard.kind, guard.boost_of(one), guard.spare + guard.gift_of(one)
            )
        ),
    )
    run.set_guard(held=tuple(ranked))
    run.say(f"By {gram.title}, {name} also draws and plays {listed(drawn)}.", I_CHING)


def withdraw(run: Play[Any]) -> None:
    """Give someone who has Dodged the top discard, if they have the Edge of Withdrawal."""
    one, deck, gram = run.defender, run.board.deck, Unchanging.WITHDRAWAL
    if run.guard.stopped and deck.discards and gram.held(one.sheet):
        *rest, top = deck.discards
        run.board = replace(run.board, deck=replace(deck, discards=tuple(rest)))
        run.put(one.name, pool=(*one.pool, top))
        run.say(f"By {gram.title}, {one.name} takes the top discard, {top}.", I_CHING)
