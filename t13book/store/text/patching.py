"""Changing only what changed in a file, so that its comments and layout stay as they were typed."""

import io
import json
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import yaml

from t13book.core.documents import decode, read_document
from t13book.core.errors import T13Error
from t13book.core.names import fold
from t13book.rules.facets import Facet
from t13book.store.merging.lineage import ancestors
from t13book.store.text.writing import as_yaml

Data = dict[str, Any]
_SECTION = re.compile(r"^(?=[\w'\"][^\n]*:)", re.MULTILINE)
# A Facet may be keyed by the name of its Core.
_CORES = {fold(facet.lore.core.name): fold(facet) for facet in Facet}
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def rewritten(raw: bytes, old: Data, new: Data, reads_back: Callable[[bytes], bool]) -> bytes:
    """Return YAML for `new`, as like `raw`, which holds `old`, as it can be.

    A patch is used only if it `reads_back`. Failing that, as when an alias shares what changed,
    the file is written afresh. A comment that has lost its place goes to the end.
    """
    typed = decode(raw).rstrip("\x1a")
    text = typed.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for patch in (_patch_sections, _patch_yaml):
        with suppress(T13Error):
            result = patch(text, old, new)
            if reads_back(result.encode()):
                break
    else:
        result = as_yaml(new)
    lost = _comments(text) - _comments(result) if "#" in text else Counter[str]()
    if not result.endswith("\n"):
        result += "\n"
    result += "".join(f"{comment}\n" for comment in lost.elements())
    return result.replace("\n", "\r\n" if "\r\n" in typed else "\n").encode()


def rewritten_json(raw: bytes, old: Data, new: Data) -> Data:
    """Return `new`, with whatever did not change just as the JSON in `raw` has it."""
    return dict(_patch(json.loads(decode(raw)), old, new, lambda value: value))


def is_json(raw: bytes) -> bool:
    try:
        return isinstance(json.loads(decode(raw)), dict)
    except (ValueError, RecursionError):
        return False


def _patch_sections(text: str, old: Data, new: Data) -> str:
    """Rewrite the top-level entries that changed. ruamel is slow, so it gets only typed ones."""
    changed = {fold(key): key for key in old | new if old.get(key) != new.get(key)}
    lead, *sections = _SECTION.split(text.removesuffix("\n") + "\n")
    parts = [lead]
    for section in sections:
        key = changed.pop(fold(section.partition(":")[0].strip("'\" ")), None)
        if key is None:
            parts.append(section)
            continue
        lines = section.splitlines(keepends=True)
        end = max(n for n, line in enumerate(lines, 1) if line.strip() and line[0] != "#")
        body, (was, now) = "".join(lines[:end]), (_only(key, side) for side in (old, new))
        plain = not now or body == as_yaml(was)
        parts += [as_yaml(now) if plain else _patch_yaml(body, was, now), *lines[end:]]
    return "".join([*parts, *(as_yaml(_only(key, new)) for key in changed.values())])


def _only(key: str, data: Data) -> Data:
    return {key: data[key]} if key in data else {}


def _patch_yaml(text: str, old: Data, new: Data) -> str:
    from ruamel.yaml import YAML
    from ruamel.yaml.resolver import VersionedResolver

    class AsTyped(VersionedResolver):
        """Leaves `007` and `True` as text, so that they are written back unchanged."""

        def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
            return super().resolve(kind, value and "text", implicit)

    text = read_document(text.encode(), "").text
    editor = YAML()
    editor.Resolver, editor.preserve_quotes, editor.width = AsTyped, True, 4096
    flush = any(line.startswith("- ") for line in text.splitlines())
    editor.indent(mapping=2, sequence=2 if flush else 4, offset=0 if flush else 2)
    try:
        root = editor.load(text)
        root = _patch(root, old, new, lambda value: editor.load(as_yaml({"new": value}))["new"])
        written = io.StringIO()
        editor.dump(root, written)
    except Exception as error:  # A tag such as !!int can make ruamel raise almost anything.
        raise T13Error(f"This cannot be patched: {error}") from None
    return written.getvalue()


def _patch(node: Any, old: Any, new: Any, make: Callable[[Any], Any]) -> Any:
    if old == new:
        return node
    if all(isinstance(version, dict) for version in (node, old, new)):
        typed = {fold(str(key)): key for key in node}
        typed = {_CORES[name]: key for name, key in typed.items() if name in _CORES} | typed
        for key in old.keys() - new.keys():
            node.pop(typed.get(fold(key)), None)
        for key, value in new.items():
            spelt = typed.get(fold(key), key)
            if spelt in node:
                node[spelt] = _patch(node[spelt], old.get(key), value, make)
            elif key not in old or old[key] != value:
                node[spelt] = make(value)
        return node
    if all(isinstance(version, list) for version in (node, old, new)):
        for index in reversed(range(len(node))):
            if _blank(node[index]):
                del node[index]
        if len(node) == len(old):
            return _patch_list(node, old, new, make)
    return make(new)


def _patch_list(node: Any, old: list[Any], new: list[Any], make: Callable[[Any], Any]) -> Any:
    sources, held = ancestors(old, new), list(range(len(old)))
    for index in sorted(set(held) - set(sources), reverse=True):
        del node[index], held[index]
    for place, (source, value) in enumerate(zip(sources, new, strict=True)):
        if source is None:
            node.insert(place, make([value])[0])
            held.insert(place, -1)
            continue
        now = held.index(source, place)
        if now != place:
            node.insert(place, node.pop(now))
            held.insert(place, held.pop(now))
        node[place] = _patch(node[place], old[source], value, make)
    return node


def _blank(node: Any) -> bool:
    if isinstance(node, dict):
        return all(map(_blank, node.values()))
    return node is None or (isinstance(node, str) and node.strip() in ("", "~", "null"))


def _comments(text: str) -> Counter[str]:
    """Find the comments: each runs from a # that comes after the last token on its line."""
    lines = re.split("[\n\x85\u2028\u2029]", text)
    starts = [0] * (len(lines) + 1)
    with suppress(yaml.YAMLError, IndexError):
        token: Any
        for token in yaml.scan(text, Loader=_Loader):
            first, last = token.start_mark, token.end_mark
            for row in range(first.line, last.line):
                starts[row] = len(lines[row])
            starts[last.line] = max(starts[last.line], last.column)
    rests = (line[start:] for line, start in zip(lines, starts, strict=False))
    return Counter(rest[rest.index("#") :].rstrip() for rest in rests if "#" in rest)
