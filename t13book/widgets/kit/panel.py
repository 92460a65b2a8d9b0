"""The base of every panel: layout, redrawing, and errors that are always shown."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import ipywidgets as w
from markupsafe import Markup

from t13book.widgets.kit.browser import Browser
from t13book.widgets.kit.surface import Surface, message
from t13book.widgets.kit.traits import ObservableWidget

# Long enough for an answer to have left the kernel.
_SENDING_SECONDS = 0.02


def box(*children: w.Widget, style: str) -> w.Box:
    """Group widgets under classes from the stylesheet."""
    return w.Box(children, _dom_classes=style.split())


class Alert(w.HTML):
    """A place for one error message. It takes no room while empty."""

    def __init__(self) -> None:
        super().__init__(_dom_classes=["hidden"])
        self.text = ""

    def say(self, text: str) -> None:
        self.text = text
        self.value = Markup('<p class="error" role="alert">{}</p>').format(text) if text else ""
        self._dom_classes = [] if text else ["hidden"]


class Panel(ObservableWidget, w.VBox):
    """A panel shows itself as a cell's last line.

    A subclass builds its widgets once, mostly with `surface`, and passes them to `show`. After any
    event every surface is redrawn from the panel's state. Its own styles are in the file of
    `draw/styles` that is named for its package.
    """

    def __init__(self, browser: Browser | None = None) -> None:
        super().__init__(_dom_classes=["t13", "panel"])
        self.browser = browser or Browser()
        self.alert = Alert()
        self._surfaces: list[Surface] = []

    def show(self, *widgets: w.Widget) -> None:
        self.children = (self.browser, self.alert, *widgets)
        self.refresh()

    def refresh(self) -> None:
        """Bring everything shown up to date."""
        for surface in self._surfaces:
            surface.redraw()
        self.announce()

    def _observer_failed(self, text: str) -> None:
        self.alert.say(text)

    def _observers_recovered(self, text: str) -> None:
        if self.alert.text == text:
            self.alert.say("")

    def subject(self) -> str:
        """Name what the controls act on. An event that was sent about something else is refused."""
        return ""

    def refuses(self, name: str, owner: object) -> bool:
        """Whether this page may not call an action, whatever it sends. `owner` is who has it."""
        return False

    def about(self) -> str:
        return self.subject()

    @property
    def acting(self) -> bool:
        """Whether one of this panel's own controls is being answered."""
        return any(surface.acting for surface in self._surfaces)

    @property
    def typing(self) -> bool:
        """Whether one of this panel's fields holds text that has not been taken."""
        return any(surface.typing for surface in self._surfaces)

    def answered(self) -> None:
        """Follow up an event from one of this panel's controls."""
        self.refresh()

    def typing_changed(self) -> None:
        self.refresh()

    def surface(self, draw: Callable[[], Markup], *helpers: object) -> Surface:
        """Make a region whose controls call the actions of this panel and of its `helpers`."""
        self._surfaces.append(Surface(draw, self, helpers, _package(type(self))))
        return self._surfaces[-1]

    def when_idle(self, chore: Callable[[], object]) -> None:
        """Do something that only saves time later, once this answer is on its way."""

        def run() -> None:
            # Any fault will come up again, and be shown, when the result is really needed.
            with suppress(Exception):
                chore()

        # Outside a kernel there is no loop, and nobody is waiting.
        with suppress(RuntimeError):
            asyncio.get_running_loop().call_later(_SENDING_SECONDS, run)

    def guarded(self, handler: Callable[..., Any]) -> Callable[..., None]:
        """Wrap a callback, as Jupyter would otherwise hide whatever it raises."""

        def run(*args: Any) -> None:
            try:
                handler(*args)
            except Exception as error:
                self.alert.say(message(error))
            else:
                self.alert.say("")
            self.refresh()

        return run


def _package(panel: type) -> str:
    """Return "sheet" for a panel of `t13book.widgets.sheet`, or for someone's subclass of one."""
    ours = next(kind for kind in panel.__mro__ if kind.__module__.startswith("t13book."))
    return ours.__module__.split(".")[2]
