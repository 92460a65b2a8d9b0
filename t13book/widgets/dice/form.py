"""A view's controls: what was typed in each, and which of them a refusal is about."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.draw.html import does

T = TypeVar("T")
Values = Mapping[str, Any]


@dataclass(frozen=True)
class Answer(Generic[T]):
    """What a form comes to: a `value`, or else a `problem` with the field that it is `about`."""

    value: T | None = None
    problem: str = ""
    about: str = ""


class Form:
    """Typed values are kept even when refused, so that nothing is ever rolled from stale ones."""

    def __init__(self, name: str, **defaults: Any) -> None:
        self.name, self.defaults = name, defaults
        self.values: dict[str, Any] = dict(defaults)
        self.action = "put"

    def __getitem__(self, field: str) -> Any:
        return self.values[field]

    def put(self, field: str, value: Any) -> None:
        """Set a field. The order of `values` is the order in which they were last set."""
        del self.values[field]
        self.values[field] = value

    def reset(self, *fields: str) -> None:
        self.values.update({field: self.defaults[field] for field in fields})

    def place(self, *left_out: str) -> dict[str, str]:
        """Write whatever differs from its default, as parameters of an address."""
        return {
            field: "\n".join(value) if isinstance(value, tuple) else str(value)
            for field, value in self.values.items()
            if field not in left_out and value != self.defaults[field]
        }

    def follow(self, params: Mapping[str, str], *left_out: str) -> None:
        """Set the fields that an address names."""
        for field, default in self.defaults.items():
            if field in left_out or field not in params:
                continue
            if isinstance(default, bool):
                self.put(field, is_on(params[field]))
            else:
                text = params[field]
                self.put(field, tuple(text.split("\n")) if isinstance(default, tuple) else text)

    def tie(self, field: str, live: bool = False) -> Markup:
        """Write the attributes that tie a control to a field."""
        return (
            does(self.action, self.name, field)
            + Markup(' data-part="{}"').format(field)
            + (Markup(" data-live") if live else "")
        )

    def answer(self, build: Callable[[Values], T], *fixed: str) -> Answer[T]:
        """Build from the values. A refusal is blamed on the latest field that has a say in it."""
        first = _tried(build, self.values)
        for field in reversed(self.values) if first.problem else ():
            if field not in fixed and self.values[field] != self.defaults[field]:
                without = _tried(build, self.values | {field: self.defaults[field]})
                if without.problem != first.problem:
                    return Answer(None, first.problem, field)
        return first


def _tried(build: Callable[[Values], T], values: Values) -> Answer[T]:
    try:
        return Answer(build(values))
    except T13Error as error:
        return Answer(None, str(error))


def attempted(ask: Callable[[], T]) -> Answer[T]:
    """Ask something whose refusal should be shown in its place, leaving the rest of the view."""
    return _tried(lambda _: ask(), {})


def amount(typed: Any) -> Any:
    """A box that has been emptied means none."""
    return typed if str(typed).strip() else 0


def is_on(parameter: str) -> bool:
    return parameter.lower() not in ("", "0", "no", "false")
