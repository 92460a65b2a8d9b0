"""What the guides to cards and to Facets share."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from markupsafe import Markup

from t13book.core.names import fold
from t13book.core.reprs import Brief
from t13book.draw.html import Templates, standalone

TEMPLATES = Templates("t13book.learn.guide")


@dataclass(frozen=True)
class Reading(Brief):
    """One effect. `kind` is its family, such as "Trauma"."""

    kind: str
    name: str
    text: str


class Searchable(Protocol):
    @property
    def names(self) -> list[str]: ...

    @property
    def texts(self) -> list[str]: ...


G = TypeVar("G", bound=Searchable)


def called(guides: Iterable[G], name: str) -> list[G]:
    """Return the guides to whatever has exactly this name."""
    return [guide for guide in guides if fold(name) in map(fold, guide.names)]


def matching(guides: Iterable[G], words: str) -> list[G]:
    """Return the guides that have `words` as a name, then in a name, then anywhere."""
    key, typed = fold(words), words.casefold().split()
    named, partly, mentioned = list[G](), list[G](), list[G]()
    for guide in guides:
        names = [fold(name) for name in guide.names]
        everything = " ".join([*guide.names, *guide.texts]).casefold()
        if key in names:
            named.append(guide)
        elif key and any(key in name for name in names):
            partly.append(guide)
        elif all(word in everything for word in typed):
            mentioned.append(guide)
    return named + partly + mentioned


def in_a_cell(drawn: Markup) -> str:
    return standalone(Markup('<section class="box">{}</section>').format(drawn))
