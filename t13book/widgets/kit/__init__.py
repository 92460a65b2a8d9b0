"""The parts that every panel shares. Nothing here knows any game's rules."""

from t13book.widgets.kit.browser import Browser
from t13book.widgets.kit.panel import Alert, Panel, box
from t13book.widgets.kit.surface import Link, Surface, Upload, action

__all__ = ["Alert", "Browser", "Link", "Panel", "Surface", "Upload", "action", "box"]
