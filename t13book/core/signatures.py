"""Showing the keywords behind `**choices`, so that `help()` and completion list them."""

from collections.abc import Callable
from inspect import Parameter, Signature, signature
from typing import Any, TypeVar

from pydantic import BaseModel
from pydantic_core import PydanticUndefined

F = TypeVar("F", bound=Callable[..., Any])


class _Unspelt:
    """Stands in a signature for a default that cannot be written out."""

    def __init__(self, words: str) -> None:
        self._words = words

    def __repr__(self) -> str:
        return f"<{self._words}>"


_UNCHANGED, _USUAL = _Unspelt("unchanged"), _Unspelt("usual")


def keywords_of(source: Callable[..., Any]) -> list[Parameter]:
    """Return a model's fields, or a function's parameters, as keywords."""
    if isinstance(source, type) and issubclass(source, BaseModel):
        return [
            Parameter(
                name,
                Parameter.KEYWORD_ONLY,
                default=Parameter.empty if field.is_required() else _default(field.default),
            )
            for name, field in source.model_fields.items()
        ]
    return [
        parameter.replace(kind=Parameter.KEYWORD_ONLY)
        for parameter in signature(source).parameters.values()
        if parameter.default is not Parameter.empty
    ]


def _default(default: object) -> object:
    # That is what pydantic holds for a default that a factory makes.
    return _USUAL if default is PydanticUndefined else default


def passing_to(*sources: Callable[..., Any], changes: bool = False) -> Callable[[F], F]:
    """Mark a function whose `**keywords` go on to `sources`.

    With `changes`, a keyword that is left out keeps its value, and is shown so.
    """

    def mark(function: F) -> F:
        holder: Any = getattr(function, "__func__", function)
        own = signature(holder)
        shown = {p.name: p for p in own.parameters.values() if p.kind is not Parameter.VAR_KEYWORD}
        for source in sources:
            for keyword in keywords_of(source):
                default = _UNCHANGED if changes else keyword.default
                shown.setdefault(keyword.name, keyword.replace(default=default))
        holder.__signature__ = Signature(
            list(shown.values()), return_annotation=own.return_annotation
        )
        return function

    return mark
