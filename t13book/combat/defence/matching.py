"""Finding the attack card that a defence card matches."""

from collections.abc import Sequence
from typing import Any

from t13book.character.figures.annexes import AnnexSheet
from t13book.combat.exchange.card_flow import guard_source
from t13book.combat.exchange.penetration import slips
from t13book.combat.state import fight_hooks
from t13book.combat.state.play import Play
from t13book.combat.state.strike import Hit, highest_first
from t13book.core.decisions import Option
from t13book.rules.boons import reduce_whole
from t13book.rules.cards import TRUMP, Card, Suit
from t13book.rules.wounds import PARRIES, DamageType, Defence


def matches(card: Card, hit: Hit, kind: Defence, added: int = 0, spare: int = 0) -> bool:
    """Whether a defence card matches an attack card, with `added` Pips and up to `spare` more.

    >>> from t13book.rules.cards import card
    >>> [matches(card(c), Hit(card("8H")), Defence.FOCUS) for c in ("5C", "6C", "8C", "8D")]
    [False, True, True, False]
    """
    if card.joker:
        return True
    # A larger defender may use as much or as little of the Size Shift as suits them.
    face, slack = card.face + added, max(-hit.size, 0)
    if card.suit is hit.card.suit and hit.rank - spare <= face <= hit.rank + slack:
        return True
    if card.suit is not Suit.CLUBS or kind is Defence.SOAK:
        return False
    unshifted = max(hit.card.pips(Suit.SPADES) + hit.bonus + hit.size + slack, 0) + hit.pierce
    return hit.pips <= face + spare + TRUMP and face <= unshifted


def own_penetration(card: Card, kind: Defence, source: AnnexSheet) -> int:
    """Return the Penetration that a parrying weapon may put on its card."""
    if kind not in PARRIES or not source.block.rules.parry_penetration:
        return 0
    pierces = source.channel is not None and DamageType.PENETRATES in source.channel.lore.damage
    own = reduce_whole(card.face) if pierces else 0
    return own + sum(fight_hooks.parry_penetration.each(source))


def candidates(
    card: Card, hits: Sequence[Hit], kind: Defence, added: int = 0, spare: int = 0
) -> list[Hit]:
    return highest_first([hit for hit in hits if matches(card, hit, kind, added, spare)])


def matched(run: Play[Any], card: Card) -> Hit | None:
    """Have the defender pick a match for a card, which the attacker may then spoil."""
    guard, kind = run.guard, run.guard.kind
    added, spare = guard.boost_of(card), own_penetration(card, kind, guard_source(run))
    if spare and not card.joker:
        text = f"{guard.source} has {spare} Penetration of its own, so {card} counts as"
        text += f" {card.face + added} to {card.face + added + spare}."
        run.say(text, "Penetration", "parry_penetration")
    spare += guard.spare + guard.gift_of(card)

    def caught(hit: Hit) -> bool:
        return matches(card, hit, kind, added, spare)

    while found := highest_first(filter(caught, run.guard.facing)):
        alike = {(hit.card, hit.pips): hit for hit in reversed(found)}
        offered = found[:1] if card.joker and kind is not Defence.FOCUS else found
        options = [Option(str(h.id), str(h)) for h in offered if alike[h.card, h.pips] is h]
        chosen = run.choose(run.defender.name, "match", f"Which card does {card} match?", options)
        hit = next(hit for hit in found if str(hit.id) == chosen)
        if not slips(run, hit, caught, f"the {card} match"):
            return hit
    return None


def is_highest(run: Play[Any], hit: Hit) -> bool:
    return hit.card.face == max(facing.card.face for facing in run.guard.facing)


def how_matched(card: Card, hit: Hit) -> str:
    """Say that a card matches, and why if that is not plain to see."""
    if card.joker or card == hit.card:
        return f"{card} matches {hit}"
    if card.suit is Suit.CLUBS and card.face <= hit.pips <= card.face + TRUMP:
        return f"{card}, as a Club, matches {card.face} to {card.face + TRUMP} Pips, and so {hit}"
    return f"{card} matches {hit} once Pips are added or taken off"
