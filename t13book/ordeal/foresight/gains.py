"""Naming what one move keeps or gains that another does not: the card, the weapon or the Chi."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import fmean, median_low
from typing import TypeVar

from t13book.combat.state.combatant import Combatant
from t13book.core.words import counted, listed
from t13book.ordeal.foresight.futures import Future
from t13book.ordeal.foresight.strengths import weights
from t13book.ordeal.state.board import Board
from t13book.rules.cards import by_rank

T = TypeVar("T")
_WORTH_SAYING = 0.04
# A difference is named only if it shows in this share of the deals.
_OFTEN = 0.3
_HIGH = 10


@dataclass(frozen=True)
class _Contrast:
    """The tables that two moves lead to from the same deals, for the chooser `who`."""

    board: Board
    who: str
    mine: list[Board]
    theirs: list[Board]

    def only_mine(self, found: Callable[[Board], Iterable[T]]) -> list[T]:
        """Return what is often found after this move and not after the other."""
        tally: Counter[T] = Counter()
        for mine, theirs in zip(self.mine, self.theirs, strict=True):
            tally.update(thing for thing in found(mine) if thing not in found(theirs))
        return [thing for thing, count in tally.items() if count >= _OFTEN * len(self.mine)]

    def amounts(self, count: Callable[[Combatant], int]) -> tuple[int, int]:
        """Return the chooser's usual amount of something after each move."""
        mine = median_low(count(board.who(self.who)) for board in self.mine)
        return mine, median_low(count(board.who(self.who)) for board in self.theirs)

    @property
    def foes(self) -> list[str]:
        return list(self.board.foes(self.who))


def _waiting(combatant: Combatant) -> list[str]:
    return [name for name, chips in combatant.rt.items() if chips]


def _readiness(both: _Contrast) -> str:
    def ready(board: Board) -> list[str]:
        me = board.who(both.who)
        return [name for name in me.sheet.sources if name not in _waiting(me)]

    if kept := both.only_mine(ready):
        return f"It keeps {listed(kept)} ready for your next turn."
    spent = both.only_mine(
        lambda board: [f"{foe}'s {name}" for foe in both.foes for name in _waiting(board.who(foe))]
    )
    return f"It may put {listed(spent)} out of use for a while." if spent else ""


def _time(both: _Contrast) -> str:
    if reeling := both.only_mine(lambda board: [foe for foe in both.foes if board.who(foe).grt]):
        return f"It may leave {listed(reeling)} reeling, unable to Dodge or Parry."
    mine, theirs = both.amounts(lambda me: me.grt)
    if mine < theirs:
        return "It keeps you on your feet, able to Dodge or Parry."
    if both.who in both.only_mine(lambda board: [board.acting]):
        return "It should give you the next turn."
    return ""


def _more_cards(both: _Contrast) -> str:
    mine, theirs = both.amounts(lambda me: len(me.pool))
    if mine > theirs:
        return f"It should leave you {counted(mine, 'card')} to defend with, rather than {theirs}."
    if empty := both.only_mine(lambda board: [f for f in both.foes if not board.who(f).pool]):
        return f"It may leave {listed(empty)} with no cards."
    return ""


def _better_cards(both: _Contrast) -> str:
    held = {card for card in both.board.who(both.who).pool if card.face >= _HIGH}
    kept = both.only_mine(lambda board: set(board.who(both.who).pool) & held)
    return f"It keeps {by_rank(kept)[-1]} for later." if kept else ""


def _chi(both: _Contrast) -> str:
    mine, theirs = both.amounts(lambda me: me.sheet.chi)
    if mine > theirs and both.board.who(both.who).sheet.heroic:
        return f"It should leave you {mine} Chi for softening a Wound, rather than {theirs}."
    return ""


def _wounds(both: _Contrast) -> str:
    mine, theirs = both.amounts(lambda me: len(me.sheet.own_wounds))
    if mine < theirs:
        left = counted(mine, "Wound") if mine else "no Wounds"
        return f"It should leave you with {left}, rather than {theirs}."

    def hurts(board: Board) -> set[str]:
        wounds = ((foe, wound) for foe in both.foes for wound in board.who(foe).sheet.own_wounds)
        return {f"{foe} with a {wound.level} Wound" for foe, wound in wounds}

    dealt = sorted(both.only_mine(hurts))
    return f"It may leave {dealt[0]}." if dealt else ""


# How to name a lead in each of the strengths that a move can change.
_NAMED: dict[Callable[[_Contrast], str], tuple[str, ...]] = {
    _readiness: ("ready force", "ready weapon", "ready sources", "armed turn", "force", "weapon"),
    _more_cards: ("cards", "any card", "foe without cards"),
    _better_cards: ("high card", "low card", "turn with a high card"),
    _time: ("GRT", "turn", "foe held up"),
    _chi: ("Chi",),
    _wounds: ("Distracts", "Flesh Wounds", "Maimings", "Cripplings", "one short", "Shock"),
    (lambda _: "It puts cards in your Reserve for later."): ("Reserve", "wall"),
    (lambda _: "It keeps your Wyrd Tarot for later."): ("Hand",),
    (lambda _: "It leaves your next Action more Success Levels."): ("Levels",),
}


def gain(board: Board, who: str, futures: list[Future], rival: list[Future]) -> str:
    """Name the weightiest thing that a move gains on a rival move; empty if there is none."""
    weight = weights(board.setup.goal)
    pairs = [
        (mine, theirs)
        for mine, theirs in zip(futures, rival, strict=False)
        if mine.strengths and theirs.strengths
    ]
    if not pairs:
        return ""

    def lead(key: str) -> float:
        gaps = (mine.strengths.get(key, 0) - theirs.strengths.get(key, 0) for mine, theirs in pairs)
        return weight.get(key, 0) * fmean(gaps)

    leads = {name: sum(map(lead, keys)) for name, keys in _NAMED.items()}
    both = _Contrast(board, who, [m.board for m, _ in pairs], [t.board for _, t in pairs])
    weightiest = sorted(leads, key=lambda name: -leads[name])
    return next(
        filter(None, (name(both) for name in weightiest if leads[name] > _WORTH_SAYING)), ""
    )
