"""The Monsters who choose what their Pools do, as a Moment starts."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from t13book.character.change import Account
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.model.character import Annex
from t13book.character.model.held import Held
from t13book.character.sheet import Sheet
from t13book.character.uses import piles, use_hooks
from t13book.character.uses.uses import TESTS, Claim, Kind, Use
from t13book.combat.exchange import monster_cards
from t13book.combat.state import fight_hooks
from t13book.combat.state import monster_hooks as hooks
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.monster_hooks import Trigger
from t13book.combat.tarot import readings
from t13book.combat.tarot.piles import notice_reading
from t13book.core.decisions import Option
from t13book.core.words import counted
from t13book.effects import verbs
from t13book.effects.monsters.shared import (
    claim_of,
    draw,
    earn,
    facet_of,
    half,
    monster,
    one_card,
    score,
    size_at,
    size_in,
)
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.ordeal_hooks import Power
from t13book.rules.boons import Boon, reduce_whole, value
from t13book.rules.facets import Facet
from t13book.rules.house import TarotUse
from t13book.rules.results import LEVEL_PIPS
from t13book.rules.testing import AnyTest, CardTest
from t13book.rules.wounds import WoundLevel
from t13book.rules.yarn import yarn

if TYPE_CHECKING:
    from t13book.ordeal.state.board import Board
    from t13book.ordeal.state.run import Turn


def _once_a_phase(
    held: Held, board: Board, name: str, does: str, use: Callable[[Turn, int], None]
) -> Power:
    """Offer what a Pool can do with its Reduced size."""
    kept = board.players[name].ongoing
    strength = reduce_whole(board.who(name).monsters.get(facet_of(held), 0))

    def use_up(run: Turn, name: str) -> None:
        use(run, strength)
        run.keep(name, claimed=kept.claimed | {held.effect.id: board.phases})

    refusal = "" if strength else "Its Monster Pool has too few cards."
    if kept.claimed.get(held.effect.id) == board.phases:
        refusal = "That has been done in this Phase."
    return Power(does, use_up, why_not=refusal, wise=True)


def _as_an_action(
    held: Held, board: Board, name: str, does: str, plays: Callable[[int], int]
) -> Power:
    """Offer an Action that draws the Pool's size, Reduced. `plays` is given that number."""

    def pull(run: Turn, cards: int) -> None:
        run.draw_to_pool(name, cards, f"as the {held.title}", held.rule)
        run.mark(name, extra_plays=run.player(name).extra_plays + plays(cards) - 1)

    return _once_a_phase(held, board, name, does, pull)._replace(acts=True)


MOCKERY = monster(
    Facet.JEER,
    "Mockery",
    "When none of its Annexes suits an Action, it draws and plays its Pool's size, Reduced. Being "
    "attacked costs it a card. It starts with {score} cards.",
    {"for being taken for what it mocks": draw},
    ("when disbelieved", one_card),
    start=score,
)


@ordeal_hooks.powers.on(MOCKERY)
def mimic(held: Held, board: Board, name: str) -> Power:
    does = "act with no Annex, drawing and playing more"
    return _as_an_action(held, board, name, does, lambda drawn: 1 + drawn)


@use_hooks.claims.on(MOCKERY)
def make_it_up(held: Held, use: Use) -> Iterator[Claim]:
    more = reduce_whole(size_in(held, use))
    if more and use.kind in (Kind.CARDS, Kind.ATTACK) and not use.in_ordeal:
        does = f"draw and play {counted(more, 'more card')}"
        yield claim_of(held, "when none of its Annexes suits", does=does)


@use_hooks.shape_test.on(MOCKERY)
def mimic_in_a_test(held: Held, test: AnyTest, use: Use, account: Account) -> AnyTest:
    if not (isinstance(test, CardTest) and use.claimed(held)):
        return test
    more = reduce_whole(size_in(held, use))
    account.say(f"The {held.title} draws and plays {counted(more, 'more card')}.", held.rule)
    return replace(test, more_cards=test.more_cards + more, play=test.play + more)


@fight_hooks.on_cards_played.on(MOCKERY)
def mimic_in_an_attack(held: Held, run: Fight, name: str) -> None:
    if claim_of(held, "").key in run.strike.attack.claims and not run.strike.called_off:
        run.reinforce(reduce_whole(size_at(held, run, name)), f"as the {held.title}")


@hooks.on_attack_over.on(MOCKERY)
def be_seen_through(held: Held, run: Fight, name: str) -> None:
    if run.defender.name == name and not run.strike.attack.component:
        monster_cards.discard(run, name, facet_of(held), 1, "for being attacked")


MUTANT = monster(
    Facet.MIASMA,
    "Mutant",
    "It has a Mutation Annex, whose Boon is the Value of its Pool's size. With cards, that draws "
    "the size, Reduced, and plays the Facet's Draw. It starts with {score} cards.",
    {"for meeting its goal": draw},
    start=score,
)


@ordeal_hooks.powers.on(MUTANT)
def mutate(held: Held, board: Board, name: str) -> Power:
    return _as_an_action(held, board, name, "act with its Mutation Annex", lambda _: draw(held, 0))


@use_hooks.claims.on(MUTANT)
def use_the_mutation(held: Held, use: Use) -> Iterator[Claim]:
    size = size_in(held, use)
    if size and use.kind in (*TESTS, Kind.ATTACK) and not use.in_ordeal:
        shape = Annex().but(name="Mutation Annex", channel=Facet.MIASMA.value)
        annex = AnnexSheet(use.sheet.block, shape, given=Boon(value(size), ()))
        does = f"use its Mutation Annex, of Boon {annex.boon}"
        when = "as its parent creatures could"
        yield claim_of(held, when, does=does, rolled_as=annex, plays=draw(held, size))


TYRANT = monster(
    Facet.ORTHODOX,
    "Tyrant",
    "An Action that it orders gains Success Levels: its Pool's size, Reduced. For a card, a "
    "foe's takes as many Failure Levels.",
    {"for being cruel or domineering": draw},
    ("for being ignored or scorned", half),
)


@ordeal_hooks.powers.on(TYRANT)
def command(held: Held, board: Board, name: str) -> Power:
    def order(run: Turn, levels: int) -> None:
        foes = board.foes(name)
        options = [Option(ally, f"Order {ally}") for ally in board.allies(name) if ally != name]
        options += [Option(foe, f"Hinder {foe}, for a card") for foe in foes]
        other = run.choose(
            name, "command", "Whose next Action?", [*options, Option("", "Nobody's")]
        )
        if not other:
            return
        kind, change = "Success Level", levels
        if other in foes:
            monster_cards.discard(run, name, facet_of(held), 1)
            kind, change = "Failure Level", -levels
        run.mark(other, levels=min(max(run.player(other).levels + change, -20), 20))
        run.say(f"{name} puts {counted(levels, kind)} on {other}'s next Action.", held.rule)

    return _once_a_phase(held, board, name, "order an ally, or hinder a foe", order)


@use_hooks.help.on(TYRANT)
def overbear(held: Held, use: Use, tyrant: Sheet) -> Iterator[Claim]:
    levels = reduce_whole(piles.monster_sizes(tyrant).get(facet_of(held), 0))
    if levels and use.kind in TESTS:
        order = claim_of(held, "obeying the Tyrant", exclusive="either", levels=levels)
        yield replace(order, way="order", called=f"{tyrant.name}'s order")
        hindrance = replace(order, when="for a card of the Tyrant's", levels=-levels, cards=1)
        yield replace(hindrance, way="hinder", called=f"{tyrant.name}'s hindrance")


@hooks.on_attack_made.on(TYRANT)
def browbeat(held: Held, run: Fight, name: str) -> None:
    """An Ordeal has Moments for this, and so does not stop each attack to ask."""
    strike, levels = run.strike, reduce_whole(size_at(held, run, name))
    met = run.defender.name == name != run.attacker and strike.declared and not strike.called_off
    if run.in_ordeal or not (levels and met and strike.undefended) or run.defender.why_not_act():
        return
    threat, given = WoundLevel.parse(strike.undefended), counted(levels, "Failure Level")
    if threat < WoundLevel.FLESH:
        return
    options = [Option("hinder", f"Give it {given}, for a card"), Option("allow", "Keep the card")]
    if threat < WoundLevel.MAIMING:
        options.reverse()
    prompt = f"Does the {held.title} hinder the attack?"
    if run.choose(name, hooks.INTERCEPT, prompt, options) == "hinder":
        monster_cards.discard(run, name, facet_of(held), 1, "to hinder the attack")
        run.set_strike(costs=strike.costs + LEVEL_PIPS * levels)
        run.say(f"With {given}, the attack loses {LEVEL_PIPS * levels} Pips.", held.rule)


DOOM_WEAVER = monster(
    Facet.WYRD,
    "Doom-weaver",
    "Its cards can be played as Wyrd Tarot or Yarn. When anyone else plays either, it draws and "
    "Prepares its Pool's size, Reduced.",
    pays=("to undo a decision", one_card),
)
hooks.on_card_read.give(DOOM_WEAVER, lambda held, run, name: earn(held, run, name, way=1))


@hooks.gains.on(DOOM_WEAVER)
def gather_threads(held: Held, size: int) -> Iterator[Trigger]:
    yield Trigger("for a choice or a judgement", draw(held, size))
    when = "to Prepare, as another plays Wyrd Tarot or Yarn"
    yield Trigger(when, reduce_whole(size), seen=True, prepared=True)


@hooks.before_attacking.on(DOOM_WEAVER)
def weave_first(held: Held, run: Fight, name: str) -> None:
    if run.board.rules.wyrd_tarot is not TarotUse.APPLIED or run.who(name).why_not_act():
        return
    pool, target = monster_cards.ranked(run, name, facet_of(held)), run.board.queue[0].attack.target
    useful = {one.key: one for one in readings.helpful(run.board, name, pool, [target, name])}
    options = [Option(readings.NONE, "Keep the cards"), *(one.option for one in useful.values())]
    prompt = f"Play a card of the {held.title} as Wyrd Tarot before attacking?"
    if chosen := useful.get(run.choose(name, "monster tarot", prompt, options)):
        played = next(card for card in pool if card.code == chosen.played.code)
        readings.put_away(run, monster_cards.remove(run, name, facet_of(held), (played,)))
        readings.lay(run, name, chosen)


@ordeal_hooks.powers.on(DOOM_WEAVER)
def weave(held: Held, board: Board, name: str) -> Power:
    def play(run: Turn, name: str) -> None:
        ways = [Option("tarot", "Wyrd Tarot", verbs.why_no_tarot(board)), Option("yarn", "Yarn")]
        way = run.choose(name, "weave", "How is the card read?", ways)
        (played,) = monster_cards.choose(run, name, facet_of(held), "Which card is played?", most=1)
        if way == "yarn":
            run.discard([played])
            text = f"{name} plays {played} as Yarn: {yarn(played).name}. {yarn(played).meaning}"
            run.say(text, held.rule, prompt=True)
            notice_reading(run, name)
        else:
            readings.put_away(run, [played])
            run.say(f"{name} plays a card of the {held.title} as Wyrd Tarot.", held.rule)
            readings.play(run, name, played)

    refusal = "" if board.who(name).monsters.get(Facet.WYRD) else "Its Monster Pool is empty."
    return Power("play a card as Wyrd Tarot or Yarn", play, why_not=refusal)
