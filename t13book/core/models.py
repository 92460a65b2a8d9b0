"""The base of every stored model: read generously, written one way."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from inspect import Signature
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeVar, get_args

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

from t13book.core.documents import Commented, Document, NoValue, Place
from t13book.core.errors import T13Error, quoted
from t13book.core.labels import describe, inside
from t13book.core.names import fold, nearest, unknown, whole
from t13book.core.reprs import brief
from t13book.core.signatures import keywords_of

K = TypeVar("K")
T = TypeVar("T")

LONGEST_LIST = 1000
_NOT_ENTRIES = ("model_type", "dict_type")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class Read:
    """Field metadata: parse with `read`, write with `write`, and publish `schema`.

    A schema that is not known until the package has loaded is given as a function.
    """

    def __init__(
        self,
        read: Callable[[Any], Any],
        schema: dict[str, Any] | Callable[[], dict[str, Any]],
        write: Callable[[Any], Any] = lambda value: value,
    ) -> None:
        self.read, self._schema, self.write = read, schema, write

    @property
    def schema(self) -> dict[str, Any]:
        return self._schema() if callable(self._schema) else self._schema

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
    if isinstance(value, Commented):
        return value
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise T13Error("This must be text. Put quotes round it.")
    return _UNPRINTABLE.sub("", str(value))


def _name(value: object) -> str:
    name = _text(value)
    if not name.strip():
        raise T13Error("This cannot be blank.")
    return name if isinstance(name, Commented) else name.strip()


def _entries(value: object) -> object:
    if isinstance(value, list | tuple) and len(value) > LONGEST_LIST:
        raise T13Error(f"This list is longer than the limit of {LONGEST_LIST:,} entries.")
    return listed_entries(value)


def listed_entries(value: object) -> list[Any]:
    items = value if isinstance(value, list | tuple) else [value]
    return [item for item in items if not _blank(item)]


def _filled(value: object) -> object:
    return {k: v for k, v in value.items() if not _blank(v)} if isinstance(value, dict) else value


def _blank(value: object) -> bool:
    if isinstance(value, dict):
        return all(map(_blank, value.values()))
    if isinstance(value, str):
        return not value.strip() and not isinstance(value, NoValue)
    return value is None


Text = Annotated[str, Read(_text, {"type": "string"})]
Name = Annotated[str, Read(_name, {"type": "string", "minLength": 1})]
Flag = Annotated[bool, BeforeValidator(lambda v: v.strip() if isinstance(v, str) else v)]
# A lone value counts as a list of one, and blank entries are dropped.
Many = Annotated[tuple[T, ...], BeforeValidator(_entries)]
Keyed = Annotated[dict[K, T], BeforeValidator(_filled)]


@cache
def _keys(model: type[BaseModel]) -> dict[str, str]:
    return {fold(name): name for name in model.model_fields}


if TYPE_CHECKING:
    from pydantic._internal._model_construction import ModelMetaclass
else:
    ModelMetaclass = type(BaseModel)


class _ShowingFields(ModelMetaclass):
    """Gives `help()` a model's fields. pydantic's own signature is `**data`, or pages long."""

    @property
    def __signature__(cls) -> Signature:
        return Signature(keywords_of(cls))

    @__signature__.setter
    def __signature__(cls, _: object) -> None:
        pass


def _without_examples(schema: dict[str, Any]) -> None:
    """Keep a docstring's Python out of the schema that editors show for a file."""
    if "description" in schema:
        schema["description"] = schema["description"].partition(">>>")[0].strip()


class Model(BaseModel, metaclass=_ShowingFields):
    """Immutable. Keys are read in any case or spacing, and unknown ones are kept."""

    model_config = ConfigDict(
        frozen=True, extra="allow", defer_build=True, json_schema_extra=_without_examples
    )

    def __repr__(self) -> str:
        fields = type(self).model_fields
        unusual = (
            (name, getattr(self, name))
            for name, field in fields.items()
            if getattr(self, name) != field.get_default(call_default_factory=True)
        )
        return brief(type(self).__name__, unusual)

    @classmethod
    def check_keys(cls, keys: Iterable[str]) -> None:
        """Refuse a keyword that is not a field, as it would otherwise do nothing."""
        for key in keys:
            if key not in cls.model_fields:
                raise unknown(key, cls.model_fields, f"{cls.__name__} field")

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
        if fields and isinstance(data, Mapping):
            data = {**data, **fields}
        document = data if isinstance(data, Document) else Document("", data or fields)
        try:
            return cls.model_validate(document.data)
        except ValidationError as error:
            wanted_entries = any(fault["type"] in _NOT_ENTRIES for fault in error.errors())
            respaced = document.respaced() if wanted_entries else None
            if respaced is None:
                raise refusal(error, document, cls) from None
        return cls.of(respaced)

    def but(self, **changes: Any) -> Self:
        """Copy with already-valid values replaced."""
        return self.model_copy(update=changes)

    def plain(self) -> dict[str, Any]:
        """Return what a file would hold: only what differs from the defaults."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def parts(self, place: Place = ()) -> Iterator[tuple[Place, "Model"]]:
        """Yield this model and each one inside it, with its place."""
        yield place, self
        for name, value in self.__dict__.items():
            if isinstance(value, Model):
                yield from value.parts((*place, name))
            elif isinstance(value, tuple):
                for index, item in enumerate(value):
                    if isinstance(item, Model):
                        yield from item.parts((*place, name, index))

    def unknown_keys(self) -> Iterator[tuple[Place, str]]:
        """Yield each key that means nothing here, with the one that it may be a slip for."""
        for place, part in self.parts():
            for key, value in (part.model_extra or {}).items():
                yield (*place, key), part.meant_by(key, value)

    def meant_by(self, key: str, value: Any) -> str:
        """Return the key that an unknown one is close to, if that is free and suits the value."""
        model = type(self)
        fields = model.model_fields.items()
        unused = [name for name, field in fields if getattr(self, name) == field.default]
        return next((near for near in nearest(key, unused) if model._suits(near, value)), "")

    @classmethod
    def _suits(cls, key: str, value: Any) -> bool:
        try:
            cls.model_validate({key: value})
        except ValidationError as error:
            # Only what the value itself is counts, not what it holds or what goes with it.
            return not any(fault["loc"] == (key,) for fault in error.errors())
        return True


def merged(old: object, given: object) -> object:
    """Return what replaces a field. Given a mapping, a model keeps the fields that it omits."""
    if not (isinstance(old, Model) and isinstance(given, Mapping)):
        return given
    keys = _keys(type(old))
    changes = {keys.get(fold(str(key)), key): value for key, value in given.items()}
    return old.plain() | changes


def refusal(
    error: ValidationError, document: Document | None = None, model: type[Model] = Model
) -> T13Error:
    """Word pydantic's report: the file and the line, then the field as a screen names it."""
    document = document or Document("", None)
    faults = error.errors(include_url=False)
    lines = []
    for fault in faults[:5]:
        place = _as_typed(fault["loc"], document.data)
        name = describe(place, document.data)
        if title := _title(model, place):
            name = ", ".join(filter(None, [describe(place[:-1], document.data), title]))
        reason = _reason(fault)
        if fault["type"] == "missing" and document.name:
            reason += f" Add {quoted(f'{place[-1]}:')} and its value."
        lines.append(": ".join(filter(None, [document.where(place), name, reason])))
    if len(faults) > 5:
        lines.append(f"…and {len(faults) - 5} more.")
    return T13Error("\n".join(lines), _reason(faults[0]))


def _title(model: type[Model], place: Place) -> str:
    """Return the title that the field at a place was given, if it has one."""
    kinds: list[Any] = [model]
    title = ""
    for part in place:
        title = ""
        if isinstance(part, str):
            fields = [kind.model_fields[part] for kind in kinds if part in kind.model_fields]
            title = next((field.title for field in fields if field.title), "")
            kinds = [kind for field in fields for kind in _models_in(field.annotation)]
    return title


def _models_in(annotation: Any) -> Iterator[type[Model]]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _as_typed(location: Place, data: Any) -> Place:
    """Count the blank entries of a list, which were dropped before the fault was found."""
    place = []
    for part in location:
        if isinstance(part, int) and isinstance(data, list):
            filled = [index for index, item in enumerate(data) if not _blank(item)]
            part = filled[part] if part < len(filled) else part
        if part != "[key]":
            place.append(part)
            data = inside(data, part)
    return tuple(place)


def _reason(fault: ErrorDetails) -> str:
    if isinstance(fault["input"], NoValue):
        return "This needs a colon and a value after it."
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    if fault["type"] == "missing":
        return "This is needed."
    if fault["type"] in _NOT_ENTRIES:
        return f"This must be a set of “key: value” entries, not {quoted(fault['input'])}."
    if fault["type"].startswith("bool"):
        return f"This must be yes or no, not {quoted(fault['input'])}."
    return f"{fault['msg']}."
