"""Monster Pools: the cards that each Monster Facet keeps apart from the Pool and the Reserve."""

from collections.abc import Iterator
from typing import NamedTuple

from t13book.character.model.held import MONSTERS, Held
from t13book.character.uses.uses import Claim
from t13book.combat.state.play import less
from t13book.core.decisions import Option
from t13book.core.hooks import Holdings
from t13book.core.words import counted
from t13book.ordeal.state import monster_hooks
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.monster_hooks import Trigger
from t13book.ordeal.state.run import Turn, task
from t13book.rules.cards import PACK, Card, by_rank
from t13book.rules.testing import Modifier

RULE = "Monster Pool"


class MonsterPool(NamedTuple):
    """A Monster Facet, and how many cards it has. Hooks can be asked of it."""

    monster: Held
    size: int

    @property
    def held(self) -> Holdings:
        return Holdings([self.monster])

    @property
    def facet(self) -> str:
        return str(self.monster.effect.key)

    @property
    def gains(self) -> list[Trigger]:
        return monster_hooks.gains.gather(self.held, self.size)

    @property
    def payment(self) -> Trigger | None:
        return monster_hooks.payment.first(self.held, self.size)


def pools(board: Board, name: str) -> dict[str, MonsterPool]:
    """Return someone's Monster Pools, by Facet."""
    player, sheet = board.players[name], board.combatants[name].sheet
    monsters = {str(held.effect.key): held for _, held in monster_hooks.gains.handlers(sheet)}
    return {
        facet: MonsterPool(held, player.monster_size(facet)) for facet, held in monsters.items()
    }


def _fed(board: Board, name: str) -> list[MonsterPool]:
    """Return those that hold a card, as an empty Pool gives nothing."""
    player = board.players[name]
    if not (player.monster_pools or player.monster_unseen):
        return []
    return [pool for pool in pools(board, name).values() if pool.size]


def _set(run: Turn, name: str, facet: str, cards: tuple[Card, ...]) -> None:
    run.mark(name, monster_pools=run.player(name).monster_pools | {facet: cards})


def open_pools(run: Turn, name: str) -> None:
    """Give each Monster Facet its starting cards, if it has yet to have them."""
    for facet, pool in pools(run.board, name).items():
        if facet not in run.player(name).monster_pools:
            _set(run, name, facet, ())
            run.say(f"{name}, {pool.monster.title}: {pool.monster.text}", RULE, prompt=True)
            if count := monster_hooks.start.first(pool.held):
                run.then(feed_monster_pool, name, facet, count)


@task
def feed_monster_pool(run: Turn, name: str, facet: str, count: int) -> None:
    board = run.board
    # With no limit, Monsters could hold every card and leave the table none to play with.
    held = sum(len(pool) for seat in board.players.values() for pool in seat.monster_pools.values())
    room = max(board.setup.pack_count * len(PACK) // 2 - held, 0)
    drawn = run.draw(name, min(count, room), f"for the {facet} Monster Pool") if room else ()
    _set(run, name, facet, (*run.player(name).monster_pools.get(facet, ()), *drawn))
    size = run.player(name).monster_size(facet)
    text = f"{name} draws {counted(len(drawn), 'card')} to the {facet} Monster Pool, making {size}."
    if count > room:
        text += " Monster Pools can hold no more than half of the cards."
    run.say(text, RULE)


def discard(run: Turn, name: str, facet: str, count: int) -> None:
    """Pay with a Monster Pool's lowest cards."""
    cards = run.player(name).monster_pools[facet]
    paid = sorted(cards, key=lambda card: card.face)[:count]
    run.discard(paid)
    _set(run, name, facet, less(cards, paid))
    run.say(f"{name} pays {counted(len(paid), 'card')} from the {facet} Monster Pool.", RULE)


def take_options(board: Board, name: str) -> Iterator[Option]:
    for pool in _fed(board, name):
        yield Option(f"monster:{pool.facet}", f"Take up {pool.monster.name} cards, to play them")


def take(run: Turn, name: str, facet: str, prompt: str, most: int) -> tuple[Card, ...]:
    """Have at least one card chosen, and taken out of a Monster Pool."""
    cards = by_rank(run.player(name).monster_pools[facet])
    taken = run.choose_cards(name, "monster", prompt, cards, 1, most)
    _set(run, name, facet, less(cards, taken))
    return taken


def take_up(run: Turn, name: str, facet: str) -> None:
    """Move cards to the Pool, from which they are played like any others."""
    prompt = "Which cards join the Pool? They no longer count towards the Monster's bonus."
    taken = take(run, name, facet, prompt, run.player(name).monster_size(facet))
    run.put(name, pool=(*run.who(name).pool, *taken))
    run.say(f"{name} takes up {counted(len(taken), 'card')} of the {facet} Monster Pool.", RULE)


def claims(board: Board, name: str, cards: tuple[Card, ...]) -> list[Claim]:
    return [
        claim
        for pool in _fed(board, name)
        for claim in monster_hooks.claims.gather(pool.held, pool.size, cards)
    ]


def pay_for(run: Turn, name: str, claim: Claim) -> None:
    """Take the cards that a claim costs, if it costs any."""
    if claim.held.effect.family is MONSTERS:
        pool = pools(run.board, name)[str(claim.held.effect.key)]
        if price := monster_hooks.claim_price.first(pool.held, pool.size):
            discard(run, name, pool.facet, price)


def modifiers(board: Board, name: str) -> list[Modifier]:
    return [
        modifier
        for pool in _fed(board, name)
        for modifier in monster_hooks.on_action.gather(pool.held, pool.size)
    ]


def bear_on_attack(run: Turn, name: str, target: str) -> tuple[int, int]:
    """Return the Pips and the Penetration that Monsters on either side bring to an attack."""
    board, found, pierces = run.board, list[Modifier](), 0
    for pool in _fed(board, name):
        found += monster_hooks.on_attack.gather(pool.held, pool.size)
        if more := monster_hooks.penetration.first(pool.held, pool.size):
            run.say(f"{pool.monster.title}: {more} Penetration.", RULE)
            pierces += more
    if board.side(target) != board.side(name):
        for ally in filter(board.able, board.allies(target)):
            for pool in _fed(board, ally):
                found += monster_hooks.on_side_attacked.gather(pool.held, pool.size)
    return run.count_levels(name, found) if found else 0, pierces


def remind(run: Turn, name: str) -> None:
    """Give the figures of any bonus that is the Referee's to apply."""
    for pool in _fed(run.board, name):
        if text := monster_hooks.reminder.first(pool.held, pool.size):
            run.say(f"{pool.monster.title}: {text}", RULE, prompt=True)
