"""The templates of the adventure's views."""

from t13book.character.ledger import Store
from t13book.combat.healing.recovery import Surroundings
from t13book.draw.html import Templates
from t13book.rules.sway.durations import UNITS

PAGES = Templates(
    "t13book.widgets.adventure",
    Store=Store,
    Surroundings=Surroundings,
    UNITS=[(unit, f"{unit}s") for unit in reversed(UNITS)],
)
