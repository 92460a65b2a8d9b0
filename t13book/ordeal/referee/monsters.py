"""Claiming what feeds a Monster Pool, and paying what it owes."""

from t13book.core.errors import T13Error
from t13book.core.names import look_up, whole
from t13book.ordeal.bonuses import monster_pools
from t13book.ordeal.bonuses.monster_pools import RULE, MonsterPool
from t13book.ordeal.game import Ordeal
from t13book.ordeal.referee.ruling import Changed, Ruling, ruled
from t13book.ordeal.state.board import Board
from t13book.rules.facets import Facet


def _pool(board: Board, name: str, monster: str) -> MonsterPool:
    """Find a Monster Pool by its Facet, or by either of its names."""
    named: dict[str, MonsterPool] = {}
    for facet, pool in monster_pools.pools(board, name).items():
        named |= dict.fromkeys((facet, pool.monster.name, Facet(facet).lore.monster), pool)
    if not named:
        raise T13Error(f"{name} has no Monster Facet.")
    return look_up(monster, named, f"Monster Facet of {name}")


def why_not_feed(board: Board, name: str, pool: MonsterPool, way: int) -> str:
    if board.players[name].out:
        return f"{name} is out of the Ordeal."
    if pool.facet not in board.players[name].monster_pools | board.players[name].monster_unseen:
        return "Its Pool opens with the next Round."
    if board.players[name].ongoing.claimed.get(f"{pool.facet} {way}") == board.phases:
        return "That has been claimed in this Phase."
    return "" if pool.gains[way].cards else "That would draw no card."


def feed_monster(state: Ordeal, who: str, monster: str, way: int | str = 0) -> Changed:
    """Draw to a Monster Pool for one of its triggers, counted from 0."""
    name = state.board.who(who).name

    def change(run: Ruling) -> None:
        pool = _pool(run.board, name, monster)
        place = whole(way, "The trigger", 0, len(pool.gains) - 1)
        if reason := why_not_feed(run.board, name, pool, place):
            raise T13Error(reason)
        claimed = run.player(name).ongoing.claimed | {f"{pool.facet} {place}": run.board.phases}
        run.keep(name, claimed=claimed)
        run.say(f"{name} claims cards {pool.gains[place].when}.", RULE)
        run.then(monster_pools.feed_monster_pool, name, pool.facet, pool.gains[place].cards)

    return ruled(state, change)


def pay_monster(state: Ordeal, who: str, monster: str) -> Changed:
    """Make a Monster Pool's payment. With nothing to pay, the next Action takes a Failure Level."""
    name = state.board.who(who).name

    def change(run: Ruling) -> None:
        pool = _pool(run.board, name, monster)
        if pool.payment is None:
            raise T13Error(f"The {pool.monster.title} has nothing to pay for.")
        if pool.size:
            monster_pools.discard(run, name, pool.facet, pool.payment.cards)
        else:
            run.mark(name, levels=max(run.player(name).levels - 1, -20))
            run.say(f"{name} has no card to pay, so their next Action takes a Failure Level.", RULE)

    return ruled(state, change)
