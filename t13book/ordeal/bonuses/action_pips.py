"""Counting the Pips of cards that are played for something other than an attack."""

from t13book.character.stress import distresses, stress
from t13book.character.uses import claims, levels
from t13book.core.words import counted, listed, signed
from t13book.ordeal.bonuses.action_claims import action_use
from t13book.ordeal.state import ordeal_hooks
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.run import Turn
from t13book.rules.cards import Card, Suit
from t13book.rules.results import LEVEL_PIPS


def plain_pips(cards: tuple[Card, ...], bonus: int, *trumps: Suit) -> int:
    return max(sum(card.pips(*trumps) if trumps else card.face for card in cards) + bonus, 0)


def suited_pips(board: Board, cards: tuple[Card, ...]) -> int:
    """Return what effects add to cards by their suit, whatever they are used for."""
    return claims.pips_on(action_use(board)._replace(unfed=True), cards)


def _additions(
    board: Board, cards: tuple[Card, ...], trump: Suit | None, obstacle: bool
) -> dict[str, int]:
    """Return what the acting player adds to the faces of their cards, by its reason."""
    assert board.action
    use = action_use(board)
    sheet, source = use.sheet, use.sources[0]
    use = use._replace(obstacle=obstacle, dimmed=claims.feeding(sheet, source, cards).dimmed)
    by_card = {}
    if trump:
        by_card[f"for {trump.symbol} as Trump"] = [card.pips(trump) - card.face for card in cards]
    for giver, gains in claims.card_pips(use, cards).items():
        by_card[f"for the {giver.title}" if giver else "from Nimbeds"] = gains
    gnarls = sheet.block.hindrance
    if gnarls.most_pips is not None:
        cap = gnarls.most_pips
        counts = map(sum, zip((card.face for card in cards), *by_card.values(), strict=True))
        by_card[f"for a Limit of {cap} a card"] = [min(cap - pips, 0) for pips in counts]
    apt = sum(ordeal_hooks.obstacle_levels.each(sheet)) if obstacle else 0
    kept = levels.kept(sheet, apt, board.action.levels)
    facet = source.channel or board.setup.facet
    return {why: sum(pips) for why, pips in by_card.items()} | {
        f"for {counted(kept, 'Success Level')} against Obstacles": LEVEL_PIPS * kept,
        "for a Gnarl": -gnarls.pips,
        "for Distress": -distresses.hindrance(sheet, facet.suit),
    }


def worth(board: Board, cards: tuple[Card, ...], trump: Suit | None, obstacle: bool = False) -> int:
    """Count the Pips of the acting player's cards, without the Action's spare Pips."""
    return sum(card.face for card in cards) + sum(
        _additions(board, cards, trump, obstacle).values()
    )


def counted_up(
    run: Turn,
    cards: tuple[Card, ...],
    trump: Suit | None,
    per_card: int = 0,
    obstacle: bool = False,
) -> int:
    """Count cards and the Action's spare Pips, and show the sum where it is not plain."""
    faces, extras = sum(card.face for card in cards), _additions(run.board, cards, trump, obstacle)
    extras |= {"from the Tide": per_card * len(cards), "on the Action": run.spend_bonus()}
    total = max(faces + sum(extras.values()), 0)
    if terms := [f"{signed(amount)} {why}" for why, amount in extras.items() if amount]:
        run.say(f"{counted(faces, 'Pip')}, with {listed(terms)}, make {total}.", "Pips")
    times = run.action.times
    if times > 1:
        run.set_action(times=1)
        run.say(f"{total} × {times} is {total * times}.", "Pips")
        total *= times
    with run.account(run.action.who) as account:
        fed = claims.feed(account, run.source, cards)
        if fed.gained:
            account.take(stress.gain(account.sheet, fed.gained))
    return total
