"""The choice that stands: picking cards up, and playing them."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from t13book.combat.replay import read_move
from t13book.core.decisions import REFEREE, Decision, Move, Option
from t13book.core.errors import T13Error
from t13book.ordeal import computer, orders
from t13book.ordeal.attacking import plain_attack, usual_approach
from t13book.ordeal.game import Ordeal, Steps
from t13book.ordeal.selection import TOPICS, preview
from t13book.rules.cards import Card, by_rank
from t13book.store.ordeals import Stale
from t13book.widgets.kit import action
from t13book.widgets.ordeal.pages import PAGES
from t13book.widgets.ordeal.sitting import Showing, Sitting

POOL, RESERVE, WILD = "Pool", "Prepared", "Wild Pool"
_FIRST_USES = (
    "attack",
    "stage",
    "pass",
    "disable",
    "move",
    "prepare",
    "wall",
    "heal",
    "rt",
    "split",
)
_FEW_FOES = 3


class Hand:
    """`picked` holds the piles and places of the cards in hand, until the table next changes."""

    def __init__(self, sitting: Callable[[], Sitting]) -> None:
        self._sitting = sitting
        self._picked: tuple[object, frozenset[tuple[str, int]]] = (None, frozenset())
        self.target = ""

    @property
    def picked(self) -> frozenset[tuple[str, int]]:
        return self._picked[1] if self._picked[0] is self._sitting().state else frozenset()

    def _asked(self, seen: int) -> Decision[Card]:
        sitting = self._sitting()
        if seen != sitting.revision:
            raise Stale
        if sitting.asked is None:
            raise T13Error("That is not your choice to make.")
        return sitting.asked

    def _piles(self, asked: Decision[Card]) -> dict[str, tuple[Card, ...]]:
        """Return the cards that can be picked up, pile by pile."""
        board = self._sitting().board
        if asked.topic not in TOPICS:
            return {POOL: asked.cards} if asked.kind == "cards" else {}
        one, first = board.who(asked.who), max(TOPICS.index(asked.topic) - 1, 0)
        piles = [(POOL, by_rank(one.pool)), (RESERVE, by_rank(one.prepared)), (WILD, board.wild)]
        return dict(piles[first:])

    def _held(self, asked: Decision[Card], pile: str) -> tuple[Card, ...]:
        cards = self._piles(asked).get(pile, ())
        return tuple(one for place, one in enumerate(cards) if (pile, place) in self.picked)

    def _preview(self, asked: Decision[Card]) -> Any:
        held = (self._held(asked, pile) for pile in (POOL, RESERVE, WILD))
        return preview(self._sitting().live.state, *held)

    def draw(self) -> Markup:
        sitting = self._sitting()
        asked, board = sitting.asked, sitting.board
        shared = (
            sitting.showing is Showing.NONE
            and asked
            and asked.who not in (REFEREE, sitting.peeking)
        )
        data: dict[str, Any] = {
            "piles": {},
            "view": None,
            "attacks": [],
            "foes": [],
            "first": [],
            "rest": [],
        }
        if asked and not shared:
            data["piles"], options = self._piles(asked), asked.options
            if asked.topic in TOPICS and (asked.topic != "moment" or self.picked):
                data["view"] = self._preview(asked)
                options = data["view"].uses
            if asked.topic in ("use", *TOPICS):
                data["foes"] = foes = board.foes(asked.who)
                self.target = self.target if self.target in foes else next(iter(foes), "")
                options = tuple(self._aimed(options, len(foes)))
            if asked.topic == "moment" and not self.picked:
                data["attacks"] = self._attacks(asked)
            data["first"], data["rest"] = self._sorted(asked, options, bool(data["view"]))
        owner = sitting.seat if not sitting.refereeing else asked and asked.who
        if (
            sitting.refereeing
            and not asked
            and len(humans := [n for n in board.players if not board.computer_plays(n)]) == 1
        ):
            owner = humans[0]
        mine = board.combatants.get(owner or "") if owner and sitting.sees(owner) else None
        return PAGES.render(
            "dock.html",
            sitting=sitting,
            board=board,
            asked=asked,
            covered=shared,
            hand=self,
            pool=by_rank(mine.pool) if mine else (),
            seen=sitting.revision,
            **data,
        )

    def _aimed(self, options: tuple[Option, ...], foes: int) -> list[Option]:
        """With many foes, keep only the attack and the move that concern the chosen one."""
        aimed = (f"attack:{self.target}", f"move:+{self.target}")
        others = ("attack:", "move:+") if foes > _FEW_FOES else ()
        return [one for one in options if one.key in aimed or not one.key.startswith(others)]

    def _sorted(
        self, asked: Decision[Card], options: tuple[Option, ...], using: bool
    ) -> tuple[list[Option], list[Option]]:
        """Split options into the usual legal ones, and the rest."""
        board = self._sitting().board

        def usual(one: Option) -> bool:
            kind, _, which = one.key.partition(":")
            if using or asked.topic == "use":
                return kind in _FIRST_USES
            if asked.topic == "moment" and kind == "full":
                return not board.who(asked.who).sheet.annex(which).annex.soak
            return one.key != "yield" or asked.topic != "moment"

        first = [one for one in options if not one.why_not and usual(one)]
        first = first or [one for one in options if not one.why_not]
        return first, [one for one in options if one not in first]

    def _attacks(self, asked: Decision[Card]) -> list[tuple[str, str]]:
        """Return the one-click attacks that would reach the chosen foe: each option and source."""
        board, found = self._sitting().board, []
        sheet = board.who(asked.who).sheet
        for one in asked.legal if self.target else ():
            kind, _, source = one.key.partition(":")
            weapon = kind == "full" and (
                sheet.annex(source).weapon or sheet.annex(source) is sheet.personality
            )
            attack = (
                plain_attack(board, asked.who, source, self.target)
                if weapon or kind == "quick"
                else None
            )
            if attack and not usual_approach(board, attack).why_not:
                found.append((one.key, source))
        return [pair for pair in found if pair[1]][:2] or found

    @action
    def pick(self, seen: int, pile: str, place: int) -> None:
        asked = self._asked(seen)
        cards, picked = self._piles(asked)[pile], self.picked ^ {(pile, place)}
        if asked.topic not in TOPICS and asked.most == 1:
            self._play(seen, Move(cards=(cards[place],)))
            return
        single = asked.most == 1 if asked.topic == "play" else asked.topic == "moment"
        if pile == POOL and single:
            picked = frozenset(one for one in picked if one[0] != POOL or one[1] == place)
        self._picked = (self._sitting().state, picked)

    @action
    def put_down(self) -> None:
        self._picked = (None, frozenset())

    @action
    def aim_at(self, name: str) -> None:
        self.target = name

    def _play(self, seen: int, *moves: Move[Card]) -> None:
        self._sitting().move(lambda state: state.applying(moves), seen)

    @action
    def answer(self, seen: int, text: str = "") -> None:
        self._play(seen, read_move(self._asked(seen), text))

    @action
    def play_picked(self, seen: int, use: str = "") -> None:
        asked = self._asked(seen)
        if asked.topic not in TOPICS:
            self._play(seen, Move(cards=self._held(asked, POOL)))
            return
        view = self._preview(asked)
        if view.why_not:
            raise T13Error(view.why_not)
        self._play(seen, *view.moves, *[Move[Card](option=use)] * bool(use))

    @action
    def attack_now(self, seen: int, option: str, target: str) -> None:
        self._asked(seen)
        self._sitting().move(lambda state: orders.attack_at_once(state, option, target), seen)

    @action
    def choose_for_me(self, seen: int) -> None:
        self._asked(seen)
        self._sitting().move(lambda state: state.apply(computer.choose(state)), seen)

    @action
    def play_on(self, seen: int) -> None:
        """Let the computer take its next Moment, when nobody else is playing."""

        def one_move(state: Ordeal) -> tuple[Ordeal, Steps]:
            if orders.automatic(state) is None:
                raise T13Error("It is not the computer's move.")
            return state, ()

        self._sitting().move(one_move, seen)

    @action
    def peek(self) -> None:
        sitting = self._sitting()
        sitting.peeking = sitting.asked.who if sitting.asked else ""

    @action
    def undo(self, seen: int) -> None:
        self._sitting().as_referee().undo(seen)
        self._sitting().look()

    @action
    def redo(self, seen: int) -> None:
        self._sitting().as_referee().redo(seen)
        self._sitting().look()
