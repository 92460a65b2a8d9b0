"""The parts that every panel shares. Nothing here knows any game's rules."""

from t13book.widgets.kit.browser import Browser
from t13book.widgets.kit.panel import Alert, Panel, box
from t13book.widgets.kit.surface import Link, Surface, Upload, action
from t13book.widgets.kit.traits import Input, Latest, Output, given

__all__ = [
    "Alert",
    "Browser",
    "Input",
    "Latest",
    "Link",
    "Output",
    "Panel",
    "Surface",
    "Upload",
    "action",
    "box",
    "given",
]
