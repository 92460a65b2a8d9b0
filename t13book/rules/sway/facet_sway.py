"""Raising Tao and Facet Sway, moving it between Facets, and a few prices that follow a formula."""

from t13book.core.errors import T13Error
from t13book.core.names import Term, whole
from t13book.core.steps import Figure, figure
from t13book.core.words import number
from t13book.rules.facets import AVERAGE_BOON, Facet
from t13book.rules.house import Potency
from t13book.rules.pairing import STANDARD, Pairing
from t13book.rules.sway.currencies import as_chi, at_potency


class SwayMode(Term):
    """How freely a setting lets Sway pass between Facets."""

    MERCURIAL = "Mercurial"
    FAERY = "Færy"
    TRANSFERABLE = "Transferable"
    FIXED = "Fixed"

    def between(self, same_tao: bool) -> "SwayMode":
        if self is not SwayMode.FAERY:
            return self
        return SwayMode.MERCURIAL if same_tao else SwayMode.FIXED


# For Banal, Intrepid, Bold and Monstrous.
_DIFFICULTIES = {
    SwayMode.MERCURIAL: (2, 2, 1, 0.5),
    SwayMode.TRANSFERABLE: (2, 3, 1, 0.5),
    SwayMode.FIXED: (5, 5, 2, 1),
}
_TAO_DIFFICULTY = 2


def _potency(typed: str) -> Potency:
    potency = Potency.parse(typed)
    if potency is Potency.TWISTED:
        raise T13Error("Facet Sway is Banal, Intrepid, Bold or Monstrous, but never Twisted.")
    return potency


def sway_difficulty(
    mode: str = SwayMode.TRANSFERABLE, potency: str = Potency.INTREPID, same_tao: bool = True
) -> float:
    """Return the Difficulty of rolling for Facet Sway.

    >>> from t13book.rules.sway import sway_difficulty
    >>> sway_difficulty(), sway_difficulty("faery", "bold", same_tao=False)
    (3, 2)
    """
    row = _DIFFICULTIES[SwayMode.parse(mode).between(same_tao)]
    return row[list(Potency).index(_potency(potency))]


def roll_for_tao(score: int | str) -> Figure:
    """Return the Yin or Yang that a rolled Score raises.

    >>> import t13book as t13
    >>> t13.sway.roll_for_tao(14)
    12
    """
    rolled = whole(score, "The Score")
    left = max(rolled - _TAO_DIFFICULTY, 0)
    return figure(left, f"Score {rolled} less Difficulty 2 leaves {left} Yin or Yang.", "Sway")


def move_sway(
    amount: int | str,
    source: str,
    target: str,
    mode: str = SwayMode.TRANSFERABLE,
    potency: str = Potency.INTREPID,
    pairing: Pairing | str = STANDARD,
) -> Figure:
    """Return what one Facet's Sway is worth to another.

    >>> from t13book.rules.sway import move_sway
    >>> move_sway(7, "Key", "Trial"), move_sway(7, "Key", "Trial", "fixed")
    (6, 6)
    """
    points, old, new = whole(amount, "The amount"), Facet.parse(source), Facet.parse(target)
    chosen, level = SwayMode.parse(mode), _potency(potency)
    tao = Pairing.parse(pairing).tao
    way = chosen.between(tao(old) == tao(new))
    start = f"{number(points)} {old.lore.sway}"
    if old is new or way is SwayMode.MERCURIAL:
        return figure(points, f"{start} moves freely, as {number(points)} {new.lore.sway}.", "Sway")
    if way is SwayMode.TRANSFERABLE and tao(old) == tao(new):
        left = max(points - 1, 0)
        return figure(left, f"{start} becomes {number(left)} {tao(old)} for {new}.", "Sway")
    chi = as_chi(points, level)
    left = int(at_potency(chi, level))
    text = f"{start} must pass through Chi: {number(chi)} Chi, then {number(left)} {new.lore.sway}."
    return figure(left, text, "Sway")


def facet_shift(boon: int | str, opposite: int | str) -> Figure:
    """Return the Chi that shifts one of a pair of Facets by a Boon, or unlinks the pair.

    >>> from t13book.rules.sway import facet_shift
    >>> facet_shift(16, 10), facet_shift(9, 8)
    (16, 13)
    """
    chi = max(whole(boon, "A Boon"), whole(opposite, "A Boon"), AVERAGE_BOON)
    return figure(chi, f"That costs the pair's higher Boon, and at least 13: {chi} Chi.", "Sway")
