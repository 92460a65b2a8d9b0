"""What effects let someone choose to do: as a Moment starts, or with the cards that they play."""

from collections.abc import Iterator

from t13book.character import limited
from t13book.character.model.held import Held
from t13book.character.model.kinds import Span
from t13book.character.model.limit import Limit
from t13book.core.decisions import Option
from t13book.ordeal.bonuses import tarot_reserves
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.ordeal_hooks import Power, SpecialUse
from t13book.ordeal.state.run import Turn
from t13book.rules.cards import Card


def powers(board: Board, name: str) -> dict[str, tuple[Held, Power]]:
    found = ordeal_hooks.style_powers.named(board.reserve(name), board, name)
    found[:0] = ordeal_hooks.powers.named(board.who(name).sheet, board, name)
    return {held.effect.id: (held, power) for held, power in found if power}


def power_options(board: Board, name: str) -> Iterator[Option]:
    for key, (held, power) in powers(board, name).items():
        refusal = limited.why_not(board.who(name).sheet, Limit(key)) or power.why_not
        yield Option(f"power:{key}", f"{held.name}: {power.does}", refusal)


def use_power(run: Turn, name: str, key: str) -> bool:
    """Use a power, and say whether a Quick Action follows at once."""
    _, power = powers(run.board, name)[key]
    power.use(run, name)
    if power.span:
        run.put(name, sheet=limited.use(run.who(name).sheet, Limit(key), power.span).sheet)
    return power.acts


def special_uses(board: Board) -> dict[str, SpecialUse]:
    """Return, by key, each use for cards that only the acting player's effects allow."""
    assert board.action
    name = board.action.who
    holders = (board.source(name, board.action.source), board.who(name).sheet)
    found = ordeal_hooks.special_uses.gather(holders, board, name)
    return {use.key: use for use in (*found, *tarot_reserves.uses(board, name))}


def special_options(board: Board, cards: tuple[Card, ...]) -> Iterator[Option]:
    """Offer each of those uses. None can be taken twice in one Action."""
    assert board.action
    taken = {part.how for part in board.action.parts}
    for key, use in special_uses(board).items():
        refusal = use.why_not
        if not (refusal or use.like) and len(cards) > 1:
            refusal = "It takes one card, so split them first."
        if key not in taken:
            yield Option(key, use.label, refusal)


def begin_span(run: Turn, name: str, span: Span) -> None:
    """Give back what works once a Stage or a Scene."""
    renewed = limited.renew(run.who(name).sheet, span)
    if renewed.steps:
        run.change(name, renewed)
    ordeal_hooks.on_span.each(run.who(name).sheet, run, name, span)
