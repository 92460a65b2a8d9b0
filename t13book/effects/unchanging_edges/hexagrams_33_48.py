"""The Unchanging Edges of hexagrams 33 to 48."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from t13book.character import enhancing, limited, unchanging
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.model import figure_hooks
from t13book.character.model.held import Held
from t13book.character.model.kinds import Span
from t13book.character.model.limit import Limit
from t13book.character.model.shapes import AnnexType
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import FIGHTING, TESTS, Claim, Use
from t13book.combat.state import fight_hooks
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.tarot import readings
from t13book.core.decisions import Option
from t13book.core.steps import Figure, figure
from t13book.core.words import counted, number
from t13book.effects import verbs
from t13book.effects.entries import unchanging_edge
from t13book.effects.unchanging_edges.shared import bonus, edge_claim, helps, its_draw_in_levels
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.ordeal_hooks import Power, SpecialUse
from t13book.rules.cards import MOST_CARDS
from t13book.rules.house import TarotUse
from t13book.rules.wounds import WoundLevel

if TYPE_CHECKING:
    from t13book.ordeal.state.board import Board
    from t13book.ordeal.state.pieces import Part
    from t13book.ordeal.state.run import Turn

WITHDRAWAL = unchanging_edge(33, "On dodging an attack or a question, can take the top discard.")


@fight_hooks.on_dodged.on(WITHDRAWAL)
def take_the_top_discard(held: Held, run: Fight) -> None:
    dodger, deck = run.defender, run.board.deck
    if deck.discards:
        *rest, top = deck.discards
        run.board = replace(run.board, deck=replace(deck, discards=tuple(rest)))
        run.put(dodger.name, pool=(*dodger.pool, top))
        run.say(f"By the {held.title}, {dodger.name} takes the top discard, {top}.", held.rule)


GREAT_POWER = unchanging_edge(
    34, "Adds one Incarna Nimbed to an Annex once a Scene, and all of them once a session."
)
GREAT_POWER.used_through(enhancing.empower)
GREAT_POWER.ways["full"] = "the {title} in full"

PROSPERING = unchanging_edge(
    35, "Once a Scene, uses the Personality's Boon and die in place of a Talent's."
)


@use_hooks.claims.on(PROSPERING)
def roll_as_the_personality(held: Held, use: Use) -> Iterator[Claim]:
    if use.kind in TESTS and use.sources[0].type is AnnexType.TALENT:
        mind = use.sheet.personality
        does = f"Boon {mind.boon}, as the Personality"
        yield edge_claim(held, use, span=Span.SCENE, does=does, rolled_as=mind)


@ordeal_hooks.extra_draw.on(PROSPERING)
def draw_as_the_personality(held: Held, run: Turn, name: str, source: AnnexSheet) -> float:
    sheet, limit = run.who(name).sheet, Limit(PROSPERING.id)
    more = sheet.personality.boon.draw - source.boon.draw
    if source.type is not AnnexType.TALENT or more <= 0 or limited.why_not(sheet, limit):
        return 0
    options = [Option("no", "Not now"), Option("yes", f"Draw {counted(more, 'more card')}")]
    prompt = f"Once a Scene, {source.name} can use the Personality's Boon."
    if run.choose(name, "prosper", prompt, options) == "no":
        return 0
    run.say(f"Prospering, {source.name} uses Boon {sheet.personality.boon}.", held.rule)
    run.change(name, limited.use(sheet, limit, Span.SCENE))
    return more


SHUTTERING_THE_LAMP = unchanging_edge(
    36,
    "Can buy Success Levels with an Unsoakable Wound: 1 for a Distract, and so on up to 6 for "
    "Carnage.",
)


@use_hooks.claims.on(SHUTTERING_THE_LAMP)
def buy_levels(held: Held, use: Use) -> Iterator[Claim]:
    for level in list(WoundLevel)[WoundLevel.DISTRACT : WoundLevel.CARNAGE_PLUS]:
        claim = Claim(held, "for that Wound", way=str(level), called=f"Shuttering: {level}")
        yield replace(claim, levels=int(level), wound=level, exclusive="wound")


FAMILY = unchanging_edge(
    37,
    "Once a session, while working with kin or close friends, gives each of their actions "
    "+{draw} Success Levels.",
)
helps(FAMILY, "kin or close friends", its_draw_in_levels, Span.SESSION, for_everyone=True)

OPPOSITION = unchanging_edge(38, "Can draw and play {draw} cards when countering or Parrying.")
fight_hooks.counter_cards.give(OPPOSITION, lambda held: held.draw)

OBSTACLES = unchanging_edge(
    39, "+{draw} Success Levels against Obstacles. Once a Stage, any card is a Yarn Obstacle."
)
bonus(OBSTACLES, "against an Obstacle", its_draw_in_levels, (*TESTS, *FIGHTING))
ordeal_hooks.obstacle_levels.give(OBSTACLES, lambda held: held.draw)


@ordeal_hooks.special_uses.on(OBSTACLES)
def offer_an_obstacle(held: Held, board: Board, name: str) -> Iterator[SpecialUse]:
    refusal = limited.why_not(board.who(name).sheet, Limit(OBSTACLES.id))
    yield SpecialUse("hinder", "Make it an Obstacle (once a Stage)", _hinder, refusal)


def _hinder(run: Turn, part: Part) -> None:
    if verbs.use_up(run, run.action.who, Limit(OBSTACLES.id), Span.STAGE):
        verbs.lay_obstacle(run, run.action.who, part.cards[0])


BURST_ASUNDER = unchanging_edge(
    40, "Once a Stage, +{score} Score or Pips against a barrier, door or Obstacle."
)
bonus(
    BURST_ASUNDER,
    "a barrier",
    lambda held: {"score": held.score, "pips": held.score, "span": Span.STAGE},
)

REDUCTION = unchanging_edge(41, "Once a Story, doubles the Chi that they hold.")
REDUCTION.used_through(unchanging.double_chi)


@ordeal_hooks.powers.on(REDUCTION)
def double_at_the_table(held: Held, board: Board, name: str) -> Power:
    def double(run: Turn, name: str) -> None:
        run.say(f"With Reduction, {name} doubles the Chi that they hold.", held.rule)
        run.change(name, unchanging.double_chi(run.who(name).sheet))

    sheet = board.who(name).sheet
    refusal = "" if 0 < sheet.chi < sheet.max_chi else "Doubling their Chi would gain nothing."
    return Power("double their Chi, once a Story", double, why_not=refusal)


INCREASE = unchanging_edge(42, "All the Chi that they gain is doubled.")


@figure_hooks.chi_earned.on(INCREASE)
def double_what_is_earned(held: Held, chi: Figure) -> Figure:
    text = f"The {held.title} doubles it to {number(2 * chi)}."
    return figure(2 * chi, text, held.rule, *chi.steps)


DISPLACING = unchanging_edge(
    43, "Once a Scene, turns a direct attack on to an ally or a Descendant."
)


@fight_hooks.on_targeted.on(DISPLACING)
def displace(held: Held, run: Fight, name: str) -> None:
    sheet, limit = run.who(name).sheet, Limit(DISPLACING.id)
    if run.strike.called_off or run.defender.name != name or limited.why_not(sheet, limit):
        return
    foes = run.who(run.attacker).team
    allies = (bystander for bystander in verbs.bystanders(run) if run.who(bystander).team != foes)
    options = [Option("none", "Keep it"), *(Option(f"ally {ally}", ally) for ally in allies)]
    whole = (owned for owned in sheet.descendants if not owned.crippled)
    options += [Option(f"descendant {owned.name}", owned.name) for owned in whole]
    prompt = "Once a Scene, Displacing turns an attack on to an ally or a Descendant. Which?"
    kind, _, shield = run.choose(name, "displace", prompt, options).partition(" ")
    if not shield:
        return
    run.change(name, limited.use(sheet, limit, Span.SCENE))
    if kind == "ally":
        verbs.turn_on(run, shield, held.rule)
    else:
        run.set_strike(displaced=shield)


ENCOUNTERING = unchanging_edge(44, "Can play Wyrd Tarot on allies without touching them.")

GATHERING = unchanging_edge(
    45, "Once a Scene, everyone who shares their goal has +{draw} Success Levels."
)
bonus(GATHERING, "a shared goal", lambda held: {"levels": held.draw, "span": Span.SCENE})
helps(GATHERING, "a shared goal", its_draw_in_levels, Span.SCENE, for_everyone=True)

ASCENDING = unchanging_edge(46, "Once a session, +{value} to a roll, or {boon} Pips to a card.")
bonus(
    ASCENDING,
    "",
    lambda held: {"score": held.value, "pips": held.boon, "on_card": True, "span": Span.SESSION},
)

EXHAUSTION = unchanging_edge(47, "Once a Stage, plays an Ordeal card as Wyrd Tarot.")


@ordeal_hooks.special_uses.on(EXHAUSTION)
def play_as_tarot(held: Held, board: Board, name: str) -> Iterator[SpecialUse]:
    limit = Limit(EXHAUSTION.id)

    def play(run: Turn, part: Part) -> None:
        if verbs.use_up(run, name, limit, Span.STAGE):
            verbs.play_tarot(held, run, part)

    refusal = verbs.why_no_tarot(board) or limited.why_not(board.who(name).sheet, limit)
    yield SpecialUse("tarot:Exhaustion", "Play it as Wyrd Tarot (once a Stage)", play, refusal)


WELL = unchanging_edge(
    48,
    "Once a session, draws {score} more cards, to play at once as Wyrd Tarot or to keep in the "
    "Pool.",
)


@ordeal_hooks.powers.on(WELL)
def go_to_the_well(held: Held, board: Board, name: str) -> Power:
    def draw(run: Turn, name: str) -> None:
        had = len(run.who(name).pool)
        run.draw_to_pool(name, min(held.score, MOST_CARDS // 2), "from the Well", held.rule)
        if run.board.rules.wyrd_tarot is TarotUse.APPLIED:
            run.then(readings.play_from_pool, name, had)
        elif run.board.rules.wyrd_tarot is TarotUse.SHOWN:
            text = f"{name} may play any of those at once as Wyrd Tarot."
            run.say(text, "Wyrd Tarot", prompt=True)

    return Power(f"draw {held.score} cards, once a session", draw, Span.SESSION)
