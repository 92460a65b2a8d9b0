"""How the computer opponent plays a Monster. It takes the Monster to act in its nature."""

from t13book.character.uses import claims
from t13book.combat.exchange import fight_claims
from t13book.combat.exchange.monster_cards import pools
from t13book.core.decisions import Decision
from t13book.ordeal.bonuses import action_claims, effect_options, monster_pools
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.run import Turn
from t13book.rules.cards import Card


def before_acting(board: Board, asked: Decision[Card]) -> str:
    """Pick what to do first with a Moment: claim a trigger once a Round, or use a power."""
    name, keys = asked.who, {option.key for option in asked.legal}
    powers = effect_options.powers(board, name)
    for facet, pool in pools(board, name).items():
        unseen = [(gain.cards, way) for way, gain in enumerate(pool.gains) if not gain.seen]
        # The rules set no limit, but a long fight should not feed it without end.
        if unseen and pool.size < pool.monster.boon:
            _, way = min(unseen)
            due = monster_pools.last_claimed(board, name, facet, way) <= board.phases - board.phase
            if due and f"{monster_pools.FEED}:{facet} {way}" in keys:
                return f"{monster_pools.FEED}:{facet} {way}"
        key = pool.monster.effect.id
        if f"power:{key}" in keys and powers[key][1].wise:
            ready = any(option.startswith("full:") for option in keys)
            if not (powers[key][1].acts and ready):
                return f"power:{key}"
    return ""


def action_claim(board: Board, name: str) -> str:
    """Pick a bonus to claim. A person's one-click attack claims nothing for them."""
    if board.players[name].intent or not board.monsters():
        return ""
    return next(iter(action_claims.presumed(board)), "")


def guard_claim(board: Board, asked: Decision[Card]) -> str:
    offered = claims.offered(fight_claims.guard_use(Turn(board)))
    keys = (option.key for option in asked.legal if option.key in offered)
    return next((key for key in keys if offered[key].presumed), asked.default.option)
