"""Writing plain data as YAML that a person would be glad to edit."""

import json
import re
from functools import lru_cache
from typing import Any

import yaml

_WIDTH = 100
_FLAT = frozenset({str, int})
_PLAIN = re.compile(r"[^\W\d_][\w '’()./+;!–♠♥♦♣-]*(?<! )")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_RESOLVER: Any = yaml.resolver.Resolver()


def as_yaml(data: dict[str, Any]) -> str:
    """Write a mapping, with each short entry on one line.

    >>> print(as_yaml({"name": "No", "hitches": [{"name": "Debts", "bane": 6}]}), end="")
    name: "No"
    hitches:
      - {name: Debts, bane: 6}
    """
    return "".join(f"{line}\n" for line in _block(data, 0))


@lru_cache(maxsize=4096, typed=True)
def _scalar(value: Any) -> str:
    if isinstance(value, str) and _PLAIN.fullmatch(value):
        # Text such as No is quoted, so that every YAML reader takes it as text.
        tag = _RESOLVER.resolve(yaml.ScalarNode, value, (True, False))
        if tag.endswith(":str"):
            return value
    text = json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def inline_yaml(value: Any) -> str:
    """Write a value on one line."""
    if isinstance(value, dict):
        flat = _FLAT.issuperset(map(type, value.values()))
        return (_remembered if flat else _mapping)(tuple(value.items()))
    return (
        "[" + ", ".join(map(inline_yaml, value)) + "]"
        if isinstance(value, list)
        else _scalar(value)
    )


def _mapping(items: tuple[tuple[str, Any], ...]) -> str:
    return "{" + ", ".join(f"{_scalar(key)}: {inline_yaml(value)}" for key, value in items) + "}"


# Each Gain writes the whole ledger out again.
_remembered = lru_cache(maxsize=4096)(_mapping)


def _block(value: Any, indent: int) -> list[str]:
    lines, margin = [], " " * indent
    mapping = isinstance(value, dict)
    for key, item in value.items() if mapping else enumerate(value):
        head = f"{margin}{_scalar(key)}:" if mapping else f"{margin}-"
        entries = isinstance(item, list) and any(isinstance(entry, dict) for entry in item)
        inline = "" if entries else f"{head} {inline_yaml(item)}"
        if isinstance(item, str) and _literal(item):
            lines.append(f"{head} |" if item.endswith("\n") else f"{head} |-")
            lines += [line and f"{margin}  {line}" for line in item.removesuffix("\n").split("\n")]
        elif not (item and isinstance(item, dict | list)) or not (entries or len(inline) > _WIDTH):
            lines.append(inline)
        elif key == "ledger" and entries:
            # A ledger reads as a table, and is read quickly, with one line for each entry.
            lines += [head, *(f"{margin}  - {inline_yaml(entry)}" for entry in item)]
        elif mapping:
            lines += [head, *_block(item, indent + 2)]
        else:
            first, *rest = _block(item, indent + 2)
            lines += [f"{head} {first.lstrip()}", *rest]
    return lines


def _literal(text: str) -> bool:
    """Whether text has several lines, and reads back exactly when written line for line."""
    body = text.removesuffix("\n")
    return "\n" in body and body == body.strip() and body.replace("\n", "").isprintable()
