"""Carrying out cards' effects and paying their prices. An effect does as much as it can."""

from collections.abc import Callable, Iterable

from t13book.core.decisions import Option
from t13book.core.machine import Tasks
from t13book.core.words import counted
from t13book.other_games.thirteen import zones
from t13book.other_games.thirteen.board import Board, InPlay, Piece, Pieces, Side
from t13book.other_games.thirteen.cards import Effect, Price, Verb
from t13book.other_games.thirteen.zones import Play

task = Tasks()

_ANY_STRENGTH = -1
_UNCHOSEN: dict[Verb, Callable[[Play, int, int], None]] = {
    Verb.DRAW: zones.draw,
    Verb.DISCARD_FROM_DECK: zones.discard_from_deck,
    Verb.COLLECT_SOULS: zones.collect_souls,
    Verb.COLLECT_MADNESS: zones.collect_madness,
    Verb.RECOVER_SOULS: zones.recover_souls,
}
# What to ask for, and the rule.
_CHOSEN = {
    Verb.DISCARD: ("card to discard", "Discarding"),
    Verb.KILL: ("Being to kill", "Killing"),
    Verb.DESTROY: ("Object to destroy", "Destroying"),
    Verb.EXPEND: ("card to expend", "Expending"),
    Verb.RECOVER: ("card to recover", "Recovering"),
    Verb.CONSUME: ("Corpse to consume", "Consuming"),
    Verb.ATTACH: ("card to attach a Soul to", "Souls"),
}


def reachable(
    play: tuple[InPlay, ...], verb: Verb, max_strength: int | None = None
) -> tuple[InPlay, ...]:
    """Return the cards in `play` that an effect could fall on."""
    if verb is Verb.KILL:
        beings = (piece for piece in play if piece.card.is_being)
        return tuple(
            piece for piece in beings if max_strength is None or piece.strength <= max_strength
        )
    if verb is Verb.DESTROY:
        return tuple(piece for piece in play if not piece.card.is_being)
    return tuple(
        piece for piece in play if verb is Verb.ATTACH or piece.expended == (verb is Verb.RECOVER)
    )


def _candidates(side: Side, verb: Verb, max_strength: int | None) -> Pieces:
    if verb is Verb.DISCARD:
        return side.hand
    if verb is Verb.CONSUME:
        return side.corpses
    if verb is Verb.ATTACH and not side.souls:
        return ()
    return reachable(side.play, verb, max_strength)


def would_act(board: Board, seat: int, effect: Effect, price: Price) -> bool:
    """Say whether an effect has anything to work on, once `price` has been paid."""
    side = board.sides[seat ^ effect.on_enemy]
    paid = Price() if effect.on_enemy else price
    if effect.do in _CHOSEN:
        renewed = effect.do is Verb.RECOVER and paid.expend
        return renewed or bool(_candidates(side, effect.do, effect.max_strength))
    if effect.do is Verb.RECOVER_SOULS:
        return bool(side.spent or paid.souls)
    return effect.do is Verb.COLLECT_MADNESS or bool(side.deck or paid.corpses)


def schedule(run: Play, seat: int, source: Piece, effects: Iterable[Effect]) -> None:
    """Have the effects of `seat`'s card happen next, in order."""
    for effect in effects:
        limit = _ANY_STRENGTH if effect.max_strength is None else effect.max_strength
        owner = seat ^ effect.on_enemy
        run.then(resolve, str(source), seat, owner, effect.do.value, effect.amount, limit)


@task
def resolve(
    run: Play, source: str, seat: int, owner: int, do: str, amount: int, limit: int
) -> None:
    verb, side = Verb(do), run.board.sides[owner]
    if verb in _UNCHOSEN:
        _UNCHOSEN[verb](run, owner, amount)
        return
    wanted, rule = _CHOSEN[verb]
    candidates = _candidates(side, verb, None if limit == _ANY_STRENGTH else limit)
    if not candidates:
        unpaid = verb is Verb.ATTACH and not side.souls
        run.say(f"{source} finds no {'recovered Soul to attach' if unpaid else wanted}.", rule)
        return
    # Only its owner may look at a hand, so they choose what leaves it.
    chooser = side if verb is Verb.DISCARD else run.board.sides[seat]
    by_key = {str(piece.id): piece for piece in candidates}
    prompt = f"{source}: choose {'an' if verb is Verb.DESTROY else 'a'} {wanted}."
    doing = "Attach to" if verb is Verb.ATTACH else verb.split()[0].capitalize()
    options = (Option(key, f"{doing} {piece}") for key, piece in by_key.items())
    _fall_on(run, owner, verb, by_key[run.choose(chooser.name, verb.value, prompt, options)])
    if amount > 1:
        run.then(resolve, source, seat, owner, do, amount - 1, limit)


def _fall_on(run: Play, owner: int, verb: Verb, piece: Piece) -> None:
    if verb is Verb.DISCARD:
        zones.discard(run, owner, piece)
    elif verb is Verb.CONSUME:
        zones.consume(run, owner, piece)
    elif verb is Verb.ATTACH:
        _attach(run, owner, piece, 1)
    elif verb in (Verb.KILL, Verb.DESTROY):
        lose(run, owner, piece)
    else:
        run.board = run.board.with_card(owner, piece.id, expended=verb is Verb.EXPEND)
        run.say(f"{run.board.sides[owner].name}’s {piece} is {verb}ed.", _CHOSEN[verb][1])


def lose(run: Play, seat: int, piece: Piece) -> None:
    """Kill or destroy a card, and then do what it does when lost."""
    zones.lose(run, seat, piece.id)
    if piece.card.when_lost:
        run.say(f"{piece} has an effect as it goes.", "Abilities")
    schedule(run, seat, piece, piece.card.when_lost)


def _attach(run: Play, seat: int, piece: Piece, amount: int) -> None:
    zones.attach_souls(run, seat, piece.id, amount)
    side = run.board.sides[seat]
    strength = side.in_play(piece.id).strength
    grown = f", making its STR {strength}" if piece.card.strength_per_soul else ""
    run.say(f"{side.name} attaches {counted(amount, 'Soul')} to {piece}{grown}.", "Souls")


def unaffordable(side: Side, piece: Piece, price: Price, cost: int = 0) -> str:
    """Explain why `price`, and `cost` in Souls, cannot be paid for a card; empty if they can."""
    if price.expend and isinstance(piece, InPlay) and piece.expended:
        return f"{piece} is expended."
    others = len(side.hand) - (not isinstance(piece, InPlay))
    for due, held, noun in (
        (cost + price.souls + price.attach, len(side.souls), "recovered Soul"),
        (price.corpses, len(side.corpses), "Corpse"),
        (price.discard, others, "spare card"),
    ):
        if due > held:
            return f"{piece} needs {counted(due, noun)}, and {side.name} has {held}."
    return ""


def pay(run: Play, seat: int, piece: Piece, price: Price) -> None:
    if price.expend:
        run.board = run.board.with_card(seat, piece.id, expended=True)
        run.say(f"{piece} is expended.", "Expending")
    if price.souls:
        zones.expend_souls(run, seat, price.souls)
        run.say(f"{run.board.sides[seat].name} expends {counted(price.souls, 'Soul')}.", "Souls")
    if price.attach:
        _attach(run, seat, piece, price.attach)
    for verb, due in (
        (Verb.CONSUME, price.corpses),
        (Verb.DISCARD, price.discard),
        (Verb.COLLECT_MADNESS, price.madness),
    ):
        if due:
            run.then(resolve, str(piece), seat, seat, verb.value, due, _ANY_STRENGTH)
