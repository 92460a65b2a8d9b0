"""How each kind of value is read from a character file and written back."""

from typing import Annotated, TypeVar

from pydantic import BeforeValidator

from t13book.character.model.shapes import edge_names
from t13book.core.errors import T13Error
from t13book.core.models import LONGEST_LIST, Keyed, Many, Read, Text, between, one_of
from t13book.core.names import fold, look_up, unknown
from t13book.rules.armour import SoakRange
from t13book.rules.boons import LARGEST_BOON
from t13book.rules.cards import Card, card, cards
from t13book.rules.dice import Dice, die
from t13book.rules.facets import Facet
from t13book.rules.pairing import Pairing

_TEXT = {"type": "string"}


def _facet_or(column: str) -> Read:
    """A Facet, which may be given by its name in a column: `persona: Sleuth`."""
    entries = (getattr(facet.lore, column) for facet in Facet)
    names = [getattr(entry, "name", entry) for entry in entries]

    def read(text: object) -> Facet:
        try:
            return Facet.named(text, column)
        except T13Error:
            raise unknown(text, [*names, *Facet], f"{column.title()} or Facet") from None

    return Read(read, {"enum": sorted({*Facet, *names})}, str)


def _incarna(text: object) -> Facet:
    names = []
    for facet in Facet:
        for name in facet.lore.incarna.replace(" (", "/").rstrip(")").split("/"):
            if fold(str(text)) == fold(name):
                return facet
            names.append(name)
    try:
        return Facet.parse(text)
    except T13Error:
        raise unknown(text, [*names, *Facet], "Incarna or Facet") from None


def _edge(text: str) -> str:
    return look_up(text, {name: name for name in edge_names()}, "Edge")


def _at_commas(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


T = TypeVar("T")
# No game term holds a comma, so `persona: Key, Craft` can only be a list without its brackets.
Terms = Annotated[Many[T], BeforeValidator(_at_commas)]
AFacet = Annotated[Facet, one_of(Facet, str)]
APersona = Annotated[Facet, _facet_or("persona")]
_CORE = _facet_or("core")
ACore = Annotated[Facet, _CORE]


def _each_core_once(chosen: object) -> object:
    cores = [_CORE.read(key) for key in chosen] if isinstance(chosen, dict) else []
    if twice := [core for core in cores if cores.count(core) > 1]:
        raise T13Error(f"The {twice[0].lore.core.name} Core, or {twice[0]}, is given twice.")
    return chosen


Choices = Annotated[Keyed[ACore, Text], BeforeValidator(_each_core_once)]
AGnarl = Annotated[Facet, _facet_or("gnarl")]
AnIncarna = Annotated[Facet, Read(_incarna, _TEXT, str)]
AnEdge = Annotated[str, Read(_edge, lambda: {"enum": edge_names()})]
APairing = Annotated[Pairing, Read(lambda typed: Pairing.parse(typed).unusual(), _TEXT, str)]
AHexagram = Annotated[int, between(1, 64)]
ABoon = Annotated[int, between(0, LARGEST_BOON)]
Amount = Annotated[int, between(0, 10**18)]
Few = Annotated[int, between(0, 61)]
ADie = Annotated[Dice, Read(die, _TEXT, str)]
ACard = Annotated[Card, Read(card, _TEXT, lambda card: "Black Joker" if card.black else str(card))]


def _each_card(value: object) -> object:
    return cards(value, LONGEST_LIST) if isinstance(value, str) else value


SomeCards = Annotated[Many[ACard], BeforeValidator(_each_card)]
ASoak = Annotated[SoakRange, Read(SoakRange.parse, _TEXT, lambda soak: soak.name.lower())]
