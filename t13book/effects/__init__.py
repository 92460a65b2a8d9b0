"""Every effect in the game: its text, its figures and what it does, in one entry each.

Importing this package registers them all with the engines' hooks. A handler that needs the
Ordeal itself imports it when it runs, so that other pages never load it.

>>> from t13book import effects
>>> table = effects.frame()
>>> table[table.name == "Suppression"][["family", "handling"]].values.tolist()
[['Gnarl', 'computed']]
"""

from t13book.effects import (
    cores,
    descendant_edges,
    gifts,
    gnarls,
    incarnas,
    levels,
    monsters,
    nimbeds,
    personas,
    powers,
    resolved_edges,
    styles,
    tangles,
    tarot,
    traumas,
    umbrals,
    unchanging_edges,
)
from t13book.effects.catalogue import frame

__all__ = [
    "cores",
    "descendant_edges",
    "frame",
    "gifts",
    "gnarls",
    "incarnas",
    "levels",
    "monsters",
    "nimbeds",
    "personas",
    "powers",
    "resolved_edges",
    "styles",
    "tangles",
    "tarot",
    "traumas",
    "umbrals",
    "unchanging_edges",
]
