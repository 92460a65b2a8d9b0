"""A whole lesson for a game that has no glossary."""

from collections.abc import Sequence

from markupsafe import Markup

from t13book.core.challenges import Deal
from t13book.widgets.kit import Panel
from t13book.widgets.teaching.board import TEMPLATES, Board
from t13book.widgets.teaching.walkthrough import Walkthrough


class GameLesson(Panel):
    """Its steps, and then a link to the game's app. `game` is the stem of both notebooks."""

    def __init__(self, game: str, steps: Sequence[Deal]) -> None:
        super().__init__()
        self._game, self.board = game, Board(linked=False)
        self.walk = Walkthrough(self.board, self.browser, None)
        self.walk.begin(f"lessons/{game}", steps)
        self.show(self.surface(self._draw, self.board, self.walk))
        self.browser.on_arrival(self.guarded(self.walk.resume))

    def gist(self) -> str:
        return f"the lesson on {self._game}"

    def _draw(self) -> Markup:
        return self.walk.draw(Markup(), lambda: TEMPLATES.render("play_on.html", game=self._game))
