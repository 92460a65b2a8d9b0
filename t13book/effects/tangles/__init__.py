"""The Tangles: the price of an Annex's Auras, which are its Umbrals and Nimbeds."""

from t13book.effects.tangles import counting, luck, prices

__all__ = ["counting", "luck", "prices"]
