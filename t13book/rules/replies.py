"""Replies to a Trick that someone has just played."""

from t13book.core.records import record
from t13book.core.steps import Step
from t13book.core.words import listed
from t13book.rules.cards import Card, Cards, cards
from t13book.rules.tricks import Pattern, Trick

OVERTAKE, EXTENDING, MATCHING, TRUE_MATCH = "Overtake", "Extending", "Matching", "True Match"


@record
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
    plain = [card for card in dict.fromkeys(hand) if not card.joker]
    if trick.pattern is Pattern.FLUSH:
        top = max(card.face for card in trick.cards if not card.joker)
        higher = (card for card in plain if card.suit is trick.suit and card.face > top)
        return [Reply(OVERTAKE, (card,), size) for card in higher]
    if trick.pattern is Pattern.ALIKE:
        same = [card for card in plain if card.face == trick.faces[0]]
        true = [Reply(TRUE_MATCH, (card,), size) for card in same if card in trick.cards]
        return true + [Reply(MATCHING, (card,), size) for card in same]
    fitting = [card for card in plain if trick.suit in (None, card.suit)]
    jokers = [card for card in hand if card.joker and not card.half]
    found: dict[tuple[Card, ...], None] = {}
    for spare in dict.fromkeys([0, len(jokers)]):
        above = _continued(fitting, jokers[:spare], range(trick.faces[-1] + 1, 15))
        for up in range(len(above) + 1):
            left = jokers[sum(card.joker for card in above[:up]) : spare]
            below = _continued(fitting, left, range(trick.faces[0] - 1, 1, -1))
            for down in range(not up, len(below) + 1):
                found[(*reversed(below[:down]), *above[:up])] = None
    return [Reply(EXTENDING, run, size) for run in sorted(found, key=len, reverse=True)]


def _continued(plain: list[Card], jokers: list[Card], faces: range) -> list[Card]:
    """Return cards for as many of `faces`, in order, as can be filled."""
    spare, chosen = list(jokers), []
    for face in faces:
        natural = next((card for card in plain if card.face == face), None)
        if natural is None and not (spare and face <= 10):
            break
        chosen.append(natural or spare.pop(0))
    return chosen
