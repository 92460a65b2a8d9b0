"""The coach of a solo game: the move to make, why, and what each defence lets through."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product

from t13book.character.model.condition import worst
from t13book.combat.defence.defence_options import NONE, read_key
from t13book.combat.defence.matching import matches
from t13book.combat.state.play import less
from t13book.combat.state.strike import Strike
from t13book.core.decisions import Move
from t13book.core.words import listed
from t13book.ordeal import computer, foresight
from t13book.ordeal.actions.trick_replies import open_tricks
from t13book.ordeal.foresight import Weighed
from t13book.ordeal.foresight.futures import imagined
from t13book.ordeal.game import Ordeal
from t13book.ordeal.solo.choices import PICKED, choices, lone_fighter, loses_without_chi, same
from t13book.ordeal.solo.telling import a_wound, identity
from t13book.rules.cards import Card, by_rank
from t13book.rules.wounds import Defence, WoundLevel

_DEFENCES = ("defence", "passive", "layer")
_DEALS = 10
_USUALLY, _SOMETIMES = 0.65, 0.3


@dataclass(frozen=True)
class Coaching:
    """The coach's view of the waiting question.

    Attributes:
        chance: The win chance after `move`; None in an Ordeal that has no win chance.
        lets_through: What each defence would, by its option's key.
    """

    move: Move[Card]
    reason: str
    chance: float | None
    lets_through: Mapping[str, str]


def best_offered(state: Ordeal, weighed: list[Weighed]) -> Weighed:
    """Return the best of some moves that is among a lone fighter's plain choices, if any is."""
    asked = state.decision
    if asked and lone_fighter(state.board) and asked.topic not in PICKED:
        offered = choices(state)
        for found in weighed:
            if any(same(found.move, choice.move) for choice in offered):
                return found
    return weighed[0]


def coaching(state: Ordeal) -> Coaching:
    """Advise whoever is asked, from what they can see."""
    asked = state.decision
    assert asked
    defences = [Move[Card](option=option.key) for option in asked.legal]
    notes = lets_through(state, defences) if asked.topic in _DEFENCES else {}
    by_key = {move.option: note for move, note in notes.items()}
    weighed = foresight.weigh(state) if foresight.can_foresee(state) else []
    if not weighed:
        move = computer.choose(state)
        return Coaching(move, _on_the_way(state, move), None, by_key)
    best = best_offered(state, weighed)
    return Coaching(best.move, reason_for(state, best), best.chance, by_key)


def reason_for(state: Ordeal, best: Weighed) -> str:
    """Give the reason for a move, in words that agree with what its button says."""
    asked, move = state.decision, best.move
    assert asked
    me = state.board.who(asked.who)
    if (asked.topic, move.option) == ("moment", "wait"):
        if len(me.pool) < me.sheet.pool_limit:
            return "No attack looks strong yet, and another card helps you defend."
        return "No attack looks strong yet, and a better card may come."
    if asked.topic == "play":
        return _for_an_attack(state, move.cards) or best.reason
    if asked.topic == "chi" and move.option != NONE and loses_without_chi(state.board):
        return "Without Chi, this Wound loses the duel."
    if asked.topic not in (*_DEFENCES, "guard"):
        return best.reason
    level = max(_landings(state, [move])[move])
    if not level:
        return _for_a_parry(state, move) or best.reason
    saving = me.sheet.heroic and level > WoundLevel.FLESH
    if saving and me.sheet.chi >= level.chi_to_lower(WoundLevel.FLESH):
        return f"{best.reason} That counts on spending Chi."
    return best.reason


def _for_an_attack(state: Ordeal, played: tuple[Card, ...]) -> str:
    """Explain cards that look weaker than those that could be played."""
    asked, board = state.decision, state.board
    assert asked
    kept = by_rank(less(asked.cards, played))
    if not kept or kept[-1].face <= max(card.face for card in played):
        return ""
    borrowing = (trick for trick in open_tricks(board, asked.who, played) if trick.wild)
    if trick := max(borrowing, key=lambda trick: len(trick.cards), default=None):
        return f"With {listed(trick.wild)} from the Wild Pool, that makes a Trick."
    return f"It keeps {kept[-1]}, your highest card, for later."


def _for_a_parry(state: Ordeal, move: Move[Card]) -> str:
    """Name the match that a Parry would make with a card in hand, if there is one."""
    asked, strike = state.decision, state.board.strike
    assert asked and strike
    kind: str
    if asked.topic == "guard" and strike.guard:
        kind, held, hits = strike.guard.kind, move.cards, strike.guard.facing
    else:
        kind, held, hits = read_key(move.option)[0], state.board.who(asked.who).pool, strike.flying
    if kind != Defence.PARRY:
        return ""
    for card, hit in product(by_rank(held), hits):
        if matches(card, hit, Defence.PARRY):
            return f"Your {card} matches {hit}, and one match stops the whole attack."
    return ""


def _on_the_way(state: Ordeal, move: Move[Card]) -> str:
    """Give the rule of thumb behind a move in an Ordeal with Stages."""
    asked = state.decision
    assert asked
    kind = move.option.partition(":")[0]
    return {
        ("moment", "wait"): "No card in hand gets far, so draw another.",
        ("moment", "quick"): "One card in hand is worth playing now.",
        ("moment", "full"): "Of what is ready, it draws and plays the most cards.",
        ("play", ""): "These go furthest towards what is in the way, with least wasted.",
        ("wild", ""): "It makes the most of the Wild Pool.",
        ("use", "stage"): "Pips on the Stage are what get you through it.",
        ("use", "pass"): "These Pips are enough to pass it.",
        ("use", "prepare"): "They cannot get you past yet, so keep them for later.",
        ("route", kind): "It is the shortest way, and the easiest that can be seen.",
        ("discard", ""): "Low cards are worth the fewest Pips.",
    }.get((asked.topic, kind), "It is what the computer would do.")


def lets_through(state: Ordeal, moves: Iterable[Move[Card]]) -> dict[Move[Card], str]:
    """Say what each of some defences would let through, after any armour but before any Chi."""
    return {move: _harm(levels) for move, levels in _landings(state, moves).items()}


def _landings(state: Ordeal, moves: Iterable[Move[Card]]) -> dict[Move[Card], list[WoundLevel]]:
    asked = state.decision
    assert asked
    seen = state.view(asked.who)
    # Even a card that is already chosen can bring luck in: a Joker's Soak lets a fresh card by.
    deals = [imagined(seen, seed) for seed in range(_DEALS)]
    return {move: [_landing(deal, move) for deal in deals] for move in moves}


def _landing(deal: Ordeal, move: Move[Card]) -> WoundLevel:
    """Play an attack out to its Wound."""
    strike = deal.board.strike
    assert strike
    attack = identity(strike)

    def onward(now: Ordeal) -> Move[Card] | None:
        assert now.decision
        under_way = now.board.strike and identity(now.board.strike) == attack
        return computer.choose(now) if under_way and now.decision.topic != "chi" else None

    after, steps = deal.apply(move)
    scenes = (step.scene for step in steps + after.play_out(onward)[1])
    ours = [scene for scene in scenes if isinstance(scene, Strike) and identity(scene) == attack]
    return worst((*ours[-1].wounds, *ours[-1].shrugs) if ours else ())


def _harm(levels: list[WoundLevel]) -> str:
    """Sum up the Wounds from a few imagined draws, no more finely than they allow."""
    least, most = min(levels), max(levels)
    if least == most:
        return f"lets through {a_wound(most)}" if most else "lets nothing through"
    share = levels.count(WoundLevel.UNWOUNDED) / len(levels)
    if not share:
        return f"lets through {least} to {most}"
    often = "usually" if share >= _USUALLY else "sometimes" if share >= _SOMETIMES else "seldom"
    return f"{often} stops it; at worst {a_wound(most)}"
