"""Values that are never changed, and that a game makes and copies by the thousand."""

from dataclasses import dataclass, field
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")

_blank, _put = object.__new__, object.__setattr__


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(kind: type[T]) -> type[T]:
    """Make a dataclass that only the type checker keeps frozen.

    One that is frozen as it runs takes five times as long to make.
    """
    return dataclass(unsafe_hash=True)(kind)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def small_record(kind: type[T]) -> type[T]:
    """Make a `record` with slots, which takes less memory but cannot be `changed`."""
    return dataclass(unsafe_hash=True, slots=True)(kind)


def changed(old: T, changes: dict[str, Any]) -> T:
    """Do as `dataclasses.replace` does, without its checks and in a tenth of the time."""
    new = _blank(type(old))
    _put(new, "__dict__", old.__dict__ | changes)
    return new
