"""Reading YAML and JSON that people typed: any encoding, text kept as text, limits enforced."""

import codecs
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import yaml

from t13book.core.errors import T13Error, quoted
from t13book.core.names import fold

MEGABYTE = 1_000_000
DEEPEST = 32

Place = tuple[str | int, ...]
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BLANKS = {"", "~", "null"}


@dataclass(frozen=True)
class Document:
    """Mappings, lists, text and None, with the line that each came from."""

    name: str
    data: Any
    lines: dict[Place, int] = field(default_factory=dict)

    def where(self, place: Place) -> str:
        """Name the file and the line nearest to `place`."""
        folded = tuple(fold(part) if isinstance(part, str) else part for part in place)
        for length in range(len(folded), 0, -1):
            if line := self.lines.get(folded[:length]):
                return f"{self.name}, line {line}"
        return self.name


def decode(raw: bytes) -> str:
    """Turn a text file's bytes into text, in whichever encoding Notepad saved it."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        # A UTF-8 file cut off inside a character must not be misread as Windows-1252.
        cut_off = error.end == len(error.object) and not error.object[: error.start].isascii()
        if cut_off or raw.startswith(codecs.BOM_UTF8):
            raise
        return raw.decode("cp1252")


def read_document(raw: bytes, name: str, limit: int = MEGABYTE) -> Document:
    """Parse a file's bytes. Every scalar stays text, so `No` and `1984` are not converted.

    >>> read_document(b"name: No\\nbane: 1984", "a.yaml").data
    {'name': 'No', 'bane': '1984'}
    """
    if len(raw) > limit:
        raise T13Error(f"{name} is larger than the limit of {limit // MEGABYTE} MB.")
    try:
        text = decode(raw).rstrip("\x1a").replace("\r\r\n", "\n")
    except UnicodeDecodeError:
        raise T13Error(f"{name} is not readable text. Save it as UTF-8.") from None
    try:
        return _Builder(name, limit).build(yaml.parse(text, Loader=_Loader))
    except yaml.YAMLError as error:
        if (as_yaml := _json_as_yaml(text)) and as_yaml != text:
            return read_document(as_yaml.encode(), name, limit)
        raise T13Error(_syntax(error, name, text)) from None


def _json_as_yaml(text: str) -> str:
    """JSON may escape emoji as surrogate pairs, which YAML refuses; spell them out."""
    try:
        json.loads(text)
        parts = text.split("\\\\")
        pair = r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})"
        joined = (re.sub(pair, lambda m: json.loads(f'"{m[0]}"'), p, flags=re.I) for p in parts)
        return "\\\\".join(joined).replace("\t", " ")
    except (ValueError, RecursionError):
        return ""


def _syntax(error: yaml.YAMLError, name: str, text: str) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return f"{name} holds characters that are not text. Save it as UTF-8."
    lines = text.splitlines()
    row = min(error.problem_mark.line, len(lines) - 1)
    if error.problem_mark.index >= len(text.rstrip()) or error.problem_mark.line >= len(lines):
        return f"{name}, line {row + 1}: the file ends in the middle of an entry. Was it cut short?"
    for place, line in enumerate(lines[: row + 1], 1):
        if line.lstrip().startswith("```"):
            return f"{name}, line {place}: ``` belongs to a chat or a web page. Remove that line."
        if re.search(r"(^\s*-?|:)\u00a0", line):
            return f"{name}, line {place}: a no-break space was pasted here. Type a plain space."
    if "\t" in lines[row][: error.problem_mark.column + 1]:
        return f"{name}, line {row + 1}: a tab is used to indent. Use spaces."
    return (
        f"{name}, line {row + 1}: this is not valid YAML ({error.problem}). "
        "Check the indent and brackets, and put quotes round text that holds a colon."
    )


@dataclass
class _Open:
    """A mapping or list whose end has not been reached."""

    value: Any
    place: Place
    anchor: str | None
    size: int
    key: str | None = None
    deepest: int = 0


class _Builder:
    """Builds data from parser events without recursion, so that no input can exhaust the stack."""

    def __init__(self, name: str, limit: int) -> None:
        self.name, self.limit = name, limit
        self.lines: dict[Place, int] = {}
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.open = [_Open([], (), None, 0)]
        self.size = self.line = 0

    def build(self, events: Iterable[Any]) -> Document:
        for event in events:
            kind = type(event)
            self.line = event.start_mark.line + 1
            if kind is yaml.ScalarEvent:
                self._scalar(event)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                value: Any = {} if kind is yaml.MappingStartEvent else []
                self.open.append(_Open(value, self._add(value, 1, 1), event.anchor, self.size))
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._close()
            elif kind is yaml.AliasEvent:
                if event.anchor not in self.anchors:
                    raise self._refusal(f"*{event.anchor[:40]} refers to nothing before it")
                self._add(*self.anchors[event.anchor])
        documents = [document for document in self.open[0].value if document is not None]
        if len(documents) > 1:
            raise T13Error(f"{self.name} holds {len(documents)} documents. Keep one to a file.")
        return Document(self.name, documents[0] if documents else None, self.lines)

    def _scalar(self, event: Any) -> None:
        top, text = self.open[-1], event.value
        if top.key is None and type(top.value) is dict:
            place = (*top.place, fold(text))
            if place in self.lines:
                first = self.lines[place]
                raise self._refusal(f"{quoted(text)} is given twice (first on line {first})")
            top.key, self.lines[place] = text, self.line
            self.size += len(text)
            return
        value = None if not event.style and text in _BLANKS else text
        self._add(value, len(text) + 1, 0)
        if event.anchor:
            self.anchors[event.anchor] = (value, len(text) + 1, 0)

    def _close(self) -> None:
        done = self.open.pop()
        if isinstance(done.value, dict) and "<<" in done.value:
            merged = done.value.pop("<<")
            for source in merged if isinstance(merged, list) else [merged]:
                if not isinstance(source, dict):
                    raise self._refusal("<< must be followed by a mapping")
                done.value.update({k: v for k, v in source.items() if k not in done.value})
        self.open[-1].deepest = max(self.open[-1].deepest, done.deepest + 1)
        if done.anchor:
            self.anchors[done.anchor] = (done.value, self.size - done.size + 1, done.deepest + 1)

    def _add(self, value: Any, size: int, depth: int) -> Place:
        top = self.open[-1]
        self.size += size
        if self.size > self.limit:
            raise self._refusal(f"aliases expand past the limit of {self.limit // MEGABYTE} MB")
        if depth:
            top.deepest = max(top.deepest, depth)
            if len(self.open) - 1 + depth > DEEPEST:
                raise self._refusal(f"entries are nested deeper than the limit of {DEEPEST}")
        if type(top.value) is list:
            place = (*top.place, len(top.value)) if len(self.open) > 1 else ()
            self.lines[place] = self.line
            top.value.append(value)
            return place
        if top.key is None:
            raise self._refusal("a key must be plain text")
        key, top.key = top.key, None
        top.value[key] = value
        return (*top.place, fold(key))

    def _refusal(self, reason: str) -> T13Error:
        return T13Error(f"{self.name}, line {self.line}: {reason}.")
