"""The computer opponent. It weighs each move, and the best waylay in reply, from its `View`."""

from collections.abc import Iterable

from t13book.core.decisions import Move
from t13book.core.errors import T13Error
from t13book.other_games.thirteen import hunts, turns
from t13book.other_games.thirteen.board import MADNESS_LIMIT, InPlay, Piece
from t13book.other_games.thirteen.cards import Card, CardType, Effect, Price, Verb
from t13book.other_games.thirteen.effects import reachable
from t13book.other_games.thirteen.game import Game
from t13book.other_games.thirteen.view import SideView, View

# Worths are in points, of which a card in hand is about one.
_THE_GAME = 1000.0


def computer_move(game: Game) -> Move[Piece]:
    """Choose for whoever is to move, seeing only what they may. `game.play_out` accepts this.

    >>> from t13book.other_games import thirteen
    >>> game, _ = thirteen.Game.deal(*thirteen.our_decks(), seed=13)
    >>> game.why_not(thirteen.computer_move(game))
    ''
    """
    if game.decision is None:
        raise T13Error("It is over: there is nothing left to decide.")
    view = game.view(game.decision.who)
    assert view.decision and view.chooser is not None
    judge, topic = _Judge(view, view.chooser), view.decision.topic
    return Move(max(view.decision.legal, key=lambda option: judge.option(topic, option.key)).key)


def _card(card: Card) -> float:
    body = (card.strength or 0) + (card.uncanny or 0) / 2
    return 1 + body + len(card.abilities) * (0.5 if card.is_being else 1.5)


def _worth(piece: Piece) -> float:
    grown = piece.strength - (piece.card.strength or 0) if isinstance(piece, InPlay) else 0
    return _card(piece.card) + grown


def _madness(side: SideView, amount: int) -> float:
    """What this much more Madness costs a player: more, the nearer they are to losing."""
    if side.madness + amount >= MADNESS_LIMIT:
        return _THE_GAME
    return amount * (0.7 + (side.madness + amount) / 10)


def _clash(mine: InPlay, theirs: InPlay) -> float:
    mine_dies, theirs_dies = hunts.killed(mine, theirs)
    gained = _worth(theirs) if theirs_dies else 0
    lost = _worth(mine) if mine_dies else 0
    return gained - lost


class _Judge:
    def __init__(self, view: View, seat: int) -> None:
        self.me, self.enemy, self.hunt = view.sides[seat], view.sides[1 - seat], view.hunt
        self.play = {piece.id: piece for piece in self.me.play + self.enemy.play}
        known = (*(self.me.hand or ()), *self.me.lost, *self.enemy.lost, *self.play.values())
        self.pieces = {piece.id: piece for piece in known}

    def option(self, topic: str, key: str) -> float:
        if topic == "turn":
            return self._move(key)
        if self.hunt is None:
            return self._choice(Verb(topic), self.pieces[int(key)])
        hunter, chosen = self.play[self.hunt.hunter], self.play[int(key)] if key.isdigit() else None
        if topic == "target":
            return self._hunting(hunter, chosen)
        facing = chosen or (None if self.hunt.target is None else self.play[self.hunt.target])
        return _clash(facing, hunter) if facing else -_madness(self.me, hunter.strength)

    def _move(self, key: str) -> float:
        if key in (turns.END, turns.CONCEDE):
            return 0 if key == turns.END else -10 * _THE_GAME
        kind, id, *number = key.split(":")
        card = self.pieces[int(id)].card
        if kind == "play":
            body = -0.5 if card.type is CardType.SPELL else _card(card)
            gain = body + self._effects(card.when_played) - self._price(card.price)
            # Cards come before hunts, as they may clear the way or add a hunter.
            return gain + 10 if gain > 0 else gain
        piece = self.play[int(id)]
        if kind == "use":
            ability = card.abilities[int(number[0])]
            growth = 1.5 * ability.price.attach * card.strength_per_soul
            gain = growth + self._effects(ability.effects) - self._price(ability.price)
            return gain + 8 if gain > 0 and not ability.price.expend else gain
        targets = (prey for prey in self.enemy.beings if not hunts.cannot_hunt(piece, prey))
        return max(self._hunting(piece, target) for target in (None, *targets)) - self._guard(piece)

    def _hunting(self, hunter: InPlay, target: InPlay | None) -> float:
        unhindered = _clash(hunter, target) if target else _madness(self.enemy, hunter.strength)
        replies = (
            guard for guard in self.enemy.beings if not hunts.cannot_waylay(guard, hunter, target)
        )
        # A small bonus for trying breaks stand-offs between equal Beings.
        worst = min([unhindered, *(_clash(hunter, guard) for guard in replies)])
        return worst + min(unhindered, 10) / 100

    def _guard(self, being: InPlay) -> float:
        """What is lost by expending a Being that could stop a fatal turn of hunts."""
        ready = sum(piece.strength for piece in self.me.beings if not piece.expended)
        threat = sum(piece.strength for piece in self.enemy.beings)
        stops = [piece.strength for piece in self.enemy.beings if piece.uncanny <= being.uncanny]
        winning = self.enemy.madness + ready >= MADNESS_LIMIT
        # With no card left to wait for, holding back would only stall the game.
        if winning or not stops or not self.me.deck or self.me.madness + threat < MADNESS_LIMIT:
            return 0
        return 2.0 * max(stops)

    def _price(self, price: Price) -> float:
        plain = 0.2 * (price.souls + price.attach + price.corpses) + price.discard
        return plain + 2 * _madness(self.me, price.madness)

    def _effects(self, effects: Iterable[Effect]) -> float:
        return sum(
            -self._benefit(effect) if effect.on_enemy else self._benefit(effect)
            for effect in effects
        )

    def _benefit(self, effect: Effect) -> float:
        """What an effect is worth to the player on whom it falls."""
        side, verb, amount = self.enemy if effect.on_enemy else self.me, effect.do, effect.amount
        if verb is Verb.COLLECT_MADNESS:
            return -_madness(side, amount) * (1 if effect.on_enemy else 1.1)
        counted = {
            Verb.DRAW: (1.0, side.deck),
            Verb.COLLECT_SOULS: (1.5, side.deck),
            Verb.DISCARD: (-1.0, side.hand_size),
            Verb.DISCARD_FROM_DECK: (-0.1 if effect.on_enemy else 0.2, side.deck),
            Verb.RECOVER_SOULS: (0.5, side.spent),
            Verb.CONSUME: (-0.2, len(side.corpses)),
        }
        if verb in counted:
            worth, available = counted[verb]
            return worth * min(amount, available)
        cards = reachable(side.play, verb, effect.max_strength)
        worths = sorted(
            (self._falling_on(verb, candidate) for candidate in cards), reverse=not effect.on_enemy
        )
        return sum(worths[:amount])

    def _falling_on(self, verb: Verb, piece: Piece) -> float:
        """What it is worth to its owner that a card is the one chosen."""
        if verb is Verb.ATTACH:
            return 1.5 * piece.card.strength_per_soul - 0.2
        if verb is Verb.DISCARD:
            return -1 / (1 + abs(piece.card.cost - self.me.souls - self.me.spent))
        shares = {Verb.RECOVER: 0.5, Verb.CONSUME: 0.1, Verb.EXPEND: -0.2}
        return shares.get(verb, -1) * _worth(piece)

    def _choice(self, verb: Verb, piece: Piece) -> float:
        theirs = any(in_play.id == piece.id for in_play in (*self.enemy.play, *self.enemy.lost))
        return self._falling_on(verb, piece) * (-1 if theirs else 1)
