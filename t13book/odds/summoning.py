"""The odds of each Wound level from an attack that nothing defends."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from t13book.core.errors import T13Error
from t13book.core.names import whole
from t13book.odds.chances import WoundOdds
from t13book.odds.limits import LARGEST_DRAW, check_draw
from t13book.rules.cards import MOST_CARDS, PACK, Card, Cards, Suit, by_rank
from t13book.rules.cards import cards as read_cards
from t13book.rules.house import Rules, house_rules
from t13book.rules.stakes import Stakes
from t13book.rules.testing.draws import read_packs
from t13book.rules.wounds import WoundLevel


def read_attack(held: Cards, draw: object, play: object) -> tuple[tuple[Card, ...], float, int]:
    """Read the cards held, the number drawn (less than one is a half card) and the most played."""
    half = draw in (0.25, 0.5, "0.25", "0.5", "½")
    hand, drawn = by_rank(read_cards(held)), 0.5 if half else whole(draw, "The Draw")
    check_draw(drawn)
    if not (hand or drawn):
        raise T13Error(f"Draw from 1 to {LARGEST_DRAW} cards, or give the cards that are held.")
    return hand, drawn, whole(play, "The Play", 1, MOST_CARDS)


def summon(
    draw: float | str = 0,
    play: int | str = 1,
    stakes: str | Stakes = "high",
    packs: int | str = 2,
    *,
    held: Cards = (),
    rules: Rules = None,
) -> WoundOdds:
    """Return the chance of each Wound level when the cards that make the worst Wound are played.

    Args:
        draw: The cards drawn from a full deck, less those that are `held`.
        play: The most cards that may be played.
        held: Cards that are in hand already.

    >>> from t13book.odds import summon
    >>> summon(held="4S 4S 5D", play=2)
    {Flesh: 1}
    >>> summon(draw=1, stakes="extreme")["carnage+"]
    Fraction(1, 27)
    """
    (hand, drawn, most), agreed = read_attack(held, draw, play), house_rules(rules)
    # When each card is a Wound of its own, the worst is that of the best single card.
    most = 1 if agreed.wounds_per_card else most
    priced = Stakes.parse(stakes)
    return _summon(hand, drawn, most, priced, read_packs(packs), agreed.trump_raises_limit)


@lru_cache(maxsize=1024)
def _summon(
    held: tuple[Card, ...], draw: float, play: int, stakes: Stakes, packs: int, trump_limit: bool
) -> WoundOdds:
    from t13book.odds.best_play import Worth, best_levels

    deck = Counter(PACK * packs) - Counter(card.whole() for card in held)
    if draw > deck.total():
        raise T13Error(f"Only {deck.total()} cards are left to draw.")
    costs = tuple(stakes.cost(level) for level in WoundLevel)
    weights: list[tuple[WoundLevel, Fraction]] = []
    for die in range(1, 7) if stakes.pip_die else (0,):

        def worth(card: Card, die: int = die) -> Worth:
            """A card's Pips, its face, and the level that it allows as the Limit card."""
            pips = card.pips(Suit.SPADES)
            face = pips if trump_limit else card.face
            if stakes.die_lifts_limit:
                face += die
            limit = WoundLevel.limit_of(face).shifted(stakes.limit_shift)
            # Faces matter only when a Trump can make a lower card the better Limit card.
            return pips + stakes.pip_bonus + die, card.face if trump_limit else 0, int(limit)

        hand, rest = Counter(map(worth, held)), Counter[Worth]()
        for card, copies in deck.items():
            rest[worth(card)] += copies
        if draw == 0.5:
            halves = Counter(worth(card.halved()) for card in deck.elements())
            deals = [(hand + Counter([half]), 0, copies) for half, copies in halves.items()]
        else:
            deals = [(hand, int(draw), 1)]
        for known, count, share in deals:
            for level, chance in best_levels(known, rest, count, play, costs):
                raised = WoundLevel(level).shifted(stakes.paradox and level > 0)
                weights.append((raised, chance * share))
    return WoundOdds(weights)
