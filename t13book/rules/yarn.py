"""What each card means as Yarn, when it is read for the story instead of for its Pips."""

from dataclasses import dataclass, fields
from functools import cache

from t13book.core.reprs import Brief
from t13book.rules import data
from t13book.rules.cards import Card, card


@dataclass(frozen=True)
class Yarn(Brief):
    """A card's title and `meaning`, then its name in each place of a spread.

    A Plight reads `history`, `situation` and `solution`, a Hook `hook` and `aspect`, a Warp `fray`
    and `snag`, a Weft `sweeping`, and a Revelation `about`, `vector` and `info` or `alternate`.
    """

    name: str
    meaning: str
    history: str
    situation: str
    solution: str
    hook: str
    aspect: str
    fray: str
    snag: str
    sweeping: str
    gain: str
    about: str
    vector: str
    info: str
    alternate: str

    @property
    def places(self) -> dict[str, str]:
        """Its name in each place of a spread, by that place's name."""
        return {place.name.title(): getattr(self, place.name) for place in fields(self)[2:]}


@cache
def _by_code() -> dict[str, Yarn]:
    return {row.pop("card"): Yarn(**row) for row in data.records("yarn.csv")}


def yarn(read: str | Card) -> Yarn:
    """Return what a card means as Yarn.

    >>> yarn("7S").name, yarn("7S").solution
    ('The Sword', 'Tactics')
    """
    return _by_code()[card(read).code]
