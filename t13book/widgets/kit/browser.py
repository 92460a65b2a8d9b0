"""What only the browser can do: its address, its storage, downloads and printing."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

import anywidget

from t13book.draw.html import stylesheet
from t13book.widgets.kit.surface import script


class Browser(anywidget.AnyWidget):
    """One visitor's page. It also carries the stylesheet, so panels share one of these.

    Attributes:
        query: The address's query string, once the page has arrived.
        stored: What `remember` kept in this browser, on this visit or an earlier one.
        arrived: Whether a page has connected. A preheated kernel is built before that.
    """

    _esm = script("browser.js")
    _css = stylesheet()

    def __init__(self) -> None:
        super().__init__()
        self.query: dict[str, str] = {}
        self.stored: dict[str, str] = {}
        self.arrived = False
        self._listeners: dict[str, list[Callable[[], None]]] = {"arrive": [], "tick": []}
        self.add_class("browser")
        self.on_msg(lambda _, event, __: self.receive(event))

    def on_arrival(self, listener: Callable[[], None]) -> None:
        """Call `listener` when the page connects, or now if it has."""
        self._listeners["arrive"].append(listener)
        if self.arrived:
            listener()

    def on_tick(self, listener: Callable[[], None]) -> None:
        """Call `listener` every second or so while the page is in view."""
        self._listeners["tick"].append(listener)

    def receive(self, event: dict[str, Any]) -> None:
        if event["event"] == "arrive":
            self.query = dict(parse_qsl(event.get("query", "").lstrip("?")))
            self.stored, self.arrived = dict(event.get("stored", {})), True
        for listener in list(self._listeners[event["event"]]):
            listener()

    def remember(self, key: str, value: str | None) -> None:
        """Keep text in the browser, or forget it. A key that starts `tab:` is this tab's own."""
        if self.stored.get(key) != value:
            if value is None:
                del self.stored[key]
            else:
                self.stored[key] = value
            self.send({"do": "remember", "key": key, "value": value})

    def forget_parameter(self, name: str) -> None:
        """Take a parameter out of the address, so that a reload does not act on it again."""
        if self.query.pop(name, None):
            self.send({"do": "forget", "name": name})

    def download(self, name: str, content: str | bytes) -> None:
        safe = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "-", name).strip(". ")
        self.send({"do": "download", "name": safe}, [_as_bytes(content)])

    def print_page(self, html: str) -> None:
        """Open the print dialog on a page of its own, which Lab's layout cannot clip."""
        self.send({"do": "print"}, [_as_bytes(html)])


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content
