"""Puzzles that the engine deals at random, and proves by judging every move that can be made."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

from t13book import combat
from t13book.core.challenges import Challenge, cheapest
from t13book.core.chance import Chance
from t13book.core.decisions import Move
from t13book.core.names import look_up
from t13book.core.words import counted
from t13book.learn import tables
from t13book.learn.glossary.examples.combat import wounded
from t13book.learn.upshots import defended, stood_in, struck, treated, tricked, wound
from t13book.rules.cards import PACK, TRUMP, Card, Suit, by_rank, cards
from t13book.rules.facets import Facet
from t13book.rules.house import DEFAULT_RULES
from t13book.rules.stakes import HIGH, MEDIUM
from t13book.rules.tricks import Effect
from t13book.rules.wounds import WoundLevel

_RED = (Suit.DIAMONDS, Suit.HEARTS)
# Guessing should not do: at most this share of a puzzle's moves may solve it.
_MOST_THAT_SOLVE = 1 / 4


def _deal(
    random: Random, count: int, faces: range = range(2, 15), suits: tuple[Suit, ...] = tuple(Suit)
) -> list[Card]:
    return random.sample([c for c in PACK if c.face in faces and c.suit in suits], count)


def _counting(trump: Suit) -> str:
    """Say what cards are worth, since a puzzle must not turn on a rule that it has not told."""
    courts = ", ".join(f"{str(card)[0]} is {card.face}" for card in cards("JH QH KH AH"))
    return f"In **Pips**, {courts}, and each {trump.symbol} gains {TRUMP}."


def _faces(move: Move[Card]) -> int:
    return sum(card.face for card in move.cards)


def survive(random: Random) -> Challenge | None:
    # Only red cards defend, so that no Trump changes a copy on its way through the armour.
    attack = [*_deal(random, 1, range(12, 15), _RED), *_deal(random, 2, range(6, 12), _RED)]
    hand = _deal(random, 3, range(3, 14), _RED)
    if random.random() < 1 / 4 and attack[-1] not in hand:
        hand[0] = attack[-1]
    hit, most = combat.summon(attack), random.choice([WoundLevel.FLESH, WoundLevel.MAIMING])
    worse = most.shifted(1)
    return Challenge(
        scene="You have one card to **Dodge**, **Parry** or **Soak** with, in steel plate. "
        f"To deal {worse}, what gets through needs {HIGH.cost(worse)} Pips and a card of "
        f"{worse.limit_pips} or more.",
        piles={f"{hit.pips} Pips: {wound(hit.level)}, if it lands": attack},
        ask=f"Take no worse than {wound(most)}.",
        hand=by_rank(hand),
        options=("Dodge", "Parry", "Soak"),
        judge=lambda move: defended(move.option, move.cards, attack, most),
        naming="A **Parry** needs a twin, and a **Dodge** cancels what it can pay for. A **Soak** "
        "holds up the lower cards, and lets a copy of yours through for each higher one.",
    )


def fewest(random: Random) -> Challenge | None:
    spades = _deal(random, 2, range(6, 14), (Suit.SPADES,))
    hand = by_rank([*spades, *_deal(random, 3, range(4, 15), (*_RED, Suit.CLUBS))])
    stakes = random.choice([HIGH, MEDIUM, MEDIUM])
    goal = random.choice([WoundLevel.CRIPPLING, WoundLevel.CRIPPLING, WoundLevel.MORTAL])
    attack = Challenge(
        scene=f"At {stakes} **Stakes**, a **{goal}** Wound costs {stakes.cost(goal)} Pips, and "
        f"needs a card of {goal.limit_pips} or more. {_counting(Suit.SPADES)}",
        ask=f"Deal {wound(goal)}, or worse, with the fewest cards.",
        hand=hand,
        most=len(hand),
        options=("Attack",),
        judge=lambda move: struck(move.cards, goal, stakes=stakes),
        naming=f"One card must reach the **Wound Limit**. After that only Pips count, and each ♠ "
        f"gains {TRUMP} as **Trump**.",
    )
    # It is a puzzle only if playing from the highest card down takes more cards than are needed.
    tops = (hand[-count:] for count in range(1, len(hand) + 1))
    obvious = next((top for top in tops if attack.judge(Move(cards=top)).met), hand)
    shorter = combinations(hand, len(obvious) - 1) if len(obvious) > 1 else ()
    if not any(attack.judge(Move(cards=pick)).met for pick in shorter):
        return None
    return cheapest(attack, lambda move: len(move.cards), "card")


def take_alive(random: Random) -> Challenge | None:
    goal, played = random.choice([WoundLevel.MAIMING, WoundLevel.CRIPPLING]), 2
    return Challenge(
        scene=f"You need him beaten, and fit to talk. The **Stakes** are {MEDIUM}. "
        f"{_counting(Suit.SPADES)}",
        table=tables.wounds([MEDIUM])[goal - 1 : goal + 1],
        ask=f"Deal exactly {wound(goal)}, with {counted(played, 'card')}.",
        hand=by_rank(_deal(random, 5)),
        least=played,
        most=played,
        options=("Attack",),
        judge=lambda move: struck(move.cards, goal, goal, MEDIUM),
        naming="The Wound is the worst that the Pips pay for and the **Wound Limit** allows. "
        "Either of them can hold a blow back.",
    )


def dodge(random: Random) -> Challenge | None:
    attack = [
        *_deal(random, 1, range(5, 10), (Suit.SPADES,)),
        *_deal(random, 1, range(3, 10), _RED),
    ]
    hand = [*_deal(random, 2, range(3, 12), (Suit.CLUBS,)), *_deal(random, 2, range(3, 14), _RED)]
    escape = Challenge(
        scene=f"More attacks are coming, so keep your best cards. {_counting(Suit.CLUBS)}",
        piles={f"The attack: {combat.summon(attack).pips} Pips": attack},
        trump=Suit.SPADES,
        ask="Dodge all of it with the lowest cards that will do, two at most.",
        hand=by_rank(hand),
        most=2,
        options=("Dodge",),
        judge=cache(lambda move: defended("Dodge", move.cards, attack, WoundLevel.UNWOUNDED)),
        naming=f"A **Dodge** need only equal the attack, and each ♣ gains {TRUMP} as **Trump**.",
    )
    return cheapest(escape, _faces, "printed Pip")


def first_aid(random: Random) -> Challenge | None:
    patient = wounded(DEFAULT_RULES, "maiming", random.randint(9, 15))
    difficulty = int(combat.plan(patient, 0, "first-aid").difficulty)
    hand = [*_deal(random, 4, range(2, 12), _RED), *_deal(random, 1, range(5, 15), (Suit.CLUBS,))]
    binding = Challenge(
        scene=f"Mara has a {patient.wounds[0]}, which takes {difficulty} Pips to treat. The "
        f"fight is not over, so waste nothing. Only ♦ and ♥ help. {_counting(Suit.HEARTS)}",
        ask="Treat it with the lowest cards that will do, two at most.",
        hand=by_rank(hand),
        most=2,
        options=("Give First-Aid",),
        judge=cache(lambda move: treated(patient, move.cards)),
        naming=f"**First-Aid** takes the Wound’s own suit or ♥, and each ♥ gains {TRUMP}.",
    )
    return cheapest(binding, _faces, "printed Pip")


def trick(random: Random) -> Challenge | None:
    dealt, wanted = _deal(random, 8), Effect.KARMIC_SHIFT
    hand, wild = by_rank(dealt[:5]), dealt[5:]
    return Challenge(
        scene="Your cards may borrow from those that lie face up.",
        piles={"The Wild Pool": wild},
        ask="Play two cards that make exactly three in a row, or three alike.",
        hand=hand,
        least=2,
        most=2,
        options=("Play them",),
        judge=lambda move: tricked(move.cards, wild, wanted),
        naming=f"A **Trick** of three cards is a **{wanted}**: {wanted.text}.",
    )


def stand_in(random: Random) -> Challenge | None:
    tested, *offered = random.sample(list(Facet), 5)
    return Challenge(
        scene=f"The Referee calls for {tested}, but you must make do with another Facet. "
        "The best stand-in has the same **Tao**, and a suit of the same colour.",
        table=tables.kinship([tested, *offered]),
        ask="Choose the one that brings no complication.",
        options=tuple(map(str, offered)),
        judge=lambda move: stood_in(Facet.parse(move.option), tested),
        naming="A **Misfit** brings one Failure Level for the other Tao, and one for the other "
        "colour of suit.",
    )


PUZZLES: dict[str, Callable[[Random], Challenge | None]] = {
    "The fewest cards": fewest,
    "Survive this attack": survive,
    "A narrow escape": dodge,
    "Take him alive": take_alive,
    "Field dressing": first_aid,
    "Find the Trick": trick,
    "The next best Facet": stand_in,
}


def puzzle(kind: str, seed: int | None = None) -> Challenge:
    """Deal a puzzle that has a solution, and few of them, under the default house rules.

    >>> from t13book.learn.puzzles import puzzle
    >>> dealt = puzzle("survive this attack", seed=1)
    >>> dealt.play(next(dealt.solutions())).met
    True
    """
    deal, random = look_up(kind, PUZZLES, "kind of puzzle"), Random(Chance.seeded(seed).seed)
    while True:
        dealt = deal(random)
        if dealt is None:
            continue
        dealt = replace(dealt, judge=cache(dealt.judge))
        if 0 < len(list(dealt.solutions())) <= _MOST_THAT_SOLVE * len(list(dealt.moves())):
            return dealt
