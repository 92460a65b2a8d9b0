"""Stakes: how cheaply cards become Wounds."""

from dataclasses import dataclass

from t13book.core.names import fold, look_up, whole
from t13book.core.words import signed
from t13book.rules.wounds import WoundLevel


@dataclass(frozen=True, slots=True)
class Stakes:
    """One of the six Stakes, or a custom one.

    Attributes:
        multiplier: Times the Base Pips that a Wound costs; 0 means that it costs its Limit Pips.
        soak_layers: The most Soak-Layers that one attack may meet.
        wild_pool: The cards dealt face up each Round of an Ordeal.
        limit_shift: Levels added to the Wound Limit.
        pip_bonus: Pips added to every attack card.
        pip_die: Whether a d6 is rolled and added to every attack card.
        die_lifts_limit: Whether that die raises the Limit too, as at Soul Stakes.
        paradox: Whether a Wound rises a level once summoned, and a Joker adds a Distract.

    >>> import t13book as t13
    >>> t13.Stakes.parse("medium").cost(t13.WoundLevel.FLESH)
    10
    """

    name: str
    multiplier: int
    soak_layers: int
    wild_pool: int
    limit_shift: int = 0
    pip_bonus: int = 0
    pip_die: bool = False
    die_lifts_limit: bool = False
    paradox: bool = False

    def __post_init__(self) -> None:
        whole(self.multiplier, "The cost multiplier", 0, 3)
        whole(self.soak_layers, "The number of Soak-Layers", 0, 13)
        whole(self.wild_pool, "The Wild Pool", 1, 26)
        whole(self.limit_shift, "The Limit shift", -1, 1)
        whole(self.pip_bonus, "The Pip bonus", 0, 26)

    @classmethod
    def parse(cls, stakes: "str | Stakes") -> "Stakes":
        """Find Stakes by name.

        >>> Stakes.parse("medium").cost(WoundLevel.FLESH)
        10
        """
        if isinstance(stakes, Stakes):
            return stakes
        name = fold(stakes).removesuffix("stakes") if isinstance(stakes, str) else stakes
        return look_up(name, NAMED_STAKES, "Stakes")

    def cost(self, level: WoundLevel) -> int:
        return level.base_pips * self.multiplier or level.limit_pips

    def summary(self) -> str:
        """Say in a line what these Stakes do."""
        price = f"{self.multiplier} × their Base Pips" if self.multiplier else "their Limit Pips"
        parts = [f"Wounds cost {price}"]
        if self.limit_shift:
            parts.append(f"Limit {signed(self.limit_shift)} level")
        if self.pip_bonus:
            parts.append(f"+{self.pip_bonus} Pips a card")
        if self.pip_die:
            included = ", Limit included" if self.die_lifts_limit else ""
            parts.append(f"+1d6 on every card{included}")
        if self.paradox:
            parts.append("they then rise a level")
        return "; ".join([*parts, f"Soak-Layers: at most {self.soak_layers}"]) + "."

    def __repr__(self) -> str:
        return f"<{self.name} Stakes>"

    def __str__(self) -> str:
        return self.name


LOW = Stakes("Low", 3, 3, 2)
MEDIUM = Stakes("Medium", 2, 2, 3)
HIGH = Stakes("High", 1, 3, 4)
EXTREME = Stakes("Extreme", 0, 4, 5)
SOUL = Stakes("Soul", 0, 1, 6, pip_die=True, die_lifts_limit=True)
PARADOXICAL = Stakes("Paradoxical", 0, 2, 3, paradox=True)
SIX_STAKES = (LOW, MEDIUM, HIGH, EXTREME, SOUL, PARADOXICAL)
NAMED_STAKES = {
    stakes.name: stakes
    for stakes in (
        *SIX_STAKES,
        Stakes("Honour", 2, 1, 2, limit_shift=1, pip_bonus=2),
        Stakes("Seelie", 3, 2, 4, limit_shift=-1, pip_die=True),
        Stakes("Unseelie", 2, 3, 3, limit_shift=1, pip_die=True),
    )
}
