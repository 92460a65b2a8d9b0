"""The Ordeal panel's templates, and the game's words that they list."""

from t13book.character.stress import loads
from t13book.draw.html import Templates
from t13book.ordeal.ground import Engagement, Space
from t13book.ordeal.kinds import Goal, Initiative, Reaction, Standing, Style
from t13book.ordeal.setup import Showing
from t13book.ordeal.spreads import Spread
from t13book.ordeal.terms import Failure
from t13book.rules.cards import Suit, by_rank, spelled
from t13book.rules.facets import Facet
from t13book.rules.spaces import Terrain
from t13book.rules.stakes import NAMED_STAKES
from t13book.rules.wounds import WoundLevel
from t13book.widgets.ordeal.menus import FEW_FOES

_KINDS = (Engagement, Facet, Failure, Goal, Initiative, Reaction, Space, Spread, Standing, Style)

PAGES = Templates(
    "t13book.widgets.ordeal",
    spelled=spelled,
    by_rank=by_rank,
    loads=loads,
    FEW_FOES=FEW_FOES,
    STAKES=list(NAMED_STAKES),
    LEVELS=[str(level) for level in WoundLevel][1:],
    **{kind.__name__: kind for kind in (*_KINDS, Showing, Suit, Terrain)},
)
