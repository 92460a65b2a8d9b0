"""Playing Prepared cards between other people's Moments, as a Style may allow."""

from t13book.character.uses import style_hooks
from t13book.combat.exchange import styled_cards
from t13book.ordeal.actions.actions import declare_action
from t13book.ordeal.actions.card_uses import assign_cards
from t13book.ordeal.actions.free_actions import close_free_action
from t13book.ordeal.actions.resolving import resolve_parts
from t13book.ordeal.actions.trick_replies import made_trick
from t13book.ordeal.course.progress import press_on
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import TRIGGERED, Action
from t13book.ordeal.state.run import Turn, task
from t13book.rules.cards import TRUMP, Suit, by_rank

_CLAIM = "out of turn"


def may_cut_in(board: Board, name: str) -> bool:
    return style_hooks.any_time.held_by(board.reserve(name))


def why_not_cut_in(board: Board, name: str) -> str:
    style = board.style(name)
    if not may_cut_in(board, name):
        return f"The {style} Style cannot act out of turn."
    if board.players[name].out:
        return f"{name} is out of the Ordeal."
    if board.players[name].ongoing.claimed.get(_CLAIM) == board.phases:
        return "That has been done in this Phase."
    if not styled_cards.at_once(board, name).most:
        return f"The {style} Reserve has too few cards."
    return "" if board.able(name) else f"{name} is unconscious."


@task
def act_out_of_turn(run: Turn, name: str) -> None:
    """Take an Action of Prepared cards alone, which uses no Moment and brings no chips."""
    if reason := why_not_cut_in(run.board, name):
        run.say(f"{name} can no longer act out of turn. {reason}", style_hooks.RULE)
        return
    run.keep(name, claimed=run.player(name).ongoing.claimed | {_CLAIM: run.board.phases})
    run.say(f"{name} acts out of turn, from the {run.board.style(name)} Reserve.", style_hooks.RULE)
    ready, most = by_rank(run.who(name).prepared), styled_cards.at_once(run.board, name).most
    run.set(acting=name)
    cards = styled_cards.pick(run, name, "out of turn", ready, most, least=1)
    diamonds = TRUMP * sum(card.suit is Suit.DIAMONDS for card in cards)
    run.set(action=Action(name, cards=cards, reserved=cards, bonus=diamonds, free=TRIGGERED))
    run.set_action(in_reserve=len(ready), trick=made_trick(run.board, name, cards))
    for step in (assign_cards, declare_action, resolve_parts):
        run.then(step)
    run.then(press_on, name)
    run.then(close_free_action)
