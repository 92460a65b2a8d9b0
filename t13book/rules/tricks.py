"""Narrative Tricks: the patterns that played cards can make, and the replies to them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from t13book.core.names import Term
from t13book.core.steps import Step
from t13book.core.words import listed
from t13book.draw.html import Explained
from t13book.rules.cards import JOKER, Card, Cards, Suit, cards, spelled
from t13book.rules.house import Rules, house_rules

_ACE = 14
_JOKER_FACES = range(2, 11)


class Effect(Term):
    """What a Trick adds to its Action, least first."""

    ADVANTAGE = "Advantage"
    PROMISE = "Promise"
    KARMIC_SHIFT = "Karmic Shift"
    PLIGHT = "Plight"
    DISCORD = "Discord"
    GEAS = "Geas"
    SCHISM = "Schism"

    @property
    def text(self) -> str:
        return _EFFECTS[self]


_EFFECTS = {
    Effect.ADVANTAGE: "the Action gains a Success Level",
    Effect.PROMISE: "one card also acts as Wyrd Tarot on the target, now or when they next meet",
    Effect.KARMIC_SHIFT: "two cards also act as Wyrd Tarot, one each on target and player",
    Effect.PLIGHT: "three cards lay a History, Situation and Solution on the target",
    Effect.DISCORD: "four cards make a Simple Conflict, usually with the target Pressed",
    Effect.GEAS: "six cards make a Quest that the target must follow",
    Effect.SCHISM: "nine cards make an Internalised Conflict in the target",
}


class Pattern(Term):
    FLUSH = "Flush"
    CONSECUTIVE = "Consecutive"
    ALIKE = "Alike"


@dataclass(frozen=True)
class Trick(Explained):
    """A pattern in some cards.

    Attributes:
        form: Suited, Exact or True, when the Trick is in its better form.
        instead: An effect that the player may take in place of `effects`.
        faces: What each card counts as, Jokers and raised Trumps included.
        wild: Those of `cards` that come from the Wild Pool.
    """

    name: str
    pattern: Pattern
    cards: tuple[Card, ...]
    faces: tuple[int, ...]
    effects: tuple[Effect, ...]
    form: str = ""
    instead: Effect | None = None
    wild: tuple[Card, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.form} {self.name}".strip()

    @property
    def suit(self) -> Suit | None:
        """The suit that every card shares, if there is one."""
        suits = {card.suit for card in self.cards if card.suit}
        return suits.pop() if len(suits) == 1 else None

    @property
    def rank(self) -> tuple[int, ...]:
        """Higher is better: the effect, then the better form, the length and the faces."""
        best = max(map(list(Effect).index, self.effects))
        return best, bool(self.form), len(self.cards), -len(self.wild), sum(self.faces)

    @property
    def steps(self) -> tuple[Step, ...]:
        taken = f", taking {listed(self.wild)} from the Wild Pool" if self.wild else ""
        ruling = "smallest_flush" if self.pattern is Pattern.FLUSH else ""
        made = Step(f"{spelled(self.cards)} make a Trick: {self.title}{taken}.", "Trick", ruling)
        told = [
            Step(f"{effect}: {effect.text}.", str(effect), prompt=effect is not Effect.ADVANTAGE)
            for effect in self.effects
        ]
        if instead := self.instead:
            told.append(Step(f"Or, instead, {instead}: {instead.text}.", str(instead), prompt=True))
        return (made, *told)

    def piles(self) -> dict[str, tuple[Card, ...]]:
        return {self.title: self.cards}

    def __str__(self) -> str:
        return f"{self.title} ({spelled(self.cards)}): {listed(self.effects)}"


def tricks(
    played: Cards, wild: Cards = (), *, trump: str | None = None, rules: Rules = None
) -> list[Trick]:
    """Return the Tricks in some cards, best first.

    Args:
        wild: The Wild Pool. Its cards join a Trick that holds at least one played card.
        trump: A suit whose cards may count two faces higher in a set, if the Referee allows that.

    >>> from t13book import tricks
    >>> [trick.name for trick in tricks("4D 5S 6H")]
    ['Trend']
    >>> tricks("9C", wild="9H 2S")
    [<Pair (9♣ 9♥): Promise>]
    """
    hand, pool = cards(played), cards(wild)
    raised, smallest = Suit.parse(trump) if trump else None, house_rules(rules).smallest_flush
    found: dict[Trick, None] = {}
    for offered in dict.fromkeys([hand, hand + pool]):
        shapes = [*_runs(offered), *_sets(offered, raised), *_flushes(hand, offered, smallest)]
        for trick in shapes:
            taken = Counter(trick.cards) - Counter(hand)
            if taken.total() < len(trick.cards):
                found[replace(trick, wild=tuple(taken.elements()))] = None
    return sorted(found, key=lambda trick: trick.rank, reverse=True)


def _flushes(hand: Sequence[Card], offered: Sequence[Card], smallest: int) -> Iterator[Trick]:
    suits = {card.suit for card in hand if card.suit}
    if len(suits) > 1:
        return
    for suit in suits or [s for s in Suit if any(card.suit is s for card in offered)]:
        chosen = tuple(card for card in offered if card.suit in (suit, None))
        if len(chosen) >= smallest:
            faces = tuple(card.face for card in chosen)
            yield Trick("Flush", Pattern.FLUSH, chosen, faces, (Effect.ADVANTAGE,))


def _whole_joker(card: Card) -> bool:
    return card.face == JOKER


def _runs(offered: Sequence[Card]) -> Iterator[Trick]:
    """Yield each longest stretch of consecutive faces, in any suits and then in each one."""
    jokers = [card for card in offered if _whole_joker(card)]
    plain = [(card.face, card) for card in reversed(offered) if not _whole_joker(card)]
    for suit in (None, *Suit):
        held = {face: card for face, card in plain if suit is None or card.suit in (suit, None)}
        if not (held and (jokers or any(face + 1 in held for face in held))):
            if suit is None:
                # What makes no run in every suit together makes none in one.
                return
            continue
        reached = 0
        for low in range(1, _ACE) if jokers else sorted(held):
            spare, chosen = list(jokers), []
            for face in range(low, _ACE + 1):
                if face not in held and not (spare and face in _JOKER_FACES):
                    break
                chosen.append(held.get(face) or spare.pop(0))
            high = low + len(chosen) - 1
            if len(chosen) > 1 and high > reached and not all(map(_whole_joker, chosen)):
                reached = high
                yield _run(tuple(chosen), low)


def _run(chosen: tuple[Card, ...], low: int) -> Trick:
    size, suited = len(chosen), len({card.suit for card in chosen if card.suit}) == 1
    also = (Effect.ADVANTAGE,) if suited else ()
    form, instead = "Suited" if suited else "", None
    if size == 2:
        name, effects = "Neighbours", (Effect.PROMISE, *also)
    elif size == 3:
        name, effects = "Trend", (Effect.KARMIC_SHIFT, *also)
        instead = Effect.PLIGHT if suited else None
    elif size <= 5:
        name, effects = "Run", (Effect.DISCORD if suited else Effect.PLIGHT,)
    elif size <= 8:
        name, effects, form, instead = "Sequence", (Effect.GEAS,), "", Effect.DISCORD
    else:
        name, effects, form = "Long", (Effect.SCHISM, *also), "True" if suited else ""
    faces = tuple(range(low, low + size))
    return Trick(name, Pattern.CONSECUTIVE, chosen, faces, effects, form, instead)


def _sets(offered: Sequence[Card], trump: Suit | None) -> Iterator[Trick]:
    jokers = [card for card in offered if _whole_joker(card)]
    plain = [card for card in offered if not _whole_joker(card)]
    for face in dict.fromkeys(card.face for card in plain):
        alike = [
            card
            for card in plain
            if card.face == face
            or (trump and card.suit is trump and min(card.face + 2, _ACE) == face)
        ]
        if len(alike) + len(jokers) > 1:
            yield _set((*alike, *jokers), face)
    if len(jokers) > 1 and not plain:
        yield _set(tuple(jokers), JOKER)


def _set(chosen: tuple[Card, ...], face: int) -> Trick:
    size, suits = len(chosen), {card.suit for card in chosen if card.suit}
    jokers, instead = sum(card.joker for card in chosen), None
    if size == 2:
        exact = len(suits) <= 1
        name, form = "Pair", "Exact" if exact else ""
        effects = (Effect.PROMISE, Effect.ADVANTAGE) if exact else (Effect.PROMISE,)
    elif size == 3:
        name, form, effects = "Set", "", (Effect.KARMIC_SHIFT,)
    elif size <= 5:
        true = len(suits) == 4 and jokers == size - 4
        name, form, effects = "N-of-a-kind", "True" if true else "", (Effect.PLIGHT,)
        instead = Effect.DISCORD if true else None
    else:
        true = len(suits) == 4 and jokers > 0 if size <= 8 else len(suits) <= 1
        name, effect = ("Wildset", Effect.GEAS) if size <= 8 else ("Long", Effect.SCHISM)
        form, effects = ("True", (effect, Effect.ADVANTAGE)) if true else ("", (effect,))
    return Trick(name, Pattern.ALIKE, chosen, (face,) * size, effects, form, instead)


def takings(
    played: Cards, taken: Cards, *, trump: str | None = None, rules: Rules = None
) -> Trick | None:
    """Return the best Trick that uses every card taken from the Wild Pool, if there is one."""
    hand, wild = cards(played), cards(taken)
    raised, smallest = Suit.parse(trump) if trump else None, house_rules(rules).smallest_flush
    # The taken cards come first, so that a run prefers them to played cards of the same face.
    offered = wild + hand
    shapes = (*_runs(offered), *_sets(offered, raised), *_flushes(hand, offered, smallest))
    fitting = (
        trick
        for trick in shapes
        if len(trick.cards) > len(wild) and not Counter(wild) - Counter(trick.cards)
    )
    best = max(fitting, key=lambda trick: trick.rank, default=None)
    return best and replace(best, wild=wild)
