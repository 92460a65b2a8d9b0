"""Plain-text reprs that fit on a line or two."""

from collections.abc import Iterable
from dataclasses import MISSING, Field, fields
from typing import Any

from t13book.core.words import counted

_LONGEST, _LONGEST_VALUE = 150, 50


def brief(kind: str, values: Iterable[tuple[str, object]]) -> str:
    """Write a record as it would be typed, leaving out whatever does not fit.

    >>> brief("Hero", [("name", "Jo"), ("scars", tuple(range(99)))])
    "Hero(name='Jo', scars=<99 items>)"
    """
    parts: list[str] = []
    for name, value in values:
        part = f"{name}={_shortened(value)}"
        if len(", ".join([*parts, part])) > _LONGEST:
            parts.append("…")
            break
        parts.append(part)
    return f"{kind}({', '.join(parts)})"


def clipped(text: str, longest: int = _LONGEST) -> str:
    """Cut a repr short, keeping its closing bracket or quote."""
    return text if len(text) <= longest else f"{text[: longest - 2]}…{text[-1]}"


def _shortened(value: object) -> str:
    text = repr(value)
    if len(text) > _LONGEST_VALUE and isinstance(value, tuple | list | dict):
        return f"<{counted(len(value), 'item')}>"
    return clipped(text, _LONGEST_VALUE)


class Brief:
    """A dataclass whose repr is short, and gives only the fields that are not at their default."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        # `@dataclass` writes a repr of every field, unless the class holds one of its own.
        cls.__repr__ = cls.__repr__  # type: ignore[method-assign]

    def __repr__(self: Any) -> str:
        shown = (field for field in fields(self) if field.repr)
        values = ((field, getattr(self, field.name)) for field in shown)
        unusual = ((field.name, value) for field, value in values if value != _default(field))
        return brief(type(self).__name__, unusual)


def _default(field: Field[Any]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()
