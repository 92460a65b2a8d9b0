"""The game's tables."""

import csv
from importlib.resources import files
from typing import Any

from t13book.core.documents import read_table


def text(name: str) -> str:
    return (files(__name__) / name).read_text(encoding="utf-8")


def records(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(text(name).splitlines()))


def document(name: str) -> Any:
    return read_table(files(__name__) / name)
