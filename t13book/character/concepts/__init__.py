"""A character from an idea: ready concepts, Annexes and Hitches, found by plain words."""

from t13book.character.concepts.library import find_annexes, find_concepts, find_hitches
from t13book.character.concepts.making import from_idea
from t13book.character.concepts.taking import add_annex, add_hitch, allowance

__all__ = [
    "add_annex",
    "add_hitch",
    "allowance",
    "find_annexes",
    "find_concepts",
    "find_hitches",
    "from_idea",
]
