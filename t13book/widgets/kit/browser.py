"""What only the browser can do: its address, its storage, downloads and printing."""

import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

import anywidget

from t13book.draw.html import stylesheet
from t13book.widgets.kit.surface import script

SERVER_PARAMETERS = ("token", "theme", "voila-theme", "template", "voila-template", "self")


class Browser(anywidget.AnyWidget):
    """One visitor's page. It also carries the stylesheet, so panels share one of these.

    Attributes:
        query: The address's query string, once the page has arrived.
        stored: What `remember` kept in this browser, on this visit or an earlier one.
        arrived: Whether a page has connected. A preheated kernel is built before that.
        keeps: False while the browser's storage is full or switched off.
        whereabouts: What says where the person is, on a page that has several panels.
    """

    _esm = script("browser")
    _css = stylesheet()

    def __init__(self) -> None:
        super().__init__()
        self.query: dict[str, str] = {}
        self.stored: dict[str, str] = {}
        self.arrived = False
        self.keeps = True
        self.whereabouts: Callable[[], dict[str, str] | None] | None = None
        self._place: dict[str, str] | None = None
        self._listeners: dict[str, list[Callable[[], None]]] = defaultdict(list)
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

    def on_storage(self, listener: Callable[[], None]) -> None:
        """Call `listener` when `keeps` changes, or another tab changes a flag in `stored`."""
        self._listeners["storage"].append(listener)

    def receive(self, event: dict[str, Any]) -> None:
        if event["event"] == "arrive":
            self.query = dict(parse_qsl(event.get("query", "").lstrip("?")))
            self.stored, self.arrived = dict(event.get("stored", {})), True
            self._place = None
        self.keeps = event.get("keeps", self.keeps)
        for key, value in event.get("flags", {}).items():
            if value is None:
                self.stored.pop(key, None)
            else:
                self.stored[key] = value
        for listener in list(self._listeners[event["event"]]):
            listener()

    def remember(self, key: str, value: str | None, *, or_nothing: bool = False) -> None:
        """Keep text in the browser, or forget it. A key that starts `tab:` is this tab's own.

        Where storage is full the older text stays, unless `or_nothing` says that it would mislead.
        """
        if self.stored.get(key) != value:
            if value is None:
                del self.stored[key]
            else:
                self.stored[key] = value
            self.send({"do": "remember", "key": key, "value": value, "orNothing": or_nothing})

    def take(self, key: str) -> str:
        """Return what a closed tab kept under a `tab:` key, and make it this tab's own."""
        value = self.stored.get(key, "")
        if value:
            self.send({"do": "remember", "key": key, "value": value})
        return value

    def mark_place(self, place: dict[str, str] | None) -> None:
        """Put parameters in the address, in place of all but the server's own."""
        if self.arrived and place is not None and place != self._place:
            self._place = place
            self.send({"do": "place", "place": place, "keep": SERVER_PARAMETERS})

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
