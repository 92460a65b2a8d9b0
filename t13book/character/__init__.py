"""Characters: the choices that a file holds, and the figures that follow from them."""

from t13book.character.model.character import Character
from t13book.character.sheet import Sheet

__all__ = ["Character", "Sheet"]
