"""Finding the attack card that a defence card matches."""

from collections.abc import Sequence
from typing import Any

from t13book.character.annexes import EDGE, AnnexSheet
from t13book.combat.lanes import guard_source
from t13book.combat.penetration import slips
from t13book.combat.play import Play
from t13book.combat.strike import Hit, highest_first
from t13book.core.decisions import Option
from t13book.rules.boons import reduce_whole
from t13book.rules.cards import TRUMP, Card, Suit
from t13book.rules.facets import Facet
from t13book.rules.wounds import PARRIES, DamageType, Defence


def matches(one: Card, hit: Hit, kind: Defence, added: int = 0, spare: int = 0) -> bool:
    """Whether a defence card matches an attack card, with `added` Pips and up to `spare` more.

    >>> from t13book.rules.cards import card
    >>> [matches(card(c), Hit(card("8H")), Defence.FOCUS) for c in ("5C", "6C", "8C", "8D")]
    [False, True, True, False]
    """
    if one.joker:
        return True
    # A larger defender may use as much or as little of the Size Shift as suits them.
    face, slack = one.face + added, max(-hit.size, 0)
    if one.suit is hit.card.suit and hit.rank - spare <= face <= hit.rank + slack:
        return True
    if one.suit is not Suit.CLUBS or kind is Defence.SOAK:
        return False
    unshifted = max(hit.card.pips(Suit.SPADES) + hit.bonus + hit.size + slack, 0) + hit.pierce
    return hit.pips <= face + spare + TRUMP and face <= unshifted


def own_penetration(one: Card, kind: Defence, source: AnnexSheet) -> int:
    """Return the Penetration that a parrying weapon may put on its card."""
    if kind not in PARRIES or not source.block.rules.parry_penetration:
        return 0
    pierces = source.channel is not None and DamageType.PENETRATES in source.channel.lore.damage
    return reduce_whole(one.face) * pierces + source.gift(Facet.KEY, EDGE)


def candidates(
    one: Card, hits: Sequence[Hit], kind: Defence, added: int = 0, spare: int = 0
) -> list[Hit]:
    return highest_first(hit for hit in hits if matches(one, hit, kind, added, spare))


def matched(run: Play[Any], one: Card) -> Hit | None:
    """Have the defender pick a match for a card, which the attacker may then spoil."""
    guard, kind = run.guard, run.guard.kind
    added, spare = guard.boost_of(one), own_penetration(one, kind, guard_source(run))
    if spare and not one.joker:
        text = f"{guard.source} has {spare} Penetration of its own, so {one} counts as"
        text += f" {one.face + added} to {one.face + added + spare}."
        run.say(text, "Penetration", "parry_penetration")
    spare += guard.spare + guard.gift_of(one)

    def caught(hit: Hit) -> bool:
        return matches(one, hit, kind, added, spare)

    while found := highest_first(filter(caught, run.guard.facing)):
        alike = {(hit.card, hit.pips): hit for hit in reversed(found)}
        offered = found[:1] if one.joker and kind is not Defence.FOCUS else found
        options = [Option(str(h.id), str(h)) for h in offered if alike[h.card, h.pips] is h]
        chosen = run.choose(run.defender.name, "match", f"Which card does {one} match?", options)
        hit = next(hit for hit in found if str(hit.id) == chosen)
        if not slips(run, hit, caught, f"the {one} match"):
            return hit
    return None


def is_highest(run: Play[Any], hit: Hit) -> bool:
    return hit.card.face == max(one.card.face for one in run.guard.facing)


def how_matched(one: Card, hit: Hit) -> str:
    """Say that a card matches, and why if that is not plain to see."""
    if one.joker or one == hit.card:
        return f"{one} matches {hit}"
    if one.suit is Suit.CLUBS and one.face <= hit.pips <= one.face + TRUMP:
        return f"{one}, as a Club, matches {one.face} to {one.face + TRUMP} Pips, and so {hit}"
    return f"{one} matches {hit} once Pips are added or taken off"
