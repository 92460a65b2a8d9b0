"""How much a Monster Facet adds to an Annex, at each potency."""

from t13book.core.names import whole
from t13book.core.steps import Figure, figure
from t13book.core.words import number
from t13book.rules.boons import LARGEST_BOON, round_up, value
from t13book.rules.house import Potency


def monster_strength(
    boon: int, facets: int = 1, potency: str = Potency.INTREPID, twists: int = 0
) -> Figure:
    """Return the Value of a Monster Facet, for someone who has so many `facets` and `twists`.

    >>> import t13book as t13
    >>> t13.monster_strength(13, facets=2, potency="bold")
    198
    """
    boon = whole(boon, "A Boon", 0, LARGEST_BOON)
    facets, twists = whole(facets, "The Monster Facets", 1, 24), whole(twists, "The Twists")
    row, raised = Potency.parse(potency), boon + facets
    if row is Potency.INTREPID:
        worth = value(raised) + value(boon)
        working = f"the Values of Boons {raised} and {boon}"
    elif row is Potency.BOLD:
        worth = value(boon) * (1 + facets)
        working = f"{1 + facets} times the Value of Boon {boon}"
    else:
        grown, working = {
            Potency.BANAL: (raised, f"Boon {boon} + {facets}"),
            Potency.MONSTROUS: (value(raised) // 2, f"half the Value of Boon {raised}, as a Boon"),
            Potency.TWISTED: (boon * (1 + facets + twists), f"Boon {boon} × {1 + facets + twists}"),
        }[row]
        worth = value(min(grown, LARGEST_BOON))
    text = f"At {row} potency it counts as {working}: Value {number(worth)}"
    return figure(worth, f"{text}, or Boon {number(round_up(worth))}.", "Monster Facet")
