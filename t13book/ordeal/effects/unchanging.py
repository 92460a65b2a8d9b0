"""The Unchanging Edges that change what someone draws, holds or does with a Moment."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from t13book.character import Sheet, claims, hexagrams, ledger, limited, offers, stress, unchanging
from t13book.character.annexes import AnnexSheet
from t13book.character.kinds import Span
from t13book.character.ledger import Store
from t13book.character.shapes import AnnexType
from t13book.combat.play import less
from t13book.core.decisions import REFEREE, Option
from t13book.core.words import counted, listed
from t13book.ordeal.board import Board
from t13book.ordeal.pieces import PIPS_PER_GRT
from t13book.ordeal.run import Turn, task
from t13book.rules.cards import MOST_CARDS, by_rank
from t13book.rules.sway.entries import covering

NOURISHED_WAITING, STEPPING, TRANQUILLITY, STAGNATION, ADVANCE = 5, 10, 11, 12, 19
WELL, WAITING_TO_CROSS = 48, 64
_RULE, _FLOW = "I-Ching", "Tranquillity"


def flowing(sheet: Sheet) -> bool:
    """Whether Tranquillity has been paid for in this Scene."""
    return _FLOW in sheet.character.used and sheet.unchanging_is(TRANQUILLITY)


def prosper(run: Turn, name: str, source: AnnexSheet) -> float:
    """Offer to draw for a Talent with the Personality's Boon, and return the cards gained."""
    sheet = run.who(name).sheet
    if source.type is not AnnexType.TALENT or not sheet.unchanging_is(offers.PROSPERING):
        return 0
    more = sheet.personality.boon.draw - source.boon.draw
    if more <= 0 or limited.why_not(sheet, claims.UNCHANGING):
        return 0
    options = [Option("no", "Not now"), Option("yes", f"Draw {counted(more, 'more card')}")]
    prompt = f"Once a Scene, {source.name} can use the Personality's Boon."
    if run.choose(name, "prosper", prompt, options) == "no":
        return 0
    run.say(f"Prospering, {source.name} uses Boon {sheet.personality.boon}.", _RULE)
    run.change(name, limited.use(sheet, claims.UNCHANGING, Span.SCENE))
    return more


def idle_draw(sheet: Sheet) -> float:
    """Return what Stepping draws in a Moment that is spent Waiting or lost to GRT."""
    return sheet.personality.draw if sheet.unchanging_is(STEPPING) else 0


def nourish(run: Turn, name: str) -> None:
    """Have Nourished Waiting draw cards against the GRT, and then the RT, of someone idle."""
    one = run.who(name)
    chips = one.grt or one.rt or one.descendant_grt
    if not (chips and one.sheet.unchanging_is(NOURISHED_WAITING)):
        return
    if not (drawn := run.draw(name, claims.rung(one.sheet, "draw"), "for Nourished Waiting")):
        return
    run.discard(drawn)
    pips, paid = sum(card.face for card in drawn), []

    def left(held: dict[str, int], price: int, kind: str) -> dict[str, int]:
        nonlocal pips
        kept: dict[str, int] = {}
        for key, count in held.items():
            gone = min(count, pips // price)
            pips -= gone * price
            paid.extend([f"{gone} of {key}'s {kind}"] * bool(gone))
            kept |= {key: count - gone} if count > gone else {}
        return kept

    grt = left({name: one.grt}, PIPS_PER_GRT, "GRT").get(name, 0)
    owned = left(one.descendant_grt, PIPS_PER_GRT, "GRT")
    run.put(name, grt=grt, descendant_grt=owned, rt=left(one.rt, 1, "RT"))
    text = f"Nourished Waiting plays {listed(drawn)}, which pays off {listed(paid) or 'nothing'}."
    run.say(text, _RULE)


def offer_trade(run: Turn, name: str, drawn: int) -> None:
    sheet = run.who(name).sheet
    if drawn > 0 and (sheet.unchanging_is(offers.TAMING_POWER) or sheet.unchanging_is(STAGNATION)):
        run.then(trade_card, name, drawn)


@task
def trade_card(run: Turn, name: str, drawn: int) -> None:
    """Let someone give up one of the last cards that they drew, for Chi or for Tao Sway."""
    one = run.who(name)
    tames = one.sheet.unchanging_is(offers.TAMING_POWER)
    worth = f"{claims.rung(one.sheet, 'score')} Chi" if tames else "its Pips in Yang or Yin"
    prompt = f"Give up a card that was just drawn, for {worth}?"
    if not (gone := run.choose_cards(name, "trade", prompt, one.pool[-drawn:], 0, 1)):
        return
    run.put(name, pool=less(one.pool, gone))
    run.discard(gone)
    if tames:
        _tame(run, name, str(gone[0]))
    else:
        tao = Store.YANG if gone[0].red else Store.YIN
        run.say(f"With Stagnation, {name} gives up {gone[0]} for its Pips in {tao}.", _RULE)
        run.pay(name, ledger.receive(one.sheet, gone[0].face, "Stagnation", tao))


def _tame(run: Turn, name: str, what: str) -> None:
    sheet = run.who(name).sheet
    chi = claims.rung(sheet, "score")
    run.say(f"With Taming Power, {name} gives up {what} for {chi} Chi.", _RULE)
    run.pay(name, ledger.receive(sheet, chi, "Taming Power"))


def followers(run: Turn, name: str, behind: list[str], what: str) -> list[str]:
    """Ask whom someone with Advance takes along, and pay for a group of that size."""
    sheet, taken = run.who(name).sheet, list[str]()
    while behind and sheet.unchanging_is(ADVANCE):
        chi = covering("group_size", len(taken) + 2).chi
        poor = stress.why_not_pay(sheet, chi)
        options = [Option(one, f"{one}, for {chi} Chi in all", poor) for one in behind]
        prompt = f"Does {name} take anyone{' else' * bool(taken)} past {what}?"
        if not (chosen := run.choose(name, "follower", prompt, [Option("", "Nobody"), *options])):
            break
        taken, behind = [*taken, chosen], [one for one in behind if one != chosen]
    if taken:
        group = covering("group_size", len(taken) + 1)
        run.say(f"With Advance, {name} takes {listed(taken)} past {what}.", _RULE)
        run.pay(name, ledger.spend(sheet, group.chi, "Advance"))
    return taken


def _give_level(run: Turn, name: str) -> None:
    run.mark(name, levels=run.player(name).levels - 1)
    _tame(run, name, "a Success Level")


def _flow(run: Turn, name: str) -> None:
    run.say(f"Until the Scene ends, {name}'s Actions draw and play one more card.", _RULE)
    run.pay(name, ledger.spend(run.who(name).sheet, 1, _FLOW))


def _double(run: Turn, name: str) -> None:
    run.say(f"With Reduction, {name} doubles the Chi that they hold.", _RULE)
    run.pay(name, unchanging.double_chi(run.who(name).sheet))


def _well(run: Turn, name: str) -> None:
    count = min(claims.rung(run.who(name).sheet, "score"), MOST_CARDS // 2)
    run.draw_to_pool(name, count, "from the Well", _RULE)
    run.say(f"{name} may play any of those at once as Wyrd Tarot.", "Wyrd Tarot", prompt=True)


def _deal_again(run: Turn, name: str) -> None:
    board = run.board
    held = {key: board.who(key) for key in board.present()}
    run.discard(card for one in held.values() for card in (*one.pool, *one.prepared))
    run.discard(board.wild)
    run.set(wild=())
    for key in held:
        run.put(key, pool=(), prepared=())
    run.set(deck=run.board.deck.reshuffled())
    for key, one in held.items():
        run.put(key, pool=run.draw(key, len(one.pool), "for their Pool"))
        run.put(key, prepared=run.draw(key, len(one.prepared), "for their Reserve"))
        run.shed(key)
    run.set(wild=by_rank(run.draw(REFEREE, len(board.wild), "for the Wild Pool")))
    run.say(f"{name} has every Pool and Reserve shuffled into the deck, and dealt again.", _RULE)
    run.say(f"The Wild Pool is {listed(run.board.wild) or 'empty'}.", "Wild Pool")


class Power(NamedTuple):
    """An Edge that is used at the start of a Moment, and does not use the Moment up."""

    label: str
    use: Callable[[Turn, str], None]
    span: Span | None = None
    why_not: Callable[[Board, str], str] = lambda _board, _name: ""


def _no_gain(board: Board, name: str) -> str:
    sheet = board.who(name).sheet
    return "Doubling their Chi would gain nothing." * (not 0 < sheet.chi < sheet.max_chi)


_POWERS = {
    offers.TAMING_POWER: Power(
        "give up a Success Level, for {score} Chi",
        _give_level,
        why_not=lambda board, name: "They have none." * (board.players[name].levels < 1),
    ),
    TRANQUILLITY: Power(
        "draw and play one more card all Scene, for 1 Chi",
        _flow,
        Span.SCENE,
        lambda board, name: stress.why_not_pay(board.who(name).sheet, 1),
    ),
    hexagrams.REDUCTION: Power("double their Chi, once a Story", _double, why_not=_no_gain),
    WELL: Power("draw {score} cards, once a session", _well, Span.SESSION),
    WAITING_TO_CROSS: Power("deal every card again, once a Story", _deal_again, Span.STORY),
}


def power_options(board: Board, name: str) -> Iterator[Option]:
    sheet = board.who(name).sheet
    if (gram := sheet.unchanging) and (power := _POWERS.get(gram.number)):
        title, label = gram.reading.name, power.label.format(score=claims.rung(sheet, "score"))
        refusal = limited.why_not(sheet, title) or power.why_not(board, name)
        yield Option("power", f"{title}: {label}", refusal)


def use_power(run: Turn, name: str) -> None:
    gram = run.who(name).sheet.unchanging
    assert gram
    power = _POWERS[gram.number]
    power.use(run, name)
    if power.span:
        run.put(name, sheet=limited.use(run.who(name).sheet, gram.reading.name, power.span).sheet)
