"""The Learn tab's pages of cards and of Facets."""

from markupsafe import Markup

from t13book.core.names import look_up
from t13book.rules.cards import Suit
from t13book.widgets.kit import action
from t13book.widgets.learn.quiz import TEMPLATES

_SUITS: dict[str, Suit | None] = {suit.value: suit for suit in Suit} | {"Jokers": None}


class Browsing:
    """The guides are imported as they are drawn, so that the lessons open without them."""

    def __init__(self) -> None:
        self.words, self.suit = "", Suit.DIAMONDS.value

    @action(repeats=True)
    def find(self, words: str) -> None:
        self.words = words[:100]

    @action(repeats=True)
    def show_suit(self, name: str) -> None:
        self.suit, self.words = look_up(name, {suit: suit for suit in _SUITS}, "suit"), ""

    @action(repeats=True)
    def explain_facet(self, name: str) -> Markup:
        from t13book.learn.guide import facet_guide

        return facet_guide(name).draw()

    def draw_namesakes(self, name: str) -> Markup:
        """Draw the cards and Facets that give something this name, for the glossary's search."""
        from t13book.learn.guide import cards, entries, facets

        named_cards = entries.called(cards.deck(), name)
        named_facets = entries.called(facets.every_facet(), name)
        if not (named_cards or named_facets):
            return Markup()
        return TEMPLATES.render("namesakes.html", name=name, cards=named_cards, facets=named_facets)

    def draw_cards(self) -> Markup:
        from t13book.learn.guide import cards

        searching = bool(self.words.strip())
        return TEMPLATES.render(
            "cards.html",
            words=self.words,
            suits=_SUITS,
            suit="" if searching else self.suit,
            found=cards.search_cards(self.words) if searching else cards.of_suit(_SUITS[self.suit]),
        )

    def draw_facets(self) -> Markup:
        from t13book.learn.guide import search_facets

        found, searching = search_facets(self.words), bool(self.words.strip())
        return TEMPLATES.render("facets.html", words=self.words, searching=searching, found=found)
