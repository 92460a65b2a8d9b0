"""The Unchanging Edges that someone chooses to use, at the start of a Moment."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from t13book.character import claims, hexagrams, ledger, limited, offers, stress, unchanging
from t13book.character.kinds import Span
from t13book.character.ledger_lines import Reason
from t13book.core.decisions import REFEREE, Option
from t13book.core.words import listed
from t13book.ordeal.board import Board
from t13book.ordeal.effects.unchanging import FLOW, TRANQUILLITY, tame
from t13book.ordeal.run import Turn
from t13book.rules.cards import MOST_CARDS, by_rank

WELL, WAITING_TO_CROSS = 48, 64
_RULE = "I-Ching"


def _give_level(run: Turn, name: str) -> None:
    run.mark(name, levels=run.player(name).levels - 1)
    tame(run, name, "a Success Level")


def _flow(run: Turn, name: str) -> None:
    run.say(f"Until the Scene ends, {name}'s Actions draw and play one more card.", _RULE)
    run.change(name, ledger.spend(run.who(name).sheet, 1, Reason.EFFECT.of(FLOW)))


def _double(run: Turn, name: str) -> None:
    run.say(f"With Reduction, {name} doubles the Chi that they hold.", _RULE)
    run.change(name, unchanging.double_chi(run.who(name).sheet))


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
    for gram in sheet.unchanging_edges:
        if power := _POWERS.get(gram.number):
            title, label = gram.reading.name, power.label.format(score=claims.rung(sheet, "score"))
            refusal = limited.why_not(sheet, title) or power.why_not(board, name)
            yield Option(f"power:{gram.number}", f"{title}: {label}", refusal)


def use_power(run: Turn, name: str, hexagram: int) -> None:
    power, title = _POWERS[hexagram], hexagrams.Hexagram(hexagram).reading.name
    power.use(run, name)
    if power.span:
        run.put(name, sheet=limited.use(run.who(name).sheet, title, power.span).sheet)
