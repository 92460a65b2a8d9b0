"""The table's house rules."""

from t13book.widgets.house.panel import HouseRulesPanel

__all__ = ["HouseRulesPanel"]
