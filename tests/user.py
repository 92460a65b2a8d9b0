"""Using a panel without a browser: finding controls by their labels, as a person would."""

import json

import ipywidgets as w
from bs4 import BeautifulSoup

from t13book.widgets.kit import Alert, Surface, Upload
from t13book.widgets.kit.surface import FAULT


def live_widgets():
    return len(w.widgets.widget._instances)


def shown(widget):
    if "hidden" not in widget._dom_classes:
        yield widget
        for child in getattr(widget, "children", ()):
            yield from shown(child)


def words(node):
    return " ".join(node.get_text().split())


def label_of(control):
    if control.get("aria-label"):
        return control["aria-label"]
    if control.name == "button":
        return words(control.find("b") if "choice" in control.get("class", ()) else control)
    label = control.find_parent("label")
    return words(label.find("span") or label)


def value_of(control):
    if control.name == "select":
        return (control.find("option", selected=True) or control.find("option"))["value"]
    if control.name == "textarea":
        return control.get_text().removeprefix("\n")
    return (
        control.has_attr("checked") if control["type"] == "checkbox" else control.get("value", "")
    )


class User:
    """Presses and fills a panel's controls. A fault in the panel's own code fails the test."""

    def __init__(self, panel):
        self.panel = panel
        self.error = ""
        self.popped = ""
        self.sent = []
        self._typed = {}
        self._parsed = {}
        panel.browser.send = lambda order, buffers=(): self.sent.append((order, *buffers))

    @property
    def surfaces(self):
        return [widget for widget in shown(self.panel) if isinstance(widget, Surface)]

    @property
    def html(self):
        return "".join(surface.html for surface in self.surfaces)

    @property
    def text(self):
        """Everything that can be read, leaving out working that has not been opened."""
        page = BeautifulSoup(self.html, "html.parser")
        for hidden in page.find_all(["template", "select"]):
            hidden.decompose()
        for block in page.find_all(["td", "th", "small", "li", "p", "button", "dt", "dd", "div"]):
            block.append(" ")
            block.insert(0, " ")
        return words(page)

    @property
    def downloads(self):
        return {order["name"]: rest[0] for order, *rest in self.sent if order["do"] == "download"}

    def select(self, css):
        return [node for surface in self.surfaces for node in self._page(surface).select(css)]

    def offers(self, label):
        """Whether a control with this label is there and can be used."""
        return any(not control.get("aria-disabled") for _, control in self._controls(label))

    def control(self, label, nth=0):
        return self._find(label, nth)[1]

    def value(self, label, nth=0):
        return value_of(self.control(label, nth))

    def press(self, label, nth=0):
        surface, button = self._find(label, nth)
        assert not button.get("aria-disabled"), f"{label} is refused: {button.get('title')}"
        if button.get("data-do"):
            return self._send(surface, button)
        form = button.find_parent("form")
        named = form.find_all(attrs={"name": True})
        fields = {c["name"]: self._typed.get(c["name"], value_of(c)) for c in named}
        self._send(surface, form, fields=fields)
        self._typed = self._typed if self.error else {}
        return self

    def fill(self, label, value, nth=0):
        """Type into a box, tick a checkbox, or choose the option that starts with `value`."""
        surface, control = self._find(label, nth)
        if control.name == "select":
            options = {words(option): option["value"] for option in control.find_all("option")}
            value = options[_starting(options, value)]
        value = value if isinstance(value, bool) else str(value)
        if control.get("data-do"):
            return self._send(surface, control, value)
        self._typed[control["name"]] = value
        return self

    def upload(self, label, name, content):
        return self._send(*self._find(label, 0), Upload(name, content))

    def wait(self):
        """Let a long run finish, and the page's timer tick."""
        for surface in self.surfaces:
            while (
                again := self._page(surface).find(attrs={"data-again": True})
            ) and not self.error:
                self._send(surface, again)
        self.panel.browser.receive({"event": "tick"})
        return self._done(self.error)

    def arrive(self, query="", stored=None):
        self.panel.browser.receive({"event": "arrive", "query": query, "stored": stored or {}})
        return self._done()

    def _page(self, surface):
        if self._parsed.get(surface, ("",))[0] != surface.html or not surface.html:
            self._parsed[surface] = (surface.html, BeautifulSoup(surface.html, "html.parser"))
        return self._parsed[surface][1]

    def _controls(self, label=None):
        return [
            (surface, control)
            for surface in self.surfaces
            for control in self._page(surface).select("button, input, select, textarea")
            if label in (None, label_of(control))
        ]

    def _find(self, label, nth):
        found = self._controls(label)
        assert found, f"No {label!r} among {sorted({label_of(c) for _, c in self._controls()})}"
        return found[nth]

    def _send(self, surface, node, *extra, fields=None):
        surface.handle(node["data-do"], [*json.loads(node["data-args"]), *extra], fields or {}, "")
        self.popped = words(BeautifulSoup(surface.reply.get("pop", ""), "html.parser"))
        return self._done(surface.error)

    def _done(self, error=""):
        alerts = [widget.text for widget in shown(self.panel) if isinstance(widget, Alert)]
        broken = [surface.shown.get("alert", "") for surface in self.surfaces]
        self.error = " ".join(filter(None, [error, *alerts, *broken]))
        assert FAULT not in self.error, self.error
        return self


def _starting(labels, start):
    found = [label for label in labels if label == start]
    found += [label for label in labels if label.startswith(start)]
    assert found, f"No option {start!r} among {list(labels)}"
    return found[0]
