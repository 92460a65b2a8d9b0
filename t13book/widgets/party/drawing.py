"""The party's templates, and the game's words that they use."""

from t13book.character.stress import stress
from t13book.draw.html import Templates, scope
from t13book.rules.sway import ladder
from t13book.store.host import has_server

TEMPLATES = Templates(
    "t13book.widgets.party",
    stress=stress,
    ladder=ladder,
    dice_styles=scope("dice"),
    has_server=has_server,
)
