"""Who is at the kernel. In a shared notebook several people's pages show the same panels."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import RLock

# Lab gives each page's messages a thread of their own.
ONE_AT_A_TIME = RLock()
_latest = ""


@dataclass
class Visitor:
    """What the kernel knows of one page. `Browser` describes these attributes."""

    query: dict[str, str] = field(default_factory=dict)
    stored: dict[str, str] = field(default_factory=dict)
    keeps: bool = True


def latest() -> str:
    """Return the id of the page that last used a control or arrived."""
    return _latest


@contextmanager
def turn_of(page: str) -> Iterator[None]:
    """Answer a page. Whatever is downloaded, printed or stored from now on is that page's."""
    global _latest
    with ONE_AT_A_TIME:
        _latest = page
        yield
