"""The templates of the Sway panel."""

from t13book.draw.html import Templates

TEMPLATES = Templates("t13book.widgets.sway")
