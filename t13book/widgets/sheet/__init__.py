"""The character sheet, the guided builder and the roster."""

from t13book.widgets.sheet.panel import SheetPanel

__all__ = ["SheetPanel"]
