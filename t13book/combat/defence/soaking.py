"""The Block and the Soak, and the special effect of each suit."""

from collections.abc import Sequence
from typing import Any

from t13book.combat.defence.matching import how_matched, is_highest, matched
from t13book.combat.exchange import card_flow
from t13book.combat.state import fight_hooks
from t13book.combat.state.combatant import Wall
from t13book.combat.state.play import Play, task
from t13book.combat.state.strike import Hit, named, weighed, without
from t13book.core.words import agreeing, counted, listed
from t13book.rules.cards import Card, Suit
from t13book.rules.dice import Dice
from t13book.rules.wounds import Defence


@task
def block(run: Play[Any]) -> None:
    for place in range(len(run.guard.played)):
        run.then(match_armour, place)
    run.then(compare_block)


@task
def soak(run: Play[Any]) -> None:
    layer = card_flow.guard_source(run)
    if waiting := run.enlist(card_flow.unstall(run, layer.name)):
        run.set_guard(facing=(*run.guard.facing, *waiting))
        joins = agreeing(waiting, "joins", "join")
        text = f"{named(waiting)}, Stalled here before, {joins} the attack."
        run.say(text, "Stalled")
    if outside := [hit for hit in run.guard.facing if not layer.soak.covers(hit.plain)]:
        card_flow.let_through(run, outside)
        listing = listed(f"{hit} ({hit.plain})" for hit in outside)
        passes = agreeing(outside, "passes", "pass")
        run.say(
            f"Outside the layer's {layer.soak.span}, {listing} {passes} untouched.", "Soak-Layer"
        )
    for place in range(len(run.guard.played)):
        run.then(match_armour, place)
    run.then(compare_soak)


@task
def match_armour(run: Play[Any], place: int) -> None:
    card, kind = run.guard.played[place], run.guard.kind
    hit = matched(run, card)
    if hit is None:
        return
    run.say(f"{how_matched(card, hit)}: a special {kind}.", kind.value)
    stops_all = kind is Defence.BLOCK and is_highest(run, hit)
    if kind is Defence.SOAK or card.joker:
        run.discard([card_flow.release(run, card)])
    if card.suit is None:
        _wild(run)
        return
    if card.suit is Suit.HEARTS:
        _disengage(run, hit, card)
    else:
        {Suit.DIAMONDS: _ready, Suit.CLUBS: _ward, Suit.SPADES: _counter}[card.suit](run, hit)
    if stops_all and run.guard.facing:
        rest = run.guard.facing
        card_flow.stop(run, rest)
        run.say(f"It was the highest card, so the rest is discarded: {named(rest)}.", "Block")


def _ready(run: Play[Any], hit: Hit) -> None:
    run.put(run.defender.name, prepared=(*run.defender.prepared, *card_flow.lift(run, [hit])))
    run.say(f"A ♦ is Ready: {run.defender.name} Prepares {hit}.", "Ready")


def _ward(run: Play[Any], hit: Hit) -> None:
    others = without(card_flow.whole_attack(run), [hit])
    unlucky = []
    if others:
        purpose = f"to pick from {named(others)}"
        unlucky = [others[run.roll(run.defender.name, Dice(1, len(others)), purpose) - 1]]
    card_flow.stop(run, [hit, *unlucky])
    also = f", and at random {unlucky[0]}" if unlucky else ""
    run.say(f"A ♣ Wards: it discards {hit}{also}.", "Ward")


def _disengage(run: Play[Any], hit: Hit, heart: Card) -> None:
    pips = heart.pips(Suit.HEARTS)
    card_flow.stop(run, [hit])
    run.set_strike(hearts=(*run.strike.hearts, pips))
    text = f"A ♥ Disengages: {hit} is discarded, and every Wound in play under {pips} Pips"
    run.say(f"{text}, this attack's too, drops a level.", "Disengage")
    with run.patient(run.defender.name) as patient:
        for place, wound in reversed(list(enumerate(patient.sheet.wounds))):
            if wound.new and wound.pips < pips and not wound.trauma:
                patient.shift(place, -1)


def _counter(run: Play[Any], hit: Hit) -> None:
    card_flow.strike_back(run, card_flow.lift(run, [hit]))
    run.say(f"A ♠ Counter-Attacks: {hit} will strike {run.attacker}.", "Counter-Attack")


def _wild(run: Play[Any]) -> None:
    card_flow.stop(run, card_flow.whole_attack(run))
    drawn = card_flow.send_inward(run, run.draw(run.attacker, 1, "for the Wild"))
    text = f"A Joker is Wild: the attack is discarded, and a fresh {named(drawn)} passes inward."
    run.say(text, "Joker")


def _shown(run: Play[Any], card: Card) -> str:
    pips = card_flow.defence_pips(run, card)
    return f"{card} ({pips})" if pips != card.face else str(card)


@task
def compare_block(run: Play[Any]) -> None:
    held, source = card_flow.lowest_first(run), card_flow.guard_source(run)
    if not (held and run.guard.facing):
        return
    lane = "taken" if source.holder else "stopped"
    ruling = card_flow.tie_ruling(run, held[-1], run.guard.facing)
    lower, used = card_flow.outranked(run)
    if lower:
        card_flow.stop(run, lower)
        damage = run.enlist([card_flow.release(run, used)])
        card_flow.stop(run, damage, lane)
        cost = f"{source.name} takes {used} as damage" if source.holder else f"{used} is spent"
        text = (
            f"{weighed(lower)} {agreeing(lower)} no higher than {_shown(run, used)}, and discarded"
        )
        run.say(f"{text}; {cost}.", "Block", ruling)
    if higher := run.guard.facing:
        card_flow.stop(run, higher, lane)
        passed = card_flow.send_inward(
            run, [card_flow.release(run, card) for card in run.guard.held]
        )
        verb = "takes" if source.holder else "discards"
        text = f"{weighed(higher)} {agreeing(higher)} higher, so {source.name} {verb}"
        text += f" {agreeing(higher, 'it', 'them')}"
        if passed:
            passes = agreeing(passed, "passes", "pass")
            text += f", and the Block's own {named(passed)} {passes} inward"
        run.say(f"{text}.", "Block", ruling)


@task
def compare_soak(run: Play[Any]) -> None:
    held, layer = card_flow.lowest_first(run), card_flow.guard_source(run)
    rest = run.guard.facing
    if rest and not held:
        card_flow.let_through(run, rest)
        passes = agreeing(rest, "passes", "pass")
        text = f"No Soak card is left to meet {named(rest)}, which {passes}."
        run.say(text, "Soak")
    if not run.guard.facing:
        return
    ruling = card_flow.tie_ruling(run, held[-1], run.guard.facing)
    if lower := card_flow.outranked(run)[0]:
        _stall(run, lower, _shown(run, held[-1]), ruling)
    higher = run.guard.facing
    if not higher:
        return
    text = f"{weighed(higher)} {agreeing(higher)} higher"
    if layer.holder:
        card_flow.stop(run, higher, "taken")
        card_flow.send_inward(run, [held[0].copied()] * len(higher))
        text += f": {layer.name} takes {agreeing(higher, 'it', 'them')}, and a copy of {held[0]}"
        run.say(f"{text} passes inward{agreeing(higher, '', ' for each')}.", "Soak", ruling)
    else:
        card_flow.stop(run, higher)
        run.set_guard(distracts=len(higher))
        text += f": {layer.name} is not armour, so it discards {agreeing(higher, 'it', 'them')}"
        run.say(f"{text} and takes {counted(len(higher), 'Distract')}.", "Soak", ruling)


def _stall(run: Play[Any], lower: Sequence[Hit], soak_card: str, ruling: str) -> None:
    layer, cards = card_flow.guard_source(run), card_flow.lift(run, lower, "stalled")
    text = f"{weighed(lower)} {agreeing(lower)} no higher than {soak_card}"
    text += f", so {agreeing(lower, 'it Stalls', 'they Stall')}"
    if not fight_hooks.walls_stalled.held_by(layer):
        card_flow.stall(run, layer.name, cards)
        run.say(f"{text} and will join the next attack on {layer.name}.", "Stalled", ruling)
        return
    as_clubs = (card if card.joker else Card(card.rank, Suit.CLUBS, card.half) for card in cards)
    run.put(run.defender.name, wall=Wall.built(as_clubs, run.defender.wall))
    run.discard(cards)
    run.say(f"{text}, and {layer.name} makes a Wall of {run.defender.wall}.", "Stalled", ruling)
