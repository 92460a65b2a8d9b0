"""Refusing what a later release has saved, so that it is neither misread nor written over."""

from typing import Any

from t13book.character.model.migration import format_of
from t13book.core.errors import T13Error


class Newer(T13Error):
    """A later release saved it. It is not damaged, so nothing may repair or replace it."""


def known_format(saved: Any, latest: int, name: str) -> int:
    """Return the format that a `Document` or plain data gives, or 0 if it gives none."""
    found = format_of(saved)
    if found > latest:
        raise Newer(
            f"{name} is too new: it is format {found}, and this t13book reads "
            f"up to format {latest}. Upgrade t13book to open it."
        )
    return found
