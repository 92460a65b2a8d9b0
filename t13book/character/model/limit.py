"""The identity of something that can be used up."""

from typing import NamedTuple

from t13book.core.hooks import EFFECTS


class Limit(NamedTuple):
    """One limited use of an effect.

    Attributes:
        effect: The effect's id. For what a player has noted for themselves, it is their words.
        way: Which use it is, for an effect that has several.
        on: The Annex, Hitch or person that it is counted for.

    >>> limit = Limit("glow.fury", on="Stiletto")
    >>> limit.key, limit.title, Limit.read(limit.key) == limit
    ('glow.fury:Stiletto', 'the Storm Glow of Stiletto', True)
    """

    effect: str
    way: str = ""
    on: str = ""

    @classmethod
    def read(cls, key: str) -> "Limit":
        use, _, on = key.partition(":")
        effect, _, way = use.partition("/")
        return cls(effect, way, on) if effect in EFFECTS else cls(key)

    @property
    def key(self) -> str:
        """What a character's file notes it under."""
        use = f"{self.effect}/{self.way}" if self.way else self.effect
        return f"{use}:{self.on}" if self.on else use

    @property
    def title(self) -> str:
        effect = EFFECTS.get(self.effect)
        if effect is None:
            return self.effect
        usual = "the {title} of {on}" if self.on else "the {title}"
        return effect.ways.get(self.way, usual).format(title=effect.title, on=self.on)
