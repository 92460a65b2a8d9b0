"""The 24 Monster Pools: what feeds each, what it gives, and what must be paid from it.

A Pool's size is its number of cards. A trigger that the table can see is granted unasked.
"""

from t13book.effects.monsters import attackers, defenders, natures, powers

__all__ = ["attackers", "defenders", "natures", "powers"]
