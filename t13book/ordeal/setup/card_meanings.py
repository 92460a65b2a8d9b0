"""What each card stands for when it is drawn to make up an Ordeal."""

from dataclasses import dataclass
from functools import cache

from t13book.rules import data
from t13book.rules.cards import Card, card
from t13book.rules.facets import Facet


@dataclass(frozen=True, slots=True)
class CardLore:
    """One row of the card table.

    Attributes:
        per_stage: The Obstacles in every plain Stage, and in every Court Stage.
        once: The Obstacles placed once among the plain Stages, and among the Court Stages.
    """

    opposed: bool
    stages: int
    spread: str
    stakes: str
    test: str
    per_stage: tuple[int, int]
    once: tuple[int, int]
    action: str
    stage: str
    motional: str
    fight: str
    tide: str
    obstacle: str

    @property
    def facet(self) -> Facet:
        """The Facet of its first suggested Test."""
        return Facet.parse(self.test.partition("(")[2].partition(")")[0])


def key(card: Card) -> str:
    """Name a card as the tables do, telling the two Jokers apart."""
    if card.joker:
        return "BJ" if card.black else "RJ"
    return f"{card.index}{str(card.suit)[0]}"


@cache
def _table() -> dict[str, CardLore]:
    named = ("spread", "stakes", "test", "action", "stage", "motional", "fight", "tide", "obstacle")
    return {
        key(card(row["card"])): CardLore(
            opposed=row["ordeal_type"] == "Opposed",
            stages=int(row["stages"]),
            per_stage=(int(row["obs_each_plain"]), int(row["obs_each_court"])),
            once=(int(row["obs_once_plain"]), int(row["obs_once_court"])),
            **{name: row[name] for name in named},
        )
        for row in data.records("cards.csv")
    }


def lore(drawn: Card | str) -> CardLore:
    """Look a card up.

    >>> lore("5c").obstacle, lore("black joker").stage
    ('Defences', 'Dead Space')
    """
    return _table()[key(card(drawn))]
