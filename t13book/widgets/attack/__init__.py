"""The Attack panel, and the step-through view that the Ordeal panel shares."""

from t13book.widgets.attack.panel import AttackPanel
from t13book.widgets.attack.view import DecisionBox, advice_table, lanes

__all__ = ["AttackPanel", "DecisionBox", "advice_table", "lanes"]
