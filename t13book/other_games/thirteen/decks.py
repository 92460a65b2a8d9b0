"""Deck files: a deck's factions and its cards, written out or borrowed from ours by name."""

from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from os import PathLike
from typing import Annotated, Any

from pydantic import BeforeValidator

from t13book.core.documents import decode, read_document
from t13book.core.errors import T13Error
from t13book.core.models import Many, Model, Text, between
from t13book.core.names import fold, look_up
from t13book.core.reprs import Brief
from t13book.other_games.files import checked, file_bytes
from t13book.other_games.names import LONGEST_NAME
from t13book.other_games.thirteen.cards import Card, Label

LARGEST_DECK = 200
_OURS = ("lamplighters.yaml", "undertow.yaml")


@dataclass(frozen=True)
class Deck(Brief):
    """A deck as it was written, legal or not. `source` is the text of its file."""

    name: str
    primary: str
    supporting: tuple[str, ...]
    entries: tuple[tuple[Card, int], ...]
    source: str = field(default="", compare=False, repr=False)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card, copies in self.entries for _ in range(copies))


class _Entry(Card):
    copies: Annotated[int, between(0, LARGEST_DECK)] = 1


def _borrowed(entry: Any) -> Any:
    """Fill in an entry that gives only a name, and perhaps copies, from our card of that name."""
    given = {"name": entry} if isinstance(entry, str) else entry
    if not isinstance(given, dict):
        return entry
    keys = {fold(key): value for key, value in given.items()}
    if not isinstance(keys.get("name"), str) or keys.keys() - {"name", "copies"}:
        return entry
    ours = {card.name: card for deck in our_decks() for card, _ in deck.entries}
    try:
        card = look_up(keys["name"], ours, "card")
    except T13Error as error:
        raise T13Error(f"{error} A card of your own needs a type and a cost.") from None
    return dict(card) | {"copies": keys.get("copies")}


class _File(Model):
    format: Text
    name: Label = ""
    primary: Label = ""
    supporting: Many[Label] = ()
    cards: Many[Annotated[_Entry, BeforeValidator(_borrowed)]]


def read_deck(content: str | bytes, name: str = "The deck") -> Deck:
    """Read a deck from YAML. `name` is what messages call the file.

    A deck that breaks the deck rules is still read: `check_deck` lists those.

    >>> from t13book.other_games import thirteen
    >>> text = "{format: 1, name: Trial, primary: Watch, cards: [{name: Link Boy, copies: 3}]}"
    >>> len(thirteen.read_deck(text).cards)
    3
    """
    raw = content.encode(errors="replace") if isinstance(content, str) else content
    file = checked(_File, read_document(raw, name))
    size = sum(entry.copies for entry in file.cards)
    if size > LARGEST_DECK:
        raise T13Error(f"{name} has {size:,} cards, over the limit of {LARGEST_DECK}.")
    entries = tuple(
        (_face(entry, file.primary), entry.copies) for entry in file.cards if entry.copies
    )
    title = file.name or name.rsplit(".", 1)[0][:LONGEST_NAME].strip() or "Your deck"
    return Deck(title, file.primary, file.supporting, entries, decode(raw))


def _face(entry: _Entry, primary: str) -> Card:
    fields = {name: getattr(entry, name) for name in Card.model_fields}
    return Card.of(fields | {"faction": entry.faction or primary})


def load_deck(path: str | PathLike[str]) -> Deck:
    """Read a deck from a file."""
    return read_deck(*file_bytes(path))


@cache
def our_decks() -> tuple[Deck, ...]:
    """Return the two decks made for t13book. They are not published Thirteen cards.

    >>> from t13book.other_games.thirteen import our_decks
    >>> [(deck.name, len(deck.cards)) for deck in our_decks()]
    [('The Lamplighters', 40), ('The Undertow', 40)]
    """
    folder = files(__package__) / "data"
    return tuple(read_deck((folder / name).read_bytes(), name) for name in _OURS)
