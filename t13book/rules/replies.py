"""Replies to a Trick that someone has just played."""

from dataclasses import dataclass

from t13book.core.steps import Step
from t13book.core.words import listed
from t13book.rules.cards import Card, Cards, cards
from t13book.rules.tricks import Pattern, Trick

OVERTAKE, EXTENDING, MATCHING, TRUE_MATCH = "Overtake", "Extending", "Matching", "True Match"


@dataclass(frozen=True)
class Reply:
    """Cards that answer a Trick. `trick_size` is how many cards that Trick had."""

    name: str
    cards: tuple[Card, ...]
    trick_size: int

    @property
    def chooses(self) -> bool:
        """Whether an Extending picks the new target, which is otherwise random."""
        return len(self.cards) > 1

    @property
    def turns_back(self) -> bool:
        """Whether an Extending may redirect the Trick at its own player."""
        return len(self.cards) >= self.trick_size

    @property
    def effect(self) -> str:
        if self.name == EXTENDING:
            whom = "anyone" if self.turns_back else "anyone but its player"
            return f"redirects it at {whom if self.chooses else 'a random target'}"
        if self.name == MATCHING:
            return "cancels the Action, and leaves its cards hanging for the next to Match"
        return "Buries it, so that its cards do nothing"

    @property
    def step(self) -> Step:
        rule = MATCHING if self.name == TRUE_MATCH else self.name
        return Step(f"{self.name} with {listed(self.cards)} {self.effect}.", rule)

    def __str__(self) -> str:
        return f"{self.name} with {listed(self.cards)}: {self.effect}"


def replies(trick: Trick, held: Cards) -> list[Reply]:
    """Return every reply that some of the `held` cards can make.

    >>> from t13book.rules.tricks import tricks
    >>> [reply.name for reply in replies(tricks("4D 4H")[0], "4D 9C")]
    ['True Match', 'Matching']
    """
    hand, size = cards(held, most=10_000), len(trick.cards)
    plain = [one for one in dict.fromkeys(hand) if not one.joker]
    if trick.pattern is Pattern.FLUSH:
        top = max(one.face for one in trick.cards if not one.joker)
        higher = (one for one in plain if one.suit is trick.suit and one.face > top)
        return [Reply(OVERTAKE, (one,), size) for one in higher]
    if trick.pattern is Pattern.ALIKE:
        same = [one for one in plain if one.face == trick.faces[0]]
        true = [Reply(TRUE_MATCH, (one,), size) for one in same if one in trick.cards]
        return true + [Reply(MATCHING, (one,), size) for one in same]
    fitting = [one for one in plain if trick.suit in (None, one.suit)]
    jokers = [one for one in hand if one.joker and not one.half]
    found: dict[tuple[Card, ...], None] = {}
    for spare in dict.fromkeys([0, len(jokers)]):
        above = _continued(fitting, jokers[:spare], range(trick.faces[-1] + 1, 15))
        for up in range(len(above) + 1):
            left = jokers[sum(one.joker for one in above[:up]) : spare]
            below = _continued(fitting, left, range(trick.faces[0] - 1, 1, -1))
            for down in range(not up, len(below) + 1):
                found[(*reversed(below[:down]), *above[:up])] = None
    return [Reply(EXTENDING, run, size) for run in sorted(found, key=len, reverse=True)]


def _continued(plain: list[Card], jokers: list[Card], faces: range) -> list[Card]:
    """Return cards for as many of `faces`, in order, as can be filled."""
    spare, chosen = list(jokers), []
    for face in faces:
        one = next((one for one in plain if one.face == face), None)
        if one is None and not (spare and face <= 10):
            break
        chosen.append(one or spare.pop(0))
    return chosen
