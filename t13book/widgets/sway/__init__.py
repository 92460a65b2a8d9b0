"""The Sway panel: what an action costs, and the tables behind it."""

from t13book.widgets.sway.panel import SwayPanel

__all__ = ["SwayPanel"]
