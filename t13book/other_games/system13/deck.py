"""Fate deck files."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from os import PathLike
from typing import Annotated, Self

from pydantic import model_validator

from t13book.core.documents import read_document
from t13book.core.errors import T13Error, quoted
from t13book.core.models import Many, Model, Name, Read, Text, between, one_of
from t13book.core.names import whole
from t13book.core.reprs import Brief
from t13book.other_games.files import checked, file_bytes
from t13book.other_games.system13.cards import Cards, FateCard, Polarity, Suit, polarity

# Exact chances stay quick up to this length of Trump chain.
LONGEST_SUIT = 60


@dataclass(frozen=True)
class FateDeck(Brief):
    name: str
    cards: Cards


def _values(text: object) -> range:
    ends = [
        whole(end, "A value", 1, 10) for end in re.split(r"(?<=\d)\s*[-–]", str(text), maxsplit=1)
    ]
    if ends[0] > ends[-1]:
        raise T13Error(f"{quoted(text)} runs backwards. Put the lower value first.")
    return range(ends[0], ends[-1] + 1)


class _Entry(Model):
    suit: Annotated[Suit, one_of(Suit)]
    value: Many[Annotated[range, Read(_values, {"type": ["integer", "string"]})]]
    polarity: Many[Annotated[Polarity, Read(polarity, {"type": "string"})]]
    copies: Annotated[int, between(0, LONGEST_SUIT)] = 1
    event: Text = ""
    calling: Text = ""

    @model_validator(mode="after")
    def _fits_its_suit(self) -> Self:
        if not self.value or not self.polarity:
            raise T13Error("A card needs a value and a polarity.")
        if any(span[-1] > self.suit.highest for span in self.value):
            raise T13Error(f"{self.suit} cards run from 1 to 9. Only a ruin card can be a 10.")
        return self

    @property
    def size(self) -> int:
        return sum(map(len, self.value)) * len(self.polarity) * self.copies

    def cards(self) -> list[FateCard]:
        return [
            FateCard(self.suit, value, sign, self.event.strip(), self.calling.strip())
            for span in self.value
            for value in span
            for sign in self.polarity
        ] * self.copies


class _File(Model):
    format: Text
    name: Name = "Fate deck"
    cards: Many[_Entry]


def read_deck(content: str | bytes, name: str = "The deck") -> FateDeck:
    """Read a fate deck from YAML. `name` is what messages call the file.

    >>> from t13book.other_games import system13
    >>> text = "{format: 1, cards: [{suit: Agility, value: 1-9, polarity: [plus, minus]}]}"
    >>> len(system13.read_deck(text).cards)
    18
    """
    raw = content.encode(errors="replace") if isinstance(content, str) else content
    file = checked(_File, read_document(raw, name))
    sizes = Counter[Suit]()
    for entry in file.cards:
        sizes[entry.suit] += entry.size
    if not sizes.total():
        raise T13Error(f"{name} holds no cards.")
    suit, size = sizes.most_common(1)[0]
    if size > LONGEST_SUIT:
        raise T13Error(f"{name} has {size} {suit} cards, over the limit of {LONGEST_SUIT} a suit.")
    entries = (entry for entry in file.cards if entry.copies)
    return FateDeck(file.name, tuple(card for entry in entries for card in entry.cards()))


def load_deck(path: str | PathLike[str]) -> FateDeck:
    """Read a fate deck from a file."""
    return read_deck(*file_bytes(path))


def standard_text() -> str:
    return (files(__package__) / "data" / "fate-deck.yaml").read_text(encoding="utf-8")


@cache
def standard_deck() -> FateDeck:
    """Return our own deck: one card of each suit, value and polarity.

    >>> len(standard_deck().cards)
    138
    """
    return read_deck(standard_text(), "fate-deck.yaml")
