"""The base of every stored model: read generously, written one way."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationError,
    model_validator,
)
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from t13book.core.documents import Document, Place
from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold, nearest, whole

K = TypeVar("K")
T = TypeVar("T")

LONGEST_LIST = 1000
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Read:
    """Field metadata: parse with `read`, write with `write`, and publish `schema`."""

    def __init__(
        self,
        read: Callable[[Any], Any],
        schema: dict[str, Any],
        write: Callable[[Any], Any] = lambda value: value,
    ) -> None:
        self.read, self.schema, self.write = read, schema, write

    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        writer = core_schema.plain_serializer_function_ser_schema(self.write)
        return core_schema.no_info_plain_validator_function(self.read, serialization=writer)

    def __get_pydantic_json_schema__(self, _: Any, __: GetJsonSchemaHandler) -> dict[str, Any]:
        return dict(self.schema)


def between(low: int, high: int) -> Read:
    """A whole number within limits, quoted or not."""
    schema = {"type": "integer", "minimum": low, "maximum": high}
    return Read(lambda value: whole(value, "This", low, high), schema)


def one_of(kind: Any, write: Callable[[Any], str] = lambda term: str(term).lower()) -> Read:
    """A game term from an enum that has `parse`."""
    spellings = dict.fromkeys(s for term in kind for s in (write(term), str(term)))
    return Read(kind.parse, {"enum": list(spellings)}, write)


def _text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise T13Error("This must be text. Put quotes round it.")
    return _UNPRINTABLE.sub("", str(value))


def _name(value: object) -> str:
    if not (name := _text(value).strip()):
        raise T13Error("This cannot be blank.")
    return name


def _entries(value: object) -> object:
    items = value if isinstance(value, list | tuple) else [value]
    if len(items) > LONGEST_LIST:
        raise T13Error(f"This list is longer than the limit of {LONGEST_LIST:,} entries.")
    return [item for item in items if not _blank(item)]


def _filled(value: object) -> object:
    return {k: v for k, v in value.items() if not _blank(v)} if isinstance(value, dict) else value


def _blank(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(_blank, value.values()))
    return value is None or (isinstance(value, str) and not value.strip())


Text = Annotated[str, Read(_text, {"type": "string"})]
Name = Annotated[str, Read(_name, {"type": "string", "minLength": 1})]
Flag = Annotated[bool, BeforeValidator(lambda v: v.strip() if isinstance(v, str) else v)]
# A lone value counts as a list of one, and blank entries are dropped.
Many = Annotated[tuple[T, ...], BeforeValidator(_entries)]
Keyed = Annotated[dict[K, T], BeforeValidator(_filled)]


@cache
def _keys(model: type[BaseModel]) -> dict[str, str]:
    return {fold(name): name for name in model.model_fields}


class Model(BaseModel):
    """Immutable. Keys are read in any case or spacing, and unknown ones are kept."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys, tidy = _keys(cls), {}
        for key, value in data.items():
            known = keys.get(fold(str(key)))
            if known is None or not _blank(value):
                tidy[known or key] = value
        return tidy

    @classmethod
    def of(cls, data: Any = None, /, **fields: Any) -> Self:
        """Build from plain data, a `Document` or keywords; a fault raises `T13Error`."""
        document = data if isinstance(data, Document) else None
        try:
            return cls.model_validate(document.data if document else data or fields)
        except ValidationError as error:
            raise refusal(error, document) from None

    def but(self, **changes: Any) -> Self:
        """Copy with already-valid values replaced."""
        return self.model_copy(update=changes)

    def plain(self) -> dict[str, Any]:
        """Return what a file would hold: only what differs from the defaults."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def unknown_keys(self, place: Place = ()) -> Iterator[tuple[Place, str]]:
        """Yield each key that means nothing here, with the nearest one that does."""
        known = type(self).model_fields
        for key in self.model_extra or {}:
            yield (*place, key), "".join(nearest(key, known, 1))
        for name in known:
            value = getattr(self, name)
            if isinstance(value, Model):
                yield from value.unknown_keys((*place, name))
            elif isinstance(value, tuple):
                for index, item in enumerate(value):
                    if isinstance(item, Model):
                        yield from item.unknown_keys((*place, name, index))


def describe(place: Place) -> str:
    """Name a field for a message.

    >>> describe(("hitches", 0, "facet"))
    'hitches › 1 › facet'
    """
    return " › ".join(str(part + 1) if isinstance(part, int) else part[:40] for part in place)


def refusal(error: ValidationError, document: Document | None = None) -> T13Error:
    """Turn pydantic's report into lines that name the file, line and field."""
    faults = error.errors(include_url=False)
    lines = []
    for fault in faults[:5]:
        place = tuple(part for part in fault["loc"] if part != "[key]")
        where = [document.where(place)] if document else []
        lines.append(": ".join(filter(None, [*where, describe(place), _reason(fault)])))
    if len(faults) > 5:
        lines.append(f"…and {len(faults) - 5} more.")
    return T13Error("\n".join(lines))


def _reason(fault: ErrorDetails) -> str:
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    if fault["type"] == "missing":
        return "This is needed."
    if fault["type"] in ("model_type", "dict_type"):
        return f"This must be a set of “key: value” entries, not {quoted(fault['input'])}."
    if fault["type"].startswith("bool"):
        return f"This must be yes or no, not {quoted(fault['input'])}."
    return f"{fault['msg']}."
