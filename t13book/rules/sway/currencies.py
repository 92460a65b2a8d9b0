"""The five currencies, and changing between them."""

from dataclasses import dataclass

from t13book.core.errors import T13Error
from t13book.core.names import Term, whole
from t13book.core.steps import Figure, Step, figure
from t13book.core.words import number
from t13book.draw.html import Explained
from t13book.rules.boons import reduce, reduce_to_half, reduce_whole, value
from t13book.rules.house import Potency


class Currency(Term):
    TAO = "Tao Sway"
    FACET = "Facet Sway"
    CHI = "Chi"
    YARN = "Yarn"
    TWISTS = "Twists"

    @classmethod
    def aliases(cls) -> dict[str, str]:
        return {"yin": "Tao Sway", "yang": "Tao Sway", "twist": "Twists"}

    @property
    def potency(self) -> Potency:
        return list(Potency)[list(Currency).index(self)]


MOST_TWISTS = 28
# What one point adds to a roll. Twists multiply the Score instead.
SCORE_BOUGHT = {Currency.TAO: 1, Currency.FACET: 1, Currency.CHI: 2, Currency.YARN: 5}
HOW = {
    Potency.BANAL: "its Value",
    Potency.INTREPID: "doubled",
    Potency.BOLD: "unchanged",
    Potency.MONSTROUS: "Reduced",
    Potency.TWISTED: "Reduced twice, to the half",
}
_BACK = {
    Potency.BANAL: "Reduced",
    Potency.INTREPID: "halved",
    Potency.BOLD: "unchanged",
    Potency.MONSTROUS: "as a Value",
}


def at_potency(chi: float, potency: Potency) -> float:
    """Turn Chi into a Difficulty, or into the currency of the same column.

    >>> [at_potency(15, potency) for potency in Potency]
    [83, 30, 15, 4, 1.5]
    """
    if potency is Potency.BANAL:
        return value(chi)
    if potency is Potency.MONSTROUS:
        return reduce(chi)
    if potency is Potency.TWISTED:
        return reduce_to_half(reduce(chi))
    return chi * 2 if potency is Potency.INTREPID else chi


def as_chi(points: int, potency: Potency) -> int:
    """Turn points of a potency's currency into whole Chi."""
    if potency is Potency.TWISTED:
        raise T13Error("Twists never convert back into anything else.")
    if potency is Potency.BANAL:
        return reduce_whole(points)
    if potency is Potency.MONSTROUS:
        return value(points)
    return points // 2 if potency is Potency.INTREPID else points


@dataclass(frozen=True)
class Conversion(Explained):
    amount: float
    currency: Currency
    steps: tuple[Step, ...]

    def headline(self) -> str:
        return f"{number(self.amount)} {self.currency}"


def convert(
    amount: int | str, source: str, target: str = Currency.CHI, potency: str | None = None
) -> Conversion:
    """Change one currency into another, by way of Chi.

    Tao Sway is Banal and Facet Sway Intrepid, unless the Referee gives them another `potency`.

    >>> from t13book.rules.sway import convert
    >>> convert(66, "yin").amount, convert(66, "yin", potency="intrepid").amount
    (13, 33)
    """
    points, old, new = whole(amount, "The amount"), Currency.parse(source), Currency.parse(target)
    ruled = Potency.parse(potency) if potency else None
    if ruled is Potency.TWISTED:
        raise T13Error("Sway is Banal, Intrepid, Bold or Monstrous, but never Twisted.")
    if old is new:
        return Conversion(points, new, (Step(f"It is already {new}.", "Sway"),))
    sways = (Currency.TAO, Currency.FACET)
    was, now = (
        (ruled if currency in sways else None) or currency.potency for currency in (old, new)
    )
    chi = as_chi(points, was)
    got = at_potency(chi, now)
    texts = []
    if old != "Chi":
        texts.append(f"{number(points)} {old}, {_BACK[was]}, is {number(chi)} Chi.")
    if new is not Currency.CHI:
        texts.append(f"{number(chi)} Chi ({HOW[now]}) is {number(got)} {new}.")
    return Conversion(got, new, tuple(Step(text, "Sway") for text in texts))


def yarn_in_chi(chi: int, yarn: int) -> Figure:
    """Return the Chi gained or (negative) lost with Yarn, which comes off the top of a holding.

    >>> from t13book.rules.sway import yarn_in_chi
    >>> yarn_in_chi(131, -1), yarn_in_chi(66, -10), yarn_in_chi(45, -11)
    (-10, -58, -45)
    """
    chi, yarn = whole(chi, "Chi", 0, 10**18), whole(yarn, "Yarn", -(10**18), 10**18)
    held = reduce_whole(chi)
    if -yarn > held:
        return figure(-chi, f"{chi} Chi is only {held} Yarn, so all of it goes.", "Yarn")
    change = value(held + yarn) - value(held)
    text = (
        f"{chi} Chi is {held} Yarn. From {held} Yarn ({value(held)} Chi) to {held + yarn} "
        f"({value(held + yarn)} Chi) is {abs(change)} Chi, which leaves {chi + change}."
    )
    return figure(change, text, "Yarn")


def roll_for_chi(score: int | str, potency: str = Potency.INTREPID) -> Figure:
    """Return the Chi that a rolled Score raises.

    >>> from t13book.rules.sway import roll_for_chi
    >>> roll_for_chi(14)
    6
    """
    level = Potency.parse(potency)
    difficulty = 1 if level is Potency.BOLD else 2
    left = max(whole(score, "The Score") - difficulty, 0)
    chi = as_chi(left, level)
    text = f"Score {score} less Difficulty {difficulty} leaves {left}: {chi} Chi when {level}."
    return figure(chi, text, "Chi")
