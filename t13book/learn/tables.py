"""The small tables that exercises and the quick reference show, read from the engine."""

from collections.abc import Iterable

from t13book.character.model.shapes import BUILT
from t13book.core.tables import Rows
from t13book.rules.armour import SOAK_TABLE
from t13book.rules.boons import Boon
from t13book.rules.dice import dice_of
from t13book.rules.facets import PAIRS, Facet
from t13book.rules.house import Potency
from t13book.rules.results import single_roll
from t13book.rules.stakes import SIX_STAKES, Stakes
from t13book.rules.sway.currencies import HOW, Currency, at_potency
from t13book.rules.wounds import WoundLevel

# Each band's wording, and a Score that falls in it when the Difficulty is 10.
_BANDS = {
    "Over three times it": 31,
    "At least twice it": 20,
    "Over it": 11,
    "Equal to it": 10,
    "At least half of it": 5,
    "Under half of it": 4,
    "Below zero": -1,
}


def values(boons: Iterable[int]) -> Rows:
    return [{"Boon": boon, "Value": Boon(boon).value} for boon in boons]


def ladder(boons: Iterable[int]) -> Rows:
    return [
        {
            "Boon": int(b),
            "Value": b.value,
            "Score": b.score,
            "Draw": b.draw,
            "Die": str(dice_of(b)[0]),
        }
        for b in map(Boon, boons)
    ]


def pairs() -> Rows:
    return [{"Yang": f"{a} {a.suit.symbol}", "Yin": f"{b} {b.suit.symbol}"} for a, b in PAIRS]


def facets(chosen: Iterable[Facet]) -> Rows:
    return [
        {"Facet": f.value, "Suit": f.suit.symbol, "Tao": f.lore.tao, "Opposite": f.opposite.value}
        for f in chosen
    ]


def kinship(chosen: Iterable[Facet]) -> Rows:
    """Return only what makes one Facet like another."""
    return [{"Facet": f.value, "Suit": f.suit.symbol, "Tao": f.lore.tao} for f in chosen]


def results() -> Rows:
    return [
        {"Score, against the Difficulty": band, "Result": single_roll(score, 10).value}
        for band, score in _BANDS.items()
    ]


def wounds(stakes: Iterable[Stakes]) -> Rows:
    """Return each level's Limit card, and its cost at each of some Stakes."""
    return [
        {"Wound": str(level), "Limit": level.limit_pips}
        | {f"{one.name} cost": one.cost(level) for one in stakes}
        for level in WoundLevel
        if level
    ]


def stakes() -> Rows:
    return [{"Stakes": s.name, "Effect": s.summary(), "Wild Pool": s.wild_pool} for s in SIX_STAKES]


def potencies(chi: int = 15) -> Rows:
    return [
        {
            "Potency": p.value,
            "Currency": c.value,
            "Chi is": HOW[p],
            f"{chi} Chi": at_potency(chi, p),
        }
        for p, c in zip(Potency, Currency, strict=True)
    ]


def annexes() -> Rows:
    shapes = {kind.value: kind.shape for kind in BUILT}
    return [
        {
            "Annex": name,
            "Play": s.play,
            "Passive": s.passive or "½",
            "GRT": s.grt,
            "Least RT": s.least_rt,
        }
        for name, s in shapes.items()
    ]


def armour() -> Rows:
    return [{"Soak-Layer": layer.name, "Pips": layer.span} for layer in SOAK_TABLE]
