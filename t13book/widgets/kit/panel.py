"""The base of every panel: layout, redrawing, and errors that are always shown."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import ipywidgets as w
from markupsafe import Markup

from t13book.widgets.kit.browser import Browser
from t13book.widgets.kit.surface import Surface, message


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


class Panel(w.VBox):
    """A panel shows itself as a cell's last line.

    A subclass builds its widgets once, from `surface`, `text`, `dropdown` and `button`, and passes
    them to `show`. After any event every surface is redrawn from the panel's state.
    """

    def __init__(self, browser: Browser | None = None) -> None:
        super().__init__(_dom_classes=["t13", "panel"])
        self.browser = browser or Browser()
        self.alert = Alert()
        self._surfaces: list[Surface] = []
        self._quiet = False

    def show(self, *widgets: w.Widget) -> None:
        self.children = (self.browser, self.alert, *widgets)
        self.refresh()

    def refresh(self) -> None:
        """Bring everything shown up to date."""
        for surface in self._surfaces:
            surface.redraw()

    def surface(self, draw: Callable[[], Markup], *helpers: object) -> Surface:
        """Make a region whose controls call the actions of this panel and of its `helpers`."""
        self._surfaces.append(Surface(draw, (self, *helpers), self.refresh))
        return self._surfaces[-1]

    def guarded(
        self, handler: Callable[..., Any], alert: Alert | None = None
    ) -> Callable[..., None]:
        """Wrap a callback, as Jupyter would otherwise hide whatever it raises."""
        place = alert or self.alert

        def run(*args: Any) -> None:
            if self._quiet:
                return
            try:
                handler(*args)
            except Exception as error:
                place.say(message(error))
            else:
                place.say("")
            self.refresh()

        return run

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Set controls from code without their handlers firing."""
        was, self._quiet = self._quiet, True
        try:
            yield
        finally:
            self._quiet = was

    def text(
        self, label: str, changed: Callable[[str], Any], alert: Alert, **options: Any
    ) -> w.Text:
        """Make a text box whose refusals appear in `alert`."""
        return self._watched(w.Text(description=label, **options), changed, alert)

    def dropdown(
        self,
        label: str,
        options: Iterable[Any],
        changed: Callable[[Any], Any],
        alert: Alert | None = None,
    ) -> w.Dropdown:
        return self._watched(w.Dropdown(description=label, options=list(options)), changed, alert)

    def button(
        self, label: str, pressed: Callable[[], Any], alert: Alert | None = None
    ) -> w.Button:
        button, run = w.Button(description=label), self.guarded(pressed, alert)
        button.on_click(lambda _: run())
        return button

    def offer(self, dropdown: w.Dropdown, options: Iterable[tuple[str, Any]], value: Any) -> None:
        """Replace a dropdown's (label, value) options, choosing `value` or else the first."""
        seen: dict[str, Any] = {}
        for label, key in options:
            # The page tells options apart by their labels alone.
            while label in seen:
                label += "′"
            seen[label] = key
        with self.quietly():
            if list(dropdown.options) != list(seen.items()):
                dropdown.options = list(seen.items())
            keys = list(seen.values())
            dropdown.index = (keys.index(value) if value in keys else 0) if keys else None

    def _watched(self, control: Any, changed: Callable[[Any], Any], alert: Alert | None) -> Any:
        run = self.guarded(changed, alert)
        control.observe(lambda change: run(change["new"]), "value")
        return control
