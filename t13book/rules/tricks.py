"""Narrative Tricks: the patterns that played cards can make, and the replies to them."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from operator import attrgetter

from t13book.core.names import Term
from t13book.core.piles import beyond
from t13book.core.records import record
from t13book.core.steps import Step
from t13book.core.words import listed
from t13book.draw.html import Explained
from t13book.rules.cards import JOKER, Card, Cards, Suit, cards, spelled
from t13book.rules.house import HouseRules, Rules, house_rules

_ACE = 14
_JOKER_FACES = range(2, 11)
_SUITS = tuple(Suit)
_FACE, _RANK, _SUIT = attrgetter("face"), attrgetter("rank"), attrgetter("suit")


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


_PLACES = {effect: place for place, effect in enumerate(Effect)}


class Pattern(Term):
    FLUSH = "Flush"
    CONSECUTIVE = "Consecutive"
    ALIKE = "Alike"


_FLUSH, _CONSECUTIVE, _ALIKE = Pattern
# A pattern, its cards and its lowest face. Most that are found never need to be a whole `Trick`.
_Shape = tuple[Pattern, tuple[Card, ...], int]
# A Trick's name, effects, form and other effect.
_Kind = tuple[str, tuple[Effect, ...], str, Effect | None]


@record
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
        best = max(map(_PLACES.__getitem__, self.effects))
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
    found = [_trick(shape, taken) for shape, taken in _open(hand, pool, raised, smallest)]
    return sorted(found, key=_RANK, reverse=True)


def prospects(
    hand: tuple[Card, ...], pool: tuple[Card, ...], trump: Suit | None, rules: HouseRules
) -> list[tuple[tuple[Card, ...], tuple[Effect, ...]]]:
    """Return only the wild cards and the effects of each of `tricks`, unsorted, for searching.

    >>> from t13book.rules.house import DEFAULT_RULES
    >>> prospects(cards("9C"), cards("9H 2S"), None, DEFAULT_RULES)
    [((9♥,), ('Promise',))]
    """
    found = _open(hand, pool, trump, rules.smallest_flush)
    return [(taken, _kind(shape)[1]) for shape, taken in found]


def near(
    hand: tuple[Card, ...], pool: tuple[Card, ...], trump: Suit | None, smallest: int
) -> tuple[Card, ...]:
    """Return the Wild Pool without the cards that are too far from `hand` to join a Trick with it.

    >>> near(cards("9C"), cards("2S 7H 8H KC"), None, 3)
    (7♥, 8♥)
    """
    own = set(map(_FACE, hand))
    faces = own.union(map(_FACE, pool))
    if trump or JOKER in faces or _flushes(hand, hand + pool, smallest):
        return pool
    for run in _stretches(frozenset(faces), 0):
        if not own.isdisjoint(run):
            own.update(run)
    return tuple([card for card in pool if card.face in own])


def _open(
    hand: tuple[Card, ...], pool: tuple[Card, ...], trump: Suit | None, smallest: int
) -> list[tuple[_Shape, tuple[Card, ...]]]:
    """Return each shape that holds a card of `hand`, with what it takes from the Wild Pool."""
    alone = _shapes(hand, hand, trump, smallest) if len(hand) > 1 else []
    found: list[tuple[_Shape, tuple[Card, ...]]] = [(shape, ()) for shape in alone]
    pool = near(hand, pool, trump, smallest)
    for shape in _shapes(hand, hand + pool, trump, smallest) if pool else ():
        chosen = shape[1]
        taken = beyond(chosen, hand)
        if len(taken) < len(chosen) and shape not in alone:
            if len(taken) > 1:
                taken.sort(key=chosen.index)
            found.append((shape, tuple(taken)))
    return found


def _shapes(
    hand: Sequence[Card], offered: Sequence[Card], trump: Suit | None, smallest: int
) -> list[_Shape]:
    by_face = {card.face: card for card in reversed(offered)}
    plain, jokers = offered, []
    if by_face.pop(JOKER, None):
        jokers = [card for card in offered if card.face == JOKER]
        plain = [card for card in offered if card.face != JOKER]
    found = _runs(by_face, jokers)
    # What makes no run in every suit together makes none in one.
    for held in _by_suit(plain, len(jokers)) if found else ():
        found += [run for run in _runs(held, jokers) if run not in found]
    if jokers or trump or len(by_face) < len(plain):
        found += _sets(plain, jokers, trump)
    return found + _flushes(hand, offered, smallest)


def _kind(shape: _Shape) -> _Kind:
    pattern, chosen, _ = shape
    if pattern is _FLUSH:
        return "Flush", (Effect.ADVANTAGE,), "", None
    suits = list(filter(None, map(_SUIT, chosen)))
    if pattern is _ALIKE:
        return _kind_of_set(len(chosen), len(set(suits)), len(chosen) - len(suits))
    return _kind_of_run(len(chosen), len(set(suits)) == 1)


def _trick(shape: _Shape, wild: tuple[Card, ...]) -> Trick:
    (pattern, chosen, face), (name, effects, form, instead) = shape, _kind(shape)
    if pattern is _FLUSH:
        faces = tuple([card.face for card in chosen])
    elif pattern is _ALIKE:
        faces = (face,) * len(chosen)
    else:
        faces = tuple(range(face, face + len(chosen)))
    return Trick(name, pattern, chosen, faces, effects, form, instead, wild)


def _flushes(hand: Sequence[Card], offered: Sequence[Card], smallest: int) -> list[_Shape]:
    suits = set(filter(None, map(_SUIT, hand)))
    if len(suits) > 1 or len(offered) < smallest:
        return []
    found: list[_Shape] = []
    for suit in suits or [s for s in Suit if any(card.suit is s for card in offered)]:
        chosen = tuple([card for card in offered if card.suit is suit or card.joker])
        if len(chosen) >= smallest:
            found.append((_FLUSH, chosen, 0))
    return found


def _by_suit(plain: Sequence[Card], jokers: int) -> Iterator[dict[int, Card]]:
    """Yield the cards, by face, of each suit that has enough for a run."""
    suits = list(map(_SUIT, plain))
    # Half a Joker has a face of its own, but is still of any suit.
    spare = jokers + suits.count(None)
    for suit in _SUITS:
        if suits.count(suit) + spare > 1:
            yield {card.face: card for card in reversed(plain) if card.suit is suit or card.joker}


def _runs(held: dict[int, Card], jokers: list[Card]) -> list[_Shape]:
    found: list[_Shape] = []
    for faces in _stretches(frozenset(held), len(jokers)):
        spare = iter(jokers)
        chosen = tuple([held.get(face) or next(spare) for face in faces])
        found.append((_CONSECUTIVE, chosen, faces[0]))
    return found


@lru_cache(maxsize=2048)
def _stretches(held: frozenset[int], jokers: int) -> list[range]:
    """Return each longest stretch of consecutive faces, with gaps that Jokers can fill."""
    found, reached = [], 0
    for low in sorted({face - gap for face in held for gap in range(jokers + 1)}):
        end, used = low, 0
        while end in held or (used < jokers and end in _JOKER_FACES):
            used += end not in held
            end += 1
        if end - low > max(used, 1) and end > reached:
            reached = end
            found.append(range(low, end))
    return found


@cache
def _kind_of_run(size: int, suited: bool) -> _Kind:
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
    return name, effects, form, instead


def _sets(plain: Sequence[Card], jokers: list[Card], trump: Suit | None) -> Iterator[_Shape]:
    by_face: dict[int, list[Card]] = {card.face: [] for card in plain}
    for card in plain:
        by_face[card.face].append(card)
        if trump and card.suit is trump and card.face < _ACE:
            by_face.get(min(card.face + 2, _ACE), []).append(card)
    for face, alike in by_face.items():
        if len(alike) + len(jokers) > 1:
            yield _ALIKE, (*alike, *jokers), face
    if len(jokers) > 1 and not plain:
        yield _ALIKE, tuple(jokers), JOKER


@cache
def _kind_of_set(size: int, suits: int, jokers: int) -> _Kind:
    instead = None
    if size == 2:
        exact = suits <= 1
        name, form = "Pair", "Exact" if exact else ""
        effects = (Effect.PROMISE, Effect.ADVANTAGE) if exact else (Effect.PROMISE,)
    elif size == 3:
        name, form, effects = "Set", "", (Effect.KARMIC_SHIFT,)
    elif size <= 5:
        true = suits == 4 and jokers == size - 4
        name, form, effects = "N-of-a-kind", "True" if true else "", (Effect.PLIGHT,)
        instead = Effect.DISCORD if true else None
    else:
        true = suits == 4 and jokers > 0 if size <= 8 else suits <= 1
        name, effect = ("Wildset", Effect.GEAS) if size <= 8 else ("Long", Effect.SCHISM)
        form, effects = ("True", (effect, Effect.ADVANTAGE)) if true else ("", (effect,))
    return name, effects, form, instead


def takings(
    played: Cards, taken: Cards, *, trump: str | None = None, rules: Rules = None
) -> Trick | None:
    """Return the best Trick that uses every card taken from the Wild Pool, if there is one."""
    hand, wild = cards(played), cards(taken)
    raised, smallest = Suit.parse(trump) if trump else None, house_rules(rules).smallest_flush
    # The taken cards come first, so that a run prefers them to played cards of the same face.
    fitting = [
        _trick(shape, wild)
        for shape in _shapes(hand, wild + hand, raised, smallest)
        if len(shape[1]) > len(wild) and not beyond(wild, shape[1])
    ]
    return max(fitting, key=_RANK, default=None)
