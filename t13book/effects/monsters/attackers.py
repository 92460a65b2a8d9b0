"""The Monsters whose Pools act by themselves when they attack."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from t13book.character.model import figure_hooks
from t13book.character.model.condition import worst
from t13book.character.model.held import Held
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import AGAINST_DIFFICULTY, Claim, Use
from t13book.combat.exchange import monster_cards
from t13book.combat.exchange.attack_costs import BYSTANDER_PIPS, TARGET_PIPS
from t13book.combat.state import fight_hooks
from t13book.combat.state import monster_hooks as hooks
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.strike import Strike
from t13book.core.words import counted, listed
from t13book.effects import verbs
from t13book.effects.monsters.shared import (
    ACTING,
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
    psych_attack,
    reduced,
    size_at,
    size_in,
)
from t13book.ordeal.state import ordeal_hooks
from t13book.rules.boons import reduce_whole, value
from t13book.rules.facets import Facet
from t13book.rules.testing import Modifier
from t13book.rules.wounds import Defence, Mode, WoundLevel

if TYPE_CHECKING:
    from t13book.ordeal.state.run import Turn

TERROR = monster(
    Facet.AWE,
    "Terror",
    "When it attacks, each witness suffers a Psych attack, of as many drawn cards as its Pool's "
    "size, Reduced. Each of its defences must also play from its Pool.",
    {Seen("for causing a negative emotion"): draw},
    ("to defend, Soak or heal", draw),
)
hooks.guard_cards.give(TERROR, lambda held, strike, kind: draw(held, 0))


def _hurts_a_mind(strike: Strike) -> bool:
    return strike.mode is Mode.PSYCH and bool(strike.wounds)


@hooks.on_attack_over.on(TERROR)
def terrify(held: Held, run: Fight, name: str) -> None:
    strike, count = run.strike, reduce_whole(size_at(held, run, name))
    if run.attacker != name:
        return
    if _hurts_a_mind(strike) and not strike.attack.positive:
        earn(held, run, name)
    witnesses = run.nearby(name)
    if not (count and witnesses and strike.declared) or strike.called_off:
        return
    drawn = run.draw(name, count, "to terrify")
    run.discard(drawn)
    run.say(
        f"The {held.title} draws {listed(drawn) or 'nothing'} against all who see it.", held.rule
    )
    for witness in witnesses if drawn else ():
        run.declare(*psych_attack(name, witness, Facet.AWE, drawn))


HORDE = monster(
    Facet.DOMINION,
    "Horde",
    "Its Pool's size pays for further targets and, Reduced, adds Pips to notice things. With no "
    "cards left, it scatters. Its members add their Values, to a Boon of at most one's Value.",
    {"for growing in number": draw},
    ("to keep together", one_card),
)
figure_hooks.adds_members.set(HORDE)
claimed(HORDE, "noticing things", pips=reduced, kinds=AGAINST_DIFFICULTY)


@fight_hooks.on_cards_played.on(HORDE)
def swarm(held: Held, run: Fight, name: str) -> None:
    attack = run.strike.attack
    owed = TARGET_PIPS * len(attack.others) + BYSTANDER_PIPS * len(attack.splashed)
    pips = min(owed, size_at(held, run, name))
    if pips and verbs.owed_targets(run.strike):
        run.set_attack(bonus=attack.bonus + pips)
        run.say(f"The {held.title} pays {counted(pips, 'Pip')} for further targets.", held.rule)


@hooks.on_paid.on(HORDE)
def thin_out(held: Held, run: Fight, name: str, paid: Cards) -> None:
    if not size_at(held, run, name):
        run.say(f"With no card left, {name} scatters and must re-form.", held.rule, prompt=True)


TEMPERAMENTAL = monster(
    Facet.FURY,
    "Temperamental",
    "Against anyone who feels its emotion, it adds its Pool's size, Reduced. Its Pool refills to "
    "{score}. To Ignore, it must also play from its Pool.",
    {"for feeling or causing its emotion": lambda held, size: max(held.score - size, 0)},
    ("to Ignore an emotional attack", one_card),
)
claimed(TEMPERAMENTAL, "against someone who feels its emotion", pips=reduced)
hooks.guard_cards.give(TEMPERAMENTAL, lambda _, strike, kind: int(kind is Defence.IGNORE))

NIGHTMARE = monster(
    Facet.LIBERTY,
    "Nightmare",
    "While its Pool has a card, all that it does gains {score} Score or Pips. A Psych Wound or a "
    "new Stage costs it a card.",
    {Seen("for a Psych Wound caused"): draw, "for a dream entered": draw},
    ("for an impossible feat, or a threshold", one_card),
)


@use_hooks.modifiers.on(NIGHTMARE)
def loom(held: Held, use: Use) -> Iterator[Modifier]:
    if size_in(held, use):
        # Where cards are played a Score is Reduced, and this one is to count in full.
        yield Modifier(held.title, held.rule, value(held.score) if use.kind.in_pips else held.score)


@hooks.on_attack_over.on(NIGHTMARE)
def haunt(held: Held, run: Fight, name: str) -> None:
    if _hurts_a_mind(run.strike) and run.defender.name == name:
        monster_cards.discard(run, name, facet_of(held), 1, "for a Psych Wound")
    elif _hurts_a_mind(run.strike) and run.attacker == name:
        earn(held, run, name)


@hooks.on_advance.on(NIGHTMARE)
def cross_a_threshold(held: Held, run: Fight, name: str) -> None:
    monster_cards.discard(run, name, facet_of(held), 1, "for crossing a threshold")


KILLER = monster(
    Facet.TRIAL,
    "Killer",
    "Its attacks gain Success Levels and Penetration: its Pool's size, Reduced. It must play any "
    "of its cards that would make a Trick.",
    {Seen("for a kill"): draw},
    ("for a card that makes a Trick", one_card),
)
use_hooks.modifiers.give(KILLER, on_attacks)


@fight_hooks.on_cards_played.on(KILLER)
def pierce(held: Held, run: Fight, name: str) -> None:
    if more := reduce_whole(size_at(held, run, name)):
        run.set_attack(penetration=run.strike.attack.penetration + more)
        run.say(f"{held.title}: {more} Penetration.", held.rule)


@ordeal_hooks.on_cards_gathered.on(KILLER)
def go_for_the_trick(held: Held, run: Turn, name: str) -> None:
    from t13book.ordeal.actions.trick_replies import open_tricks

    for spare in reversed(monster_cards.ranked(run, name, facet_of(held))):
        played = (*run.action.cards, spare)
        tricks = open_tricks(run.board, name, played)
        needed = played.count(spare)
        if any(trick.cards.count(spare) - trick.wild.count(spare) == needed for trick in tricks):
            monster_cards.remove(run, name, facet_of(held), (spare,))
            run.set_action(cards=played)
            run.say(f"The {held.title} must add a card of its own, for a Trick.", held.rule)


@hooks.on_attack_over.on(KILLER)
def count_the_kill(held: Held, run: Fight, name: str) -> None:
    fatal = worst(run.strike.wounds) >= WoundLevel.MORTAL
    if fatal and run.attacker == name != run.defender.name:
        earn(held, run, name)


CELESTIAL = monster(
    Facet.ZEAL,
    "Celestial",
    "Its nature, duty, travel and messages gain Success Levels: its Pool's size, Reduced. What is "
    "its very own gains as many Pips too. A Physical attack must also play from its Pool.",
    {"for following its nature or its orders": draw},
    ("for a physical Action", one_card),
)


@use_hooks.claims.on(CELESTIAL)
def serve(held: Held, use: Use) -> Iterator[Claim]:
    strength = reduce_whole(size_in(held, use))
    if strength and use.kind in ACTING:
        duty = "its nature, duty, travel or messages"
        yield claim_of(held, duty, way="duty", levels=strength, presumed=True)
        yield claim_of(held, "what is specific to it", strength, way="own", called="Its very own")


@fight_hooks.on_cards_played.on(CELESTIAL)
def take_flesh(held: Held, run: Fight, name: str) -> None:
    facet = facet_of(held)
    if run.strike.mode is not Mode.PHYSICAL or run.strike.called_off:
        return
    if paid := monster_cards.remove(run, name, facet, monster_cards.ranked(run, name, facet)[-1:]):
        run.join(paid)
        run.say(
            f"{name} must also play {paid[0]}, from the {monster_cards.called(facet)}.", held.rule
        )
    elif facet in run.who(name).monster_pools:
        lack = Modifier(f"{held.title}, with no card to pay", held.rule, levels=-1)
        run.set_attack(bonus=run.strike.attack.bonus + run.count_levels(name, [lack]))
        # The Levels of this attack have been offered already.
        run.jot(name, spendable=0)
