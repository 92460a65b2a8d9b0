"""Small widgets for tools of your own. Each takes text, and its `value` is the library's object."""

from ipywidgets import interact

from t13book.widgets.pickers.cards import CardPicker
from t13book.widgets.pickers.characters import CharacterPicker
from t13book.widgets.pickers.terms import FacetPicker, StakesPicker

__all__ = ["CardPicker", "CharacterPicker", "FacetPicker", "StakesPicker", "interact"]
