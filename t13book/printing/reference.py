"""The quick reference, laid out for paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from t13book.core.tables import Rows
from t13book.draw.html import Templates

_TEMPLATES = Templates("t13book.printing")


@dataclass(frozen=True)
class Section:
    """A heading over some definitions, a table, or both."""

    title: str
    terms: Mapping[str, str] = field(default_factory=dict)
    rows: Rows = ()


def reference_page(pages: Sequence[Sequence[Section]]) -> str:
    """Return a whole HTML document that prints each run of sections on a side of its own."""
    return str(_TEMPLATES.render("reference.html", pages=pages))
