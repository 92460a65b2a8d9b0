"""Moving cards between zones. No step here names a card that is still hidden."""

from dataclasses import replace

from t13book.core.machine import Run
from t13book.core.words import counted, listed
from t13book.other_games.thirteen.board import (
    MADNESS_LIMIT,
    Board,
    Piece,
    Pieces,
    Result,
    without,
)

Play = Run[Board, Piece]


def _off_the_top(run: Play, seat: int, amount: int, zone: str) -> Pieces:
    side = run.board.sides[seat]
    taken = side.deck[:amount]
    moved = {"deck": side.deck[amount:], zone: getattr(side, zone) + taken}
    run.board = run.board.with_side(seat, **moved)
    return taken


def _report(run: Play, seat: int, verb: str, got: int, wanted: int, noun: str, rule: str) -> None:
    name = run.board.sides[seat].name
    if got == wanted:
        run.say(f"{name} {verb} {counted(got, noun)}.", rule)
    else:
        some = f"only {counted(got, noun)}" if got else f"no {noun}"
        run.say(f"{name} {verb} {some}: the deck is empty.", "Empty deck")


def draw(run: Play, seat: int, amount: int) -> None:
    drawn = _off_the_top(run, seat, amount, "hand")
    run.board = run.board.revealing()
    _report(run, seat, "draws", len(drawn), amount, "card", "Drawing")


def collect_souls(run: Play, seat: int, amount: int) -> None:
    collected = _off_the_top(run, seat, amount, "souls")
    _report(run, seat, "collects", len(collected), amount, "Soul", "Collecting")


def collect_madness(run: Play, seat: int, amount: int) -> None:
    before = run.board.sides[seat]
    short = amount - len(_off_the_top(run, seat, amount, "madness_zone"))
    run.board = run.board.with_side(seat, madness_owed=before.madness_owed + short)
    total = before.madness + amount
    sums = f"{before.madness} + {amount} = {total}"
    run.say(f"{before.name} collects {amount} Madness: {sums}.", "Madness")
    if short:
        run.say("The deck is empty, but the Madness still counts.", "Empty deck")
    if total >= MADNESS_LIMIT:
        reason = f"{before.name} has {total} Madness, and {MADNESS_LIMIT} or more loses."
        finish(run, 1 - seat, reason, "Madness")


def discard_from_deck(run: Play, seat: int, amount: int) -> None:
    name, gone = run.board.sides[seat].name, _off_the_top(run, seat, amount, "lost")
    run.board = run.board.revealing()
    if gone:
        run.say(f"{name} discards {listed(gone)} from the top of the deck.", "Discarding")
    else:
        run.say(f"{name} discards nothing: the deck is empty.", "Empty deck")


def discard(run: Play, seat: int, piece: Piece) -> None:
    side = run.board.sides[seat]
    run.board = run.board.with_side(
        seat, hand=without(side.hand, piece.id), lost=(*side.lost, piece)
    )
    if seat != run.board.active:
        run.board = run.board.revealing()
    run.say(f"{side.name} discards {piece}.", "Discarding")


def consume(run: Play, seat: int, piece: Piece) -> None:
    side = run.board.sides[seat]
    run.board = run.board.with_side(
        seat, lost=without(side.lost, piece.id), deck=(*side.deck, piece)
    )
    run.say(f"The Corpse of {piece} is consumed: it goes under {side.name}’s deck.", "Consuming")


def expend_souls(run: Play, seat: int, amount: int) -> None:
    side = run.board.sides[seat]
    spent = side.spent + side.souls[:amount]
    run.board = run.board.with_side(seat, souls=side.souls[amount:], spent=spent)


def recover_souls(run: Play, seat: int, amount: int) -> None:
    side = run.board.sides[seat]
    back = side.spent[:amount]
    run.board = run.board.with_side(seat, souls=side.souls + back, spent=side.spent[amount:])
    run.say(f"{side.name} recovers {counted(len(back), 'Soul')}.", "Recovering")


def attach_souls(run: Play, seat: int, id: int, amount: int) -> None:
    side = run.board.sides[seat]
    run.board = run.board.with_side(
        seat, souls=side.souls[amount:], attached=side.attached + side.souls[:amount]
    ).with_card(seat, id, souls=side.in_play(id).souls + amount)


def lose(run: Play, seat: int, id: int) -> None:
    """Kill a Being or destroy an Object."""
    side = run.board.sides[seat]
    gone = side.in_play(id)
    run.board = run.board.with_side(
        seat,
        play=without(side.play, id),
        lost=(*side.lost, Piece(id, gone.card)),
        spent=side.spent + side.attached[: gone.souls],
        attached=side.attached[gone.souls :],
    )
    fate, rule = ("killed", "Killing") if gone.card.is_being else ("destroyed", "Destroying")
    souls = f", freeing {counted(gone.souls, 'Soul')}, still expended" if gone.souls else ""
    run.say(f"{side.name}’s {gone} is {fate}{souls}.", rule)


def finish(run: Play, winner: int | None, reason: str, rule: str) -> None:
    """End the game at once, whatever was still to happen."""
    result = Result(None if winner is None else run.board.sides[winner].name, reason)
    run.board = replace(run.board, result=result, hunt=None)
    run.say(f"{reason} {result}.", rule)
    run.abandon()
