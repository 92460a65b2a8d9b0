"""The Unchanging Edges of hexagrams 1 to 16."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from t13book.character import ledger, limited, unchanging
from t13book.character.change import Account
from t13book.character.ledger import Store
from t13book.character.model import figure_hooks
from t13book.character.model.held import Held
from t13book.character.model.kinds import Span
from t13book.character.model.ledger_lines import Reason
from t13book.character.model.limit import Limit
from t13book.character.model.shapes import AnnexType
from t13book.character.sheet import Sheet
from t13book.character.stress import stress
from t13book.character.uses import use_hooks
from t13book.character.uses.uses import TESTS, Aftermath, Claim, Kind, Use
from t13book.combat.state.effect_tasks import later
from t13book.combat.state.play import less
from t13book.core.words import listed
from t13book.effects.entries import unchanging_edge
from t13book.effects.unchanging_edges.shared import a_level, bonus, edge_claim, helps, its_score
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.ordeal_hooks import Power
from t13book.rules.testing import Modifier
from t13book.rules.testing.modifiers import fit
from t13book.rules.testing.values import wrong_facet

if TYPE_CHECKING:
    from t13book.ordeal.state.board import Board
    from t13book.ordeal.state.run import Turn

CREATIVE = unchanging_edge(1, "Can answer any Facet Test with a Yang Facet.")


@use_hooks.claims.on(CREATIVE)
def answer_any_test(held: Held, use: Use) -> Iterator[Claim]:
    """Most new characters have this Edge, so it is offered only where it has a Misfit to lift."""
    pairing = use.sheet.character.pairing
    facet = use.sources[0].channel if use.sources else None
    if not (use.tested and facet and pairing.yang(facet)):
        return
    misfits = {
        Kind.DICE: fit(facet, use.tested, pairing=pairing),
        Kind.VALUE: wrong_facet(facet, use.tested, pairing),
    }
    if any(misfit.levels < 0 for misfit in misfits.get(use.kind, ())):
        when = "a Yang Facet answers any Test"
        yield edge_claim(held, use, when, does="no Misfit", lifts_misfit=True)


RECEPTIVE = unchanging_edge(2, "+{score} Score when aiding someone.")
bonus(RECEPTIVE, "aiding someone", its_score)

INITIAL_ADVERSITY = unchanging_edge(3, "+{score} Score when someone helps.")
bonus(INITIAL_ADVERSITY, "someone helps", its_score)

YOUTHFUL_FOLLY = unchanging_edge(
    4, "Has twice the Proficiency slots, and buys Proficiencies at half price."
)
figure_hooks.proficiency_slots.give(YOUTHFUL_FOLLY, lambda _, slots: slots)
figure_hooks.half_price.give(YOUTHFUL_FOLLY, lambda _, kind: kind is AnnexType.PROFICIENCY)

NOURISHED_WAITING = unchanging_edge(
    5, "On a turn spent idle or in GRT, can draw and play {draw} cards to cut RT and GRT."
)


@ordeal_hooks.on_idle.on(NOURISHED_WAITING)
def nourish(held: Held, run: Turn, name: str) -> None:
    """Draw cards against the GRT, and then the RT, of someone idle."""
    from t13book.ordeal.state.pieces import PIPS_PER_GRT

    idle = run.who(name)
    if not (idle.grt or idle.rt or idle.descendant_grt):
        return
    drawn = run.draw(name, held.draw, "for Nourished Waiting")
    if not drawn:
        return
    run.discard(drawn)
    pips, paid = sum(card.face for card in drawn), []

    def left(chips: dict[str, int], price: int, kind: str) -> dict[str, int]:
        nonlocal pips
        kept = {}
        for key, count in chips.items():
            gone = min(count, pips // price)
            pips -= gone * price
            if gone:
                paid.append(f"{gone} of {key}'s {kind}")
            if count > gone:
                kept[key] = count - gone
        return kept

    grt = left({name: idle.grt}, PIPS_PER_GRT, "GRT").get(name, 0)
    owned = left(idle.descendant_grt, PIPS_PER_GRT, "GRT")
    run.put(name, grt=grt, descendant_grt=owned, rt=left(idle.rt, 1, "RT"))
    text = f"Nourished Waiting plays {listed(drawn)}, which pays off {listed(paid) or 'nothing'}."
    run.say(text, held.rule)


CONFLICT = unchanging_edge(6, "+1 Success Level in a draw or stalemate.")
bonus(CONFLICT, "a draw or stalemate", a_level)

ARMY = unchanging_edge(7, "Pacts cost half.")
figure_hooks.half_price.give(ARMY, lambda _, kind: kind is AnnexType.PACT)

UNION = unchanging_edge(8, "Can give +{score} Score to someone else's action.")
helps(UNION, "they lend a hand", its_score)

TAMING_POWER = unchanging_edge(
    9, "Can give up one Success Level or one card of a Test, roll or draw, for {score} Chi."
)


def _tame(held: Held, account: Account, what: str) -> None:
    text = f"With Taming Power, {account.sheet.name} gives up {what} for {held.score} Chi."
    account.say(text, held.rule)
    account.take(ledger.receive(account.sheet, held.score, Reason.EFFECT.of(held.name)))


@use_hooks.claims.on(TAMING_POWER)
def tame_a_test(held: Held, use: Use) -> Iterator[Claim]:
    def sell_the_level(after: Aftermath) -> None:
        if after.outcome.cancelled:
            _tame(held, after, "a Success Level")
        else:
            after.say("There was no Success Level to give up for Chi.", held.rule)

    if use.kind in TESTS:
        when = f"for {held.score} Chi in return"
        yield edge_claim(held, use, when, removes=1, after=sell_the_level)


@ordeal_hooks.powers.on(TAMING_POWER)
def tame_a_level(held: Held, board: Board, name: str) -> Power:
    def give_it_up(run: Turn, name: str) -> None:
        run.mark(name, levels=run.player(name).levels - 1)
        with run.account(name) as account:
            _tame(held, account, "a Success Level")

    refusal = "They have none." if board.players[name].levels < 1 else ""
    return Power(f"give up a Success Level, for {held.score} Chi", give_it_up, why_not=refusal)


STEPPING = unchanging_edge(
    10,
    "On a turn spent waiting or in GRT, can draw with the Personality, discarding past the Pool "
    "limit.",
)
ordeal_hooks.idle_draw.give(STEPPING, lambda _, sheet: sheet.personality.draw)

TRANQUILLITY = unchanging_edge(
    11, "For 1 Chi, each action for the rest of the Scene can draw and play one more card."
)


@ordeal_hooks.powers.on(TRANQUILLITY)
def find_the_flow(held: Held, board: Board, name: str) -> Power:
    def pay(run: Turn, name: str) -> None:
        run.say(f"Until the Scene ends, {name}'s Actions draw and play one more card.", held.rule)
        run.change(name, ledger.spend(run.who(name).sheet, 1, Reason.EFFECT.of(held.name)))

    refusal = stress.why_not_pay(board.who(name).sheet, 1)
    return Power("draw and play one more card all Scene, for 1 Chi", pay, Span.SCENE, refusal)


@ordeal_hooks.extra_cards.on(TRANQUILLITY)
def flow(held: Held, sheet: Sheet) -> int:
    """Its being used up shows that it has been paid for in this Scene."""
    return 1 if limited.why_not(sheet, Limit(TRANQUILLITY.id)) else 0


STAGNATION = unchanging_edge(
    12, "At each draw, can trade one card for its cost in Tao Sway: Yang if red, Yin if black."
)


# A Philosopher who has both Edges gives up only one card.
@ordeal_hooks.on_drawn.on(TAMING_POWER, STAGNATION, once=True)
def offer_a_trade(held: Held, run: Turn, name: str, drawn: int) -> None:
    later(held, run, name, trade_card, drawn)


@TAMING_POWER.step
@STAGNATION.step
def trade_card(held: Held, run: Turn, name: str, drawn: int) -> None:
    """Let someone give up one of the last cards that they drew, for Chi or for Tao Sway."""
    pool, tames = run.who(name).pool, held.effect is TAMING_POWER
    worth = f"{held.score} Chi" if tames else "its Pips in Yang or Yin"
    prompt = f"Give up a card that was just drawn, for {worth}?"
    for card in run.choose_cards(name, "trade", prompt, pool[-drawn:], 0, 1):
        run.put(name, pool=less(pool, [card]))
        run.discard([card])
        with run.account(name) as account:
            if tames:
                _tame(held, account, str(card))
            else:
                tao = Store.YANG if card.red else Store.YIN
                text = f"With Stagnation, {name} gives up {card} for its Pips in {tao}."
                account.say(text, held.rule)
                account.take(
                    ledger.receive(account.sheet, card.face, Reason.EFFECT.of(held.name), tao)
                )


FELLOWSHIP = unchanging_edge(13, "Whoever works with them has +1 Success Level.")
helps(FELLOWSHIP, "working with them", a_level)

POSSESSING_PLENTY = unchanging_edge(
    14, "Sway, Chi, Yarn and Twists that they give away arrive doubled."
)
POSSESSING_PLENTY.used_through(unchanging.give)

HUMILITY = unchanging_edge(
    15,
    "Never passes or fails by more than Complete, and nothing that shifts Success Levels "
    "touches them.",
)


@use_hooks.level_rules.on(HUMILITY)
def untouched_by_levels(held: Held) -> Iterator[Modifier]:
    yield Modifier(f"The {held.title}", held.rule, humble=True)


ENTHUSIASM = unchanging_edge(
    16, "+1 Success Level for them and their companions, while any of them is enthusiastic."
)
bonus(ENTHUSIASM, "enthusiastic", a_level)
helps(ENTHUSIASM, "a companion is enthusiastic", a_level)
