"""The computer opponent, and the two simpler players that it is measured against.

`choose` is handed the whole state but works only on the chooser's own view of it.
"""

import random
from collections.abc import Callable, Iterator
from itertools import combinations

from t13book.combat import players
from t13book.combat.tarot.reserves import FITTING
from t13book.core.decisions import REFEREE, Decision, Move
from t13book.core.errors import T13Error
from t13book.ordeal.actions.trick_replies import made_trick
from t13book.ordeal.computer import monsters, plans, reserving, snapping, talking, upkeep
from t13book.ordeal.game import Ordeal
from t13book.ordeal.state.board import Board
from t13book.ordeal.turns import snap_fire
from t13book.ordeal.turns.hand_plays import WHICH, sudden_plays
from t13book.ordeal.turns.moments import SUDDEN
from t13book.ordeal.turns.talking import TALK
from t13book.rules.cards import Card, Suit
from t13book.rules.replies import EXTENDING, replies

Player = Callable[[Ordeal], Move[Card]]
_HIGHEST = ("monster", "one more", "opening", "answer")


def choose(state: Ordeal) -> Move[Card]:
    """Answer any decision, knowing only what its chooser could.

    >>> from t13book.ordeal import Ordeal, computer, ready_ordeal
    >>> duel, _ = Ordeal.deal(ready_ordeal("duel"), seed=1)
    >>> duel.why_not(computer.choose(duel))
    ''
    """
    asked = state.decision
    if asked is None:
        raise T13Error("It is over: there is nothing left to decide.")
    if asked.who == REFEREE or asked.kind in ("draw", "roll"):
        return asked.default
    board, name = state.board, asked.who
    if pick := _OPTIONS.get(asked.topic):
        return Move(option=pick(board.glance(name), asked))
    if asked.topic == snap_fire.AMOUNT:
        return Move(number=snapping.amount(board, asked))
    if asked.topic == "stress spent":
        safe = 0 if board.who(name).grt else upkeep.safe_stress(board.glance(name), name)[1]
        return Move(number=min(max(safe, asked.least), asked.most))
    if asked.topic in ("play", "reserve", "wild", "split"):
        if asked.topic in ("play", "wild") and board.action and board.action.source:
            # Only a Quick Action's cards may be meant for an ally.
            board = board.with_only(name)
        return Move(cards=plans.best_cards(board.glance(name), asked))
    if asked.topic == FITTING:
        return reserving.add_reserved(board, asked)
    if asked.topic == WHICH:
        return reserving.from_hand(board.glance(name), asked)
    if asked.topic in _HIGHEST:
        return Move(cards=_by_attack(asked.cards)[:1])
    if asked.topic == "set aside":
        return Move(cards=_by_attack(asked.cards)[::-1][: asked.least])
    seat = board.combatants.get(name)
    return players.answer(asked, board.strike, seat and seat.seen_by({name}))


def _by_attack(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: -card.pips(Suit.SPADES)))


def _reply(board: Board, asked: Decision[Card]) -> str:
    """Cancel any Trick, and redirect an attack on its own side."""
    action = board.action
    assert action and action.trick
    side = board.side(asked.who)
    threat = any(part.attack and board.side(part.attack.target) == side for part in action.parts)

    def worth(place: int) -> float:
        reply = found[place]
        if reply.name != EXTENDING:
            return 3 - reply.cards[0].face / 100
        allies = len(board.allies(action.who)) > 1
        lands = 2
        if reply.chooses:
            lands = 4 if reply.turns_back or allies else 0
        return (lands if threat else 0) - len(reply.cards) / 10

    found = replies(action.trick, board.who(asked.who).pool)
    best = max(range(len(found)), key=worth)
    return str(best) if worth(best) > 0 else "none"


def _new_target(board: Board, asked: Decision[Card]) -> str:
    return _first(asked, *board.foes(asked.who))


def _first(asked: Decision[Card], *wanted: str) -> str:
    """Return the first option on offer that is wanted, or else the plainest."""
    return next(
        (option.key for option in asked.legal if option.key in wanted), asked.default.option
    )


def _patient(board: Board, asked: Decision[Card]) -> str:
    assert board.action
    cure = upkeep.best_cure(board, asked.who, board.action.picked or board.action.cards)
    return _first(asked, cure.patient if cure else "")


def _held_up(board: Board, asked: Decision[Card]) -> str:
    # Someone who only leaves small choices to the computer would not want a Strain risked.
    careful = board.players[asked.who].tidy and not board.computer_plays(asked.who)
    sudden = sudden_plays(board, asked.who)
    if sudden and not careful:
        return _first(asked, *sudden)
    pushes = not careful and upkeep.sound_die(board, asked.who)
    return _first(asked, "push" if pushes else "")


def _stress_die(board: Board, asked: Decision[Card]) -> str:
    if board.who(asked.who).grt:
        return _first(asked, upkeep.sound_die(board, asked.who))
    return _first(asked, upkeep.safe_stress(board, asked.who)[0])


_OPTIONS: dict[str, Callable[[Board, Decision[Card]], str]] = {
    "moment": plans.best_moment,
    TALK: talking.best_words,
    SUDDEN: plans.best_sudden_action,
    "use": plans.best_use,
    "claim": lambda board, asked: _first(asked, monsters.action_claim(board, asked.who)),
    "guard claim": monsters.guard_claim,
    "place": plans.best_place,
    "route": plans.best_route,
    "reply": _reply,
    "new target": _new_target,
    "distract": lambda _, asked: _first(asked, "pips"),
    "heal": _patient,
    "treatment": upkeep.best_treatment,
    "held up": _held_up,
    "stress die": _stress_die,
    snap_fire.MATCH: snapping.match,
    snap_fire.BLIND: snapping.blind,
    snap_fire.BID: snapping.bid,
    "bet": lambda board, asked: "call" if upkeep.calls(board, asked.who) else "fold",
}


def always_attack(state: Ordeal) -> Move[Card]:
    """Attack every Moment with the highest cards and the biggest weapon, and defend sensibly."""
    asked = state.decision
    assert asked
    if asked.topic == TALK:
        return choose(state)
    if asked.topic == "moment":
        keys = [option.key for option in asked.legal]
        ready = [key for key in keys if key.startswith("full:")]
        return Move(option=next(key for key in (*ready, "quick", "wait") if key in keys))
    if asked.topic in ("play", "reserve"):
        return Move(cards=_by_attack(asked.cards)[: asked.most])
    if asked.topic == "use":
        attacks = (option.key for option in asked.legal if option.key.startswith("attack:"))
        return Move(option=next(attacks, asked.default.option))
    return players.sensible(state)


def at_random(source: random.Random) -> Player:
    """Return a player who makes any legal move, short of yielding or making a claim."""
    anything = players.at_random(source)

    def move(state: Ordeal) -> Move[Card]:
        asked = state.decision
        assert asked
        if asked.topic in ("moment", "use", TALK):
            keys = [option.key for option in asked.legal if option.key not in ("yield", "claim")]
            return Move(option=source.choice(keys))
        if asked.topic == "wild":
            return Move(cards=source.choice(list(_takeable(state.board, asked))))
        return anything(state)

    return move


def _takeable(board: Board, asked: Decision[Card]) -> Iterator[tuple[Card, ...]]:
    assert board.action
    yield ()
    for size in (1, 2, 3):
        for taken in combinations(asked.cards[:6], size):
            if made_trick(board, asked.who, board.action.cards, taken):
                yield taken
