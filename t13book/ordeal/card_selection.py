"""Cards that a player has picked up but not yet played, and what they would make."""

from dataclasses import dataclass

from t13book.core.decisions import Move, Option
from t13book.core.errors import T13Error
from t13book.core.words import listed
from t13book.ordeal.actions.trick_replies import made_trick, open_tricks
from t13book.ordeal.fighting import reserves
from t13book.ordeal.game import Ordeal
from t13book.rules.cards import Card
from t13book.rules.tricks import Trick

TOPICS = ("moment", "play", "reserve", "wild")


@dataclass(frozen=True)
class Preview:
    """What some picked cards would do. Working it out draws nothing, and so reveals nothing.

    Attributes:
        moves: The answers that play them.
        uses: What they could then be used for; none if something else must be settled first.
        trick: The Trick that they make.
        within_reach: Better Tricks that more of the Wild Pool would make.
    """

    moves: tuple[Move[Card], ...] = ()
    uses: tuple[Option, ...] = ()
    trick: Trick | None = None
    within_reach: tuple[Trick, ...] = ()
    why_not: str = ""


def preview(
    state: Ordeal, pool: tuple[Card, ...], reserve: tuple[Card, ...], wild: tuple[Card, ...]
) -> Preview:
    """Try picked cards. At the start of a Moment they are a Quick Action."""
    asked, board = state.decision, state.board
    assert asked and asked.topic in TOPICS
    name, moves = asked.who, []
    hand = (*(board.action.cards if board.action else ()), *pool, *reserve)
    if not (pool or (board.action and board.action.cards)):
        return Preview(why_not="Pick a card from the Pool.")
    most = reserves.offered_at_once(board, name)
    if len(reserve) > most:
        allowed = f"{most} of its cards" if most else "none of its cards"
        return Preview(why_not=f"For now, the {board.style(name)} Style can play {allowed}.")
    trick = made_trick(board, name, hand, wild)
    better = (possible for possible in open_tricks(board, name, hand) if possible.wild)
    near = tuple(
        possible for possible in better if not trick or possible.rank[:3] > trick.rank[:3]
    )[:3]
    if wild and not trick:
        reason = f"No one Trick joins {listed(wild)} to {listed(hand)}, so nothing can be taken."
        return Preview(within_reach=near, why_not=reason)
    answers = (Move[Card](option="quick"), Move(cards=pool), Move(cards=reserve), Move(cards=wild))
    try:
        for topic, move in zip(TOPICS, answers, strict=True):
            now = state.decision
            if now and (now.who, now.topic) == (name, topic):
                state, _ = state.apply(move)
                moves.append(move)
    except T13Error as error:
        return Preview(trick=trick, within_reach=near, why_not=str(error))
    now = state.decision
    uses = now.options if now and (now.who, now.topic) == (name, "use") else ()
    return Preview(tuple(moves), uses, trick, near)
