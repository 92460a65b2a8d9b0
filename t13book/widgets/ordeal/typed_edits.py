"""Changing a part of a set-up to what was typed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from t13book.character import Sheet
from t13book.core.errors import T13Error
from t13book.core.models import Model

M = TypeVar("M", bound=Model)


@contextmanager
def beside_its_field() -> Iterator[None]:
    """A refusal is shown by the field that was changed, so it need not say which that is."""
    try:
        yield
    except T13Error as error:
        raise T13Error(error.reason) from None


def with_typed(model: M, **changes: Any) -> M:
    """Replace fields with what was typed. A blank puts a field back to its default."""
    kept = {name: getattr(model, name) for name in type(model).model_fields}
    with beside_its_field():
        return type(model).of(kept | changes)


def replaced(items: tuple[M, ...], place: int, item: M | None) -> tuple[M, ...]:
    return (*items[:place], *([item] if item else []), *items[place + 1 :])


def annexes_named(sheet: Sheet, typed: str) -> list[str]:
    """Read a list of a sheet's Annexes and Descendants, with commas between them."""
    return [sheet.annex(name).name for name in filter(None, map(str.strip, typed.split(",")))]
