"""Parleys with the cards that a test names."""

import t13book as t13
from t13book.ordeal import referee
from t13book.ordeal.state import hearing
from tests.ordeal.tables import Game


def talker(name, fields=None, **views):
    """Someone whose Facets each turn up one card."""
    impressions = [{"name": other, "current": level} for other, level in views.items()]
    return t13.Sheet(t13.Character.of(name=name, impressions=impressions, **fields or {}))


class Parley(Game):
    """Ann asks, and Bob listens. Each is Neutral to the other."""

    def __init__(self, ann, top, sheets=None, **fields):
        sheets = {"Ann": talker("Ann", Bob=0), "Bob": talker("Bob", Ann=0)} | (sheets or {})
        super().__init__(sheets=sheets, goal="parley", **fields)
        if ann:
            self.rule(referee.set_cards, "Pool", ann, "Ann")
        self.rule(referee.set_cards, "Top of the deck", top)

    def view(self, holder, of):
        return hearing.view(self.board, holder, of).current
