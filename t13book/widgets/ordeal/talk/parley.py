"""A Parley's screen: where the listeners stand, what was just said, and what to say next."""

from collections.abc import Callable

from markupsafe import Markup

from t13book.character.archetypes import facets_of
from t13book.core.words import capitalised, listed, signed
from t13book.draw.html import Templates
from t13book.ordeal.actions.lines import SAY, Prospect, prospects
from t13book.ordeal.actions.speaking import CLAIM
from t13book.ordeal.setup.setup import Showing
from t13book.ordeal.state import hearing
from t13book.ordeal.state.board import Board
from t13book.ordeal.state.pieces import Remark
from t13book.ordeal.turns.talking import BUY, FACE, TALK
from t13book.rules.cards import Card, by_rank
from t13book.rules.social import WALKS_OUT, WARMEST, level, social_action
from t13book.widgets.kit import action
from t13book.widgets.ordeal.sitting import Sitting

_OFFERED, _RECALLED = 3, 2


def _odds(prospect: Prospect) -> str:
    """Say what a line may do, as in "+3 (62%) or +5 (38%)"."""
    amounts = {signed(n) if n else "no change": chance for n, chance in prospect.chances.items()}
    if len(amounts) == 1:
        return capitalised(f"{listed(amounts)}, for certain")
    return capitalised(
        listed((f"{n} ({max(chance, 0.01):.0%})" for n, chance in amounts.items()), "or")
    )


def _best_few(found: list[Prospect], one_card: bool) -> list[Prospect]:
    """Pick everyday lines that differ in what they say and, if there is a choice, in their card."""
    picked: list[Prospect] = []
    for prospect in found:
        line = prospect.line
        alike = (
            other.line.action == line.action or (other.line.card == line.card and not one_card)
            for other in picked
        )
        if line.usual and not any(alike):
            picked.append(prospect)
    return picked[:_OFFERED]


def _topic(card: Card) -> str:
    facets = facets_of(card)
    return "Any" if card.joker else "Six Facets" if facets[1:] else facets[0]


def _told(remark: Remark, you: str) -> str:
    tries = social_action(remark.action).phrase.format(
        "you" if remark.listener == you else remark.listener
    )
    return f"You try to {tries}" if remark.speaker == you else f"{remark.speaker} tries to {tries}"


PAGES = Templates(
    "t13book.widgets.ordeal.talk",
    CLAIM=CLAIM,
    WALKS_OUT=WALKS_OUT,
    WARMEST=WARMEST,
    hearing=hearing,
    level=level,
    odds=_odds,
    told=_told,
    topic=_topic,
)


def _you(sitting: Sitting, board: Board) -> str:
    """Name the one character whom this page plays, if there is just one."""
    if not sitting.refereeing:
        return sitting.seat
    played = [name for name in board.players if not board.computer_plays(name)]
    return played[0] if len(played) == 1 else ""


class Parley:
    def __init__(self, sitting: Callable[[], Sitting]) -> None:
        self._sitting = sitting
        self._held: tuple[object, str] = (None, "")

    def draw(self, **parts: object) -> Markup:
        """`parts` are those of any table: its hand, story, tools, ending, notes and trials."""
        sitting = self._sitting()
        board, asked = sitting.board, sitting.asked
        covered = asked and sitting.showing is Showing.NONE and asked.who != sitting.peeking
        speaker = asked.who if asked and asked.topic == TALK and not covered else ""
        return PAGES.render(
            "parley.html",
            sitting=sitting,
            board=board,
            you=_you(sitting, board),
            recent=board.remarks[-_RECALLED:],
            choice=self._choice(board, speaker) if speaker else "",
            **parts,
        )

    def _choice(self, board: Board, name: str) -> Markup:
        sitting, found = self._sitting(), prospects(board, name)
        assert sitting.asked
        kinds = [(option.key.partition(":")[0], option) for option in sitting.asked.options]
        held = self._held[1] if self._held[0] == sitting.position else ""
        if held:
            found = [prospect for prospect in found if prospect.line.card.code == held]
        first = _best_few(found, one_card=bool(held))
        rest: dict[str, Prospect] = {}
        for prospect in found:
            if prospect not in first:
                rest.setdefault(prospect.line.action.name, prospect)
        # Chi is worth most on the last word, so it is not left among the other choices then.
        last_word = hearing.last_round(board) and hearing.asks(board, name)
        to_hand = (FACE, BUY) if last_word else (FACE,)
        return PAGES.render(
            "choice.html",
            sitting=sitting,
            board=board,
            name=name,
            you=_you(sitting, board),
            pool=by_rank(board.who(name).pool),
            held=held,
            first=first,
            rest=rest.values(),
            to_hand=[option for kind, option in kinds if kind in to_hand],
            others=[option for kind, option in kinds if kind not in (SAY, *to_hand)],
        )

    @action(repeats=True)
    def talk_with(self, code: str) -> None:
        """Show only what one card can say or, if it is picked already, the best of all of them."""
        picked = (self._sitting().position, code)
        self._held = (None, "") if self._held == picked else picked
