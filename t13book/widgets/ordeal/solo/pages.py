"""The solo screens' templates, and making the game's terms in a sentence tappable."""

import re
from collections.abc import Callable, Iterable

from markupsafe import Markup

from t13book.character.model.condition import worst
from t13book.combat.state.strike import total
from t13book.draw.html import Templates, does, reddened
from t13book.ordeal.setup.kinds import Opponent
from t13book.ordeal.solo import telling
from t13book.rules.cards import Suit, by_rank
from t13book.rules.wounds import WoundLevel

PAGES = Templates(
    "t13book.widgets.ordeal.solo",
    Opponent=Opponent,
    SPADES=Suit.SPADES,
    WoundLevel=WoundLevel,
    by_rank=by_rank,
    telling=telling,
    total=total,
    worst=worst,
)


def explained(term: str) -> Markup:
    """Draw a term that opens its entry in the glossary."""
    button = Markup('<button type="button" class="why" aria-label="Rule: {0}" {1}>{0}</button>')
    return button.format(term, does("explain", term))


class Terms:
    """Splits sentences for one drawing, so that each term can be tapped where it first comes."""

    def __init__(self, terms: Iterable[str], button: Callable[[str], Markup]) -> None:
        self._left, self._button = set(terms), button
        longest_first = sorted(self._left, key=len, reverse=True)
        self._pattern = re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})\b")

    def __call__(self, text: str) -> Markup:
        return Markup().join(map(self._drawn, self._pattern.split(text) if self._left else [text]))

    def _drawn(self, part: str) -> Markup:
        if part not in self._left:
            return reddened(part)
        self._left.remove(part)
        return self._button(part)
