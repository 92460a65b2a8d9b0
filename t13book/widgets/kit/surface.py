"""A region of a panel that is redrawn as HTML, however many cards or rows it holds.

With stock widgets, a hand of cards or a list of Annexes would be made and closed on every click,
which is slow and leaks. Here a control written with `does("name", *args)` calls the method marked
`@action` of that name.
"""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, TypeVar

import anywidget
import traitlets
from markupsafe import Markup

from t13book.core.errors import T13Error

F = TypeVar("F", bound=Callable[..., Any])

_log = logging.getLogger("t13book")
_log.addHandler(logging.NullHandler())
FAULT = "Something went wrong in t13book"


def action(method: F) -> F:
    """Let the page call this method. If it returns `Markup`, that pops up by the control."""
    method.__dict__["is_action"] = True
    return method


def message(error: Exception) -> str:
    """Say what went wrong. Anything but bad input is logged too, with its traceback."""
    if isinstance(error, T13Error):
        return str(error)
    _log.error(FAULT, exc_info=error)
    return f"{FAULT} ({type(error).__name__}: {error})."


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes


@dataclass(frozen=True)
class Link:
    """What an action returns to have the address of an app copied. The page knows the rest."""

    app: str
    query: str


def script(name: str) -> str:
    return (files("t13book.widgets.kit") / name).read_text(encoding="utf-8")


class Surface(anywidget.AnyWidget):
    """Shows what `draw` returns, and passes its controls' events to `owners`."""

    _esm = script("surface.js")
    # One trait, so that a reply and the HTML that it belongs to reach the page together.
    shown: Any = traitlets.Dict({"html": ""}).tag(sync=True)

    def __init__(
        self, draw: Callable[[], Markup], owners: Iterable[object], after: Callable[[], None]
    ) -> None:
        super().__init__()
        self._draw, self._owners, self._after = draw, tuple(owners), after
        self._reply: dict[str, Any] = {}
        self.on_msg(self._receive)

    @property
    def html(self) -> str:
        return str(self.shown["html"])

    @property
    def error(self) -> str:
        """Why the last event was refused, if it was."""
        return str(self._reply.get("error", ""))

    def add_owner(self, owner: object) -> None:
        """Pass events to a helper that was made after the surface."""
        self._owners += (owner,)

    def redraw(self) -> None:
        try:
            html = self._draw()
        except Exception as error:
            # The last good drawing stays, so that its controls can still undo the cause.
            alert = Markup('<p class="error" role="alert">{}</p>').format(message(error))
            self.shown = {"html": self.html, "alert": str(alert), "reply": self._reply}
        else:
            self.shown = {"html": str(html), "reply": self._reply}

    def handle(self, name: str, args: Iterable[Any], fields: dict[str, Any], ticket: str) -> None:
        """Call an action, then redraw. `ticket` tells the page which control this answers."""
        reply: dict[str, Any] = {"ticket": ticket}
        try:
            result = self._action(name)(*args, **fields)
            if isinstance(result, Markup):
                reply["pop"] = str(result)
            elif isinstance(result, Link):
                reply["link"] = f"{result.app}.ipynb?{result.query}"
        except Exception as error:
            reply["error"] = message(error)
        self._reply = reply
        self._after()

    def _action(self, name: str) -> Callable[..., Any]:
        for owner in self._owners:
            if getattr(getattr(type(owner), name, None), "is_action", False):
                method: Callable[..., Any] = getattr(owner, name)
                return method
        raise LookupError(f"no action is called {name}")

    def _receive(self, _: object, event: dict[str, Any], buffers: list[memoryview]) -> None:
        args = [*event["args"]]
        if "file" in event:
            args.append(Upload(event["file"], bytes(buffers[0]) if buffers else b""))
        self.handle(event["do"], args, event.get("fields", {}), event["ticket"])
