"""Counting the Pips of cards that are played for something other than an attack."""

from t13book.character import Sheet, aids, claims, distresses, tension
from t13book.character.annexes import GLOW
from t13book.core.words import counted, listed, signed
from t13book.ordeal.board import Board
from t13book.ordeal.effects import claiming, gifts
from t13book.ordeal.run import Turn
from t13book.rules.cards import Card, Suit
from t13book.rules.facets import Facet
from t13book.rules.results import LEVEL_PIPS

BITING_THROUGH = 21


def plain_pips(cards: tuple[Card, ...], bonus: int, *trumps: Suit) -> int:
    return max(sum(one.pips(*trumps) if trumps else one.face for one in cards) + bonus, 0)


def suited_pips(board: Board, cards: tuple[Card, ...]) -> int:
    """Return what Nimbeds and a Crafter add to cards by their suit, whatever they are used for."""
    assert board.action
    sheet, die = board.who(board.action.who).sheet, board.action.crafting
    source = board.source(board.action.who, board.action.source)
    nimbeds = sum(map(source.suit_pips, cards)) if source else 0
    return nimbeds + sum(_crafted(sheet, one, die) for one in cards)


def _crafted(sheet: Sheet, card: Card, die: int | None) -> int:
    return aids.crafted(sheet, card) if die is None else die * (card.suit is Suit.DIAMONDS)


def _additions(
    board: Board, cards: tuple[Card, ...], trump: Suit | None, obstacle: bool
) -> dict[str, int]:
    """Return what the acting player adds to the faces of their cards, by its reason."""
    assert board.action
    sheet = board.who(board.action.who).sheet
    source = board.source(board.action.who, board.action.source)
    facet = (source and source.channel) or board.setup.facet
    gnarls, biting = sheet.block.hindrance, obstacle and sheet.unchanging_is(BITING_THROUGH)
    die = board.action.crafting
    warlike = source.gift(Facet.TRIAL, GLOW) if source else 0
    idle = warlike if source and warlike and tension.feeding(sheet, source, cards).dimmed else 0
    each = {
        f"for {trump.symbol if trump else ''} as Trump": [c.pips(trump) - c.face for c in cards],
        "from Nimbeds": [source.pip_bonus(one) - idle if source else 0 for one in cards],
        "as a Crafter": [_crafted(sheet, one, die) for one in cards],
        "for Biting Through": [claims.rung(sheet, "score") if biting else 0] * len(cards),
    }
    if (cap := gnarls.most_pips) is not None:
        counts = map(sum, zip((one.face for one in cards), *each.values(), strict=True))
        each[f"for a Limit of {cap} a card"] = [min(cap - pips, 0) for pips in counts]
    apt = obstacle and sheet.unchanging_is(claiming.OBSTACLES)
    levels = (
        claiming.levels_kept(sheet, claims.rung(sheet, "draw"), board.action.levels) if apt else 0
    )
    return {why: sum(pips) for why, pips in each.items()} | {
        f"for {counted(levels, 'Success Level')} against Obstacles": LEVEL_PIPS * levels,
        "for a Gnarl": -gnarls.pips,
        "for Distress": -distresses.hindrance(sheet, facet.suit),
    }


def worth(board: Board, cards: tuple[Card, ...], trump: Suit | None, obstacle: bool = False) -> int:
    """Count the Pips of the acting player's cards, without the Action's spare Pips."""
    return sum(one.face for one in cards) + sum(_additions(board, cards, trump, obstacle).values())


def counted_up(
    run: Turn, cards: tuple[Card, ...], trump: Suit | None, each: int = 0, obstacle: bool = False
) -> int:
    """Count cards and the Action's spare Pips, and show the sum where it is not plain."""
    faces, extras = sum(one.face for one in cards), _additions(run.board, cards, trump, obstacle)
    extras |= {"from the Tide": each * len(cards), "on the Action": run.spend_bonus()}
    total = max(faces + sum(extras.values()), 0)
    if terms := [f"{signed(amount)} {why}" for why, amount in extras.items() if amount]:
        run.say(f"{counted(faces, 'Pip')}, with {listed(terms)}, make {total}.", "Pips")
    if (times := run.action.times) > 1:
        run.set_action(times=1)
        run.say(f"{total} × {times} is {(total := total * times)}.", "Pips")
    gifts.feed(run, cards)
    return total
