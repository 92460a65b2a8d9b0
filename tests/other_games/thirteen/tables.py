"""Games laid out card by card. Ann, in the first seat, is to move against Bob."""

from collections import Counter
from itertools import count

from t13book.core.decisions import Move
from t13book.core.machine import do
from t13book.other_games.thirteen import Card, Game, turns
from t13book.other_games.thirteen.board import Board, InPlay, Piece, Side

ZONES = ("deck", "hand", "play", "lost", "souls", "spent", "attached", "madness_zone")
_ids = count()


def being(name, strength=1, uncanny=1, cost=1, **more):
    return Card.of(name=name, type="being", cost=cost, strength=strength, uncanny=uncanny, **more)


def thing(name, cost=1, **more):
    return Card.of(name=name, type="object", cost=cost, **more)


def spell(*effects, cost=1, **more):
    return Card.of(name="Hex", type="spell", cost=cost, when_played=effects, **more)


BLANK = thing("Blank", cost=40)


def pieces(cards):
    return tuple(Piece(next(_ids), c) for c in ([BLANK] * cards if type(cards) is int else cards))


def side(name, play=(), expended=(), deck=10, madness=0, **zones):
    laid = [InPlay(next(_ids), card, card.cost, card in expended) for card in (*play, *expended)]
    return Side(
        name,
        deck=pieces(deck),
        play=tuple(laid),
        attached=pieces(sum(one.souls for one in laid)),
        madness_zone=pieces(madness),
        **{zone: pieces(cards) for zone, cards in zones.items()},
    )


def game(bob=None, **ann):
    board = Board((side("Ann", **ann), side("Bob", **bob or {})), turn=1)
    return Game.begin(board, do(turns.take_turn))[0]


def option(state, label):
    found = [one for one in state.decision.options if one.label.startswith(label)]
    assert found, f"No {label!r} among {[one.label for one in state.decision.options]}"
    return found[0]


def play(state, *labels):
    for label in labels:
        state, _ = state.apply(Move(option(state, label).key))
    return state


def names(zone):
    return [str(piece) for piece in zone]


def census(player):
    return Counter((one.id, one.card.name) for zone in ZONES for one in getattr(player, zone))
