"""What someone could say in a Parley with the cards that they hold, and how it might go."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from t13book.character.archetypes import facets_of
from t13book.character.figures.annexes import AnnexSheet
from t13book.character.sheet import Sheet
from t13book.character.social.actions import figure_for, for_levels
from t13book.character.uses import levels
from t13book.core.records import changed
from t13book.ordeal.bonuses import action_claims, action_pips
from t13book.ordeal.state import hearing
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import Action
from t13book.rules.cards import PACK, Card, by_rank
from t13book.rules.facets import Facet
from t13book.rules.results import single_roll
from t13book.rules.social import Aim, SocialAction, social_actions
from t13book.rules.testing import Modifier

SAY = "say"
_MOST_TURNED = 13


class Line(NamedTuple):
    """A Social Action, the card that opens it, and the Facet and `source` that it is made with."""

    card: Card
    action: SocialAction
    facet: Facet
    source: AnnexSheet
    aim: Aim

    @property
    def key(self) -> str:
        return f"{SAY}:{self.card.code}:{self.action.name}"

    @property
    def usual(self) -> bool:
        """Whether it needs nothing from the story, as a bribe or a betrayal would."""
        return self.aim in self.action.usual

    @property
    def turned(self) -> int:
        """How many cards it turns up, of which the best is added."""
        return min(max(int(self.source.draw), 1), _MOST_TURNED)


def voice(sheet: Sheet, facet: Facet) -> AnnexSheet:
    """Return what someone best speaks with in a Facet. Weapons and armour have nothing to say."""
    found = [sheet.bare(facet)]
    if facet in (*sheet.personas, *sheet.cores):
        found.append(sheet.personality)
    found += (
        source
        for source in sheet.sources.values()
        if source.channel is facet and not (source.weapon or source.annex.soak or source.crippled)
    )
    return max(found, key=lambda source: (source.draw, source.boon))


@cache
def _suiting(facet: Facet) -> list[SocialAction]:
    return [action for action in social_actions().values() if facet in action.facets]


def lines(board: Board, name: str) -> Iterator[Line]:
    """Yield each thing that someone has a card for, and has not yet tried on this listener."""
    sheet, listener = board.who(name).sheet, hearing.facing(board, name)
    said = {r.action for r in board.remarks if (r.speaker, r.listener) == (name, listener)}
    asking = hearing.asks(board, name)
    for card in {held.code: held for held in by_rank(board.who(name).pool)}.values():
        voices = [(facet, voice(sheet, facet)) for facet in facets_of(card)]
        offered = set(said)
        for facet, source in sorted(voices, key=lambda pair: -pair[1].draw):
            for action in _suiting(facet):
                if action.name not in offered:
                    offered.add(action.name)
                    yield Line(card, action, facet, source, action.aim if asking else Aim.RESIST)


def with_line(board: Board, name: str, line: Line) -> Board:
    """Return the board with a line as the Action in hand, for counting its bonuses."""
    return changed(board, {"action": Action(name, line.source.name)})


def net_levels(sheet: Sheet, modifiers: Iterable[Modifier], waiting: int) -> int:
    """Return the Success Levels that count or, below 0, the Failure Levels."""
    each = [waiting, *(modifier.levels for modifier in modifiers)]
    gave, took = sum(max(count, 0) for count in each), sum(min(count, 0) for count in each)
    return levels.kept(sheet, gave) + levels.kept(sheet, took)


@lru_cache(maxsize=2048)
def _grades(pips: int, turned: int, difficulty: float, packs: int) -> dict[int, float]:
    """Return the chance of each grade of result, as if the cards came from a full deck."""
    found: dict[int, float] = {}
    ways, lower = math.comb(packs * len(PACK), turned), 0
    for face in sorted({card.face for card in PACK}):
        up_to = math.comb(packs * sum(card.face <= face for card in PACK), turned)
        grade = single_roll(max(pips + face, 0), difficulty).grade
        found[grade] = found.get(grade, 0) + (up_to - lower) / ways
        lower = up_to
    return found


class Prospect(NamedTuple):
    """A line, and the chance of each amount by which it may move the view that is at stake."""

    line: Line
    chances: dict[int, float]

    @property
    def gain(self) -> float:
        """The mean that it brings to the speaker's own side."""
        way = -1 if self.line.aim is Aim.RESIST else 1
        return way * sum(amount * chance for amount, chance in self.chances.items())

    def reaches(self, amount: float) -> float:
        return sum(chance for moved, chance in self.chances.items() if moved >= amount)


def prospects(board: Board, name: str) -> list[Prospect]:
    """Weigh everything that someone could say: usual things first, and of those the best."""
    other, player = hearing.facing(board, name), board.players[name]
    if not other:
        return []
    at_stake = hearing.view(board, *((other, name) if hearing.asks(board, name) else (name, other)))
    needed, found = hearing.difficulty(board), []
    counted: dict[tuple[Card, str], tuple[dict[int, float], int]] = {}
    for line in lines(board, name):
        way = (line.card, line.source.name)
        if way not in counted:
            acting = with_line(board, name, line)
            standing = action_claims.standing(acting, attacks=False)
            pips = action_pips.worth(acting, (line.card,), None) + player.banked
            pips += sum(modifier.score for modifier in standing)
            grades = _grades(pips, line.turned, needed, board.setup.pack_count)
            counted[way] = grades, net_levels(board.who(name).sheet, standing, player.levels)
        grades, net = counted[way]
        chances: dict[int, float] = {}
        for grade, chance in grades.items():
            amount = figure_for(line.action, line.aim, grade, at_stake.current)
            amount += for_levels(line.aim, net)
            if chance:
                chances[amount] = chances.get(amount, 0) + chance
        found.append(Prospect(line, dict(sorted(chances.items()))))
    last_word = hearing.last_round(board) and hearing.asks(board, name)
    short = hearing.shortfall(board, other) if last_word else math.inf

    def rank(prospect: Prospect) -> tuple[bool, float, float, int]:
        """Of two lines that are as good, the one that spends the lower card comes first."""
        wins, gain = round(prospect.reaches(short), 2), round(prospect.gain, 2)
        return not prospect.line.usual, -wins, -gain, prospect.line.card.face

    return sorted(found, key=rank)
