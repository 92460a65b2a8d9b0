"""Every panel as a tab."""

from t13book.widgets.workbook.panel import Workbook

__all__ = ["Workbook"]
