"""Every game term in our own words, with an example that the engine works out.

An entry lives in a file of `topics/`. Its `example` names a function of `examples/`, which is
called with the house rules and the example's other keys, and returns steps.
"""

from t13book.learn.glossary.entries import Entry, entries, entry, find, search, topics
from t13book.learn.glossary.view import card

__all__ = ["Entry", "card", "entries", "entry", "find", "search", "topics"]
