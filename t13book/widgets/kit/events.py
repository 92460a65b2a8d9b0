"""Whether an event still means what it meant when the page sent it.

Over a slow link the page runs behind the kernel, so a press may come from an older drawing.
"""

import json
import re
from collections import deque
from dataclasses import dataclass
from enum import Enum, auto
from html import escape, unescape

from markupsafe import Markup

# More than can be under way at once.
_REMEMBERED = 16
_OUTSIDE_CHANGES = 3
_TAG = re.compile(r"<(\w+)[^>]*>")
_NAME = re.compile(r'aria-label="([^"]*)"')


class Verdict(Enum):
    ACT = auto()
    IGNORE = auto()
    """It has acted already, or it followed a refusal that the person had not yet seen."""
    GONE = auto()
    """Its control is no longer there, or now stands for something else."""
    CHECK_AGAIN = auto()
    """Its field changed meanwhile. The page asks whose value to keep."""


@dataclass(frozen=True)
class Event:
    """A use of a control, as the page had it drawn.

    Attributes:
        args: The control's own arguments, as JSON.
        label: A button's label. Other controls have none.
        fields: A form's values, as JSON.
        is_value: Whether a field sent it, rather than a press.
        popped: Whether its button is in a pop-up, and so in no drawing.
    """

    action: str
    args: str
    drawing: int
    subject: str
    label: str = ""
    fields: str = ""
    is_value: bool = False
    popped: bool = False

    @classmethod
    def read(cls, sent: dict[str, object], origin: dict[str, str]) -> "Event":
        return cls(
            action=str(sent["do"]),
            args=origin["args"],
            drawing=int(origin["drawing"]),
            subject=origin["subject"],
            label=origin["label"],
            fields=json.dumps(sent["fields"]) if "fields" in sent else "",
            is_value="value" in sent or "file" in sent,
            popped=bool(sent.get("popped")),
        )

    @property
    def press(self) -> tuple[str, ...]:
        return self.subject, self.action, self.args, self.fields


class Drawings:
    """A surface's numbered drawings, and what was done from them."""

    def __init__(self) -> None:
        self.number = 0
        self.html = self.subject = ""
        self._acted: deque[tuple[tuple[str, ...], int]] = deque(maxlen=_REMEMBERED)
        self._replaced: deque[tuple[int, str]] = deque(maxlen=_OUTSIDE_CHANGES)
        self._last_refused = -1

    def add(self, html: str, subject: str, *, answering: bool) -> None:
        """Number a drawing. One that answers no event of this surface is an outside change."""
        if not answering:
            if (html, subject) == (self.html, self.subject):
                return
            self._replaced.append((self.number, self.html))
        self.number, self.html, self.subject = self.number + 1, html, subject

    def record(self, event: Event, *, refused: bool) -> None:
        """Note how an event went, before its answer is drawn."""
        if event.is_value:
            self._last_refused = self.number if refused else -1
        elif not refused:
            self._acted.append((event.press, self.number))

    def judge(self, event: Event, subject: str, *, repeats: bool) -> Verdict:
        """Say what to do with an event, when the panel is now about `subject`."""
        once = not (repeats or event.is_value)
        if once and (event.drawing <= self._last_refused or self._has_acted(event)):
            return Verdict.IGNORE
        if event.subject != subject:
            return Verdict.GONE
        if event.drawing == self.number or event.popped:
            return Verdict.ACT
        controls = _controls(self.html, event)
        usable = [control for control in controls if not _disabled(control)]
        if event.label and once:
            usable = [control for control in usable if _label(control) == _squeezed(event.label)]
        if not usable:
            return Verdict.GONE
        unseen = [html for number, html in self._replaced if number >= event.drawing]
        if (event.is_value or event.fields) and unseen and _controls(unseen[0], event) != controls:
            return Verdict.CHECK_AGAIN
        return Verdict.ACT

    def _has_acted(self, event: Event) -> bool:
        return any(press == event.press and event.drawing <= at for press, at in self._acted)


def _controls(html: str, event: Event) -> list[str]:
    """Cut out each element that is tied to the event's action and arguments."""
    tie = f'data-do="{escape(event.action)}" data-args="{escape(event.args)}"'
    found = []
    for match in re.finditer(re.escape(tie), html):
        tag = _TAG.match(html, html.rindex("<", 0, match.start()))
        assert tag
        end = tag.end() if tag[1] == "input" else html.index(f"</{tag[1]}>", tag.end())
        found.append(html[tag.start() : end])
    return found


def _opening(control: str) -> str:
    return control.partition(">")[0]


def _disabled(control: str) -> bool:
    return 'aria-disabled="true"' in _opening(control)


def _label(button: str) -> str:
    name = _NAME.search(_opening(button))
    return _squeezed(unescape(name[1]) if name else Markup(button).striptags())


def _squeezed(text: str) -> str:
    return "".join(text.split())
