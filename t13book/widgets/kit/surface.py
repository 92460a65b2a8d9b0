"""A region of a panel that is redrawn as HTML, however many cards or rows it holds.

With stock widgets, a hand of cards or a list of Annexes would be made and closed on every click,
which is slow and leaks. Here a control written with `does("name", *args)` calls the method marked
`@action` of that name.
"""

import json
import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Protocol, TypeVar, overload

import anywidget
import traitlets
from markupsafe import Markup

from t13book.core.errors import T13Error
from t13book.draw.html import scope
from t13book.widgets.kit import visitors
from t13book.widgets.kit.events import Drawings, Event, Verdict

F = TypeVar("F", bound=Callable[..., Any])

_log = logging.getLogger("t13book")
_log.addHandler(logging.NullHandler())
FAULT = "Something went wrong in t13book"
_OUT_OF_MEMORY = "That needs more memory than this page may use. Try something smaller, or reload."
_REFUSALS_KEPT = 8


@overload
def action(method: F, /) -> F: ...
@overload
def action(*, repeats: bool) -> Callable[[F], F]: ...
def action(method: F | None = None, /, *, repeats: bool = False) -> F | Callable[[F], F]:
    """Let the page call this method. If it returns `Markup`, that pops up by the control.

    A double click calls it once, unless it `repeats`: it is harmless, or is pressed in a row.
    """

    def mark(method: F) -> F:
        method.__dict__.update(is_action=True, repeats=repeats)
        return method

    return mark(method) if method else mark


def message(error: Exception) -> str:
    """Say what went wrong. Anything but bad input is logged too, with its traceback."""
    if isinstance(error, T13Error):
        return str(error)
    if isinstance(error, MemoryError):
        return _OUT_OF_MEMORY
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


class Host(Protocol):
    """The panel that a surface is part of."""

    def typing_changed(self) -> None: ...
    def answered(self) -> None: ...
    def about(self) -> str: ...
    def refuses(self, name: str, owner: object) -> bool: ...


def script(*names: str) -> str:
    folder = files("t13book.widgets.kit")
    return "\n".join((folder / f"{name}.js").read_text(encoding="utf-8") for name in names)


@cache
def _repeating(owner: type) -> set[str]:
    methods = (item for kind in owner.__mro__ for item in vars(kind).items())
    return {name for name, method in methods if getattr(method, "repeats", False) is True}


class Surface(anywidget.AnyWidget):
    """Shows what `draw` returns, and passes its controls' events to `host` and its `helpers`.

    Attributes:
        panel: The name of the stylesheet that applies here, beside the shared one.
        acting: Whether one of its events is being answered.
    """

    _esm = script("person", "morph", "presses", "typed", "notes", "cards", "surface")
    # One trait, so that a reply and the HTML that it belongs to reach the page together.
    shown: Any = traitlets.Dict({"html": "", "replies": {}}).tag(sync=True)
    repeats: Any = traitlets.List().tag(sync=True)
    panel: Any = traitlets.Unicode().tag(sync=True)

    def __init__(
        self, draw: Callable[[], Markup], host: Host, helpers: Iterable[object], panel: str
    ) -> None:
        self._draw, self._host, self._owners = draw, host, (host, *helpers)
        super().__init__(panel=panel, repeats=self._repeats(), _dom_classes=[scope(panel)])
        self.acting = False
        self._typists: set[str] = set()
        self._drawn_for = ""
        self._drawings = Drawings()
        self._replies: dict[str, dict[str, Any]] = {}
        self._refused: dict[str, dict[str, Any]] = {}
        self.on_msg(self._receive)

    @property
    def html(self) -> str:
        return str(self.shown["html"])

    @property
    def typing(self) -> bool:
        """Whether one of its fields holds text not yet taken from whoever last pressed."""
        return visitors.latest() in self._typists

    @property
    def reply(self) -> dict[str, Any]:
        """The answer to the last event from whoever last pressed."""
        return self._replies.get(visitors.latest(), {})

    @property
    def error(self) -> str:
        """Why that event was refused, if it was."""
        return str(self.reply.get("error", ""))

    def add_owner(self, owner: object) -> None:
        """Pass events to a helper that was made after the surface."""
        self._owners += (owner,)
        self.repeats = self._repeats()

    def redraw(self) -> None:
        shown: dict[str, Any] = {"replies": self._replies, "refused": self._refused}
        drawings = self._drawings
        try:
            html, subject = str(self._draw()), self._host.about()
        except Exception as error:
            # The last good drawing stays, so that its controls can still undo the cause.
            html, subject = drawings.html, drawings.subject
            alert = Markup('<p class="error" role="alert">{}</p>').format(message(error))
            shown["alert"] = str(alert)
        if html != drawings.html:
            self._drawn_for = visitors.latest()
        drawings.add(html, subject, answering=self.acting)
        shown |= {"html": html, "subject": subject, "drawing": drawings.number}
        self.shown = shown | {"by": self._drawn_for}

    def handle(self, name: str, args: Iterable[Any], fields: dict[str, Any], ticket: str) -> None:
        """Call an action, then redraw. `ticket` tells the page which control this answers."""
        self._answer(ticket, lambda: self._call(name, args, fields))

    def _answer(self, ticket: str, work: Callable[[], dict[str, Any]]) -> None:
        self.acting = True
        try:
            reply = work()
            if not reply.keys().isdisjoint(("error", "again", "dropped")):
                earlier = list(self._refused.items())[-_REFUSALS_KEPT:]
                self._refused = dict([*earlier, (ticket, reply)])
            self._replies = self._replies | {visitors.latest(): reply | {"ticket": ticket}}
            self._host.answered()
        finally:
            self.acting = False

    def _call(self, name: str, args: Iterable[Any], fields: dict[str, Any]) -> dict[str, Any]:
        try:
            result = self._action(name)(*args, **fields)
        except Exception as error:
            return {"error": message(error)}
        if isinstance(result, Markup):
            return {"pop": str(result)}
        if isinstance(result, Link):
            return {"link": f"{result.app}.ipynb?{result.query}"}
        return {}

    def _repeats(self) -> list[str]:
        kinds: list[type] = [type(owner) for owner in self._owners]
        return sorted(name for kind in kinds for name in _repeating(kind))

    def _action(self, name: str) -> Callable[..., Any]:
        for owner in self._owners:
            if getattr(getattr(type(owner), name, None), "is_action", False):
                if self._host.refuses(name, owner):
                    raise T13Error("Only the Referee can do that.")
                method: Callable[..., Any] = getattr(owner, name)
                return method
        raise LookupError(f"no action is called {name}")

    def _receive(self, _: object, sent: dict[str, Any], buffers: list[memoryview]) -> None:
        page = sent.get("page", "")
        with visitors.turn_of(page):
            if "typing" not in sent:
                self._answer(sent["ticket"], lambda: self._weigh(sent, buffers))
                return
            if sent["typing"]:
                self._typists.add(page)
            else:
                self._typists.discard(page)
            self._host.typing_changed()

    def _weigh(self, sent: dict[str, Any], buffers: list[memoryview]) -> dict[str, Any]:
        """Act on an event from the page, if it still means what it did there."""
        event = Event.read(sent, sent["from"])
        repeats = event.action in self.repeats
        verdict = self._drawings.judge(event, self._subject(), repeats=repeats)
        if verdict is Verdict.CHECK_AGAIN and "file" not in sent:
            return {"again": True}
        if verdict is Verdict.IGNORE:
            return {"dropped": True}
        if verdict is Verdict.GONE:
            return _too_late(sent, repeats)
        args = json.loads(event.args)
        if "value" in sent:
            args.append(sent["value"])
        if "file" in sent:
            args.append(Upload(sent["file"], bytes(buffers[0]) if buffers else b""))
        reply = self._call(event.action, args, sent.get("fields", {}))
        self._drawings.record(event, refused="error" in reply)
        return reply

    def _subject(self) -> str:
        # Beside a drawing that failed, the old controls must still work.
        return self._drawings.subject if "alert" in self.shown else self._host.about()


def _too_late(sent: dict[str, Any], repeats: bool) -> dict[str, Any]:
    if isinstance(sent.get("value"), str):
        return {
            "error": f"The screen changed before “{sent['value']}” arrived, so it was not used."
        }
    # One Next too many, or a progress bar's own call, is not worth a message.
    if sent.keys().isdisjoint(("value", "file", "fields")) and (
        repeats or not sent["from"]["label"]
    ):
        return {"dropped": True}
    return {"error": "The screen changed before that arrived, so nothing was done."}
