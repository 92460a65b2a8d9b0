"""The Ordeal panel."""

from t13book.widgets.ordeal.panel import OrdealPanel

__all__ = ["OrdealPanel"]
