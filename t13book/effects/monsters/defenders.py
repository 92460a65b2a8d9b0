"""The Monsters whose Pools act by themselves when they, or their friends, are attacked."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from t13book.character.model.condition import Wound
from t13book.character.model.held import Held
from t13book.character.sheet import Sheet
from t13book.character.uses import piles, use_hooks
from t13book.character.uses.uses import AGAINST_DIFFICULTY, TESTS, Claim, Kind, Use
from t13book.combat.exchange import monster_cards
from t13book.combat.exchange.attack_costs import drop_component
from t13book.combat.state import monster_hooks as hooks
from t13book.combat.state.combatant import Wall
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.strike import total
from t13book.core.decisions import Option
from t13book.core.words import counted, listed
from t13book.effects import verbs
from t13book.effects.monsters.shared import (
    Cards,
    Seen,
    claim_of,
    claimed,
    draw,
    earn,
    facet_of,
    monster,
    on_attacks,
    one_card,
    reduced,
    score,
    size_at,
    whole_size,
)
from t13book.rules.boons import reduce_whole
from t13book.rules.cards import Card, Suit
from t13book.rules.facets import Facet
from t13book.rules.testing import Modifier
from t13book.rules.wounds import Defence, Mode, WoundLevel

Wounds = tuple[Wound, ...]
_DODGES = (Defence.DODGE, Defence.PASSIVE_DODGE)


def _by_a_foe(run: Fight, name: str) -> bool:
    """Whether the attack in flight is a foe's, on someone's side, and not a mere component."""
    team, attacker = run.who(name).team, run.board.combatants.get(run.attacker)
    hostile = not (attacker and attacker.team == team) and not run.strike.attack.component
    return hostile and run.defender.team == team


def _watching(run: Fight, name: str) -> bool:
    target = run.defender.name
    there = name == target or name in run.nearby(target)
    return _by_a_foe(run, name) and there and not run.who(name).sheet.unconscious


WIRY = monster(
    Facet.GOSSAMER,
    "Wiry",
    "Strength and toughness, such as a Block or a Soak, gain Success Levels: its Pool's size, "
    "Reduced. Its cards meet damage as a Prepared Defence would.",
    {"for showing strength, or being underrated or cared for": score},
    ("to meet damage", one_card),
)
claimed(WIRY, "strength or toughness", levels=reduced, presumed=True)
hooks.guard_levels.give(
    WIRY, lambda _, size, kind: reduce_whole(size) if kind in (Defence.BLOCK, Defence.SOAK) else 0
)


@hooks.before_wall.on(WIRY)
def take_the_blow(held: Held, run: Fight, name: str) -> None:
    """Wall with the fewest cards that cover the most. Two set the ends of a Wall's range."""
    hits, facet = run.strike.flying, facet_of(held)

    def bricks(cards: Cards) -> list[Card]:
        return [c if c.joker else verbs.stand_in_card(c.face, Suit.CLUBS) for c in cards]

    def covered(cards: Cards) -> int:
        old = run.defender.wall
        wall = Wall.built(bricks(cards), old) if cards else old
        return total(hit for hit in hits if wall and wall.covers(hit.card.face + hit.pierce))

    ready = {spare.face: spare for spare in monster_cards.ranked(run, name, facet)}.values()
    paid = max((cards for size in range(3) for cards in combinations(ready, size)), key=covered)
    if paid and run.strike.mode is not Mode.PSYCH:
        run.discard(monster_cards.remove(run, name, facet, paid))
        run.say(f"The {held.title} meets the damage with {listed(paid)}.", held.rule)
        run.build_wall(name, bricks(paid), sum(c.pips(Suit.DIAMONDS, Suit.CLUBS) for c in paid))


UNSTOPPABLE = monster(
    Facet.INERTIA,
    "Unstoppable",
    "It ignores a Wound for each card in its Pool, and Hitches of a lower Bane than that. Further "
    "Wounds cost cards, and it lies still for a time. It starts with {score} cards.",
    {Seen("for passing a barrier, or being stopped"): draw},
    ("for a Wound too many", one_card),
    start=score,
)
hooks.ignores_bane.give(UNSTOPPABLE, whole_size)
hooks.on_advance.give(UNSTOPPABLE, earn)


@hooks.bears.on(UNSTOPPABLE, order=1)
def keep_coming(held: Held, wounds: Wounds, run: Fight, name: str) -> Wounds:
    facet, carried = facet_of(held), (*run.who(name).ignored, *wounds)
    cards = monster_cards.ranked(run, name, facet)
    if not wounds or not (cards or run.who(name).ignored):
        return wounds
    if len(carried) <= len(cards):
        run.put(name, ignored=carried)
        text = f"The {held.title} ignores {listed(wounds)}: {len(carried)} of {len(cards)}."
        run.say(text, held.rule)
        return ()
    run.put(name, ignored=())
    if not cards:
        run.say(f"With no card left, {name} feels the Wounds that were ignored.", held.rule)
        return carried
    *lower, highest = cards
    left = sorted((w for w in carried if w.pips >= highest.face), key=lambda w: -w.pips)
    paid = monster_cards.remove(run, name, facet, (highest, *lower[: len(left)]))
    run.discard(paid)
    run.put(name, grt=run.who(name).grt + len(paid))
    text = f"That is a Wound too many. {name} discards {highest} and every Wound of fewer Pips,"
    text += f" then {counted(len(paid) - 1, 'card')} for as many of the rest,"
    run.say(f"{text} and lies still for {len(paid)} GRT.", held.rule)
    return tuple(left[len(paid) - 1 :])


@hooks.on_attack_over.on(UNSTOPPABLE)
def be_turned_aside(held: Held, run: Fight, name: str) -> None:
    strike = run.strike
    if run.attacker == name and strike.declared and strike.guard and not strike.flying:
        earn(held, run, name)


HUNTER = monster(
    Facet.KEY,
    "Hunter",
    "For a card, it adds its Pool's size to track, hunt or attack, or makes a Mortal or Carnage "
    "Wound on itself Crippling.",
    {"for a trace of its quarry": draw},
    ("to lessen a grave Wound", one_card),
)
claimed(
    HUNTER, "tracking, hunting or attacking, for a card", pips=whole_size, cards=1, presumed=True
)


@hooks.bears.on(HUNTER)
def survive(held: Held, wounds: Wounds, run: Fight, name: str) -> Wounds:
    borne = []
    for wound in wounds:
        grave, why = wound.level >= WoundLevel.MORTAL, f"to make {wound} Crippling"
        if grave and monster_cards.discard(run, name, facet_of(held), 1, why):
            wound = wound.but(level=WoundLevel.CRIPPLING)
        borne.append(wound)
    return tuple(borne)


ELEMENTAL = monster(
    Facet.NATURE,
    "Elemental",
    "With its element, it adds its Pool's size as Pips and that size, Reduced, as Success Levels. "
    "To Soak anything else, it must also play from its Pool.",
    {"for meeting its element, or wrecking a new place": draw},
    ("to Soak what is not its element", one_card),
)
claimed(
    ELEMENTAL, "with its element", levels=reduced, pips=whole_size, kinds=tuple(Kind), presumed=True
)
hooks.guard_cards.give(
    ELEMENTAL,
    lambda _, strike, kind: int(kind is Defence.SOAK and strike.facet is not Facet.NATURE),
)

GUARDIAN = monster(
    Facet.ROOK,
    "Guardian",
    "Its attacks and defences gain Success Levels: its Pool's size, Reduced. For a card, it can "
    "cancel an attack on its side.",
    {Seen("for meeting an attack"): draw, Seen("for a Wound to it or its charge"): score},
    ("to cancel an attack", one_card),
)
use_hooks.modifiers.give(GUARDIAN, on_attacks)
hooks.guard_levels.give(GUARDIAN, lambda _, size, kind: reduce_whole(size))


@hooks.on_attack_made.on(GUARDIAN)
def intercept(held: Held, run: Fight, name: str) -> None:
    strike = run.strike
    threat = WoundLevel.parse(strike.undefended) if strike.undefended else WoundLevel.FLESH
    able = size_at(held, run, name) and _watching(run, name) and not strike.called_off
    if not able or threat < WoundLevel.FLESH:
        return
    options = [Option("cancel", "Cancel it, for a card"), Option("allow", "Keep the card")]
    if threat < WoundLevel.MAIMING:
        options.reverse()
    prompt = f"Does the {held.title} cancel the attack on {run.defender.name}?"
    if run.choose(name, hooks.INTERCEPT, prompt, options) == "cancel":
        monster_cards.discard(run, name, facet_of(held), 1, "to cancel the attack")
        run.call_off()
        drop_component(run)


@hooks.on_attack_over.on(GUARDIAN)
def stand_guard(held: Held, run: Fight, name: str) -> None:
    # If a cancelled attack gave its card back, no attack could ever land.
    if _watching(run, name) and not run.strike.called_off:
        if run.defender.name == name:
            earn(held, run, name)
        if run.strike.wounds:
            earn(held, run, name, way=1)


FRIENDLY = monster(
    Facet.VIRTUE,
    "Friendly",
    "Attacks on it or its friends take Failure Levels: its Pool's size, Reduced. For a card, a "
    "kindly Action gains {score} Pips.",
    {Seen("for being attacked"): draw, "for a kindness": draw},
    ("to defend or heal a friend", one_card),
)
claimed(FRIENDLY, "a kindly Action, for a card", pips=score, kinds=AGAINST_DIFFICULTY, cards=1)


@hooks.on_side_attacked.on(FRIENDLY)
def shame(held: Held, size: int) -> Iterator[Modifier]:
    if levels := reduce_whole(size):
        yield Modifier(held.title, held.rule, levels=-levels)


@use_hooks.help.on(FRIENDLY)
def disarm(held: Held, use: Use, friend: Sheet) -> Iterator[Claim]:
    levels = reduce_whole(piles.monster_sizes(friend).get(facet_of(held), 0))
    if levels and use.kind in TESTS:
        yield claim_of(held, f"acting against {friend.name} or a friend", levels=-levels)


@hooks.on_attack_over.on(FRIENDLY)
def turn_the_cheek(held: Held, run: Fight, name: str) -> None:
    if run.defender.name == name and _by_a_foe(run, name):
        earn(held, run, name)


ALIEN = monster(
    Facet.YONDER,
    "Alien",
    "Its own powers, devices, movement and survival, such as a Dodge or a Soak, gain Success "
    "Levels: its Pool's size, Reduced.",
    {"for being seen to act strangely": draw},
    ("to mix with other kinds", one_card),
)
claimed(ALIEN, "alien powers, devices, movement or survival", levels=reduced, presumed=True)
hooks.guard_levels.give(
    ALIEN, lambda _, size, kind: reduce_whole(size) if kind in (*_DODGES, Defence.SOAK) else 0
)
