"""The families of what Levels, Criticals and Fumbles do. `t13book.effects` fills them by Facet."""

from typing import Any

from t13book.core.hooks import Family
from t13book.rules.cards import Card
from t13book.rules.facets import Facet

LUCK = "Criticals and Fumbles"

SUCCESSES = Family[Any]("success", "Success", "Success Level", "{} Success")
FAILURES = Family[Any]("failure", "Failure", "Failure Level", "{} Failure")
CRITICALS = Family[Any]("critical", "Critical", LUCK, "{} Critical")
FUMBLES = Family[Any]("fumble", "Fumble", LUCK, "{} Fumble")

CRITICAL_CARDS: dict[Facet, Card] = {}
FUMBLE_CARDS: dict[Facet, Card] = {}


def facet_of(card: Card) -> Facet | None:
    """Return the Facet whose Critical or Fumble card this is. An Ace or a Joker has none."""
    pairs = (*CRITICAL_CARDS.items(), *FUMBLE_CARDS.items())
    return next((facet for facet, own in pairs if own == card.whole()), None)
