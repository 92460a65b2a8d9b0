"""Setting up, beginning a turn, and what a player may do in it."""

from collections.abc import Callable
from dataclasses import replace

from t13book.core.decisions import Option
from t13book.core.machine import Tasks
from t13book.core.words import counted, listed
from t13book.other_games.thirteen import effects, hunts, zones
from t13book.other_games.thirteen.board import Board, InPlay, without
from t13book.other_games.thirteen.cards import CardType
from t13book.other_games.thirteen.zones import Play

OPENING_HAND = 4
# Users' cards can form loops, and players can wait for ever. These two make every game end.
MOST_TURNS = 100
MOST_MOVES = 100

END = "end"
CONCEDE = "concede"

task = Tasks(hunts.task)


@task
def set_up(run: Play) -> None:
    first = run.board.active
    run.say(f"{run.board.sides[first].name} goes first.", "Set up")
    for seat in (first, 1 - first):
        zones.draw(run, seat, OPENING_HAND)
    run.then(begin_turn, first)


@task
def begin_turn(run: Play, seat: int) -> None:
    run.board = replace(run.board, active=seat, turn=run.board.turn + 1, moves=0)
    side = run.board.sides[seat]
    run.say(f"Turn {run.board.turn}: {side.name}.", "Beginning a turn")
    run.board = run.board.with_side(
        seat,
        play=tuple(replace(piece, expended=False, used=()) for piece in side.play),
        souls=side.souls + side.spent,
        spent=(),
    )
    recovered = [str(piece) for piece in side.play if piece.expended]
    if side.spent:
        recovered.append(counted(len(side.spent), "Soul"))
    if recovered:
        run.say(f"{side.name} recovers {listed(recovered)}.", "Recovering")
    zones.draw(run, seat, 1)
    zones.collect_souls(run, seat, 1)
    stuck = not side.deck and not _can_change(run.board)
    run.board = replace(run.board, idle=run.board.idle + 1 if stuck else 0)
    run.then(take_turn)


def _can_change(board: Board) -> bool:
    side, enemy = board.sides[board.active], board.sides[1 - board.active]
    harmless = {
        f"hunt:{piece.id}"
        for piece in side.beings
        if not piece.strength and all(hunts.cannot_hunt(piece, prey) for prey in enemy.beings)
    }
    return any(not move.why_not and move.key not in harmless for move in _moves(board))


def _moves(board: Board) -> list[Option]:
    side = board.sides[board.active]
    moves = [
        Option(
            f"play:{piece.id}",
            f"Play {piece}",
            effects.unaffordable(side, piece, piece.card.price, piece.card.cost),
        )
        for piece in side.hand
    ]
    for in_play in side.play:
        if in_play.card.is_being:
            tired = f"{in_play} is expended." if in_play.expended else ""
            moves.append(Option(f"hunt:{in_play.id}", f"Hunt with {in_play}", tired))
        for number in range(len(in_play.card.abilities)):
            which = f"ability {number + 1} of " if len(in_play.card.abilities) > 1 else ""
            reason = _cannot_use(board, in_play, number)
            moves.append(Option(f"use:{in_play.id}:{number}", f"Use {which}{in_play}", reason))
    if board.moves >= MOST_MOVES:
        return [
            replace(move, why_not=f"A turn is limited to {MOST_MOVES} moves.") for move in moves
        ]
    return moves


def _cannot_use(board: Board, piece: InPlay, number: int) -> str:
    ability, seat = piece.card.abilities[number], board.active
    if number in piece.used:
        return "An ability can be used once a turn."
    if reason := effects.unaffordable(board.sides[seat], piece, ability.price):
        return reason
    acts = (effects.would_act(board, seat, effect, ability.price) for effect in ability.effects)
    return "" if ability.price.attach or any(acts) else "It would do nothing now."


@task
def take_turn(run: Play) -> None:
    seat = run.board.active
    name = run.board.sides[seat].name
    # With two options always legal, a turn is never skipped, which would betray a poor hand.
    options = [Option(END, "End turn"), *_moves(run.board), Option(CONCEDE, "Concede")]
    key = run.choose(name, "turn", "Play cards, use abilities and hunt, in any order.", options)
    if key == CONCEDE:
        zones.finish(run, 1 - seat, f"{name} concedes.", "Conceding")
    elif key == END:
        _end_turn(run)
    else:
        kind, *numbers = key.split(":")
        run.board = replace(run.board, moves=run.board.moves + 1)
        tasks: dict[str, Callable[..., None]] = {"play": play_card, "use": use, "hunt": hunts.hunt}
        run.then(tasks[kind], *map(int, numbers))
        run.then(take_turn)


def _end_turn(run: Play) -> None:
    if run.board.idle >= 2:
        reason = "Neither player could change the board for a full turn."
        zones.finish(run, None, reason, "Empty deck")
    elif run.board.turn >= MOST_TURNS:
        zones.finish(run, None, f"Nobody has lost in {MOST_TURNS} turns.", "Turn limit")
    else:
        run.then(begin_turn, 1 - run.board.active)


@task
def play_card(run: Play, id: int) -> None:
    seat = run.board.active
    side = run.board.sides[seat]
    piece = next(piece for piece in side.hand if piece.id == id)
    card, hand = piece.card, without(side.hand, id)
    if card.type is CardType.SPELL:
        run.board = run.board.with_side(seat, hand=hand, lost=(*side.lost, piece))
        zones.expend_souls(run, seat, card.cost)
        paid = f"expending {counted(card.cost, 'Soul')}"
    else:
        run.board = run.board.with_side(seat, hand=hand, play=(*side.play, InPlay(id, card)))
        zones.attach_souls(run, seat, id, card.cost)
        paid = f"attaching {counted(card.cost, 'Soul')}"
    run.say(f"{side.name} plays {card}{f', {paid}' if card.cost else ''}.", "Playing cards")
    effects.pay(run, seat, piece, card.price)
    effects.schedule(run, seat, piece, card.when_played)


@task
def use(run: Play, id: int, number: int) -> None:
    seat = run.board.active
    side = run.board.sides[seat]
    piece = side.in_play(id)
    ability = piece.card.abilities[number]
    run.board = run.board.with_card(seat, id, used=(*piece.used, number))
    run.say(f"{side.name} uses {piece}.", "Abilities")
    effects.pay(run, seat, piece, ability.price)
    effects.schedule(run, seat, piece, ability.effects)
