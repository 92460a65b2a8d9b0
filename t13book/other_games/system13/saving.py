"""A table as text, for the browser to keep between visits."""

from functools import cache

from pydantic import TypeAdapter, ValidationError

from t13book.core.errors import T13Error
from t13book.other_games.system13.deck import FateDeck
from t13book.other_games.system13.table import Table


@cache
def _adapter() -> TypeAdapter[tuple[FateDeck, Table]]:
    return TypeAdapter(tuple[FateDeck, Table])


def saved(deck: FateDeck, table: Table) -> str:
    return _adapter().dump_json((deck, table), exclude_defaults=True).decode()


def resumed(text: str) -> tuple[FateDeck, Table]:
    try:
        deck, table = _adapter().validate_json(text)
        if table.heroes and len(table.heroes) == len(table.hands):
            return deck, table
    except ValidationError:
        pass
    raise T13Error("The table that this browser kept could not be read, so this one is new.")
