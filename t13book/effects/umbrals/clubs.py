"""The Umbrals of Burden, Dominion, Fury, Rook, Sin and Wyrd."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from t13book.character import ledger, paying
from t13book.character.change import Account
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.figures.auras import Umbral
from t13book.character.model import figure_hooks
from t13book.character.model.ledger_lines import Reason
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.uses import claims, use_hooks
from t13book.character.uses.uses import AGAINST_DIFFICULTY, TESTS, Claim, Kind, Use
from t13book.combat.state import fight_hooks
from t13book.combat.state.effect_tasks import later
from t13book.combat.state.fight_hooks import Fight
from t13book.combat.state.table import Table
from t13book.core.decisions import Option
from t13book.core.steps import Figure, figure
from t13book.core.words import number
from t13book.effects import verbs
from t13book.effects.entries import remind, umbral
from t13book.effects.umbrals.conditions import (
    ALL_BUT_DEFENCES,
    failed,
    fails,
    failure,
    lacks_hitch,
    needing,
    no_hitch,
    outside_attacks,
)
from t13book.ordeal.state import ordeal_hooks
from t13book.rules.boons import reduce_whole
from t13book.rules.facets import Facet
from t13book.rules.sway.currencies import Currency
from t13book.rules.testing import Modifier
from t13book.rules.wounds import WoundLevel

if TYPE_CHECKING:
    from t13book.ordeal.state.board import Board


DRAGGING = umbral(
    Facet.BURDEN,
    "Needs a ready physical Descendant worth {score} Chi for each Umbral, or it takes as much "
    "more RT (each full 10 trades 5 RT for 1 GRT).",
)
remind(DRAGGING, AGAINST_DIFFICULTY)
figure_hooks.grt.give(DRAGGING, lambda held: _drag(held)[1])


def dragging(scores: int) -> tuple[int, int]:
    """Return the RT and GRT that Dragging Umbrals add, given the sum of their Scores."""
    return scores - 5 * (scores // 10), scores // 10


def _drag(held: Umbral) -> tuple[int, int]:
    """Any solid Descendant of enough worth lifts it."""
    if held.source.holder:
        return 0, 0
    block = held.source.block
    for owned in block.character.descendants:
        if (owned.size or owned.soak) and AnnexSheet(block, owned, owned).price >= held.summed:
            return 0, 0
    return dragging(held.summed)


@figure_hooks.rt.on(DRAGGING, order=-1)
def drag(held: Umbral, rt: Figure) -> Figure:
    chips = rt + _drag(held)[0]
    text = f"With no Descendant to hand, Dragging makes it {chips}."
    return rt if chips == rt else figure(chips, text, held.rule, *rt.steps)


FASHIONABLE = umbral(
    Facet.DOMINION, "Difficulties rise by {score} for each Umbral, summed and Reduced."
)


@use_hooks.penalties.on(FASHIONABLE)
def out_of_fashion(held: Umbral, use: Use) -> Iterator[Modifier]:
    """What it adds to a Difficulty comes off the total instead."""
    score = reduce_whole(held.summed)
    if harder := reduce_whole(score) if use.kind.in_pips else score:
        yield Modifier(f"{held.on} is Fashionable", held.rule, -harder)


WET = umbral(
    Facet.FURY,
    "Pay {draw} Surges.",
    "{draw} Chi as well",
    "an Unsoakable Flesh Wound or a two-card Psych Wound too",
)
_SOAKED, _SHAME_CARDS = 3, 2


def _wet_chi(held: Umbral) -> int:
    return held.draw if held.count > 1 else 0


def _wet_price(held: Umbral) -> str:
    chi = _wet_chi(held)
    return f"{held.draw} Fury Sway and {chi} Chi" if chi else f"{held.draw} Fury Sway"


@use_hooks.cannot_pay.on(WET)
def no_surges(held: Umbral, sheet: Sheet) -> str:
    short = sheet.sway(Facet.FURY) < held.draw or stress.why_not_pay(sheet, _wet_chi(held))
    if not (held.draw and short):
        return ""
    return (
        f"Each use takes {_wet_price(held)}, which {sheet.name} cannot pay. Until they can, the "
        "Referee decides whether it works."
    )


@use_hooks.pay_for_use.on(WET, order=-1)
def take_surges(held: Umbral, account: Account) -> None:
    sheet, surges, chi = account.sheet, held.draw, _wet_chi(held)
    if not surges:
        return
    text = f"{held.on} is Wet, and takes {_wet_price(held)}"
    if no_surges(held, sheet):
        text += f", which {sheet.name} cannot pay. Does it still work?"
        account.say(text, held.rule, prompt=True)
        return
    account.say(f"{text}.", held.rule)
    account.take(paying.pay(sheet, surges, Currency.FACET, Facet.FURY, Reason.USED.of(held.on)))
    if chi:
        account.take(ledger.spend(account.sheet, chi, Reason.USED.of(held.on)))


@use_hooks.claims.on(WET)
def shame_for_blood(held: Umbral, use: Use) -> Iterator[Claim]:
    if held.count >= _SOAKED and use.kind in TESTS:
        when = "a two-card Psych Wound is taken"
        yield Claim(held, when, called=held.numbered(_SOAKED), does="no Flesh Wound")


@use_hooks.before_test.on(WET)
def soak(held: Umbral, use: Use, account: Account) -> None:
    if held.count < _SOAKED:
        return
    if use.claimed(held):
        text = f"{held.on} is Wet: give {use.sheet.name} a two-card Psych Wound."
        account.say(text, held.rule, prompt=True)
    else:
        cause = f"The third Wet Umbral of {held.on}"
        account.take(claims.wounded(account.sheet, WoundLevel.FLESH, cause, held.rule))


@fight_hooks.after_use.on(WET, order=1)
def owe_for_wet(held: Umbral, run: Fight, name: str, bled: int, braved: bool) -> None:
    if held.count >= _SOAKED:
        later(held, run, name, pay_for_wet)


@WET.step
def pay_for_wet(held: Umbral, run: Fight, name: str) -> None:
    third = f"the third Wet Umbral of {held.on}"
    options = [
        Option("blood", "An Unsoakable Flesh Wound"),
        Option("shame", f"A Psych Wound of {_SHAME_CARDS} cards"),
    ]
    if run.choose(name, "wet", f"How is {third} paid?", options) == "blood":
        run.say(f"{name} pays for {third} in blood.", held.rule)
        verbs.suffer(run, name, [verbs.flesh_wound()])
    else:
        wounds = verbs.self_inflicted(run, name, _SHAME_CARDS, f"for {third}")
        verbs.feel(run, name, wounds, Facet.JEER)


SAFETY = umbral(
    Facet.ROOK,
    "The target Soaks with their Rook die + {score}.",
    "a Failure Level if it harms",
    "Wound Limits fall by one",
)
fails(SAFETY, "", "it harms", kinds=AGAINST_DIFFICULTY)
remind(SAFETY, lambda _, use: use.kind in TESTS or use.peaceful)


@use_hooks.modifiers.on(SAFETY)
def harmful_attack(held: Umbral, use: Use) -> Iterator[Modifier]:
    if held.count > 1 and use.kind is Kind.ATTACK and not use.helps:
        yield failed(held, "it harms")


@fight_hooks.shape_strike.on(SAFETY)
def blunt(held: Umbral, run: Fight) -> None:
    if held.count >= 3:
        run.set_strike(shift=run.strike.shift - 1)
        run.say("Three Safety Umbrals lower the Limit a level.", held.rule)


@fight_hooks.on_getting_through.on(SAFETY, order=-1)
def saving_throw(held: Umbral, run: Fight, name: str) -> None:
    strike, target = run.strike, run.defender
    if not strike.flying or strike.attack.ignores_soak:
        return
    die = target.sheet.bare(Facet.ROOK).die
    rolled = run.roll(target.name, die, "to save")
    saved = max(rolled + held.score, 0)
    run.set_strike(costs=strike.costs + saved)
    text = f"The Safety of {held.on} gives {target.name} a saving throw: {number(rolled)}"
    run.say(f"{text} on {die}, + {held.score}, Soaks {saved} Pips.", held.rule)


REPREHENSIBLE = umbral(
    Facet.SIN,
    "A Failure Level if it helps.",
    "needs {score} Pips of Wounds in the Scene",
    "a Hitch of Bane {score}",
)
fails(REPREHENSIBLE, "it helps", kinds=AGAINST_DIFFICULTY)
remind(REPREHENSIBLE, outside_attacks)
use_hooks.why_not_use.give(REPREHENSIBLE, lambda held, sheet: lacks_hitch(held, sheet, _bane(held)))


def _bane(held: Umbral) -> int:
    return reduce_whole(max(held.count - 2, 0) * held.boon)


def _pips_in_the_scene(table: Table) -> int:
    return sum(wound.pips for seat in table.combatants.values() for wound in seat.sheet.wounds)


@use_hooks.requirements.on(REPREHENSIBLE)
def needs_suffering(held: Umbral, sheet: Sheet) -> str:
    short = held.count > 1 and sum(wound.pips for wound in sheet.wounds) < held.score
    wounds = "it needs {score} Pips of Wounds in the Scene" if short else ""
    return needing(held, wounds, no_hitch(held, sheet, _bane(held)))


@use_hooks.modifiers.on(REPREHENSIBLE)
def helpful_attack(held: Umbral, use: Use) -> Iterator[Modifier]:
    if use.helps:
        yield failed(held, "it helps")


@fight_hooks.why_dormant.on(REPREHENSIBLE, order=1)
def too_few_wounds(held: Umbral, run: Fight) -> str:
    pips = _pips_in_the_scene(run.board)
    if held.count < 2 or pips >= held.score:
        return ""
    text = f"Being Reprehensible, {held.on} needs {held.score} Pips of Wounds in the Scene"
    return f"{text}, and those at the table have {pips}."


@ordeal_hooks.why_not_act.on(REPREHENSIBLE)
def needs_wounds(held: Umbral, board: Board, name: str) -> str:
    if held.count < 2 or _pips_in_the_scene(board) >= held.score:
        return ""
    return f"{held.score} Pips of Wounds in the Scene"


LEGAL = umbral(
    Facet.WYRD,
    "Is bound by a clause of a contract for each Umbral. A breach is a Failure Level, and "
    "breaking them all stops it.",
)
remind(LEGAL, ALL_BUT_DEFENCES)


@use_hooks.claims.on(LEGAL)
def breaches(held: Umbral, use: Use) -> Iterator[Claim]:
    for place in range(1, held.count + 1):
        yield failure(held, "that clause is broken", place)
