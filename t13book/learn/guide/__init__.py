"""What each card and each Facet means. The texts are read from the registry of effects."""

from t13book.learn.guide.cards import CardGuide, card_guide, search_cards
from t13book.learn.guide.facets import FacetGuide, facet_guide, search_facets

__all__ = ["CardGuide", "FacetGuide", "card_guide", "facet_guide", "search_cards", "search_facets"]
