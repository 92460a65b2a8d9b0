"""The Unchanging Edges of hexagrams 49 to 64."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from t13book.character import limited, restraint, unchanging
from t13book.character.model import figure_hooks
from t13book.character.model.character import Character
from t13book.character.model.held import Held
from t13book.character.model.kinds import Span
from t13book.character.model.limit import Limit
from t13book.character.model.shapes import AnnexType
from t13book.character.sheet import Sheet
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import AGAINST_DIFFICULTY, FIGHTING, TESTS, Claim, Kind, Use
from t13book.combat.state import fight_hooks
from t13book.combat.state.fight_hooks import Boost
from t13book.combat.state.strike import HALF, TARGETS, Strike
from t13book.core.decisions import REFEREE
from t13book.core.words import counted, listed
from t13book.effects import verbs
from t13book.effects.entries import unchanging_edge
from t13book.effects.unchanging_edges.shared import (
    bonus,
    help_claim,
    helps,
    its_draw_in_levels,
    its_score,
    more_cards,
)
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.ordeal_hooks import Power, SpecialUse
from t13book.rules.cards import by_rank
from t13book.rules.facets import Facet
from t13book.rules.sway import entries

if TYPE_CHECKING:
    from t13book.ordeal.state.board import Board
    from t13book.ordeal.state.pieces import Part
    from t13book.ordeal.state.run import Turn

REFORMING = unchanging_edge(49, "Once a session, alters {score} of their Proficiencies.")
REFORMING.used_through(unchanging.reform)

CAULDRON = unchanging_edge(
    50, "Once a Scene, turns a Descendant into its Chi and {boon} more, to buy a similar one."
)
CAULDRON.used_through(unchanging.melt)


@figure_hooks.spare_chi.on(CAULDRON)
def spend_what_was_melted(held: Held, character: Character) -> str:
    if CAULDRON.id in character.used:
        return "Spend what the Cauldron gave on a Descendant before the Scene ends."
    return ""


THUNDER = unchanging_edge(
    51,
    "Once a session, +{boon} to a Proficiency roll. Once a Scene, adds {draw} cards to a Duck "
    "or Bedlam attack.",
)
THUNDER.ways["attack"] = "the {title} in an attack"
bonus(
    THUNDER,
    "a Proficiency roll",
    lambda held: {"score": held.boon, "span": Span.SESSION},
    (Kind.DICE, *FIGHTING),
)


@fight_hooks.boosts.on(THUNDER)
def thunder(held: Held, strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    if strike.facet in (Facet.AWE, Facet.FURY) and held.draw:
        yield more_cards(held, Limit(THUNDER.id, "attack"))


MOUNTAIN = unchanging_edge(
    52, "Once a Scene, by keeping still, adds or removes {score} Success Levels in any Test."
)
bonus(MOUNTAIN, "keeping still", lambda held: {"levels": held.score, "span": Span.SCENE})


@use_hooks.help.on(MOUNTAIN)
def keep_still_for_another(held: Held, use: Use, helper: Sheet) -> Iterator[Claim]:
    if helper.unconscious:
        return
    still = help_claim(held, helper, "they keep still", span=Span.SCENE, exclusive="either")
    yield replace(still, levels=held.score)
    if use.kind in TESTS:
        yield replace(still, way="hinder", called=f"{still.name}, against", removes=held.score)


INFILTRATING = unchanging_edge(53, "Once a Scene, halves a Difficulty.")
bonus(INFILTRATING, "", lambda _: {"halves": True, "span": Span.SCENE}, AGAINST_DIFFICULTY)
fight_hooks.treatment_halver.give(
    INFILTRATING, lambda held: Claim(held, halves=True, span=Span.SCENE)
)


@fight_hooks.boosts.on(INFILTRATING)
def slip_through(held: Held, strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    if verbs.owes_range(strike) or verbs.owed_targets(strike):
        yield Boost(held, "halve the cost of Range and targets", verbs.waives(HALF), Span.SCENE)


YOUNG_MAIDEN_MARRIES = unchanging_edge(54, "+{draw} Success Levels on a task that they were set.")
bonus(YOUNG_MAIDEN_MARRIES, "a task they were set", its_draw_in_levels)

ABUNDANCE = unchanging_edge(55, "Has {score} more slots, for Proficiencies of the Incarna's Facet.")
figure_hooks.incarna_slots.give(ABUNDANCE, lambda held: held.score)

TRAVELLER_ABROAD = unchanging_edge(
    56, "Once a day, changes a Proficiency for another of its Facet, at no cost."
)
TRAVELLER_ABROAD.used_through(unchanging.reform)

PENETRATING_WIND = unchanging_edge(57, "Once a Stage, adds {score} Pips of Penetration.")


@fight_hooks.boosts.on(PENETRATING_WIND)
def penetrate(held: Held, strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    if held.score:
        add = verbs.adds("penetration", held.score)
        yield Boost(held, f"{held.score} Penetration", add, Span.STAGE)


DELIGHTED = unchanging_edge(
    58, "Once a Scene, someone whom they encourage has +{draw} Success Levels."
)
helps(DELIGHTED, "they encourage it", its_draw_in_levels, Span.SCENE)

DISPERSAL = unchanging_edge(
    59,
    "Once a Scene, spreads an action over targets or an area worth {draw} Chi (a Skill or "
    "Grunt), {score} (a Talent or Hero) or {boon} (a Power or Yarn-Teller); a Super-Annex "
    "counts {boon} as Yarn.",
)


def _group_size(held: Held, sheet: Sheet, source: str) -> int:
    """Return the size of the group that it covers: the better of the Annex's and its user's."""
    kind = sheet.annex(source).type if source else None
    if kind is AnnexType.SUPER:
        chi = held.value
    elif kind is AnnexType.POWER or sheet.tier.max_chi == "Super-Value":
        chi = held.boon
    elif kind is AnnexType.TALENT or sheet.heroic:
        chi = held.score
    else:
        chi = held.draw
    return int(entries.at("group_size", chi)[0].bound or 10**9)


@fight_hooks.boosts.on(DISPERSAL)
def disperse(held: Held, strike: Strike, sheet: Sheet) -> Iterator[Boost]:
    attack, further = strike.attack, verbs.owed_targets(strike)
    most = _group_size(held, sheet, attack.source) if further else 0
    if further < most:
        does = f"no cost for {listed([*attack.others, *attack.splashed])}"
        does += f", as it covers a group of {most}"
        yield Boost(held, does, verbs.waives(TARGETS), Span.SCENE)


RESTRAINT = unchanging_edge(
    60,
    "Can ignore a triggered Hitch, or else take more Chi from it for the session: {draw} for a "
    "Grunt, {score} for a Hero or {boon} for a Yarn-Teller.",
)
RESTRAINT.used_through(restraint.ignore)
RESTRAINT.applied_in(restraint.repay)
RESTRAINT.ways |= {
    "ignore": "Restraint, to ignore {on}",
    "earn": "Restraint, for more Chi from {on}",
}

INNER_TRUTH = unchanging_edge(61, "+{score} Score for remembering, or for getting at the truth.")
bonus(INNER_TRUTH, "memory or the truth", its_score)

EXCEEDING_IN_SMALLNESS = unchanging_edge(
    62, "+{draw} Success Levels on anything everyday, easy or at Low Stakes."
)
bonus(EXCEEDING_IN_SMALLNESS, "everyday or Low Stakes", its_draw_in_levels)

ACROSS_THE_STREAM = unchanging_edge(
    63, "Once a Scene, each card that they play to Prepare gains {score} Pips."
)


@ordeal_hooks.special_uses.on(ACROSS_THE_STREAM)
def prepare_well(held: Held, board: Board, name: str) -> Iterator[SpecialUse]:
    limit = Limit(ACROSS_THE_STREAM.id)

    def add_pips(run: Turn, part: Part) -> None:
        if verbs.use_up(run, name, limit, Span.SCENE):
            run.set_action(bonus=run.action.bonus + held.score * len(part.cards))
            run.say(f"{held.name} adds {counted(held.score, 'Pip')} to each card.", held.rule)

    label = f"Prepare, with {held.score} more Pips a card (once a Scene)"
    refusal = limited.why_not(board.who(name).sheet, limit)
    yield SpecialUse("stream", label, add_pips, refusal, like="prepare")


WAITING_TO_CROSS = unchanging_edge(
    64, "Once a Story, has every card in play gathered, shuffled and dealt again."
)
ordeal_hooks.powers.give(
    WAITING_TO_CROSS,
    lambda held, board, name: Power("deal every card again, once a Story", _deal_again, Span.STORY),
)


def _deal_again(run: Turn, name: str) -> None:
    board = run.board
    seats = {key: board.who(key) for key in board.present()}
    run.discard(card for seat in seats.values() for card in (*seat.pool, *seat.prepared))
    run.discard(board.wild)
    run.set(wild=())
    for key in seats:
        run.put(key, pool=(), prepared=())
    run.set(deck=run.board.deck.reshuffled())
    for key, seat in seats.items():
        run.put(key, pool=run.draw(key, len(seat.pool), "for their Pool"))
        run.put(key, prepared=run.draw(key, len(seat.prepared), "for their Reserve"))
        run.shed(key)
    run.set(wild=by_rank(run.draw(REFEREE, len(board.wild), "for the Wild Pool")))
    run.say(
        f"{name} has every Pool and Reserve shuffled into the deck, and dealt again.", "I-Ching"
    )
    run.say(f"The Wild Pool is {listed(run.board.wild) or 'empty'}.", "Wild Pool")
