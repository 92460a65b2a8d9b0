"""Stages and Obstacles, and what it takes to get past them."""

from typing import Annotated

from t13book.character.model.fields import ACard
from t13book.core.models import Flag, Many, Model, Name, Text, between, one_of
from t13book.core.names import whole
from t13book.core.steps import Step
from t13book.rules.cards import Card, Suit, card

MOST_STAGES = 100
Pips = Annotated[int, between(0, 100_000)]
StageNumber = Annotated[int, between(1, MOST_STAGES)]
ASuit = Annotated[Suit, one_of(Suit)]

_DEFENCES, _BLOODY = card("5C"), card("KS")


class Obstacle(Model):
    """Something in the way.

    Attributes:
        card: Its type card, whose suit eases it.
        difficulty: The Pips of its Difficulty cards, before Defences doubles them.
        cards: Those cards, with which a Trap attacks.
        after: It lies between its Stage and the next, not inside it.

    >>> import t13book as t13
    >>> t13.ordeal.Obstacle.of(name="A locked gate", difficulty=9)
    Obstacle(name='A locked gate', difficulty=9)
    """

    name: Name = "Obstacle"
    card: ACard | None = None
    difficulty: Pips = 8
    cards: Many[ACard] = ()
    stakes: Text = ""
    hidden: Flag = False
    trap: Flag = False
    after: Flag = False

    @property
    def needs(self) -> int:
        return self.difficulty * (2 if self.card == _DEFENCES else 1)

    @property
    def suit(self) -> Suit | None:
        return self.card.suit if self.card else None

    @property
    def own_stakes(self) -> str:
        return self.stakes or ("Extreme" if self.card == _BLOODY else "")

    def passed_by(self, pips: int, played: tuple[Card, ...]) -> tuple[bool, Step]:
        """Judge an attempt to get past. With a card of its suit, equal Pips are enough."""
        suited = self._suited(played, None)
        passed = pips > self.needs or (pips == self.needs and suited)
        need = f"{self.needs}, with a card of its suit" if suited else f"more than {self.needs}"
        text = f"{self.name} needs {need}: {pips} Pips {'pass' if passed else 'fall short'}."
        return passed, Step(text, "Obstacle")

    def why_not_disable(self, played: tuple[Card, ...], trump: Suit | None) -> str:
        if not self.suit or self._suited(played, trump):
            return ""
        return f"Disabling {self.name} takes a {self.suit.symbol} or a Trump."

    def _suited(self, played: tuple[Card, ...], trump: Suit | None) -> bool:
        return any(card.joker or card.suit in (self.suit, trump) for card in played)


class Stage(Model):
    """A place or a step.

    Attributes:
        card: The card that defined it. A Court card makes a Court Stage.
        leads_to: The Stages that passing it opens, counted from 1, in place of the spread's own.
        snap_fire: Phases are Snap-fire while anyone is on it.

    >>> import t13book as t13
    >>> t13.ordeal.Stage.of(name="The roofs", difficulty=12)
    Stage(name='The roofs', difficulty=12)
    """

    name: Name = "Stage"
    card: ACard | None = None
    difficulty: Pips = 13
    trump: ASuit | None = None
    stakes: Text = ""
    obstacles: Many[Obstacle] = ()
    leads_to: Many[StageNumber] = ()
    snap_fire: Flag = False

    @property
    def court(self) -> bool:
        return bool(self.card and self.card.court)


def split_cost(cost: int, stages: int) -> tuple[int, ...]:
    """Share a large cost among Stages as evenly as it will go.

    >>> set(split_cost(242, 11)), split_cost(10, 3)
    ({22}, (4, 3, 3))
    """
    count = whole(stages, "The number of Stages", 1, MOST_STAGES)
    share, over = divmod(whole(cost, "The cost", 0, 100_000), count)
    return tuple(share + (place < over) for place in range(count))
