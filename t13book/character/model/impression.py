"""What a character thinks of someone else."""

from typing import Annotated

from t13book.core.models import Flag, Model, Name, between
from t13book.core.names import fold
from t13book.rules.social import WARMEST

ALevel = Annotated[int, between(-WARMEST, WARMEST)]
APART, SCENES_TO_LAST = 2, 3


def name_key(name: str) -> str:
    """Return what names have in common when a view of one is a view of the other."""
    return fold(name) or name


class Impression(Model):
    """A view of a person, a group or a place, from −10 to +10.

    Attributes:
        zeroth: Where their names began it, if they did.
        first: Where it stood as their first Scene ended, or as a lasting change left it.
        scenes: For how many Scenes it has stood well above the First or, below 0, well under it.
        spoken: The two have dealt with each other in this Scene.
    """

    name: Name
    current: ALevel
    zeroth: ALevel | None = None
    first: ALevel | None = None
    scenes: Annotated[int, between(1 - SCENES_TO_LAST, SCENES_TO_LAST - 1)] = 0
    spoken: Flag = False

    def settled(self) -> "Impression":
        """Return it as the end of a Scene leaves it."""
        if not self.spoken:
            return self
        if self.first is None:
            return self.but(first=self.current, spoken=False)
        gap = self.current - self.first
        if abs(gap) < APART:
            return self.but(scenes=0, spoken=False)
        way = 1 if gap > 0 else -1
        scenes = max(way * self.scenes, 0) + 1
        if scenes == SCENES_TO_LAST:
            return self.but(first=self.current, scenes=0, spoken=False)
        return self.but(scenes=way * scenes, spoken=False)
