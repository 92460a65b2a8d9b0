"""Filling a Style Reserve and spending it, as far as its Style allows."""

from collections.abc import Iterator

from t13book.character.model.styles import Style
from t13book.combat.attacks.declaring import style_of
from t13book.combat.state.play import less
from t13book.core.decisions import Option
from t13book.core.words import counted, signed
from t13book.ordeal.fighting.declaring_attacks import is_ambush, reach_of
from t13book.ordeal.state import reserve_hooks
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import PREPARING, Part
from t13book.ordeal.state.reserve_hooks import AtOnce, Spending
from t13book.ordeal.state.run import Turn
from t13book.rules.cards import MOST_CARDS
from t13book.rules.spaces import Gait

_RULE = "Style Reserve"


def style_options(board: Board, name: str) -> Iterator[Option]:
    """Offer each other Style that someone has."""
    combatant, player = board.who(name), board.players[name]
    if not combatant.sheet.styles:
        return
    in_use = combatant.prepared or player.reserve.pips or player.dice or player.rolled
    for style in dict.fromkeys((*combatant.sheet.styles, board.entrant(name).style)):
        if style is not board.style(name):
            refusal = "The Reserve must be empty first." if in_use else ""
            yield Option(f"style:{style}", f"Change to the {style} Style", refusal)


def change_style(run: Turn, name: str, style: str) -> None:
    run.set_reserve(name, style=Style(style), filled=0, focus="")
    run.say(f"{name}'s Reserve is now {style}.", _RULE)


def at_once(board: Board, name: str) -> AtOnce:
    """Return how many Prepared cards one Action can play. A `most` of 0 means none."""
    held = len(board.who(name).prepared)
    limits = reserve_hooks.at_once.first(board.reserve(name), held) or AtOnce(1, held)
    most = min(limits.most, held, MOST_CARDS // 2)
    return limits._replace(most=most if most >= limits.least else 0)


def offered_at_once(board: Board, name: str) -> int:
    """Return how many may be picked up, as it is not yet known whether they make a Trick."""
    limits = at_once(board, name)
    return MOST_CARDS // 2 if limits.more_for_a_trick else limits.most


def _spending(board: Board, name: str, part: Part) -> Spending:
    action = board.action if board.action and board.action.who == name else None
    parts = (*action.parts, part) if action else (part,)
    spending = Spending(
        name,
        part.use,
        part.reserved,
        part.target,
        board.source(name, action.source) if action else None,
        held=action.in_reserve if action else len(board.who(name).prepared),
        focus=board.players[name].reserve.focus,
        hurrying=any(use.use == "move" and use.how != Gait.CRAWL for use in parts),
    )
    if part.attack is None:
        return spending
    close = reach_of(board, part.attack) <= 1 and not board.entrant(name).shoots
    mode = style_of(board, part.attack)[1]
    return spending._replace(mode=mode, close=close, ambush=is_ambush(board, part.attack))


def allows(board: Board, name: str, part: Part) -> bool:
    """Whether someone's Style lets its cards be put to a use."""
    return all(reserve_hooks.allows.each(board.reserve(name), _spending(board, name, part)))


def why_not(board: Board, part: Part) -> str:
    """Say why the acting player's Style refuses a use for the cards in hand."""
    action = board.action
    assert action
    name, style = action.who, board.style(action.who)
    reserve = board.reserve(name)
    if part.use in PREPARING:
        filled = sum(len(use.cards) for use in (*action.parts, part) if use.use in PREPARING)
        most = reserve_hooks.most_filled.first(reserve)
        if most and filled > most:
            return f"The {style} Style takes {counted(most, 'card')} at a time."
        return reserve_hooks.why_not_fill.first(reserve, board.source(name, action.source)) or ""
    if not (part.reserved or (action.rolled and action.spare)):
        return ""
    limits = reserve_hooks.at_once.first(reserve, action.in_reserve)
    played = len(action.reserved) + sum(len(use.reserved) for use in action.parts)
    if limits and limits.more_for_a_trick and played > limits.most and not action.trick:
        return f"Without a Trick, the {style} Style plays {counted(limits.most, 'card')} at a time."
    return "" if allows(board, name, part) else f"The {style} Style cannot do that."


def _gains(board: Board, spending: Spending) -> tuple[int, int]:
    """Return what a use gains on its Prepared cards, and the banked Pips that it takes."""
    reserve = board.reserve(spending.who)
    on_cards = sum(reserve_hooks.card_pips.each(reserve, spending)) * len(spending.cards)
    released = reserve_hooks.releases.first(reserve, spending)
    return on_cards, board.players[spending.who].reserve.pips if released else 0


def expected(board: Board, name: str, part: Part) -> int:
    """Return the Pips that someone's Style would add to a use."""
    if board.style(name) is Style.PLAIN:
        return 0
    return sum(_gains(board, _spending(board, name, part)))


def spend(run: Turn, name: str, part: Part) -> tuple[int, int]:
    """Settle a use with the Reserve. Return the Pips and the Penetration that it gains."""
    board, style = run.board, run.board.style(name)
    if style is Style.PLAIN or part.use in PREPARING:
        return 0, 0
    reserve, spending = board.reserve(name), _spending(board, name, part)
    on_cards, banked = _gains(board, spending)
    if on_cards:
        run.say(f"The {style} Style gives its cards {signed(on_cards)} Pips.", _RULE)
    if banked:
        run.set_reserve(name, pips=0)
        run.say(f"The {style} Reserve adds the {counted(banked, 'Pip')} that it banked.", _RULE)
    if not (spending.cards or banked):
        return 0, 0
    pierces = sum(reserve_hooks.penetration.each(reserve, spending))
    if pierces:
        run.say(f"The {style} Style gives {pierces} Penetration.", _RULE)
    for held, text in reserve_hooks.reminder.named(reserve, spending):
        run.say(f"{held.title}: {text}", _RULE, prompt=True)
    if reserve_hooks.emptied_by.first(reserve, spending):
        run.empty_reserve(name)
    if not run.who(name).prepared:
        run.set_reserve(name, filled=0, focus="")
    return on_cards + banked, pierces


def filled(run: Turn, owner: str, part: Part) -> None:
    """Let a Style act on the cards just Prepared. Those that were only put back do not count."""
    fresh = less(part.cards, part.reserved) if owner == run.action.who else part.cards
    if fresh and run.board.style(owner) is not Style.PLAIN:
        run.set_reserve(owner, filled=run.player(owner).reserve.filled + len(fresh))
        reserve_hooks.on_filled.each(run.board.reserve(owner), run, owner, fresh)
